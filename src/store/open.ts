import { mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import type { Engine } from './engine.ts';
import { asStoreError } from './errors.ts';
import { MIGRATIONS, type Migration, migrate, schemaVersion } from './migrations.ts';
import { openPostgres, postgresPlace, requireFit } from './postgres.ts';
import { copySqlite, openSqlite } from './sqlite.ts';
import { Store } from './store.ts';

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A location as it may be shown: a URL loses its password. */
export function placeOf(location: string): string {
  return isPostgresUrl(location) ? postgresPlace(location) : join(resolve(location), 'prival.db');
}

function openEngine(location: string): Engine {
  if (isPostgresUrl(location)) return openPostgres(location);
  const file = placeOf(location);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  return openSqlite(file);
}

/** Opens a folder or a `postgres://` URL, and migrates it. */
export async function openStore(location: string, migrations: readonly Migration[] = MIGRATIONS): Promise<Store> {
  let engine: Engine | undefined;
  try {
    engine = openEngine(location);
    const { database, kind, place } = engine;
    if (kind === 'postgres' && (await schemaVersion(database, kind)) === 0) await requireFit(database);
    await migrate(engine, migrations, async (version) => {
      if (kind === 'sqlite') copySqlite(place, join(dirname(place), `before-upgrade-${version}-${Date.now()}.db`));
    });
    if (kind === 'sqlite') await sql`PRAGMA journal_mode = WAL`.execute(database);
    const store = new Store(engine);
    await engine.listen((notice) => store.hear(notice));
    return store;
  } catch (error) {
    await engine?.close();
    throw asStoreError(error);
  }
}
