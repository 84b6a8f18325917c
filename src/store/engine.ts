import type { Database, Operation } from './tables.ts';

/** What one process tells the others. `missed` comes from the engine itself, after a time when it could not hear. */
export type Notice =
  | { readonly type: 'committed'; readonly campaigns: readonly string[] }
  | { readonly type: 'keys-revoked'; readonly person?: string }
  | { readonly type: 'missed' };

/** All that differs between SQLite, PostgreSQL and SQLite in a browser. */
export interface Engine {
  readonly kind: 'sqlite' | 'postgres';
  /** Where the data is, with no password in it. */
  readonly place: string;
  readonly database: Database;
  /** For queries that only read. They do not wait for a commit that is under way. */
  readonly reader: Database;
  /** Runs operations that only write, in one flushed transaction. */
  commit(operations: readonly Operation[]): Promise<void>;
  /** Other processes hear it when the transaction that this is part of commits. */
  announce(notice: Notice): Operation;
  listen(hear: (notice: Notice) => void): Promise<void>;
  /** Whether this process has the lease, taking it if it is free. It is freed when the process ends, however it ends. */
  holds(lease: string): Promise<boolean>;
  close(): Promise<void>;
}
