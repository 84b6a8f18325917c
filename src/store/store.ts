import { sql } from 'kysely';
import type { Engine, Notice } from './engine.ts';
import { asStoreError, StoreError } from './errors.ts';
import { type Commit, GroupCommitter } from './group-commit.ts';
import { schemaVersion } from './migrations.ts';
import { inOrder, type Operation } from './tables.ts';

/** The data, on any engine. Whatever goes wrong here is thrown as a `StoreError`. */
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
