import { MIN_POT_DICE } from '../model/pot.ts';
import { BINOMIAL, COUNTS, KINDS, MOST_FACES, noMatchChance, SIDES } from './counting.ts';
import { addLoneDice, closeBand, meanRecorded, rowLength } from './lone-dice.ts';
import type { Policy } from './policy.ts';

/** The number of pools whose dice can all show different faces. Whatever survives a roll is one of them. */
const SMALL_POOLS = 45_201;

/** A small pool's key is its counts, read as the digits of one number. */
const STRIDE = new Int32Array(KINDS + 1).fill(1);
for (let kind = KINDS - 1; kind >= 0; kind--)
  STRIDE[kind] = (STRIDE[kind + 1] as number) * ((SIDES[kind] as number) + 1);

/** The most that one pool can store: its mean, then for each kind a plain sum and a row. Untouched pages cost nothing. */
const RECORD = 1 + [...SIDES, 0].reduce((size, _, kind) => size + 1 + rowLength(kind, 0), 0);

/**
 * The mean rating of small pools, for one policy, number of tokens and rule for the last die, solved as they are asked for.
 *
 * Beside its mean a pool keeps its finite difference: the mean of a pool is the sum of the differences of all its
 * subsets of dice. The mean of a roll's survivors is then the sum of each subset's difference times the chance that the
 * subset is lone, which `lone-dice.ts` sums kind by kind. Those partial sums are kept too, for larger pools to share.
 */
export class MeanTable {
  private readonly policy: Policy;
  private readonly lastDie: boolean;
  private readonly withOneTokenLess: MeanTable | undefined;
  /** Where each solved pool's record begins in `store`, by key; 0 for a pool that is not solved. */
  private readonly records = new Int32Array(STRIDE[0] as number);
  private readonly store = new Float64Array(1 + SMALL_POOLS * RECORD);
  private stored = 1;

  /** The pool in hand, and for each kind: how many of its dice are smaller, and where its sums lie in the record. */
  private readonly counts = new Int32Array(KINDS);
  private readonly smaller = new Int32Array(KINDS + 1);
  private readonly offsets = new Int32Array(KINDS + 1).fill(1);
  private readonly sums = new Float64Array(MOST_FACES + 1);
  private readonly scratch = new Float64Array((KINDS + 1) * MOST_FACES);

  constructor(policy: Policy, withOneTokenLess: MeanTable | undefined, lastDie: boolean = false) {
    this.policy = policy;
    this.lastDie = lastDie;
    this.withOneTokenLess = withOneTokenLess;
  }

  meanOf(pool: readonly number[]): number {
    if (noMatchChance(pool) === 0) return this.meanOfLarge(pool);
    const key = pool.reduce((sum, count, kind) => sum + count * (STRIDE[kind + 1] as number), 0);
    if (this.records[key] === 0) this.solveSubpools(pool);
    return this.meanAt(key);
  }

  private meanAt(key: number): number {
    return this.store[this.records[key] as number] as number;
  }

  private solveSubpools(pool: readonly number[]): void {
    this.withOneTokenLess?.solveSubpools(pool);
    this.walk(pool, 0, 0);
  }

  /** Visits the small pools within `pool`, each after all that are within it. */
  private walk(pool: readonly number[], kind: number, key: number): void {
    const smaller = this.smaller[kind] as number;
    const most = Math.min(pool[kind] as number, (SIDES[kind] as number) - smaller);
    this.offsets[kind + 1] = (this.offsets[kind] as number) + 1 + rowLength(kind, smaller);
    for (let count = 0; count <= most; count++) {
      const next = key + count * (STRIDE[kind + 1] as number);
      this.counts[kind] = count;
      this.smaller[kind + 1] = smaller + count;
      if (kind < KINDS - 1) this.walk(pool, kind + 1, next);
      else if (this.records[next] === 0) this.solve(next);
    }
  }

  private solve(key: number): void {
    const { store, offsets, counts } = this;
    const record = this.stored;
    const difference = record + (offsets[KINDS] as number);
    this.records[key] = record;
    this.stored = difference + 2;
    if ((this.smaller[KINDS] as number) < MIN_POT_DICE) {
      const kind = this.lastDie ? counts.indexOf(1) : -1;
      if (kind < 0) return;
      store[record] = ((SIDES[kind] as number) + 1) / 2;
      this.addOwnDifference(record, store[record]);
      return;
    }

    // The pool's own difference is still 0, so this sums over its proper subsets.
    this.sumSubsets(key);
    const extrapolated = store[record + 1] as number;
    const survivors = store[record + 2] as number;
    const mean = meanRecorded(counts) + survivors + noMatchChance(counts) * (this.afterChoice(key) - extrapolated);
    store[record] = mean;
    this.addOwnDifference(record, mean - extrapolated);
  }

