import { sql } from 'kysely';
import type { Engine } from './engine.ts';
import { StoreError } from './errors.ts';
import type { Database } from './tables.ts';

/** The statements that take the schema one version on. A released migration never changes. */
export type Migration = (kind: Engine['kind']) => readonly string[];

const OF_CAMPAIGN = 'references campaigns (id) on delete cascade';

export const MIGRATIONS: readonly Migration[] = [
  (kind) => [
    'create table campaigns (id text primary key, game text not null, secret text not null, due_at bigint)',
    'create index campaigns_due on campaigns (due_at) where due_at is not null',
    `create table events (
      campaign_id text not null ${OF_CAMPAIGN}, seq integer not null, at bigint not null, by_member text,
      chapter integer not null, kind text not null, version integer not null, command_id text, body text not null,
      primary key (campaign_id, seq))`,
    'create unique index events_command on events (campaign_id, command_id) where command_id is not null',
    'create index events_chapter on events (campaign_id, chapter, seq)',
    `create table snapshots (
      campaign_id text primary key ${OF_CAMPAIGN}, seq integer not null, version text not null, body text not null)`,
    'create table packs (hash text primary key, body text not null)',
    `create table campaign_packs (
      campaign_id text not null ${OF_CAMPAIGN}, hash text not null references packs (hash),
      primary key (campaign_id, hash))`,
    'create index campaign_packs_hash on campaign_packs (hash)',
    `create table seats (
      campaign_id text not null ${OF_CAMPAIGN}, member_id text not null, person_id text not null,
      primary key (campaign_id, member_id), unique (person_id, campaign_id))`,
    `create table keys (
      hash text primary key, kind text not null, person_id text, campaign_id text ${OF_CAMPAIGN}, member_id text,
      role text, created_at bigint not null, expires_at bigint)`,
    'create index keys_person on keys (person_id)',
    'create index keys_campaign on keys (campaign_id)',
    'create table hosts (person_id text primary key)',
    `create table outbox (
      id ${kind === 'sqlite' ? 'integer primary key autoincrement' : 'bigserial primary key'},
      campaign_id text ${OF_CAMPAIGN}, channel text not null, recipient text not null, body text not null,
      attempts integer not null, not_before bigint not null)`,
    'create index outbox_recipient on outbox (channel, recipient, id)',
    `create table records (
      space text not null, key text not null, value text not null, campaign_id text ${OF_CAMPAIGN}, person_id text,
      primary key (space, key))`,
    'create index records_campaign on records (campaign_id)',
    'create index records_person on records (person_id)',
  ],
  () => [
    'alter table campaigns add column bytes bigint not null default 0',
    // The founder. Where the campaign has changed hands, its first opening corrects this.
    "alter table campaigns add column owner text not null default 'm1'",
    'alter table campaigns add column origin text',
    'alter table campaigns add column roster text',
    'alter table campaigns add column waiting text',
    'alter table campaigns add column hidden_since bigint',
    'create index campaigns_origin on campaigns (origin) where origin is not null',
    'create index campaigns_hidden on campaigns (hidden_since) where hidden_since is not null',
    `update campaigns set bytes =
      (select coalesce(sum(octet_length(body) + 100), 0) from events where campaign_id = campaigns.id) +
      (select coalesce(sum(octet_length(body)), 0) from packs
        where hash in (select hash from campaign_packs where campaign_id = campaigns.id))`,
    "create index events_of_campaign on events (campaign_id, seq) where kind = 'campaign'",
    'delete from snapshots where octet_length(body) > 8000000',
    'alter table snapshots add column parts integer not null default 1',
    `create table snapshot_parts (
      campaign_id text not null ${OF_CAMPAIGN}, seq integer not null, part integer not null, body text not null,
      primary key (campaign_id, seq, part))`,
  ],
];

/** 0 for a database that Prival has never used. */
export async function schemaVersion(database: Database, kind: Engine['kind']): Promise<number> {
  const lookup =
    kind === 'sqlite'
      ? sql`select 1 from pragma_table_info('schema_version')`
      : sql`select 1 from pg_tables where tablename = 'schema_version' and schemaname = current_schema()`;
  if ((await lookup.execute(database)).rows.length === 0) return 0;
  return (await database.selectFrom('schema_version').select('version').executeTakeFirstOrThrow()).version;
}

/** All that takes a schema from `version` to the last of `migrations`, to be run in one transaction. */
export function upgradeScript(migrations: readonly Migration[], kind: Engine['kind'], version: number): string[] {
  return [
    ...(version === 0 ? ['create table schema_version (version integer not null)'] : []),
    ...migrations.slice(version).flatMap((migration) => migration(kind)),
    'delete from schema_version',
    `insert into schema_version (version) values (${migrations.length})`,
  ];
}

/** Brings the schema up to date in one transaction. `beforeUpgrade` runs only when there is older data to lose. */
export async function migrate(
  { database, kind }: Engine,
  migrations: readonly Migration[],
  beforeUpgrade: (version: number) => Promise<void> = async () => {},
): Promise<void> {
  const found = await schemaVersion(database, kind);
  if (found > migrations.length) throw new StoreError('newer-data');
  if (found === migrations.length) return;
  if (found > 0) await beforeUpgrade(found);
  await database.transaction().execute(async (transaction) => {
    // Several processes may start at once: the rest wait here, then find the work done.
    if (kind === 'postgres') await sql`select pg_advisory_xact_lock(hashtext('prival schema'))`.execute(transaction);
    const version = await schemaVersion(transaction, kind);
    if (version > migrations.length) throw new StoreError('newer-data');
    for (const statement of upgradeScript(migrations, kind, version)) await sql.raw(statement).execute(transaction);
  });
}
