import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, parse } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import type { Engine } from './engine.ts';
import { SetupError } from './errors.ts';
import { SqliteCommits } from './sqlite-commits.ts';
import type { Database, Tables } from './tables.ts';

const KEPT_STATEMENTS = 300;

/**
 * Every commit is flushed. `fullfsync` is for macOS, whose plain fsync leaves the data in the drive's cache.
 * Commits wait for a checkpoint, so checkpoints are kept short. They are not moved to a thread of their own: before
 * SQLite 3.51.3, one that races a commit can corrupt the file (the "WAL-reset bug" of sqlite.org/wal.html).
 */
const SETTINGS = `
  PRAGMA busy_timeout = 5000; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
  PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 500; PRAGMA journal_size_limit = 33554432`;

/** Loaded at first use: where its binary cannot load, PostgreSQL and the commands that keep no data still work. */
function library(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (error) {
    throw new SetupError('no-sqlite', error);
  }
}

function openFile(file: string): Libsql.Database {
  return new (library())(file);
}

/** Kysely prepares every query anew; this keeps the statements, and hides where libsql differs from better-sqlite3. */
function forKysely(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const statement = connection.prepare(sql);
    return {
      reader: statement.reader,
      all: (parameters) => statement.all(parameters),
      iterate: (parameters) => statement.iterate(parameters),
      run(parameters): ReturnType<SqliteStatement['run']> {
        // A full disk rolls back by itself, and a second rollback would replace that error with its own.
        if (sql === 'rollback' && !connection.inTransaction) return { changes: 0, lastInsertRowid: 0 };
        return statement.run(parameters);
      },
    };
  }
  return {
    prepare(sql): SqliteStatement {
      const kept = statements.get(sql);
      if (kept) return kept;
      if (statements.size >= KEPT_STATEMENTS) statements.clear();
      // Taking the write lock first lets a transaction wait for `prival key` or `import`, where it would fail.
      const statement = prepare(sql === 'begin' ? 'begin immediate' : sql);
      statements.set(sql, statement);
      return statement;
    },
    close(): void {
      statements.clear();
      connection.close();
    },
  };
}

/** The system drops a file's lock with the process that held it, so a crash leaves no stale lease. */
function lockFile(file: string): Libsql.Database | undefined {
  const lock = openFile(file);
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

/**
 * A database holds every campaign's secrets, so it is made for its owner's eyes only. A file that exists is not
 * opened, as closing any handle to it would drop this process's locks on it.
 */
export function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

const quoted = (file: string): string => `'${file.replaceAll("'", "''")}'`;

/** Runs SQL that needs no answer. Nothing is prepared, so the file is really closed afterwards. */
export function runScript(file: string, statements: readonly string[]): void {
  const connection = openFile(file);
  try {
    connection.exec(['PRAGMA busy_timeout = 5000', 'PRAGMA synchronous = FULL', ...statements].join(';\n'));
  } finally {
    connection.close();
  }
}

/** A consistent copy, which does not stop a server that is writing to the source. */
export function copySqlite(source: string, target: string): void {
  createPrivately(target);
  runScript(source, [`VACUUM INTO ${quoted(target)}`]);
}

/**
 * Reads or fills the tables of a file that is then to be renamed or deleted, which Windows refuses while it is open.
 * libsql's `close()` leaves a file open until its prepared statements are garbage, but detaching closes it at once.
 */
export async function withAttached<Value>(file: string, use: (database: Database) => Promise<Value>): Promise<Value> {
  const connection = openFile(':memory:');
  connection.exec(`ATTACH ${quoted(file)} AS attached`);
  try {
    return await use(new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(connection) }) }));
  } finally {
    connection.exec('DETACH attached');
    connection.close();
  }
}

function connect(file: string, settings: string): Database {
  const open = async (): Promise<SqliteDatabase> => {
    const connection = openFile(file);
    connection.exec(settings);
    return forKysely(connection);
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: open }) });
}

export function openSqlite(file: string): Engine {
  library();
  createPrivately(file);
  const [database, reader] = [connect(file, SETTINGS), connect(file, `${SETTINGS}; PRAGMA query_only = ON`)];
  const commits = new SqliteCommits(file, SETTINGS);
  const leases = new Map<string, Libsql.Database>();
  return {
    kind: 'sqlite',
    place: file,
    database,
    reader,
    // Holding the connection meanwhile makes this thread's own writes queue, where the file's lock would block it.
    commit: (operations) => database.connection().execute(() => commits.commit(operations)),
    // One process serves a SQLite file, so there is no one to tell or to hear.
    announce: () => async () => {},
    listen: async () => {},
    async holds(lease): Promise<boolean> {
      const lock = leases.get(lease) ?? lockFile(join(parse(file).dir, `${lease}.lock`));
      if (lock) leases.set(lease, lock);
      return lock !== undefined;
    },
    async close(): Promise<void> {
      await commits.close();
      await reader.destroy();
      await database.destroy();
      for (const lock of leases.values()) lock.close();
      leases.clear();
    },
  };
}
