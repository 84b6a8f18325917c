import type { BindableValue, Database as Connection, Sqlite3Static, SqlValue } from '@sqlite.org/sqlite-wasm';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Engine } from './engine.ts';
import { asStoreError } from './errors.ts';
import { MIGRATIONS, type Migration, migrate } from './migrations.ts';
import { Store } from './store.ts';
import { inOrder, type Tables } from './tables.ts';

const SETTINGS = 'PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY';

/** Gives an error the `code` that it would have on a server. */
function named({ capi, SQLite3Error }: Sqlite3Static, error: unknown): unknown {
  if (!(error instanceof SQLite3Error)) return error;
  const code = capi.sqlite3_js_rc_str(error.resultCode);
  // A browser's files report a write past the quota as a bare I/O error.
  return Object.assign(error, { code: code === 'SQLITE_IOERR' ? 'SQLITE_FULL' : code });
}

function forKysely(sqlite: Sqlite3Static, connection: Connection): SqliteDatabase {
  function execute(sql: string, parameters: readonly unknown[]): Record<string, SqlValue>[] {
    // A full store rolls back by itself, and a second rollback would replace that error with its own.
    if (sql === 'rollback' && sqlite.capi.sqlite3_get_autocommit(connection)) return [];
    try {
      const rows = connection.selectObjects(sql, parameters.length > 0 ? (parameters as BindableValue[]) : undefined);
      // They come with no prototype.
      return rows.map((row) => ({ ...row }));
    } catch (error) {
      throw named(sqlite, error);
    }
  }
  return {
    prepare: (sql): SqliteStatement => ({
      reader: /^\s*(select|with|pragma)\b|\breturning\b/i.test(sql),
      all: (parameters) => execute(sql, parameters),
      iterate: (parameters) => execute(sql, parameters).values(),
      run(parameters): ReturnType<SqliteStatement['run']> {
        execute(sql, parameters);
        return { changes: connection.changes(), lastInsertRowid: sqlite.capi.sqlite3_last_insert_rowid(connection) };
      },
    }),
    close: () => connection.close(),
  };
}

/** Takes over a connection of SQLite's WebAssembly build, and migrates its file. No one else may have that file open. */
export async function openWasmStore(
  sqlite: Sqlite3Static,
  connection: Connection,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<Store> {
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(sqlite, connection) }) });
  const engine: Engine = {
    kind: 'sqlite',
    place: connection.filename,
    database,
    // With one connection, a read waits for the commit under way, and so never sees what is not yet stored.
    reader: database,
    commit: (operations) => database.transaction().execute(inOrder(operations)),
    announce: () => async () => {},
    listen: async () => {},
    holds: async () => true,
    close: () => database.destroy(),
  };
  try {
    connection.exec(SETTINGS);
    await migrate(engine, migrations);
    return new Store(engine);
  } catch (error) {
    connection.close();
    throw asStoreError(named(sqlite, error));
  }
}
