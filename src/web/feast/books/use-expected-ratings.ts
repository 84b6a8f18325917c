import type { SeasonedPot } from '../../../feast/advice/outlook.ts';
import { actingProperties } from '../../../feast/model/effects.ts';
import type { Pool } from '../../../feast/model/pool.ts';
import type { Cooking, Recipe } from '../../../feast/model/state.ts';
import { useAdvice } from '../advice/use-advice.ts';

/** Undefined until the worker has answered. */
export type ExpectedRatings = (profile: Pool, cooking: Cooking) => number | undefined;

function potOf(pool: Pool, { tokens, ingredients }: Cooking): SeasonedPot {
  return { pool, tokens, properties: actingProperties(ingredients) };
}

/** Asks about the whole book at once: printing cannot wait for the recipes that were not on the screen. */
export function useExpectedRatings(recipes: readonly Recipe[]): ExpectedRatings {
  const all = recipes.flatMap(({ profile, cookings }) => cookings.map((cooking) => potOf(profile, cooking)));
  const pots = new Map(all.map((pot) => [JSON.stringify(pot), pot]));
  const { answer, fresh } = useAdvice('means', pots.size > 0 ? [...pots.values()] : undefined);
  const means = new Map([...pots.keys()].map((key, index) => [key, fresh ? answer?.[index] : undefined]));
  return (profile, cooking) => means.get(JSON.stringify(potOf(profile, cooking)));
}
