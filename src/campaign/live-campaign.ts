import { randomInt } from 'node:crypto';
import type { Dice } from '../dice/dice.ts';
import { keyedDice } from '../dice/keyed.ts';
import { isConflict, StoreError } from '../store/errors.ts';
import { findCommand, readCampaign, savePack, setDueAt } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import type { EventRow, Operation } from '../store/tables.ts';
import { Draft } from './draft.ts';
import { LIMITS } from './limits.ts';
import type { Packs } from './packs.ts';
import { Denial, deny } from './refusals.ts';
import { catchUp, lastSnapshot, snapshotOf } from './replay.ts';
import { type AnyHostedGame, dueAtOf, type Identity, type LogLine, type Standing, UNFOUNDED } from './standing.ts';

const SNAPSHOT_EVERY = 500;
const ATTEMPTS = 30;

/** One commit, as the outbox's hooks see it just before it is written. */
export interface Change {
  readonly campaign: Identity;
  readonly before: Standing;
  readonly after: Standing;
  readonly lines: readonly LogLine[];
}

/** What a campaign needs from the process that holds it. */
export interface Keeping {
  readonly store: Store;
  now(): number;
  writesFor(change: Change): Promise<readonly Operation[]>;
  moved(campaign: LiveCampaign, before: Standing): void;
  gone(id: string): void;
}

export function packWrites(campaign: string, packs: Packs, stored: ReadonlySet<string> = new Set()): Operation[] {
  return [...packs]
    .filter(([hash]) => !stored.has(hash))
    .map(([hash, pack]) => savePack(campaign, hash, JSON.stringify(pack)));
}

/** A campaign in memory. Changes run one at a time, and `standing` moves only after the store has committed. */
export class LiveCampaign implements Identity {
  readonly id: string;
  readonly hosted: AnyHostedGame;
  readonly secret: string;
  standing: Standing = UNFOUNDED;
  usedAt: number;
  refreshedAt = 0;
  /** Changes under way or waiting. */
  queued = 0;
  readonly #keeping: Keeping;
  readonly #dice: Dice;
  readonly #storedPacks = new Set<string>();
  #last: Promise<unknown> = Promise.resolve();
  #nextRefresh: Promise<void> | undefined;
  #snapshotSeq = 0;
  /** Differs between campaigns, so that those that keep the same pace do not all take their snapshots at once. */
  readonly #snapshotEvery = SNAPSHOT_EVERY + randomInt(SNAPSHOT_EVERY);
  /** Counted, so that a doubt raised during a reload is not taken as answered by it. */
  #doubts = 1;
  #settledDoubts = 0;

  constructor({ id, hosted, secret }: Identity, keeping: Keeping) {
    this.id = id;
    this.hosted = hosted;
    this.secret = secret;
    this.#keeping = keeping;
    this.#dice = keyedDice(secret);
    this.usedAt = keeping.now();
  }

  get dueAt(): number | null {
    return dueAtOf(this.hosted.game, this.standing);
  }

  /** Whether memory must be reloaded: it never was, or the database went away and may have come back different. */
  get inDoubt(): boolean {
    return this.#doubts > this.#settledDoubts;
  }

  doubt(): void {
    this.#doubts++;
  }

  /** Takes in what other processes have committed. Callers that wait together share one read. */
  refresh(): Promise<void> {
    this.#nextRefresh ??= this.#inTurn(async () => {
      this.#nextRefresh = undefined;
      await this.#catchUp();
    });
    return this.#nextRefresh;
  }

  /**
   * Commits whatever `decide` puts in the draft, and gives the log's place after it. `decide` runs again if another
   * process got there first. A change with the `commandId` of a committed one gives that one's place instead.
   */
  change(decide: (draft: Draft) => void | Promise<void>, commandId?: string): Promise<number> {
    if (this.queued >= LIMITS.queue) return Promise.reject(new Denial({ code: 'busy' }));
    return this.#inTurn(async () => {
      if (this.inDoubt) await this.#catchUp();
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const failure = await this.#attempt(decide, commandId);
        if (failure === 'none') return this.standing.seq;
        // Only a change that did not go through pays for asking the store whether it was a repeat, or was too late.
        const moved = await this.#catchUp();
        const earlier = commandId && (await this.#keeping.store.run(findCommand(this.id, commandId)));
        if (earlier) return earlier;
        if (moved) continue;
        if (failure === 'nothing-to-do') return this.standing.seq;
        if (failure instanceof Denial) throw failure;
      }
      return deny('busy');
    });
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    this.queued++;
    const result = this.#last.then(work);
    const finish = (): void => void this.queued--;
    this.#last = result.then(finish, finish);
    return result;
  }

  async #attempt(
    decide: (draft: Draft) => void | Promise<void>,
    commandId: string | undefined,
  ): Promise<'none' | 'nothing-to-do' | 'conflict' | Denial> {
    const draft = new Draft(this, this.standing, this.#keeping.now(), this.#dice);
    try {
      await decide(draft);
      if (draft.rows.length === 0) return 'nothing-to-do';
      await this.#commit(draft, commandId);
      return 'none';
    } catch (error) {
      if (error instanceof Denial) return error;
      if (isConflict(error)) return 'conflict';
      // The answer to a commit may have been lost on the way, and the commit made.
      if (error instanceof StoreError && error.code === 'store-unavailable') this.doubt();
      throw error;
    }
  }

  async #commit({ rows, lines, packs, writes, standing: after }: Draft, commandId: string | undefined): Promise<void> {
    const before = this.standing;
    if (commandId) Object.assign(rows.at(-1) as EventRow, { command_id: commandId });
    const dueAt = dueAtOf(this.hosted.game, after);
    if (dueAt !== this.dueAt) writes.push(setDueAt(this.id, dueAt));
    const snapshot = after.seq - this.#snapshotSeq >= this.#snapshotEvery;
    if (snapshot) writes.push(snapshotOf(this, after, packs));
    writes.push(...packWrites(this.id, packs, this.#storedPacks));
    writes.push(...(await this.#keeping.writesFor({ campaign: this, before, after, lines })));
    await this.#keeping.store.append({ campaign: this.id, events: rows, writes });
    for (const hash of packs.keys()) this.#storedPacks.add(hash);
    if (snapshot) this.#snapshotSeq = after.seq;
    this.#moveTo(after);
  }

  async #catchUp(): Promise<boolean> {
    const { store } = this.#keeping;
    const [before, doubts, afresh] = [this.standing, this.#doubts, this.inDoubt];
    const from = afresh ? await lastSnapshot(store, this) : before;
    const after = await catchUp(store, this, from);
    if (!(await store.run(readCampaign(this.id)))) {
      this.#keeping.gone(this.id);
      deny('no-campaign');
    }
    this.refreshedAt = this.#keeping.now();
    if (afresh) {
      this.#snapshotSeq = from.seq;
      this.#storedPacks.clear();
      this.#settledDoubts = doubts;
    }
    if (after !== before) this.#moveTo(after);
    return after !== before;
  }

  #moveTo(after: Standing): void {
    const before = this.standing;
    this.standing = after;
    this.#keeping.moved(this, before);
  }
}
