import { type Ingredient, profileOf } from './ingredient.ts';
import { poolSize } from './pool.ts';
import { MAX_TOKENS } from './pot.ts';
import type { MealTrack, Property, PropertyKind } from './property.ts';

type PropertyOf<Kind extends PropertyKind> = Extract<Property, { kind: Kind }>;

/** What its properties made of a dish, besides its rating. */
export interface Outcome {
  /** F8.3: no point can be spent on it. */
  readonly barred?: MealTrack;
  /** F8.4 with no set: the cooks clear their Hit Points and Stress, and gain this much Hope. */
  readonly windfall?: number;
  /** F8.4 with a set. */
  readonly ruined?: true;
}

function strengthOf(property: Property): number {
  if (property.kind === 'too-strong') return -property.from;
  if (property.kind === 'all-or-nothing') return property.hope;
  return 'amount' in property ? property.amount : 0;
}

/**
 * F8.1: those that act in a pot. Of one kind it is the strongest, and of equals that of the ingredient with more dice.
 * Plain texts do not act, so each is kept.
 */
export function actingProperties(ingredients: readonly Ingredient[]): Property[] {
  const ranked = ingredients
    .filter(({ properties }) => properties?.length)
    .sort((a, b) => poolSize(profileOf([b])) - poolSize(profileOf([a])));
  return strongest(ranked.flatMap(({ properties = [] }) => properties));
}

export function strongest(properties: readonly Property[]): Property[] {
  const acting = new Map<string, Property>();
  for (const property of properties) {
    const kind = property.kind === 'text' ? JSON.stringify([property.name, property.text]) : property.kind;
    const rival = acting.get(kind);
    if (!rival || strengthOf(property) > strengthOf(rival)) acting.set(kind, property);
  }
  return [...acting.values()];
}

export function propertyOf<Kind extends PropertyKind>(
  acting: readonly Property[],
  kind: Kind,
): PropertyOf<Kind> | undefined {
  return acting.find((property): property is PropertyOf<Kind> => property.kind === kind);
}

/** F8.2 */
export function hasLastDie(acting: readonly Property[]): boolean {
  return propertyOf(acting, 'last-die') !== undefined;
}

/** F8.1 and F8.6 */
export function tokensWith(acting: readonly Property[], forRecipe: number): number {
  return Math.min(MAX_TOKENS, forRecipe + (propertyOf(acting, 'tokens')?.amount ?? 0));
}

/** F8.6 */
export function extraRating(acting: readonly Property[]): number {
  return propertyOf(acting, 'rating')?.amount ?? 0;
}

/** F8.3 and F8.4 look at the sets, so a rating alone does not settle a dish that has either. */
export function dependsOnSets(acting: readonly Property[]): boolean {
  return acting.some(({ kind }) => kind === 'too-strong' || kind === 'all-or-nothing');
}

/** F8.3 and F8.4. `highestSet` is 0 for a dish with none. */
export function outcomeOf(acting: readonly Property[], highestSet: number): Outcome {
  const [tooStrong, gamble] = [propertyOf(acting, 'too-strong'), propertyOf(acting, 'all-or-nothing')];
  return {
    ...(tooStrong && highestSet >= tooStrong.from && { barred: tooStrong.track }),
    ...(gamble && (highestSet > 0 ? { ruined: true } : { windfall: gamble.hope })),
  };
}

interface Rated {
  readonly rating: number;
  readonly sets: readonly number[];
  readonly lastFace?: number | undefined;
  readonly properties?: readonly Property[] | undefined;
}

/** The numbers that add up to a rating. None if there is only one, or the rating was set in another way. */
export function termsOfRating({ rating, sets, lastFace = 0, properties = [] }: Rated): number[] {
  const rolled = [...sets, lastFace];
  const sums = [rolled, [...rolled, extraRating(properties)]].map((terms) => terms.filter((term) => term > 0));
  return sums.find((terms) => terms.length > 1 && terms.reduce((sum, term) => sum + term) === rating) ?? [];
}
