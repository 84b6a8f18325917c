import type { Dice, RollKey } from '../../dice/dice.ts';
import { keyedDice } from '../../dice/keyed.ts';
import type { WastesFile } from './wastes-file.ts';

/** Thrown from inside a roll, which has no other way to refuse. */
export class EndlessBattleDie extends Error {}

const BATTLE_DICE: readonly string[] = ['battle', 'foe'];

/** The file's faces for each purpose in order, then its default, or else dice keyed by its seed. */
export function scriptedDice({ dice = {}, seed = '' }: Pick<WastesFile, 'dice' | 'seed'>): Dice {
  const { default: fallback, ...purposes } = dice;
  const script = new Map(
    Object.entries<number | number[] | undefined>(purposes).map(([purpose, faces = []]) => [purpose, [faces].flat()]),
  );
  const unscripted = keyedDice(`play:${seed}`);
  return {
    face(key: RollKey, sides: number): number {
      const scripted = script.get(key.purpose)?.shift();
      if (scripted === undefined && fallback === 6 && BATTLE_DICE.includes(key.purpose)) throw new EndlessBattleDie();
      const face = scripted ?? fallback;
      // The Guide's picks from a list are dice of other sizes.
      return face === undefined ? unscripted.face(key, sides) : ((face - 1) % sides) + 1;
    },
  };
}
