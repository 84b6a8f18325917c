import type { Selectable } from 'kysely';
import { type Operation, reading, type Tables } from './tables.ts';

/** A message for the outside world, written with its events and kept until it has been delivered. */
export interface Message {
  /** The service, such as `telegram`. */
  readonly channel: string;
  /** Messages to one recipient leave in order. */
  readonly recipient: string;
  readonly body: string;
  /** If given, the message is deleted with this campaign. */
  readonly campaign?: string;
}

export type OutboxRow = Selectable<Tables['outbox']>;

export function enqueue(messages: readonly Message[]): Operation {
  return async (database) => {
    for (const { campaign = null, channel, recipient, body } of messages) {
      const row = { campaign_id: campaign, channel, recipient, body, attempts: 0, not_before: 0 };
      await database.insertInto('outbox').values(row).execute();
    }
  };
}

/** The oldest message of each recipient, unless it is postponed: one that is stuck holds up only its own. */
export function nextMessages(channel: string, now: number, limit: number): Operation<OutboxRow[]> {
  return reading((database) => {
    const oldest = database
      .selectFrom('outbox')
      .select(({ fn }) => fn.min('id').as('id'))
      .where('channel', '=', channel)
      .groupBy('recipient');
    const ready = database.selectFrom('outbox').selectAll().where('id', 'in', oldest).where('not_before', '<=', now);
    return ready.orderBy('id').limit(limit).execute();
  });
}

export function removeMessage(id: number): Operation {
  return (database) => database.deleteFrom('outbox').where('id', '=', id).execute();
}

export function postponeMessage(id: number, until: number): Operation {
  return (database) =>
    database
      .updateTable('outbox')
      .set((column) => ({ not_before: until, attempts: column('attempts', '+', 1) }))
      .where('id', '=', id)
      .execute();
}

function waitingFor(channel: string, recipient: string, campaign?: string): Partial<OutboxRow> {
  return { channel, recipient, ...(campaign && { campaign_id: campaign }) };
}

/** Changes all that waits for one recipient: when it may leave, or to whom. */
export function amendMessages(
  channel: string,
  recipient: string,
  changes: Partial<Pick<OutboxRow, 'not_before' | 'recipient'>>,
  campaign?: string,
): Operation {
  return (database) =>
    database
      .updateTable('outbox')
      .set(changes)
      .where(({ and }) => and(waitingFor(channel, recipient, campaign)))
      .execute();
}

export function removeMessages(channel: string, recipient: string, campaign?: string): Operation {
  return (database) =>
    database
      .deleteFrom('outbox')
      .where(({ and }) => and(waitingFor(channel, recipient, campaign)))
      .execute();
}

/** What waits for one recipient, the latest first, without its text. */
export function listMessages(channel: string, recipient: string): Operation<Pick<OutboxRow, 'id' | 'campaign_id'>[]> {
  return reading((database) =>
    database
      .selectFrom('outbox')
      .select(['id', 'campaign_id'])
      .where(({ and }) => and(waitingFor(channel, recipient)))
      .orderBy('id', 'desc')
      .execute(),
  );
}
