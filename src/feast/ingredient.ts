import { type Flavors, flavorOfDie, isFlavorProfile } from './flavors.ts';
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
  /** Only the game master knows its flavors, until somebody takes it. */
  readonly hidden: boolean;
  /** Put in the next pot. It keeps its place with its holder until the first roll, so it can always be taken back. */
  readonly inPot: boolean;
}

/** A portion as an event names it. A hidden one has no flavors here. */
export interface PortionRef extends Ingredient {
  readonly id: string;
}

/** F8.1: an ingredient whole, without what its book or its place at the table adds to it. */
export function ingredientOf({ name, flavors, note, properties }: Ingredient): Ingredient {
  return { name, flavors, ...(note && { note }), ...(properties?.length && { properties }) };
}

export function revealedRef({ id, name, flavors }: PortionRef): PortionRef {
  return { id, name, flavors };
}

export function publicRef({ id, name, flavors, hidden }: Portion): PortionRef {
  return { id, name, flavors: hidden ? {} : flavors };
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
