import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Parcel, Threads } from '../campaign/live/aside.ts';
import { deny } from '../campaign/refusals.ts';

const IDLE_MS = 60_000;
const HEAP_MEGABYTES = 256;
const WAITING = 100;

/** Threads are started when there is work, and end after a minute without. */
export class ThreadPool {
  readonly #pool: Tinypool;

  constructor(script: URL = new URL('./thread.js', import.meta.url)) {
    this.#pool = new Tinypool({
      filename: script.href,
      minThreads: 0,
      // At least two, so that one campaign's long query does not keep another's waiting.
      maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
  }

  /** A thread that is past the time limit is ended, and so is one that has run out of memory. */
  readonly run: Threads = async (task: Parcel, limitMs: number): Promise<Parcel> => {
    if (this.#pool.queueSize >= WAITING) deny('busy');
    const signal = AbortSignal.timeout(limitMs);
    try {
      return await this.#pool.run(task, { signal });
    } catch (error) {
      if (signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') deny('too-costly');
      throw error;
    }
  };

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
