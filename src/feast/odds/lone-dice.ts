import { BINOMIAL, COUNTS, FACES_BELOW, KINDS, MOST_FACES, SIDES } from './counting.ts';

/*
 * The chance that some named dice all match nothing is a product with one factor for each kind of die: they take
 * different faces, and all other dice avoid those faces. So a sum over every set of lone dice can be taken one kind
 * at a time. Between kinds it is kept as a "row": entry u is the sum, given that u of the faces below this kind's band
 * are reserved for lone dice of this kind or larger. docs/odds.md derives it.
 */

const FACES = MOST_FACES + 1;

/** `[kind][reserved][lone]`: the chance that `lone` dice of a kind take different faces among the reserved. */
const TAKE = new Float64Array(KINDS * FACES * FACES);

/** `[kind][free][dice]`: the chance that so many dice of a kind all fall among `free` of their faces. */
const AVOID = new Float64Array(KINDS * FACES * COUNTS);

for (let kind = 0; kind < KINDS; kind++) {
  const sides = SIDES[kind] as number;
  for (let faces = 0; faces <= sides; faces++) {
    const row = kind * FACES + faces;
    for (let lone = 0, chance = 1; lone <= faces; chance *= (faces - lone++) / sides) TAKE[row * FACES + lone] = chance;
    for (let dice = 0, chance = 1; dice < COUNTS; dice++, chance *= faces / sides) AVOID[row * COUNTS + dice] = chance;
  }
}

/** The length of a kind's row, when `smaller` dice of the kinds before it are lone. Nothing is reserved past the d20. */
export function rowLength(kind: number, smaller: number): number {
  return kind === KINDS ? 1 : (FACES_BELOW[kind] as number) - smaller + 1;
}

/** Adds to `sums` the cases in which `lone` of a kind's `dice` are lone, from the next kind's row at `rows[next]`. */
export function addLoneDice(
  sums: Float64Array,
  kind: number,
  smaller: number,
  dice: number,
  lone: number,
  rows: Float64Array,
  next: number,
): void {
  const ways = BINOMIAL[dice * COUNTS + lone] as number;
  const open = kind * FACES + (SIDES[kind] as number) - smaller;
  for (let passed = rowLength(kind + 1, smaller + lone) - 1; passed >= 0; passed--) {
    const reserved = passed + lone;
    const take = TAKE[(kind * FACES + reserved) * FACES + lone] as number;
    const avoid = AVOID[(open - reserved) * COUNTS + dice - lone] as number;
    (sums[reserved] as number) += ways * take * avoid * (rows[next + passed] as number);
  }
}

/** Sums over which faces of the kind's own band are reserved, adds that to its row at `rows[at]`, and clears `sums`. */
export function closeBand(sums: Float64Array, kind: number, smaller: number, rows: Float64Array, at: number): void {
  const band = (SIDES[kind] as number) - (FACES_BELOW[kind] as number);
  const length = rowLength(kind, smaller);
  for (let below = 0; below < length; below++) {
    let sum = sums[below] as number;
    // Four of the six bands have two faces, and this loop is the hottest.
    if (band === 2) sum += 2 * (sums[below + 1] as number) + (sums[below + 2] as number);
    else
      for (let own = 1; own <= band; own++)
        sum += (BINOMIAL[band * COUNTS + own] as number) * (sums[below + own] as number);
    (rows[at + below] as number) += sum;
    sums[below] = 0;
  }
  for (let own = 0; own < band; own++) sums[length + own] = 0;
}

/** The mean of what one roll records: each face counts when two dice or more show it. */
export function meanRecorded(counts: ArrayLike<number>): number {
  let mean = 0;
  let none = 1;
  let oneToNone = 0;
  for (let kind = KINDS - 1; kind >= 0; kind--) {
    const sides = SIDES[kind] as number;
    const below = FACES_BELOW[kind] as number;
    const dice = counts[kind] as number;
    none *= AVOID[(kind * FACES + sides - 1) * COUNTS + dice] as number;
    oneToNone += dice / (sides - 1);
    mean += (((sides - below) * (sides + below + 1)) / 2) * (1 - none * (1 + oneToNone));
  }
  return mean;
}
