import type { Generated, Kysely } from 'kysely';

export type KeyKind = 'host' | 'session' | 'personal' | 'invitation' | 'seat';

export interface EventRow {
  readonly campaign_id: string;
  readonly seq: number;
  readonly at: number;
  readonly by_member: string | null;
  readonly chapter: number;
  readonly kind: 'game' | 'campaign';
  readonly version: number;
  /** On the last event of a command. It is unique in the campaign, so a command cannot be committed twice. */
  readonly command_id: string | null;
  readonly body: string;
}

export interface KeyRow {
  readonly hash: string;
  readonly kind: KeyKind;
  readonly person_id: string | null;
  readonly campaign_id: string | null;
  readonly member_id: string | null;
  readonly role: 'player' | 'spectator' | null;
  readonly created_at: number;
  readonly expires_at: number | null;
}

export interface Tables {
  schema_version: { version: number };
  campaigns: {
    id: string;
    game: string;
    secret: string;
    due_at: number | null;
    /** What its events and packs take, for the quotas. */
    bytes: Generated<number>;
    /** The owner's member id. */
    owner: Generated<string>;
    /** On an open server, a hash of the network that a guest made it from. */
    origin: string | null;
    /** JSON, so that a list needs no replay. Both are null until a campaign of the first schema is opened. */
    roster: string | null;
    waiting: string | null;
    /** Set while it is imported or erased, which takes many commits. */
    hidden_since: number | null;
  };
  events: EventRow;
  /** `body` is the first of its `parts`. */
  snapshots: { campaign_id: string; seq: number; version: string; body: string; parts: number };
  snapshot_parts: { campaign_id: string; seq: number; part: number; body: string };
  packs: { hash: string; body: string };
  campaign_packs: { campaign_id: string; hash: string };
  /** Which person is which member. The log names members only. */
  seats: { campaign_id: string; member_id: string; person_id: string };
  keys: KeyRow;
  hosts: { person_id: string };
  outbox: {
    id: Generated<number>;
    campaign_id: string | null;
    channel: string;
    recipient: string;
    body: string;
    attempts: number;
    not_before: number;
  };
  records: { space: string; key: string; value: string; campaign_id: string | null; person_id: string | null };
}

export type Database = Kysely<Tables>;

/** A piece of work for the store, which may run alone or inside a commit. */
export interface Operation<Value = unknown> {
  (database: Database): Promise<Value>;
  readonly onlyReads?: boolean;
}

/** Marks an operation that writes nothing, and so need not wait for the commit that is being flushed. */
export function reading<Value>(operation: Operation<Value>): Operation<Value> {
  return Object.assign(operation, { onlyReads: true });
}

export function inOrder(operations: readonly Operation[]): Operation<void> {
  return async (database) => {
    for (const operation of operations) await operation(database);
  };
}
