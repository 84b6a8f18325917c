import { DIE_SIZES, diceOf, makePool, type Pool, poolSize, withDice } from '../model/pool.ts';
import { dieOf, MIN_POT_DICE } from '../model/pot.ts';
import { BINOMIAL, COUNTS, FACES_BELOW, KINDS, noMatchChance, SIDES } from './counting.ts';
import { policyChoice } from './mean.ts';
import type { Policy, Twists } from './policy.ts';
import { RatingGrid } from './rating-grid.ts';

/** No cooking records more than this: the dice in pairs from the largest down, each on its highest common face. By F8.2 the largest may be left for last. */
export function highestRating(pool: Pool, lastDie: boolean = false): number {
  const largest = lastDie ? DIE_SIZES.findLast((_, kind) => pool[kind]) : undefined;
  if (largest) return largest + highestRating(withDice(pool, largest, -1));
  let rating = 0;
  let unpaired = 0;
  for (let kind = KINDS - 1; kind >= 0; kind--) {
    const dice = unpaired + (pool[kind] as number);
    rating += (dice >> 1) * (SIDES[kind] as number);
    unpaired = dice & 1;
  }
  return rating;
}

/** Roughly how many steps `exactDistribution` takes for each token. */
export function exactWork(pool: Pool): number {
  const subpools = pool.reduce((product, count, kind) => product * (Math.min(count, SIDES[kind] as number) + 1), 1);
  return subpools * poolSize(pool) ** 2 * highestRating(pool);
}

/** The probability of each rating, from sums of positive terms only. */
export function exactDistribution(pool: Pool, tokens: number, policy: Policy, twists: Twists = {}): number[] {
  const solver = new DistributionSolver(pool, policy, twists);
  let ratings = solver.solve(0);
  for (let held = 1; held <= tokens; held++) ratings = solver.solve(held);
  return Array.from(ratings);
}

/**
 * Deals a roll out face by face, from 20 down. Dice join when the face fits them, each marked as one that will be lone
 * or one that will match, and from then on only those two counts matter, not the sizes. The sums run the other way,
 * from the survivors' own distributions upwards, so that pools which differ in their larger dice share them.
 */
class DistributionSolver {
  private readonly pool: Pool;
  private readonly policy: Policy;
  private readonly lastDie: true | undefined;
  private readonly setsBelow: number;
  private readonly width: number;
  /** A subpool's key is its counts, read as the digits of one number, with the d4s last. */
  private readonly strides: number[] = [1];
  /** For each kind, the grids that have its band dealt. One is reused once no later subpool can need it. */
  private readonly dealt: RatingGrid[][] = DIE_SIZES.map(() => []);
  private readonly result: RatingGrid;
  private solved: Float64Array[] = [];
  private withOneTokenLess: Float64Array[] = [];

  constructor(pool: Pool, policy: Policy, { lastDie, setsBelow = Infinity }: Twists) {
    this.pool = pool;
    this.policy = policy;
    this.lastDie = lastDie;
    this.setsBelow = setsBelow;
    this.width = highestRating(pool, lastDie) + 1;
    this.result = new RatingGrid(this.width);
    for (const [kind, count] of pool.entries()) this.strides.push((this.strides[kind] as number) * (count + 1));
  }

  /** Call it for 0 tokens, then 1, and so on. */
  solve(tokens: number): Float64Array {
    this.withOneTokenLess = this.solved;
    this.solved = [];
    const whole = (this.strides[KINDS] as number) - 1;
    for (let key = 0; key <= whole; key++) {
      const counts = this.countsAt(key);
      const small = noMatchChance(counts) > 0;
      if (small || key === whole) this.solved[key] = this.ratingsOf(key, counts, tokens);
      // A subpool that cannot survive a roll is needed only on the way to the whole pool.
      const differs = counts.findIndex((count, kind) => count !== this.pool[kind]);
      if (key < whole) this.deal(key, counts, small ? KINDS : differs + 1, false);
    }
    return this.solved[whole] as Float64Array;
  }

  private countsAt(key: number): Pool {
    return makePool((size) => {
      const kind = DIE_SIZES.indexOf(size);
      return Math.floor((key % (this.strides[kind + 1] as number)) / (this.strides[kind] as number));
    });
  }

  private ratingsOf(key: number, counts: Pool, tokens: number): Float64Array {
    const ratings = new Float64Array(highestRating(counts, this.lastDie) + 1);
    if (poolSize(counts) < MIN_POT_DICE) {
      const [last] = this.lastDie ? diceOf(counts) : [];
      return last ? ratings.fill(1 / last, 1) : ratings.fill(1);
    }

    // The subpool is not solved yet, so this leaves out the roll in which all of it survives.
    this.deal(key, counts, KINDS, true);
    this.join(this.result.reset(0, 0), key, counts, KINDS - 1, 0);
    this.result.copyTo(ratings);

    const noMatch = noMatchChance(counts);
    if (noMatch === 0) return ratings;
    const die = dieOf(policyChoice({ pool: counts, tokens, lastDie: this.lastDie }, this.policy));
    const after = die
      ? this.solved[key - (this.strides[DIE_SIZES.indexOf(die)] as number)]
      : this.withOneTokenLess[key];
    for (const [rating, chance] of (after as Float64Array).entries()) (ratings[rating] as number) += noMatch * chance;
    return ratings;
  }

  /**
   * Fills a subpool's grids for the kinds below `end`. In the grid of a kind, the subpool's smaller dice
   * have yet to join the roll, and its others are the survivors among those that have joined.
   */
  private deal(key: number, counts: Pool, end: number, ownRollOnly: boolean): void {
    for (let kind = 0; kind < end; kind++) {
      const sides = SIDES[kind] as number;
      let lone = 0;
      let fewestLone = 0;
      let matched = 0;
      for (let larger = kind; larger < KINDS; larger++) {
        lone += counts[larger] as number;
        fewestLone = Math.max(fewestLone, lone - ((SIDES[larger] as number) - sides));
        if (!ownRollOnly) matched += (this.pool[larger] as number) - (counts[larger] as number);
      }
      const below = FACES_BELOW[kind] as number;
      const grid = this.gridAt(kind, key).reset(Math.min(lone, sides), matched);
      // Each face takes one lone die at most, so cells with too few of them waiting are never read.
      if (kind > 0) this.join(grid, key, counts, kind - 1, fewestLone - (sides - below));
      else if (this.solved[key]) grid.copyFrom(this.solved[key]);
      for (let face = below + 1; face <= sides; face++)
        grid.dealFace(face, fewestLone - (sides - face), face < this.setsBelow);
    }
  }

  /** Sums into `grid` over how many of the subpool's dice of one kind will be lone. */
  private join(grid: RatingGrid, key: number, counts: Pool, kind: number, fewestLone: number): void {
    const dice = counts[kind] as number;
    const sides = SIDES[kind] as number;
    for (let lone = Math.min(dice, sides); lone >= 0; lone--) {
      const source = this.gridAt(kind, key - (dice - lone) * (this.strides[kind] as number));
      grid.addJoined(source, lone, dice - lone, (BINOMIAL[dice * COUNTS + lone] as number) / sides ** dice, fewestLone);
    }
  }

  private gridAt(kind: number, key: number): RatingGrid {
    const grids = this.dealt[kind] as RatingGrid[];
    const slot = key % (this.strides[kind + 1] as number);
    grids[slot] ??= new RatingGrid(this.width);
    return grids[slot];
  }
}
