import { type Flavors, flavorOfDie, flavorsIn, isFlavorProfile } from './flavors.ts';
import { addPools, makePool, type Pool } from './pool.ts';
import type { Property } from './property.ts';
import { deny, type Verdict } from './refusals.ts';

export interface Ingredient {
  /** Empty for a foraged find that nobody named: the wording then calls it by its flavor. */
  readonly name: string;
  readonly flavors: Flavors;
  readonly note?: string;
  /** F8.1 */
  readonly properties?: readonly Property[];
}

/** An ingredient in play. */
export interface Portion extends Ingredient {
  readonly id: string;
  /** The character who carries it; null in the party's spoils. */
  readonly holder: string | null;
  /** The players know only its name, until somebody takes it or its pot is rolled. */
  readonly hidden: boolean;
  /** Put in the next pot. It keeps its place with its holder until the first roll, so it can always be taken back. */
  readonly inPot: boolean;
}

/** A portion as an event names it. A hidden one has only its name here, and a note is told once, when it is found. */
export interface PortionRef extends Ingredient {
  readonly id: string;
}

/** F8.1: an ingredient whole, without what its book or its place at the table adds to it. */
export function ingredientOf({ name, flavors, note, properties }: Ingredient): Ingredient {
  return { name, flavors, ...(note && { note }), ...(properties?.length && { properties }) };
}

/** F4.2: what the players know of a hidden ingredient. */
export function veiled({ name }: Ingredient): Ingredient {
  return { name, flavors: {} };
}

export function isVeiled({ flavors }: Ingredient): boolean {
  return flavorsIn(flavors).length === 0;
}

export function revealedRef({ id, name, flavors, properties }: PortionRef): PortionRef {
  return { id, ...ingredientOf({ name, flavors, properties }) };
}

export function publicRef(portion: Portion): PortionRef {
  return portion.hidden ? { id: portion.id, ...veiled(portion) } : revealedRef(portion);
}

/** F3.1 */
export function checkFlavors(ingredients: readonly Ingredient[]): Verdict {
  const faulty = ingredients.find(({ flavors }) => !isFlavorProfile(flavors));
  return faulty && deny('bad-flavors', 'F3.1', { name: faulty.name });
}

/** F3.1 and F6.1: the dice of these ingredients together. */
export function profileOf(ingredients: readonly Pick<Ingredient, 'flavors'>[]): Pool {
  return addPools(ingredients.map(({ flavors }) => makePool((size) => flavors[flavorOfDie(size)] ?? 0)));
}
