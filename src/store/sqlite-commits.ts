import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Database, Operation, Tables } from './tables.ts';

export type Statement = readonly [sql: string, parameters: readonly unknown[]];

export interface Failure {
  readonly code: string | undefined;
  readonly message: string;
}

/** A database that runs nothing, and hands each statement to `note`. */
function notebook(note: (statement: Statement) => void): Database {
  const unreadable = (): never => {
    throw new TypeError('An operation in a commit cannot read.');
  };
  const prepare = (sql: string): SqliteStatement => ({
    reader: /^select /i.test(sql),
    all: unreadable,
    iterate: unreadable,
    run: (parameters) => {
      note([sql, parameters]);
      return { changes: 0, lastInsertRowid: 0 };
    },
  });
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close: () => {} } }) });
}

/** Sends each transaction, whole, to the writing thread. It takes one at a time. */
export class SqliteCommits {
  readonly #workerData: { readonly file: string; readonly settings: string };
  readonly #notebook = notebook((statement) => this.#statements.push(statement));
  #statements: Statement[] = [];
  #worker: Worker | undefined;

  constructor(file: string, settings: string) {
    this.#workerData = { file, settings };
  }

  async commit(operations: readonly Operation[]): Promise<void> {
    this.#statements = [];
    for (const operation of operations) await operation(this.#notebook);
    this.#worker ??= this.#start();
    this.#worker.postMessage(this.#statements.splice(0));
    const [failure]: (Failure | null)[] = await once(this.#worker, 'message');
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    if (worker) await Promise.all([once(worker, 'exit'), worker.postMessage(null)]);
  }

  #start(): Worker {
    const options = { workerData: this.#workerData, execArgv: [] };
    // A thread that fails also fails the commit that it had; the next commit starts another.
    return new Worker(new URL('./sqlite-writer.mjs', import.meta.url), options).on('error', () => {
      this.#worker = undefined;
    });
  }
}
