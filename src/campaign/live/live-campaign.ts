import type { Dice } from '../../dice/dice.ts';
import { keyedDice } from '../../dice/keyed.ts';
import { sameJson } from '../../game/patch.ts';
import { completeCatalogue, recordCommit, updateCampaign } from '../../store/catalogue.ts';
import { isConflict, StoreError } from '../../store/errors.ts';
import { findCommand, readCampaign, savePack } from '../../store/log.ts';
import type { Store } from '../../store/store.ts';
import type { EventRow, Operation } from '../../store/tables.ts';
import { LIMITS } from '../limits.ts';
import { pacer } from '../pacing.ts';
import { Denial, deny } from '../refusals.ts';
import { lengthOf, packTexts } from '../state/packs.ts';
import { PendingCommit } from '../state/pending-commit.ts';
import { catchUp, type Grown } from '../state/replay.ts';
import {
  type AnyHostedGame,
  dueAtOf,
  type Identity,
  type LogLine,
  type Revision,
  UNFOUNDED,
} from '../state/revision.ts';
import { lastSnapshot, SnapshotClock, takeSnapshot } from '../state/snapshots.ts';
import { rosterColumns, waitingColumn } from './listing.ts';
import { type Memory, Scales } from './memory.ts';
import { Account, bytesOf, isNeverRefused, ownerOf, type Quotas } from './quotas.ts';

const ATTEMPTS = 30;

/** One commit, as the outbox's hooks see it just before it is written. */
export interface Change {
  readonly campaign: Identity;
  readonly before: Revision;
  readonly after: Revision;
  readonly lines: readonly LogLine[];
  /** The people who need no report of it from a hook. */
  readonly told: readonly string[];
}

/** What a campaign needs from the process that holds it. */
export interface Keeping {
  readonly store: Store;
  readonly memory: Memory;
  readonly quotas: Quotas;
  now(): number;
  report(error: unknown, campaign?: string): void;
  writesFor(change: Change): Promise<readonly Operation[]>;
  moved(campaign: LiveCampaign, before: Revision): void;
  gone(id: string): void;
}

/** A campaign in memory. Changes run one at a time, and `revision` moves only after the store has committed. */
export class LiveCampaign implements Identity {
  readonly id: string;
  readonly hosted: AnyHostedGame;
  readonly secret: string;
  revision: Revision = UNFOUNDED;
  usedAt: number;
  refreshedAt = 0;
  /** Changes under way or waiting. */
  queued = 0;
  /** The snapshot that is being written. */
  saving: Promise<void> | undefined;
  readonly #keeping: Keeping;
  readonly #dice: Dice;
  readonly #scales: Scales;
  readonly #account: Account;
  readonly #snapshotClock = new SnapshotClock();
  readonly #storedPacks = new Set<string>();
  #last: Promise<unknown> = Promise.resolve();
  #nextRefresh: Promise<void> | undefined;
  /** Counted, so that a doubt raised during a reload is not taken as answered by it. */
  #doubts = 1;
  #settledDoubts = 0;

  constructor({ id, hosted, secret }: Identity, keeping: Keeping) {
    this.id = id;
    this.hosted = hosted;
    this.secret = secret;
    this.#keeping = keeping;
    this.#dice = keyedDice(secret);
    this.#scales = new Scales(id, keeping.memory);
    this.#account = new Account(id, keeping);
    this.usedAt = keeping.now();
  }

