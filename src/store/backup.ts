import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { asStoreError, StoreError } from './errors.ts';
import { MIGRATIONS, schemaVersion, upgradeScript } from './migrations.ts';
import { isPostgresUrl, placeOf } from './open.ts';
import { openPostgres } from './postgres.ts';
import { copySqlite, createPrivately, runScript, withAttached } from './sqlite.ts';
import type { Store } from './store.ts';
import type { Database, Tables } from './tables.ts';

/** The tables in an order that satisfies their references, each with its key. Snapshots are only a cache. */
const COPIED: Readonly<
  Record<Exclude<keyof Tables, 'schema_version' | 'snapshots' | 'snapshot_parts'>, readonly string[]>
> = {
  campaigns: ['id'],
  events: ['campaign_id', 'seq'],
  packs: ['hash'],
  campaign_packs: ['campaign_id', 'hash'],
  seats: ['campaign_id', 'member_id'],
  keys: ['hash'],
  hosts: ['person_id'],
  outbox: ['id'],
  records: ['space', 'key'],
};
const ROWS_AT_ONCE = 200;

export interface Copied {
  readonly campaigns: number;
  readonly events: number;
}

type Row = Record<string, unknown>;

async function copyTable(from: Database, to: Database, table: string, key: readonly string[]): Promise<void> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  for (let last: Row | undefined; ; ) {
    const past = last ? sql`where (${columns}) > (${sql.join(key.map((column) => last?.[column]))})` : sql``;
    const page = sql<Row>`select * from ${sql.table(table)} ${past} order by ${columns} limit ${ROWS_AT_ONCE}`;
    const { rows } = await page.execute(from);
    last = rows.at(-1);
    if (!last) return;
    // The outbox numbers its rows itself, in the order that they come.
    const values = table === 'outbox' ? rows.map(({ id: _, ...row }) => row) : rows;
    await to
      .insertInto(table as keyof Tables)
      .values(values)
      .execute();
  }
}

async function copyTables(from: Database, to: Database): Promise<void> {
  for (const [table, key] of Object.entries(COPIED)) await copyTable(from, to, table, key);
}

async function count(database: Database): Promise<Copied> {
  const counts = sql<Copied>`select (select count(*) from campaigns) as campaigns, (select count(*) from events) as events`;
  return (await counts.execute(database)).rows[0] as Copied;
}

async function knownVersion(database: Database, kind: Store['kind']): Promise<number> {
  const version = await schemaVersion(database, kind);
  if (version === 0) throw new StoreError('not-a-store');
  if (version > MIGRATIONS.length) throw new StoreError('newer-data');
  return version;
}

function upgradeFile(file: string, from: number, to: number): void {
  runScript(file, ['begin', ...upgradeScript(MIGRATIONS.slice(0, to), 'sqlite', from), 'commit']);
}

/** Reads PostgreSQL as it stood at one moment, into a SQLite file of the same schema version. */
async function copyPostgres(url: string, file: string): Promise<void> {
  const source = openPostgres(url);
  try {
    const moment = source.database.transaction().setIsolationLevel('repeatable read');
    await moment.execute(async (from) => {
      const version = await knownVersion(from, 'postgres');
      createPrivately(file);
      upgradeFile(file, 0, version);
      await withAttached(file, (target) => target.transaction().execute((to) => copyTables(from, to)));
    });
  } finally {
    await source.close();
  }
}

/** A backup of either database is one SQLite file. It changes nothing at the source, and appears only when whole. */
export async function backUp(location: string, file: string): Promise<Copied> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    if (isPostgresUrl(location)) await copyPostgres(location, partial);
    else if (existsSync(placeOf(location))) copySqlite(placeOf(location), partial);
    else throw new StoreError('not-a-store');
    const copied = await withAttached(partial, count);
    const handle = openSync(partial, 'r+');
    fsyncSync(handle);
    closeSync(handle);
    renameSync(partial, file);
    return copied;
  } catch (error) {
    rmSync(partial, { force: true });
    throw asStoreError(error);
  }
}

/** Fills a store that has no campaigns, all or nothing. A backup of an older release is migrated on the way. */
export async function restore(file: string, store: Store): Promise<Copied> {
  const scratch = mkdtempSync(join(tmpdir(), 'prival-restore-'));
  try {
    const copy = join(scratch, 'backup.db');
    copySqlite(file, copy);
    upgradeFile(copy, await withAttached(copy, (source) => knownVersion(source, 'sqlite')), MIGRATIONS.length);
    return await withAttached(copy, async (source) => {
      await store.transact([makeRoom, (to) => copyTables(source, to)], { type: 'keys-revoked' });
      return count(source);
    });
  } catch (error) {
    throw asStoreError(error);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A store that was only started has keys but no campaigns; those give way to the backup's. */
async function makeRoom(database: Database): Promise<void> {
  if ((await count(database)).campaigns > 0) throw new StoreError('store-not-empty');
  for (const table of ['keys', 'hosts', 'outbox', 'records'] as const) await database.deleteFrom(table).execute();
}
