import { MEGABYTE } from '../campaign/limits.ts';
import { sleep } from '../campaign/pacing.ts';
import { openWasmStore } from '../store/sqlite-wasm.ts';
import type { Store } from '../store/store.ts';
import { sqliteLoading } from './sqlite.ts';

/** Released names: people's campaigns are found by them. */
const POOL = 'prival';
const FILE = '/prival.db';
const RESERVE = 'prival-reserve';

/** The database, its journal and two to spare. */
const FILES = 4;
const RESERVE_BYTES = 4 * MEGABYTE;
/** A tab that was just closed, or taken over from, lets go of the files a moment later. */
const RELEASE_MS = 10_000;
const RETRY_MS = 100;

export function isInUse(error: unknown): boolean {
  // Safari's name for it is the second.
  return error instanceof DOMException && ['NoModificationAllowedError', 'InvalidStateError'].includes(error.name);
}

/** Opens the store in the browser's private files. The browser lets one worker at a time have them. */
export async function openBrowserStore(): Promise<Store> {
  const sqlite = await sqliteLoading;
  // Without `preserveOnInitFailure` the library erases its folder when it cannot open it.
  const options = {
    name: POOL,
    initialCapacity: FILES,
    preserveOnInitFailure: true,
    forceReinitIfPreviouslyFailed: true,
    verbosity: 0 as const,
  };
  const until = performance.now() + RELEASE_MS;
  for (;;) {
    try {
      const pool = await sqlite.installOpfsSAHPoolVfs(options);
      // A first visit may have been cut short before it had made them all.
      await pool.reserveMinimumCapacity(FILES);
      return await openWasmStore(sqlite, new pool.OpfsSAHPoolDb(FILE));
    } catch (error) {
      if (!isInUse(error) || performance.now() > until) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** A worker's alone, and so missing from the DOM's types. */
interface SyncFile {
  createSyncAccessHandle(): Promise<{ truncate(size: number): void; close(): void }>;
}

/** Sets some room aside, if there is any: saving a copy and deleting a campaign both write, and must work when all else is full. */
export async function keepReserve(): Promise<void> {
  try {
    const file = await (await navigator.storage.getDirectory()).getFileHandle(RESERVE, { create: true });
    const handle = await (file as unknown as SyncFile).createSyncAccessHandle();
    try {
      handle.truncate(RESERVE_BYTES);
    } finally {
      handle.close();
    }
  } catch (error) {
    console.warn('No room could be set aside', error);
  }
}

export async function withReserve<Value>(work: () => Promise<Value>): Promise<Value> {
  await (await navigator.storage.getDirectory()).removeEntry(RESERVE).catch(() => {});
  try {
    return await work();
  } finally {
    await keepReserve();
  }
}
