import { mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import type { Engine, Notice } from './engine.ts';
import { asStoreError, StoreError } from './errors.ts';
import { type Commit, GroupCommitter } from './group-commit.ts';
import { MIGRATIONS, type Migration, migrate, schemaVersion } from './migrations.ts';
import { openPostgres, postgresPlace, requireFit } from './postgres.ts';
import { copySqlite, openSqlite } from './sqlite.ts';
import { inOrder, type Operation } from './tables.ts';

/** The data, on either database. Whatever goes wrong here is thrown as a `StoreError`. */
export class Store {
  readonly kind: Engine['kind'];
  readonly place: string;
  readonly #engine: Engine;
  readonly #committer: GroupCommitter;
  readonly #listeners = new Set<(notice: Notice) => void>();
  #closed: Promise<void> | undefined;

  constructor(engine: Engine) {
    this.kind = engine.kind;
    this.place = engine.place;
    this.#engine = engine;
    this.#committer = new GroupCommitter(engine);
  }

  /** Whether other processes may be appending to the same logs. */
  get shared(): boolean {
    return this.kind === 'postgres';
  }

  async run<Value>(operation: Operation<Value>): Promise<Value> {
    try {
      return await operation(operation.onlyReads ? this.#engine.reader : this.#engine.database);
    } catch (error) {
      throw asStoreError(error);
    }
  }

  /** Runs operations all or none. Every process, this one too, then hears the notice. */
  async transact(operations: readonly Operation[], notice?: Notice): Promise<void> {
    const all = notice ? [...operations, this.#engine.announce(notice)] : operations;
    await this.run((database) => database.transaction().execute(inOrder(all)));
    if (notice) this.hear(notice);
  }

  /** Resolves once the commit is on disk. It is a `conflict` if the log has moved on, or has the command already. */
  append(commit: Commit): Promise<void> {
    return this.#closed ? Promise.reject(new StoreError('store-unavailable')) : this.#committer.append(commit);
  }

  /** A commit with no events. Unlike `transact` it cannot read, and it does not hold up this thread. */
  write(campaign: string, writes: readonly Operation[]): Promise<void> {
    return this.append({ campaign, events: [], writes });
  }

  onNotice(listener: (notice: Notice) => void): void {
    this.#listeners.add(listener);
  }

  hear(notice: Notice): void {
    for (const listener of this.#listeners) listener(notice);
  }

  /** True in exactly one process at a time. Ask again before each round of the job. */
  holds(lease: string): Promise<boolean> {
    return this.run(() => this.#engine.holds(lease));
  }

  close(): Promise<void> {
    this.#closed ??= this.#close();
    return this.#closed;
  }

  async #close(): Promise<void> {
    await this.#committer.settled();
    // Leaves all the data in the one file, for a host who copies it. On a full disk the rest stays safe in the WAL.
    if (this.kind === 'sqlite') await checkpoint(this.#engine).catch(() => {});
    await this.#engine.close();
  }
}

async function checkpoint({ database, kind }: Engine): Promise<void> {
  // If this were its first use of the WAL, the connection would wait out the busy timeout, and then give up.
  await schemaVersion(database, kind);
  await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(database);
}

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
