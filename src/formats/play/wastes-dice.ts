import type { Dice, RollKey } from '../../dice/dice.ts';
import { scriptOf } from './script.ts';
import type { WastesFile } from './wastes-file.ts';

/** Thrown from inside a roll, which has no other way to refuse. */
export class EndlessBattleDie extends Error {}

const BATTLE_DICE: readonly string[] = ['battle', 'foe'];

export function scriptedDice(file: Pick<WastesFile, 'dice' | 'seed'>): Dice {
  const { next, fallback, unscripted } = scriptOf(file);
  return {
    face(key: RollKey, sides: number): number {
      const [, scripted] = next(key.purpose) ?? [];
      if (scripted === undefined && fallback === 6 && BATTLE_DICE.includes(key.purpose)) throw new EndlessBattleDie();
      const face = scripted ?? fallback;
      // The Guide's picks from a list are dice of other sizes.
      return face === undefined ? unscripted.face(key, sides) : ((face - 1) % sides) + 1;
    },
  };
}
