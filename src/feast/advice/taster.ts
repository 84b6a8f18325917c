import { type Effort, expectation, ratingDistribution } from '../odds/distribution.ts';
import { type Basket, poolKey } from './baskets.ts';
import { type Cook, chanceToClear, type Recipe, usefulRecovery } from './party.ts';

/** A basket, and what cooking it would do for the cooks. */
export interface Tasting extends Basket {
  readonly recipe: Recipe | undefined;
  readonly tokens: number;
  /** The mean of the points put to use, over all the cooks together. */
  readonly useful: number;
  /** The chance that every cook clears all that they need. */
  readonly enough: number;
  /** The mean rating, as closely as `exact` says. */
  readonly estimate: number;
  readonly exact: boolean;
}

export type Taster = (basket: Basket, effort: Effort) => Tasting;

export function tasterFor(cooks: readonly Cook[], recipes: readonly Recipe[], tier: number): Taster {
  const cookbook = new Map(recipes.map((recipe) => [poolKey(recipe.pool), recipe]));
  return ({ ingredients, pool }, effort) => {
    const recipe = cookbook.get(poolKey(pool));
    const tokens = recipe ? tier : 0;
    const { distribution, exact } = ratingDistribution(pool, tokens, 'best', effort);
    return {
      ingredients,
      pool,
      recipe,
      tokens,
      useful: usefulRecovery(distribution, cooks),
      enough: chanceToClear(distribution, cooks),
      estimate: expectation(distribution, (rating) => rating),
      exact,
    };
  };
}
