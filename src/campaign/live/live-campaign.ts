import type { Dice } from '../../dice/dice.ts';
import { keyedDice } from '../../dice/keyed.ts';
import { sameJson } from '../../game/patch.ts';
import { completeCatalogue, recordCommit, updateCampaign } from '../../store/catalogue.ts';
import { isConflict, StoreError } from '../../store/errors.ts';
import { findCommand, readCampaign, savePack } from '../../store/log.ts';
import type { Store } from '../../store/store.ts';
import type { EventRow, Operation } from '../../store/tables.ts';
import { Draft } from '../state/pending-commit.ts';
import { LIMITS } from '../limits.ts';
import { rosterColumns, waitingColumn } from './listing.ts';
import { type Memory, Scales } from './memory.ts';
import { pacer } from '../pacing.ts';
import { lengthOf, packTexts } from '../state/packs.ts';
import { Account, bytesOf, isNeverRefused, ownerOf, type Quotas } from './quotas.ts';
import { Denial, deny } from '../refusals.ts';
import { catchUp, type Grown } from '../state/replay.ts';
import { lastSnapshot, SnapshotClock, takeSnapshot } from '../state/snapshots.ts';
import { type AnyHostedGame, dueAtOf, type Identity, type LogLine, type Standing, UNFOUNDED } from '../state/revision.ts';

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
  readonly memory: Memory;
  readonly quotas: Quotas;
  now(): number;
  report(error: unknown, campaign?: string): void;
  writesFor(change: Change): Promise<readonly Operation[]>;
  moved(campaign: LiveCampaign, before: Standing): void;
  gone(id: string): void;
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
    const pause = pacer();
    try {
      await decide(draft);
      if (draft.rows.length === 0) return 'nothing-to-do';
      // Only a large change is worth stopping for.
      if (draft.length > LIMITS.bodyBytes) await pause();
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

  async #commit(draft: Draft, commandId: string | undefined): Promise<void> {
    const { rows, lines, packs, writes } = draft;
    const before = this.standing;
    if (commandId) Object.assign(rows.at(-1) as EventRow, { command_id: commandId });
    const newPacks = packTexts(packs, this.#storedPacks);
    const bytes = bytesOf(rows, newPacks.values());
    await this.#requireRoom(draft, bytes);
    const after = this.#warned(draft.standing, bytes);
    const dueAt = dueAtOf(this.hosted.game, after);
    if (dueAt !== this.dueAt) writes.push(updateCampaign(this.id, { due_at: dueAt }));
    if (after.roster !== before.roster) writes.push(updateCampaign(this.id, rosterColumns(after.roster)));
    writes.push(recordCommit(this.id, bytes, waitingColumn(this, after)));
    for (const [hash, text] of newPacks) writes.push(savePack(this.id, hash, text));
    writes.push(...(await this.#keeping.writesFor({ campaign: this, before, after, lines })));
    await this.#keeping.store.append({ campaign: this.id, events: rows, writes });
    for (const hash of packs.keys()) this.#storedPacks.add(hash);
    this.#account.bytes += bytes;
    this.#snapshotClock.add(bytes);
    this.#moveTo(after);
    this.#snapshotIfDue();
  }

  async #requireRoom({ lines, packs, standing, now, length }: Draft, bytes: number): Promise<void> {
    const account = this.#account;
    if (account.isStale(bytes) || standing.roster.owner !== this.standing.roster.owner) {
      await account.recount(ownerOf(standing));
    }
    if (isNeverRefused(lines)) return account.requireFavour(bytes, now);
    account.requireRoom(bytes);
    await this.#scales.add(length + lengthOf(packs), standing, this.#keeping.quotas.state);
  }

  #warned(standing: Standing, growth: number = 0): Standing {
    const quota = this.#account.warning(growth);
    return sameJson(quota, standing.quota) ? standing : { ...standing, quota };
  }

  /** After the commit and outside the campaign's turn: nobody waits for a snapshot, and none is needed. */
  #snapshotIfDue(): void {
    if (this.saving || !this.#snapshotClock.isDue(this.standing.seq, this.#scales.bytes)) return;
    this.#snapshotClock.reset(this.standing.seq);
    this.saving = takeSnapshot(this.#keeping.store, this, this.standing)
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
    const [before, doubts, afresh] = [this.standing, this.#doubts, this.inDoubt];
    const row = await store.run(readCampaign(this.id));
    if (!row) {
      this.#keeping.gone(this.id);
      deny('no-campaign');
    }
    const grown: Grown = (bytes, standing) => this.#scales.add(bytes, standing);
    const from = afresh ? await lastSnapshot(store, this, grown) : before;
    if (afresh) this.#snapshotClock.reset(from.seq);
    let after = await catchUp(store, this, from, (bytes, standing) => {
      this.#snapshotClock.add(bytes);
      return grown(bytes, standing);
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

  #moveTo(after: Standing): void {
    const before = this.standing;
    this.standing = after;
    this.#keeping.moved(this, before);
  }
}
