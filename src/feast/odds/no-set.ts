import { diceOf, type Pool, poolOf } from '../model/pool.ts';
import { MIN_POT_DICE } from '../model/pot.ts';
import { noMatchChance } from './counting.ts';

/**
 * F8.4: the chance that a pot ends with no set, for cooks who want just that. They spend no token, as it only adds a
 * roll, and drop the smallest die, which is the likeliest to match.
 */
export function noSetChance(pool: Pool): number {
  let chance = 1;
  for (let dice = diceOf(pool); dice.length >= MIN_POT_DICE && chance > 0; dice = dice.slice(1))
    chance *= noMatchChance(poolOf(dice));
  return chance;
}
