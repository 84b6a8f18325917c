import { tokensWith } from '../model/effects.ts';
import type { Property } from '../model/property.ts';
import { type Effort, expectation } from '../odds/distribution.ts';
import { type Basket, poolKey, propertiesIn } from './baskets.ts';
import { endingsOf } from './outlook.ts';
import { type Cook, chanceOf, chanceToClear, type Recipe, usefulRecovery } from './party.ts';

/** A basket, and what cooking it would do for the cooks. */
export interface Tasting extends Basket {
  readonly recipe: Recipe | undefined;
  /** Those that would act (F8.1). */
  readonly properties: readonly Property[];
  readonly tokens: number;
  /** The chances that it is too strong (F8.3), and that it has no set (F8.4). */
  readonly barred: number;
  readonly windfall: number;
  /** The mean of the points put to use, over all the cooks together. */
  readonly useful: number;
  /** The chance that every cook clears all that they need. */
  readonly enough: number;
  /** The mean rating, as closely as `exact` says. */
  readonly estimate: number;
  readonly exact: boolean;
}

export type Taster = (basket: Basket, effort: Effort) => Tasting;

export function tasterFor(cooks: readonly Cook[], recipes: readonly Recipe[], recipeTokens: number): Taster {
  const cookbook = new Map(recipes.map((recipe) => [poolKey(recipe.pool), recipe]));
  return ({ ingredients, pool }, effort) => {
    const recipe = cookbook.get(poolKey(pool));
    const properties = propertiesIn(ingredients);
    const tokens = tokensWith(properties, recipe ? recipeTokens : 0);
    const { distribution, endings, exact } = endingsOf({ pool, tokens, properties }, effort);
    return {
      ingredients,
      pool,
      recipe,
      properties,
      tokens,
      barred: chanceOf(endings, 'barred'),
      windfall: chanceOf(endings, 'windfall'),
      useful: usefulRecovery(endings, cooks),
      enough: chanceToClear(endings, cooks),
      estimate: expectation(distribution, (rating) => rating),
      exact,
    };
  };
}
