import type { Dice } from '../../dice/dice.ts';
import { keyedDice } from '../../dice/keyed.ts';

interface WrittenDice {
  readonly dice?: { readonly default?: number | undefined } | undefined;
  readonly seed?: string | number | undefined;
}

/** A play file's dice: its faces for each purpose in order, then its default, or else dice keyed by its seed. */
export interface Script {
  /** Takes the next face written for a purpose, with its place in that list. */
  next(purpose: string): readonly [index: number, face: number] | undefined;
  readonly fallback: number | undefined;
  readonly unscripted: Dice;
}

export function scriptOf({ dice = {}, seed = '' }: WrittenDice): Script {
  const { default: fallback, ...purposes } = dice;
  const written = Object.entries<number | readonly number[] | undefined>(purposes);
  const lists = new Map(written.map(([purpose, faces = []]) => [purpose, [faces].flat().entries()]));
  return { next: (purpose) => lists.get(purpose)?.next().value, fallback, unscripted: keyedDice(`play:${seed}`) };
}
