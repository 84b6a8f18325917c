import { type Reply, serveJson } from './http.ts';

export const WEBHOOK_TOKEN = 'made-up-webhook-token-for-the-stand-in';

/** Discord's Execute Webhook, as strict as its documentation. What breaks a rule is refused and noted in `violations`. */
export async function discordStandIn() {
  const path = `/api/webhooks/1234567890/${WEBHOOK_TOKEN}`;
  const posts: string[] = [];
  const requested: string[] = [];
  const violations: string[] = [];
  /** Each answers one request in place of the service. `undefined` drops the connection. */
  const faults: (Reply | undefined)[] = [];
  let closedUntil = 0;

  function brokenRule(url: URL, { content, allowed_mentions }): string | undefined {
    if (Date.now() < closedUntil) return 'sent before the rate limit had passed';
    if (url.searchParams.get('wait') !== 'true') return 'did not wait for the message to be saved';
    if (!content?.trim() || content.length > 2000) return `content of ${content?.length} characters`;
    return JSON.stringify(allowed_mentions) === '{"parse":[]}' ? undefined : 'mentions are on';
  }

  const origin = await serveJson(async (request, body) => {
    const url = new URL(request.url!, 'http://127.0.0.1');
    requested.push(url.pathname + url.search);
    if (url.pathname !== path) return { status: 404, body: { message: 'Unknown Webhook', code: 10_015 } };
    const named = /^DiscordBot \(https?:\S+, \d\S*\)/.test(request.headers['user-agent'] ?? '');
    const broken = named ? brokenRule(url, body) : 'no User-Agent of the documented form';
    if (broken) {
      violations.push(broken);
      return { status: 400, body: { message: 'Invalid Form Body', code: 50_035 } };
    }
    const reply = faults.length > 0 ? faults.shift() : { status: 200, body: { id: `${posts.length}` } };
    const pause = (reply?.body as { retry_after?: number })?.retry_after ?? reply?.headers?.['x-ratelimit-reset-after'];
    if (pause) closedUntil = Date.now() + Number(pause) * 1000;
    if (reply?.status === 200) posts.push(body.content);
    return reply;
  });
  return { origin, url: origin + path, posts, requested, violations, faults };
}