  get dueAt(): number | null {
    return dueAtOf(this.hosted.game, this.revision);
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
   * Commits whatever `decide` adds to the commit, and gives the log's place after it. `decide` runs again if another
   * process got there first. A change with the `commandId` of a committed one gives that one's place instead.
   */
  change(decide: (pending: PendingCommit) => void | Promise<void>, commandId?: string): Promise<number> {
    if (this.queued >= LIMITS.queue) return Promise.reject(new Denial({ code: 'busy' }));
    return this.#inTurn(async () => {
      if (this.inDoubt) await this.#catchUp();
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const failure = await this.#attempt(decide, commandId);
        if (failure === 'none') return this.revision.seq;
        // Only a change that did not go through pays for asking the store whether it was a repeat, or was too late.
        const moved = await this.#catchUp();
        const earlier = commandId && (await this.#keeping.store.run(findCommand(this.id, commandId)));
        if (earlier) return earlier;
        if (moved) continue;
        if (failure === 'nothing-to-do') return this.revision.seq;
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
    decide: (pending: PendingCommit) => void | Promise<void>,
    commandId: string | undefined,
  ): Promise<'none' | 'nothing-to-do' | 'conflict' | Denial> {
    const pending = new PendingCommit(this, this.revision, this.#keeping.now(), this.#dice);
    const pause = pacer();
    try {
      await decide(pending);
      if (pending.rows.length === 0) return 'nothing-to-do';
      // Only a large change is worth stopping for.
      if (pending.length > LIMITS.bodyBytes) await pause();
      await this.#commit(pending, commandId);
      return 'none';
    } catch (error) {
      if (error instanceof Denial) return error;
      if (isConflict(error)) return 'conflict';
      // The answer to a commit may have been lost on the way, and the commit made.
      if (error instanceof StoreError && error.code === 'store-unavailable') this.doubt();
      throw error;
    }
  }

  async #commit(pending: PendingCommit, commandId: string | undefined): Promise<void> {
    const { rows, lines, packs, writes, told } = pending;
    const before = this.revision;
    if (commandId) Object.assign(rows.at(-1) as EventRow, { command_id: commandId });
    const newPacks = packTexts(packs, this.#storedPacks);
    const bytes = bytesOf(rows, newPacks.values());
    await this.#requireRoom(pending, bytes);
    const after = this.#warned(pending.revision, bytes);
    const dueAt = dueAtOf(this.hosted.game, after);
    if (dueAt !== this.dueAt) writes.push(updateCampaign(this.id, { due_at: dueAt }));
    if (after.roster !== before.roster) writes.push(updateCampaign(this.id, rosterColumns(after.roster)));
    writes.push(recordCommit(this.id, bytes, waitingColumn(this, after)));
    for (const [hash, text] of newPacks) writes.push(savePack(this.id, hash, text));
    writes.push(...(await this.#keeping.writesFor({ campaign: this, before, after, lines, told })));
    await this.#keeping.store.append({ campaign: this.id, events: rows, writes });
    for (const hash of packs.keys()) this.#storedPacks.add(hash);
    this.#account.bytes += bytes;
    this.#snapshotClock.add(bytes);
    this.#moveTo(after);
    this.#snapshotIfDue();
  }

  async #requireRoom({ lines, packs, revision, now, length }: PendingCommit, bytes: number): Promise<void> {
    const account = this.#account;
    if (account.isStale(bytes) || revision.roster.owner !== this.revision.roster.owner) {
      await account.recount(ownerOf(revision));
    }
    if (isNeverRefused(lines)) return account.requireFavour(bytes, now);
    account.requireRoom(bytes);
    await this.#scales.add(length + lengthOf(packs), revision, this.#keeping.quotas.state);
  }

  #warned(revision: Revision, growth: number = 0): Revision {
    const quota = this.#account.warning(growth);
    return sameJson(quota, revision.quota) ? revision : { ...revision, quota };
  }

  /** After the commit and outside the campaign's turn: nobody waits for a snapshot, and none is needed. */
  #snapshotIfDue(): void {
    if (this.saving || !this.#snapshotClock.isDue(this.revision.seq, this.#scales.bytes)) return;
    this.#snapshotClock.reset(this.revision.seq);
    this.saving = takeSnapshot(this.#keeping.store, this, this.revision)
      .catch((error) => this.#lostCache(error))
      .finally(() => {
        this.saving = undefined;
      });
  }

  /** A full disk or a lost database shows in the next command, and must not stop a reader. */
  #lostCache(error: unknown): void {
    if (!(error instanceof StoreError)) this.#keeping.report(error, this.id);
  }

  async #catchUp(): Promise<boolean> {
    const { store } = this.#keeping;
    const [before, doubts, afresh] = [this.revision, this.#doubts, this.inDoubt];
    const row = await store.run(readCampaign(this.id));
    if (!row) {
      this.#keeping.gone(this.id);
      deny('no-campaign');
    }
    const grown: Grown = (bytes, revision) => this.#scales.add(bytes, revision);
    const from = afresh ? await lastSnapshot(store, this, grown) : before;
    if (afresh) this.#snapshotClock.reset(from.seq);
    let after = await catchUp(store, this, from, (bytes, revision) => {
      this.#snapshotClock.add(bytes);
      return grown(bytes, revision);
    });
    Object.assign(this.#account, { bytes: row.bytes, origin: row.origin });
    if (afresh || after.quota) await this.#account.recount(ownerOf(after));
    after = this.#warned(after);
    if (afresh) {
      await this.#scales.weigh(after);
      if (row.roster === null || row.waiting === null) {
        const known = { ...rosterColumns(after.roster), waiting: waitingColumn(this, after) };
        await store.write(this.id, [completeCatalogue(this.id, known)]).catch((error) => this.#lostCache(error));
      }
      this.#storedPacks.clear();
      this.#settledDoubts = doubts;
    }
    this.refreshedAt = this.#keeping.now();
    if (after !== before) this.#moveTo(after);
    if (afresh) this.#snapshotIfDue();
    return after !== before;
  }

  #moveTo(after: Revision): void {
    const before = this.revision;
    this.revision = after;
    this.#keeping.moved(this, before);
  }
}
