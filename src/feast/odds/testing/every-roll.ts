import { accepted } from '../../../dice/testing/values.ts';
import { diceOf, type Pool } from '../../model/pool.ts';
import { choicesOf, chooseInPot, type Pot, ratingOf, rollPot } from '../../model/pot.ts';
import type { Policy, Twists } from '../policy.ts';

export const meanOf = (distribution: readonly number[]) =>
  distribution.reduce((sum, chance, rating) => sum + chance * rating, 0);

function* rollsOf(dice: readonly number[]): Generator<number[]> {
  const [sides, ...others] = dice;
  if (sides === undefined) yield [];
  else for (const rest of rollsOf(others)) for (let face = 1; face <= sides; face++) yield [face, ...rest];
}

const known = new Map<string, number[]>();

/** The distribution of the rating, by playing every roll through the game's own steps. It shares nothing with the odds. */
export function listEveryRoll(pool: Pool, tokens: number, policy: Policy, twists: Twists = {}): number[] {
  const { lastDie, setsBelow = Infinity } = twists;
  const key = `${pool} ${tokens} ${policy} ${lastDie} ${setsBelow}`;
  if (known.has(key)) return known.get(key)!;
  const rest = (pot: Pot, counted = twists): number[] => {
    if (pot.next === 'done') return [1];
    if (pot.next === 'roll') return listEveryRoll(pot.pool, pot.tokens, policy, counted);
    const options = choicesOf(pot).map((choice) => accepted(chooseInPot(pot, choice)));
    const worth = (after: Pot) => meanOf(rest(after, { lastDie }));
    return rest(
      options.reduce((best, later) => (policy === 'largest' || worth(later) > worth(best) - 1e-10 ? later : best)),
      counted,
    );
  };
  const ways = diceOf(pool).reduce<number>((product, sides) => product * sides, 1);
  const distribution: number[] = [];
  for (const faces of rollsOf(diceOf(pool))) {
    const { pot } = accepted(rollPot({ pool, tokens, sets: [], next: 'roll', lastDie }, faces));
    if (pot.sets.some((face) => face >= setsBelow)) continue;
    for (const [later, chance] of rest(pot).entries()) {
      const rating = ratingOf(pot) + later;
      while (distribution.length <= rating) distribution.push(0);
      distribution[rating]! += chance / ways;
    }
  }
  known.set(key, distribution);
  return distribution;
}