  private sumSubsets(key: number): void {
    const { store, records, sums } = this;
    for (let kind = KINDS - 1; kind >= 0; kind--) {
      const dice = this.counts[kind] as number;
      const smaller = this.smaller[kind] as number;
      let plain = 0;
      for (let lone = 0; lone <= dice; lone++) {
        // A pool with the same smaller dice lays out its record alike, as far as the next kind.
        const subpool = records[key - (dice - lone) * (STRIDE[kind + 1] as number)] as number;
        const next = subpool + (this.offsets[kind + 1] as number);
        plain += (BINOMIAL[dice * COUNTS + lone] as number) * (store[next] as number);
        addLoneDice(sums, kind, smaller, dice, lone, store, next + 1);
      }
      const at = (records[key] as number) + (this.offsets[kind] as number);
      store[at] = plain;
      closeBand(sums, kind, smaller, store, at + 1);
    }
  }

  private addOwnDifference(record: number, difference: number): void {
    const { store, scratch, sums } = this;
    scratch.fill(0);
    scratch[KINDS * MOST_FACES] = difference;
    for (let kind = KINDS; kind > 0; kind--) {
      const smaller = this.smaller[kind] as number;
      const row = kind * MOST_FACES;
      if (kind < KINDS) {
        const dice = this.counts[kind] as number;
        addLoneDice(sums, kind, smaller, dice, dice, scratch, row + MOST_FACES);
        closeBand(sums, kind, smaller, scratch, row);
      }
      const at = record + (this.offsets[kind] as number);
      (store[at] as number) += difference;
      for (let entry = rowLength(kind, smaller) - 1; entry >= 0; entry--)
        (store[at + 1 + entry] as number) += scratch[row + entry] as number;
    }
  }

  /** The mean after the policy's choice on a roll with no match. */
  private afterChoice(key: number): number {
    const token = this.withOneTokenLess?.meanAt(key);
    if (this.policy === 'largest' && token !== undefined) return token;
    let best = token ?? 0;
    for (let kind = KINDS - 1; kind >= 0; kind--) {
      if (this.counts[kind] === 0) continue;
      const dropped = this.meanAt(key - (STRIDE[kind + 1] as number));
      if (this.policy === 'largest') return dropped;
      best = Math.max(best, dropped);
    }
    return best;
  }

  /** A pool that is not small is sure to match, so it is one roll away from the table. */
  private meanOfLarge(pool: readonly number[]): number {
    this.solveSubpools(pool);
    this.sumLoneDice(pool, 0, 0, 0);
    return meanRecorded(pool) + (this.scratch[0] as number);
  }

  /** Leaves in `scratch` a kind's row for a large pool, given the lone dice of the kinds before it. */
  private sumLoneDice(pool: readonly number[], kind: number, smaller: number, key: number): void {
    const { scratch, sums, offsets } = this;
    const dice = pool[kind] as number;
    const row = kind * MOST_FACES;
    const next = row + MOST_FACES;
    offsets[kind + 1] = (offsets[kind] as number) + 1 + rowLength(kind, smaller);
    scratch.fill(0, row, next);
    for (let lone = Math.min(dice, (SIDES[kind] as number) - smaller); lone >= 0; lone--) {
      const subpool = key + lone * (STRIDE[kind + 1] as number);
      if (kind < KINDS - 1) {
        this.sumLoneDice(pool, kind + 1, smaller + lone, subpool);
        addLoneDice(sums, kind, smaller, dice, lone, scratch, next);
        // The deeper kinds use `sums` too, so each case is closed at once.
        closeBand(sums, kind, smaller, scratch, row);
      } else {
        const difference = (this.records[subpool] as number) + (offsets[KINDS] as number) + 1;
        addLoneDice(sums, kind, smaller, dice, lone, this.store, difference);
      }
    }
    if (kind === KINDS - 1) closeBand(sums, kind, smaller, scratch, row);
  }
}
