import type { Flavors } from './flavors.ts';

export interface Ingredient {
  /** Empty for a foraged find that nobody named: the wording then calls it by its flavor. */
  readonly name: string;
  readonly flavors: Flavors;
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

export function revealedRef({ id, name, flavors }: PortionRef): PortionRef {
  return { id, name, flavors };
}

export function publicRef({ id, name, flavors, hidden }: Portion): PortionRef {
  return { id, name, flavors: hidden ? {} : flavors };
}
