import initSqlite, { type Sqlite3Static } from '@sqlite.org/sqlite-wasm';

// The other ways to keep files need special headers, and would complain of their absence.
Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs: { kvvfs: true, opfs: true, 'opfs-wl': true } } } });

export const sqliteLoading: Promise<Sqlite3Static> = initSqlite();
