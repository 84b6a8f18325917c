import { LONG_REST_BONUS } from './numbers.ts';

export const CARRY_BASES = ['trait', 'fixed'] as const;

/** F9.1: the numbers that a table may change. A list by tier has four entries. */
export interface TableNumbers {
  /** F6.7, by tier. */
  readonly longRestBonus: readonly number[];
  /** F7.2, by tier. */
  readonly recipeTokens: readonly number[];
  /** F3.2: the highest trait and so many more, or just so many. */
  readonly carry: { readonly base: (typeof CARRY_BASES)[number]; readonly amount: number };
  /** F4.1: the maximum Hit Points from which a creature yields two, three and four ingredients. */
  readonly harvestBands: readonly number[];
}

export const USUAL_NUMBERS: TableNumbers = {
  longRestBonus: [LONG_REST_BONUS, LONG_REST_BONUS, LONG_REST_BONUS, LONG_REST_BONUS],
  recipeTokens: [1, 2, 3, 4],
  carry: { base: 'trait', amount: 0 },
  harvestBands: [5, 8, 12],
};
