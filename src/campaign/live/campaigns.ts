import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { Notice } from '../../store/engine.ts';
import { StoreError } from '../../store/errors.ts';
import { readCampaign } from '../../store/log.ts';
import type { Store } from '../../store/store.ts';
import type { Operation } from '../../store/tables.ts';
import { MEGABYTE } from '../limits.ts';
import { Turns } from '../pacing.ts';
import { Denial, deny } from '../refusals.ts';
import type { AnyHostedGame, Revision } from '../state/revision.ts';
import { Aside, type Threads } from './aside.ts';
import { type Change, type Keeping, LiveCampaign } from './live-campaign.ts';
import { Memory } from './memory.ts';
import { type Quotas, USUAL_QUOTAS } from './quotas.ts';

/** Hears of one campaign, whether or not it is in memory. */
export interface Watcher {
  moved(campaign: LiveCampaign, before: Revision): void;
  gone(): void;
}

/** Gives what is to be written in the same transaction as a commit. It may run more than once for one command. */
export type CommitHook = (change: Change) => readonly Operation[] | Promise<readonly Operation[]>;

export interface CampaignsOptions {
  readonly store: Store;
  readonly games: readonly AnyHostedGame[];
  /** Hears of faults that no caller is waiting for. */
  report(error: unknown, campaign?: string): void;
  now?(): number;
  readonly threads?: Threads | undefined;
  readonly quotas?: Quotas | undefined;
  /** For all the campaigns in memory but the heaviest. */
  readonly memoryBytes?: number | undefined;
}

/** The campaigns that this process has in memory: it loads them, keeps them up with other processes, and lets them go. */
export class Campaigns implements Keeping {
  readonly store: Store;
  readonly games: readonly AnyHostedGame[];
  readonly report: CampaignsOptions['report'];
  readonly now: () => number;
  readonly quotas: Quotas;
  readonly memory: Memory;
  readonly aside: Aside;
  /** One founder makes one campaign at a time, so that a burst cannot pass their limits. */
  readonly foundings = new Turns();
  readonly #users = new Map<string, number>();
  readonly #live = new Map<string, LiveCampaign>();
  readonly #watchers = new Map<string, Watcher>();
  readonly #hooks: CommitHook[] = [];

  constructor({
    store,
    games,
    report,
    now = Date.now,
    threads,
    quotas,
    memoryBytes = 128 * MEGABYTE,
  }: CampaignsOptions) {
    this.store = store;
    this.games = games;
    this.report = report;
    this.now = now;
    this.quotas = quotas ?? USUAL_QUOTAS;
    this.aside = new Aside(threads);
    this.memory = new Memory(memoryBytes, { idleMs: (id) => this.#idleMs(id), unload: (id) => this.#unload(id) });
    store.onNotice((notice) => this.#hear(notice));
  }

  get loaded(): number {
    return this.#live.size;
  }

  /** Whether the campaign is in memory. */
  has(id: string): boolean {
    return this.#live.has(id);
  }

  newSecret(): string {
    return bytesToHex(randomBytes(32));
  }

  /** A game that this release does not know can only have come from a newer one. */
  hosted(game: string): AnyHostedGame {
    return this.games.find((hosted) => hosted.game.id === game) ?? deny('newer-data');
  }

  /** The campaign, ready to be changed. It may lag another process by a moment, which a change finds out. */
  async open(id: string): Promise<LiveCampaign> {
    const campaign = this.#live.get(id) ?? (await this.#load(id));
    campaign.usedAt = this.now();
    if (campaign.inDoubt) await campaign.refresh();
    return campaign;
  }

  /** The campaign, with everything that any process has acknowledged. */
  async read(id: string): Promise<LiveCampaign> {
    const campaign = await this.open(id);
    // On SQLite the only other writer is a host's command, which is rare enough to look for once a second.
    if (this.store.shared || Math.abs(this.now() - campaign.refreshedAt) > 1000) await campaign.refresh();
    return campaign;
  }

  async #load(id: string): Promise<LiveCampaign> {
    const { game, secret } = (await this.store.run(readCampaign(id))) ?? deny('no-campaign');
    const campaign = this.#live.get(id) ?? new LiveCampaign({ id, hosted: this.hosted(game), secret }, this);
    this.#live.set(id, campaign);
    return campaign;
  }

  /** A campaign has one watcher; `undefined` removes it. */
  watch(id: string, watcher: Watcher | undefined): void {
    if (watcher) this.#watchers.set(id, watcher);
    else this.#watchers.delete(id);
  }

  onCommit(hook: CommitHook): void {
    this.#hooks.push(hook);
  }

  /** Lets go of the campaigns that no one has used for this long. Their streams stay open. */
  unloadIdle(idleMs: number): void {
    for (const [id, campaign] of this.#live) {
      if (campaign.queued === 0 && campaign.usedAt + idleMs <= this.now()) this.#unload(id);
    }
  }

  /** Work that holds on to a campaign's state says so: unloading the campaign meanwhile would free nothing. */
  async using<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    this.#users.set(id, (this.#users.get(id) ?? 0) + 1);
    try {
      return await work();
    } finally {
      const users = (this.#users.get(id) ?? 0) - 1;
      if (users > 0) this.#users.set(id, users);
      else this.#users.delete(id);
      if (users === 0 && !this.#live.has(id)) this.memory.release(id);
    }
  }

  #idleMs(id: string): number | undefined {
    const campaign = this.#live.get(id);
    if (this.#users.has(id) || campaign?.queued || campaign?.saving) return undefined;
    return this.now() - (campaign?.usedAt ?? 0);
  }

  #unload(id: string): void {
    this.#live.delete(id);
    if (!this.#users.has(id)) this.memory.release(id);
  }

  async writesFor(change: Change): Promise<readonly Operation[]> {
    const writes: Operation[] = [];
    for (const hook of this.#hooks) {
      try {
        writes.push(...(await hook(change)));
      } catch (error) {
        // A fault in wording a message must not stop play; a lost store must not lose the message.
        if (error instanceof StoreError) throw error;
        this.report(error, change.campaign.id);
      }
    }
    return writes;
  }

  moved(campaign: LiveCampaign, before: Revision): void {
    this.#watchers.get(campaign.id)?.moved(campaign, before);
  }

  gone(id: string): void {
    this.#unload(id);
    this.#watchers.get(id)?.gone();
  }

  #hear(notice: Notice): void {
    if (notice.type === 'committed') for (const id of notice.campaigns) this.#follow(id);
    if (notice.type !== 'missed') return;
    for (const campaign of this.#live.values()) campaign.doubt();
    for (const id of this.#watchers.keys()) this.#follow(id);
  }

  /** A campaign that no one watches catches up when it is next used. */
  #follow(id: string): void {
    if (!this.#watchers.has(id)) return;
    this.open(id)
      .then((campaign) => campaign.refresh())
      .catch((error) => {
        if (error instanceof Denial && error.refusal.code === 'no-campaign') return this.gone(id);
        this.report(error, id);
        if (error instanceof StoreError) setTimeout(() => this.#follow(id), 2000).unref();
      });
  }
}
