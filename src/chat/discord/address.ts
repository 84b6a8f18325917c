const DISCORD_ORIGIN = /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com$/;
const WEBHOOK_PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/\d{1,20}\/[\w-]{1,200}$/;

/**
 * A webhook's address in the one form that is ever requested, or nothing if it is not Discord's own or at the origin that
 * the host has allowed. Anything looser would let a game master make the server call into its own network.
 */
export function webhookAddress(text: string, allowedOrigin?: string): string | undefined {
  if (!URL.canParse(text.trim())) return undefined;
  const { origin, username, password, pathname, searchParams } = new URL(text.trim());
  const path = pathname.replace(/\/$/, '');
  const thread = searchParams.get('thread_id');
  if (username || password || !(DISCORD_ORIGIN.test(origin) || origin === allowedOrigin)) return undefined;
  if (!WEBHOOK_PATH.test(path) || (thread !== null && !/^\d{1,20}$/.test(thread))) return undefined;
  // Without `wait`, Discord answers before it knows whether the message was saved.
  return `${origin}${path}?wait=true${thread === null ? '' : `&thread_id=${thread}`}`;
}
