import { MEGABYTE } from '../limits.ts';
import { pacer, sleep } from '../pacing.ts';
import { deny } from '../refusals.ts';
import { packLength } from '../state/packs.ts';
import { partsOf, WEIGHT_OF_CHARACTER } from '../state/slices.ts';

/** A campaign this light is never kept waiting for room. */
const LIGHT = 4 * MEGABYTE;
const WAIT_MS = 20_000;
const RETRY_MS = 20;

/** What a campaign takes in memory. Its packs are counted in `bytes`, though other campaigns may share them. */
export interface Weight {
  readonly bytes: number;
  readonly packs: ReadonlySet<object>;
}

const packWeight = (pack: object): number => (packLength(pack) ?? 0) * WEIGHT_OF_CHARACTER;

export async function weigh(value: object): Promise<Weight> {
  const pause = pacer();
  const packs = new Set<object>();
  let bytes = 0;
  for (const part of partsOf(value)) {
    bytes += part.weight;
    for (const pack of part.packs) {
      if (packs.has(pack)) bytes -= packWeight(pack);
      packs.add(pack);
    }
    await pause();
  }
  return { bytes, packs };
}

export interface Tenants {
  /** For how long a campaign has not been used; undefined while it is in use. */
  idleMs(id: string): number | undefined;
  unload(id: string): void;
}

/** Keeps the campaigns in memory within a budget. The heaviest is outside it, so that any one campaign can be opened. */
export class Memory {
  readonly #budget: number;
  readonly #tenants: Tenants;
  readonly #weights = new Map<string, Weight>();
  readonly #packUsers = new Map<object, number>();
  #bytes = 0;

  constructor(budget: number, tenants: Tenants) {
    this.#budget = budget;
    this.#tenants = tenants;
  }

  /** Unloads others to make room. If they are all in use, a heavy campaign waits for them. */
  async claim(id: string, weight: Weight): Promise<void> {
    const until = performance.now() + WAIT_MS;
    for (;;) {
      this.release(id);
      this.#weights.set(id, weight);
      this.#count(weight, 1);
      if (this.#makeRoom(id) || weight.bytes <= LIGHT) return;
      if (performance.now() > until) deny('busy');
      await sleep(RETRY_MS);
    }
  }

  release(id: string): void {
    const weight = this.#weights.get(id);
    if (weight) this.#count(weight, -1);
    this.#weights.delete(id);
  }

  #count({ bytes, packs }: Weight, sign: 1 | -1): void {
    this.#bytes += sign * bytes;
    for (const pack of packs) {
      const others = (this.#packUsers.get(pack) ?? 0) - (sign < 0 ? 1 : 0);
      if (others > 0) this.#bytes -= sign * packWeight(pack);
      if (others > 0 || sign > 0) this.#packUsers.set(pack, others + (sign > 0 ? 1 : 0));
      else this.#packUsers.delete(pack);
    }
  }

  /** The heavy and the long unused go first. Gives whether the claimant may go on. */
  #makeRoom(claimant: string): boolean {
    while (this.#bytes > this.#budget) {
      let [heaviest, worst] = [0, 0];
      let leaving: string | undefined;
      for (const [id, { bytes }] of this.#weights) {
        heaviest = Math.max(heaviest, bytes);
        const idleMs = id === claimant ? undefined : this.#tenants.idleMs(id);
        const waste = idleMs === undefined ? 0 : bytes * (Math.max(idleMs, 0) + 1000);
        if (waste > worst) [worst, leaving] = [waste, id];
      }
      if (this.#bytes - heaviest <= this.#budget) break;
      if (leaving === undefined) return this.#weights.get(claimant)?.bytes === heaviest;
      this.#tenants.unload(leaving);
      this.release(leaving);
    }
    return true;
  }
}

/** Follows one campaign's weight. Weighing takes time, so between weighings the events that came are the estimate. */
export class Scales {
  /** At the last weighing. */
  bytes = 0;
  readonly #id: string;
  readonly #memory: Memory;
  #added = 0;

  constructor(id: string, memory: Memory) {
    this.#id = id;
    this.#memory = memory;
  }

  /** Takes note of so many bytes of events, which led to `revision`. It refuses one that has grown past `most`. */
  add(bytes: number, revision: object, most: number = Number.POSITIVE_INFINITY): Promise<void> | undefined {
    this.#added += bytes * WEIGHT_OF_CHARACTER;
    const near = this.bytes + this.#added > most;
    return near || this.#added > Math.max(MEGABYTE / 4, this.bytes / 8) ? this.weigh(revision, most) : undefined;
  }

  async weigh(revision: object, most: number = Number.POSITIVE_INFINITY): Promise<void> {
    const weight = await weigh(revision);
    if (weight.bytes > Math.max(most, this.bytes)) deny('campaign-too-heavy', { megabytes: most / MEGABYTE });
    await this.#memory.claim(this.#id, weight);
    [this.bytes, this.#added] = [weight.bytes, 0];
  }
}
