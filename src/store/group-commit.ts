import type { Engine } from './engine.ts';
import { asStoreError } from './errors.ts';
import { afterArrivals, afterPromises } from './event-loop.ts';
import { insertEvents } from './log.ts';
import type { EventRow, Operation } from './tables.ts';

export interface Commit {
  readonly campaign: string;
  /** The first one's `seq` names the version that the log is expected to be at. */
  readonly events: readonly EventRow[];
  /** All else that stands or falls with the events. These run before the events are written, and cannot read. */
  readonly writes: readonly Operation[];
}

interface Waiting {
  readonly commit: Commit;
  resolve(): void;
  reject(error: Error): void;
}

/** Keeps a group's notice within PostgreSQL's 8,000 bytes. */
const LARGEST_GROUP = 200;
/** So many are written at once, while the requests behind them are still being decided. */
const WORTH_WRITING = 25;

/** Writes the commits of many campaigns in one transaction, so that they share one flush to disk. */
export class GroupCommitter {
  readonly #engine: Engine;
  readonly #waiting: Waiting[] = [];
  #writing: Promise<void> | undefined;
  #gathered: (() => void) | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  append(commit: Commit): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      this.#writing ??= this.#drain();
      if (this.#waiting.length >= WORTH_WRITING) this.#gathered?.();
    });
  }

  async settled(): Promise<void> {
    await this.#writing;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      if (this.#waiting.length < WORTH_WRITING) await this.#gather();
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      // One order for all processes, so that their groups do not deadlock.
      await this.#write(group.sort((a, b) => (a.commit.campaign < b.commit.campaign ? -1 : 1)));
    }
    this.#writing = undefined;
  }

  /** Lets the requests that have already arrived join the group. */
  #gather(): Promise<void> {
    return new Promise((resolve) => {
      this.#gathered = resolve;
      afterArrivals(resolve);
    });
  }

  async #write(group: readonly Waiting[]): Promise<void> {
    const commits = group.map(({ commit }) => commit);
    try {
      await this.#engine.commit([
        ...commits.flatMap(({ writes }) => writes),
        insertEvents(commits.flatMap(({ events }) => events)),
        this.#engine.announce({ type: 'committed', campaigns: commits.map(({ campaign }) => campaign) }),
      ]);
      // After the next group is on its way, so that the disk works while this one's views are built and sent.
      afterPromises(() => {
        for (const { resolve } of group) resolve();
      });
    } catch (cause) {
      const error = asStoreError(cause);
      if (group.length === 1 || !error.blamesOneCommit) for (const { reject } of group) reject(error);
      else {
        const half = group.length >> 1;
        await this.#write(group.slice(0, half));
        await this.#write(group.slice(half));
      }
    }
  }
}
