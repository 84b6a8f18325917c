import { formatPool, type Pool } from '../../../feast/pool.ts';
import type { Recipe } from '../../../feast/state.ts';
import { useMeanRatings } from '../advice/use-mean-ratings.ts';

/** Undefined until the worker has answered. */
export type ExpectedRatings = (profile: Pool, tokens: number) => number | undefined;

function keyOf(profile: Pool, tokens: number): string {
  return `${formatPool(profile)}+${tokens}`;
}

/** Asks about the whole book at once: printing cannot wait for the recipes that were not on the screen. */
export function useExpectedRatings(recipes: readonly Recipe[]): ExpectedRatings {
  const pots = new Map(
    recipes.flatMap(({ profile, cookings }) =>
      cookings.map(({ tokens }) => [keyOf(profile, tokens), { pool: profile, tokens }] as const),
    ),
  );
  const means = useMeanRatings([...pots.values()]);
  const meanOf = new Map([...pots.keys()].map((key, index) => [key, means?.[index]]));
  return (profile, tokens) => meanOf.get(keyOf(profile, tokens));
}
