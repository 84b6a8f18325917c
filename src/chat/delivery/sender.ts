import { setTimeout as sleep } from 'node:timers/promises';
import type { Campaigns } from '../../campaign/live/campaigns.ts';
import type { Job } from '../../campaign/live/jobs.ts';
import {
  amendMessages,
  listMessages,
  nextMessages,
  type OutboxRow,
  postponeMessage,
  removeMessage,
} from '../../store/outbox.ts';
import type { Operation } from '../../store/tables.ts';
import type { Letter } from './letters.ts';
import { type Channel, noteTrouble, type Trouble } from './links.ts';

export const SEND_TIMEOUT_MS = 10_000;

const BATCH = 10;
const ROUND_MS = 3000;
const LONGEST_PAUSE_MS = 300_000;

/** Past this, a chat that takes nothing loses its oldest messages. */
export const MOST_WAITING = 500;

/** `why` goes to the log, so it is never made from an address or a token. */
export type Delivery =
  | { readonly result: 'sent'; readonly pauseMs?: number }
  | { readonly result: 'limited'; readonly pauseMs: number }
  /** No letter gets there for now. */
  | { readonly result: Trouble; readonly why: string }
  /** This letter never will. */
  | { readonly result: 'rejected'; readonly why: string }
  /** The recipient has moved or is gone, and these put that right, the waiting letters included. */
  | { readonly result: 'changed'; readonly writes: readonly Operation[] };

export interface Courier {
  readonly channel: Channel;
  /** Between looks at an empty outbox. */
  readonly idleMs: number;
  /** The time that one letter takes out of the service's overall rate. */
  readonly spacingMs: number;
  deliver(recipient: string, letter: Letter): Promise<Delivery>;
}

/** The pause after so many failures in a row. */
export function backOff(failures: number, firstMs: number): number {
  return Math.min(LONGEST_PAUSE_MS, firstMs * 2 ** failures);
}

/**
 * Empties one channel's outbox. A letter is removed only after the service has taken it, so a crash in between sends it
 * again. One that may yet go through is tried for as long as it takes, and holds up only its own recipient.
 */
export function senderJob({ store, report, now }: Campaigns, courier: Courier, retryMs: number): Job {
  const { channel } = courier;

  /** Every campaign whose news waits there shows why. */
  function hold(recipient: string, trouble: Trouble): Operation {
    return async (database) => {
      const waiting = await listMessages(channel, recipient)(database);
      for (const { id } of waiting.slice(MOST_WAITING)) await removeMessage(id)(database);
      for (const campaign of new Set(waiting.map(({ campaign_id }) => campaign_id)))
        if (campaign) await noteTrouble(campaign, channel, recipient, trouble)(database);
    };
  }

  function writesAfter(delivery: Delivery, { id, recipient, attempts, campaign_id }: OutboxRow): readonly Operation[] {
    const gone = [removeMessage(id), ...(campaign_id ? [noteTrouble(campaign_id, channel, recipient)] : [])];
    if (delivery.result === 'changed') return delivery.writes;
    if ('why' in delivery) {
      const { result } = delivery;
      // An answer to a /roll is of no use days later, and its group may be one that no campaign looks after.
      const lost = result === 'rejected' || (result === 'removed' && !campaign_id);
      const fate = lost ? 'a message was refused' : 'a message will be tried again';
      if (lost || attempts === 0) report(new Error(`${channel}: ${fate} (${delivery.why})`), campaign_id ?? undefined);
      return lost ? gone : [postponeMessage(id, now() + backOff(attempts, retryMs)), hold(recipient, result)];
    }
    const { pauseMs } = delivery;
    const held = pauseMs ? [amendMessages(channel, recipient, { not_before: Math.ceil(now() + pauseMs) })] : [];
    return delivery.result === 'sent' ? [...gone, ...held] : held;
  }

  async function send(row: OutboxRow): Promise<void> {
    await store.transact(writesAfter(await courier.deliver(row.recipient, JSON.parse(row.body)), row));
  }

  return {
    lease: `${channel}-sender`,
    pauseMs: courier.idleMs,
    async round(stopping): Promise<void> {
      for (const until = now() + ROUND_MS; !stopping.aborted && now() < until; ) {
        const rows = await store.run(nextMessages(channel, now(), BATCH));
        if (rows.length === 0) return;
        // All must settle before the next look, or a letter still on its way would be sent a second time.
        const outcomes = await Promise.allSettled([...rows.map(send), sleep(rows.length * courier.spacingMs)]);
        for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      }
    },
  };
}
