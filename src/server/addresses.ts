import type { IncomingMessage } from 'node:http';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** Containers, virtual machines and VPNs, whose addresses a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt|bridge)|vethernet|virtual|vmware|vpn/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** This machine's IPv4 addresses, the likeliest to be on the table's Wi-Fi first. */
export function lanAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  const rank = (name: string, address: string): number => {
    const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
    return (VIRTUAL.test(name) ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range);
  };
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ ...info, rank: rank(name, info.address) })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)(:\d+)?$/i.test(host);
}

export function isEveryInterface(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export interface Reach {
  /** The interface that the server listens on. */
  readonly host: string;
  readonly publicUrl?: string | undefined;
}

/** The origin to put in a link that someone else will open. It is found anew each time, as a laptop moves about. */
export function originForOthers({ host, publicUrl }: Reach, incoming: IncomingMessage): string {
  if (publicUrl) return publicUrl;
  const { host: asked = 'localhost', origin } = incoming.headers;
  const lan = isEveryInterface(host) && isLoopback(asked) && lanAddresses()[0];
  if (lan) return `http://${lan}:${incoming.socket.localPort}`;
  return origin === `https://${asked}` ? origin : `http://${asked}`;
}

/** Only a server that was told of its proxy believes the address that the proxy appends. */
export function clientAddress({ publicUrl }: Reach, incoming: IncomingMessage): string {
  const forwarded = publicUrl && incoming.headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim().slice(0, 64);
  return forwarded || (incoming.socket.remoteAddress ?? '');
}

/** The key follows `#`, which a browser keeps to itself: it reaches no proxy's log. */
export function linkTo(origin: string, key: string): string {
  return `${origin}/enter#${key}`;
}
