import { DIE_SIZES, MAX_POOL_DICE } from '../model/pool.ts';

// The odds' inner loops index typed arrays within bounds that they have just computed, hence their `as number`.

/** How many sizes of die there are. A size is named by its index in `DIE_SIZES`, its "kind". */
export const KINDS: number = DIE_SIZES.length;

export const SIDES: Int32Array = Int32Array.from(DIE_SIZES);

/** The faces 1 to this are shared with smaller dice. The rest of a kind's faces are its "band". */
export const FACES_BELOW: Int32Array = Int32Array.from([0, ...DIE_SIZES.slice(0, -1)]);

export const MOST_FACES: number = Math.max(...DIE_SIZES);

/** The length of a row in a table that is indexed by a number of dice. */
export const COUNTS: number = MAX_POOL_DICE + 1;

/** `BINOMIAL[n * COUNTS + k]` is the number of ways to pick k of n. */
export const BINOMIAL: Float64Array = pascalTriangle();

function pascalTriangle(): Float64Array {
  const table = new Float64Array(COUNTS * COUNTS);
  for (let n = 0; n < COUNTS; n++) {
    const above = (n - 1) * COUNTS;
    table[n * COUNTS] = 1;
    for (let k = 1; k <= n; k++)
      table[n * COUNTS + k] = (table[above + k - 1] as number) + (table[above + k] as number);
  }
  return table;
}

/** The probability that a roll of these dice has no match. It is 0 for a pool that could not survive a roll. */
export function noMatchChance(counts: ArrayLike<number>): number {
  let chance = 1;
  let taken = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    const sides = SIDES[kind] as number;
    for (let die = counts[kind] as number; die > 0; die--) {
      if (taken === sides) return 0;
      chance *= (sides - taken++) / sides;
    }
  }
  return chance;
}
