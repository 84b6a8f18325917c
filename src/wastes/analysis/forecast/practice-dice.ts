import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Dice, Reading, RollKey } from '../../../dice/dice.ts';

export type ChooseFace = (sides: number, reading: Reading | undefined) => number;

/** Dice whose faces come from `choose`, asked once for each key, as real dice give one face for one key. */
export function chosenDice(choose: ChooseFace): Dice {
  const faces = new Map<string, number>();
  return {
    face(key: RollKey, sides: number, reading?: Reading): number {
      const name = `${key.round} ${key.audience} ${key.actor} ${key.purpose} ${key.counter}`;
      const face = faces.get(name) ?? choose(sides, reading);
      faces.set(name, face);
      return face;
    },
  };
}

/** Fair, quick and repeatable, but with no secret: for games that nobody is playing. */
export function seededFaces(seed: number): ChooseFace {
  const generator = xoroshiro128plus(seed);
  // Close seeds begin alike; a jump takes them apart.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

/** For a command that rolls nothing. */
export const NO_DICE: Dice = {
  face(key: RollKey): number {
    throw new Error(`No die was expected, but one was rolled for ${key.purpose}`);
  },
};
