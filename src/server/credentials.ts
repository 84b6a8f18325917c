import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'hono/utils/cookie';
import type { Reach } from './addresses.ts';

const COOKIE = 'prival';
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function bearerOf({ headers }: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function tokenOf(incoming: IncomingMessage): string | undefined {
  return bearerOf(incoming) ?? parse(incoming.headers.cookie ?? '', COOKIE)[COOKIE];
}

/** `Secure` only over TLS: at a table the laptop speaks plain HTTP. An empty token clears the cookie. */
export function cookieFor(token: string, { publicUrl }: Reach, { headers }: IncomingMessage): string {
  const direct = publicUrl !== undefined && new URL(publicUrl).host !== headers.host && !headers['x-forwarded-for'];
  const origin = headers.origin ?? (direct ? undefined : publicUrl);
  const secure = headers['x-forwarded-proto'] === 'https' || origin?.startsWith('https:') === true;
  return serialize(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    secure,
    maxAge: token ? COOKIE_SECONDS : 0,
  });
}

/**
 * `SameSite` does not tell two ports of one laptop apart, and plain HTTP has no `Sec-Fetch-Site`, so the origin is
 * checked too. A browser names it on every request that can change anything; a script names none.
 */
export function isFromAnotherSite({ publicUrl }: Reach, { headers }: IncomingMessage): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && ![publicUrl, `http://${host}`, `https://${host}`].includes(origin);
}
