import type { IncomingMessage } from 'node:http';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { defaultRoutes } from './default-route.ts';

/** A VPN may hold the default route, but a phone on the Wi-Fi cannot reach its address. */
const TUNNEL = /^(utun|tun|tap|wg|ppp|zt)|vpn|wintun|wireguard|tailscale|zerotier|amnezia|outline|hamachi|warp/i;
/** Containers and virtual machines. Such a bridge is the way to the Wi-Fi only if it holds the default route. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge)|vethernet|virtual|vmware/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

export interface LanAddress {
  readonly address: string;
  readonly adapter: string;
}

/** The IPv4 addresses, the likeliest to be on the table's Wi-Fi first. `routes` are as `defaultRoutes` gives them. */
export function rankAddresses(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
  routes: readonly string[],
): LanAddress[] {
  const placeOr = (index: number, { length }: readonly unknown[]): number => (index < 0 ? length : index);
  const route = ({ address, adapter }: LanAddress): number =>
    placeOr(
      routes.findIndex((via) => via === adapter || via === address),
      routes,
    );
  const range = ({ address }: LanAddress): number =>
    placeOr(
      HOME_RANGES.findIndex((pattern) => pattern.test(address)),
      HOME_RANGES,
    );
  const is = (kind: RegExp, { adapter }: LanAddress): number => Number(kind.test(adapter));
  return Object.entries(interfaces)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => ({ address, adapter })),
    )
    .sort(
      (a, b) =>
        is(TUNNEL, a) - is(TUNNEL, b) || route(a) - route(b) || is(VIRTUAL, a) - is(VIRTUAL, b) || range(a) - range(b),
    );
}

/** The addresses at which a server that listens on `host` is open to the local network. */
export async function lanAddresses(host: string): Promise<LanAddress[]> {
  return isEveryInterface(host) ? rankAddresses(networkInterfaces(), await defaultRoutes()) : [];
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
export async function originForOthers({ host, publicUrl }: Reach, incoming: IncomingMessage): Promise<string> {
  if (publicUrl) return publicUrl;
  const { host: asked = 'localhost', origin } = incoming.headers;
  const lan = isLoopback(asked) && (await lanAddresses(host))[0]?.address;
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
