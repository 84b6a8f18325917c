import { removeMessages } from '../../store/outbox.ts';
import type { Store } from '../../store/store.ts';
import type { Operation } from '../../store/tables.ts';
import { roomOf, rooms } from '../delivery/links.ts';
import type { Outside } from '../delivery/outside.ts';
import { type Courier, type Delivery, SEND_TIMEOUT_MS } from '../delivery/sender.ts';
import { webhookAddress } from './address.ts';

const SUPPRESS_EMBEDS = 4;

/** An unknown thread, an unknown webhook, a wrong token, and a forum with no thread named. Nothing will ever pass. */
const HOPELESS_CODES: readonly unknown[] = [10_003, 10_015, 50_027, 220_001];

/** A thread that is archived, or locked. It may be opened again. */
const CLOSED_CODES: readonly unknown[] = [50_083, 160_005];

/** The server's moderation has blocked this one message, for its words or for a link. */
const MODERATED_CODES: readonly unknown[] = [200_000, 240_000];

interface Options {
  readonly webhookOrigin: string | undefined;
  readonly userAgent: string;
  readonly idleMs: number;
}

/** Discord counts in seconds with a fraction. */
function millisecondsOf(seconds: unknown): number | undefined {
  return Number(seconds) > 0 ? Math.min(Number(seconds), 86_400) * 1000 : undefined;
}

/** The game master may have set another address while this one was being tried. */
function giveUp(campaign: string, url: string | undefined): Delivery {
  const breakRoom: Operation = async (database) => {
    const room = await roomOf(campaign, 'discord')(database);
    if (room?.url !== url) return;
    if (room) await rooms.put({ ...room, broken: true })(database);
    await removeMessages('discord', campaign)(database);
  };
  return { result: 'changed', writes: [breakRoom] };
}

export function discordCourier(store: Store, outside: Outside, { webhookOrigin, userAgent, idleMs }: Options): Courier {
  return {
    channel: 'discord',
    idleMs,
    spacingMs: 25,
    async deliver(campaign, { text }): Promise<Delivery> {
      const stored = (await store.run(roomOf(campaign, 'discord')))?.url;
      // The host may have withdrawn the origin since the address was accepted.
      const url = stored && webhookAddress(stored, webhookOrigin);
      if (!url) return giveUp(campaign, stored);
      const response = await outside
        .fetch(url, {
          method: 'POST',
          headers: { 'content-type': 'application/json', 'user-agent': userAgent },
          body: JSON.stringify({ content: text, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
          redirect: 'manual',
          signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
        })
        .catch(() => undefined);
      if (!response) return { result: 'unreachable', why: 'no answer' };
      const { status, headers } = response;
      const answer = (await response.json().catch(() => null)) as { code?: number; retry_after?: number } | null;
      if (response.ok) {
        const spent = headers.get('x-ratelimit-remaining') === '0';
        return { result: 'sent', pauseMs: spent ? millisecondsOf(headers.get('x-ratelimit-reset-after')) : undefined };
      }
      const pauseMs = status === 429 && millisecondsOf(answer?.retry_after ?? headers.get('retry-after'));
      if (pauseMs) return { result: 'limited', pauseMs };
      // A refusal with no code of Discord's came from something on the way, such as a provider's block page.
      if (status >= 500 || status === 429 || answer?.code === undefined)
        return { result: 'unreachable', why: `${status}` };
      const { code } = answer;
      if (HOPELESS_CODES.includes(code)) return giveUp(campaign, stored);
      const oneMessage = MODERATED_CODES.includes(code) || (status === 400 && !CLOSED_CODES.includes(code));
      return { result: oneMessage ? 'rejected' : 'refused', why: `${status}, code ${Number(code)}` };
    },
  };
}
