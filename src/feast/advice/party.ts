import { chanceOfAtLeast, expectation } from '../odds/distribution.ts';
import type { Pool } from '../pool.ts';

/** Someone who will eat from the pot. */
export interface Cook {
  readonly id: string;
  readonly name: string;
  /** The points that they could use (F6.6): marked Hit Points and Stress, and room for Hope. */
  readonly need: number;
  /** Their own extra points (F6.7). */
  readonly bonus: number;
}

/** An ingredient that the cooks could put in. */
export interface Stock {
  readonly id: string;
  readonly name: string;
  readonly pool: Pool;
}

/** A profile that the Cookbook knows. Its name may be empty. */
export interface Recipe {
  readonly name: string;
  readonly pool: Pool;
}

/** The lowest rating that leaves none of these cooks in need. */
export function ratingNeeded(cooks: readonly Cook[]): number {
  return cooks.reduce((highest, { need, bonus }) => Math.max(highest, need - bonus), 0);
}

export function chanceToClear(distribution: readonly number[], cooks: readonly Cook[]): number {
  return chanceOfAtLeast(distribution, ratingNeeded(cooks));
}

/** The mean number of points that the cooks put to use. Points past a cook's need are lost (F6.6). */
export function usefulRecovery(distribution: readonly number[], cooks: readonly Cook[]): number {
  return expectation(distribution, (rating) =>
    cooks.reduce((sum, { need, bonus }) => sum + Math.min(need, rating + bonus), 0),
  );
}
