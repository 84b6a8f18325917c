import { type Pool, poolSize } from '../model/pool.ts';
import { exactDistribution, exactWork } from './exact-distribution.ts';
import type { Policy, Twists } from './policy.ts';
import { sampledDistribution } from './sampler.ts';

export interface RatingDistribution {
  /** `distribution[r]` is the probability of rating r. It ends at the last rating that has one. */
  readonly distribution: readonly number[];
  /** False when it was sampled. */
  readonly exact: boolean;
}

/** How long the caller can wait: for the last word, for a tap to be answered, or for one pot of hundreds in a search. */
export type Effort = keyof typeof EFFORTS;

/** Past this many dice the exact sums need too much memory, however few their steps. */
const MOST_EXACT_DICE = 30;

const EFFORTS = {
  full: { exactDice: 18, exactWork: exactWork([3, 3, 3, 3, 3, 3]) / 2, games: 400_000 },
  quick: { exactDice: 0, exactWork: exactWork([2, 2, 2, 2, 1, 1]), games: 20_000 },
  rough: { exactDice: 0, exactWork: 0, games: 400 },
} as const;

export const SAMPLED_GAMES: number = EFFORTS.full.games;

export function isExact(pool: Pool, effort: Effort): boolean {
  const dice = poolSize(pool);
  return dice <= EFFORTS[effort].exactDice || (dice <= MOST_EXACT_DICE && exactWork(pool) <= EFFORTS[effort].exactWork);
}

export function ratingDistribution(
  pool: Pool,
  tokens: number,
  policy: Policy,
  effort: Effort,
  twists: Twists = {},
): RatingDistribution {
  const exact = isExact(pool, effort);
  const chances = exact
    ? exactDistribution(pool, tokens, policy, twists)
    : sampledDistribution(pool, tokens, policy, EFFORTS[effort].games, twists);
  return { distribution: chances.slice(0, chances.findLastIndex((chance) => chance > 0) + 1), exact };
}

export function chanceOfAtLeast(distribution: readonly number[], rating: number): number {
  // A certainty must not be shown as ">99%" because its parts do not add up to the last digit.
  if (distribution.every((chance, each) => each >= rating || chance === 0)) return 1;
  return Math.min(
    1,
    distribution.slice(rating).reduce((sum, chance) => sum + chance, 0),
  );
}

/** The mean of some function of the rating. */
export function expectation(distribution: readonly number[], value: (rating: number) => number): number {
  return distribution.reduce((sum, chance, rating) => sum + chance * value(rating), 0);
}

/** The lowest rating that `share` of all cookings do not exceed. */
export function quantile(distribution: readonly number[], share: number): number {
  let below = 0;
  for (const [rating, chance] of distribution.entries()) {
    below += chance;
    if (below >= share) return rating;
  }
  return distribution.length - 1;
}
