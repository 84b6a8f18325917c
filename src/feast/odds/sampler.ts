import type { Pool } from '../model/pool.ts';
import { dieOf, MIN_POT_DICE } from '../model/pot.ts';
import { KINDS, MOST_FACES, SIDES } from './counting.ts';
import { highestRating } from './exact-distribution.ts';
import { policyChoice } from './mean.ts';
import type { Policy, Twists } from './policy.ts';

const TOKEN = -1;

/** The kind of die that each policy removes, or `TOKEN`, by the last die's rule, the tokens and the counts of a pot with no match. */
const removals: Record<Policy, Map<number, number>> = { best: new Map(), largest: new Map() };

function removal(counts: Int32Array, tokens: number, policy: Policy, lastDie: true | undefined): number {
  let key = 2 * tokens + (lastDie ? 1 : 0);
  for (let kind = 0; kind < KINDS; kind++) key = key * ((SIDES[kind] as number) + 1) + (counts[kind] as number);
  let kind = removals[policy].get(key);
  if (kind === undefined) {
    const die = dieOf(policyChoice({ pool: Array.from(counts) as unknown as Pool, tokens, lastDie }, policy));
    kind = die ? SIDES.indexOf(die) : TOKEN;
    removals[policy].set(key, kind);
  }
  return kind;
}

/**
 * The share of `games` cookings that ended on each rating. It plays F6 on bit masks, as `rollPot` is far too slow for
 * millions of rolls; the tests hold the two together. Its faces are a fixed sequence, so a pot's chart never flickers.
 */
export function sampledDistribution(
  pool: Pool,
  tokens: number,
  policy: Policy,
  games: number,
  { lastDie, setsBelow = MOST_FACES + 1 }: Twists = {},
): number[] {
  const tally = new Int32Array(highestRating(pool, lastDie) + 1);
  const counts = new Int32Array(KINDS);
  const shownBy = new Int32Array(MOST_FACES);
  let state = 0;
  for (let game = 0; game < games; game++) {
    let rating = 0;
    let recorded = 0;
    let held = tokens;
    let dice = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      counts[kind] = pool[kind] as number;
      dice += pool[kind] as number;
    }
    while (dice >= MIN_POT_DICE) {
      let seen = 0;
      let matched = 0;
      for (let kind = 0; kind < KINDS; kind++) {
        for (let die = counts[kind] as number; die > 0; die--) {
          state = (state + 0x9e3779b9) | 0;
          const face = ((scramble(state) >>> 6) * (SIDES[kind] as number)) >>> 26;
          matched |= seen & (1 << face);
          seen |= 1 << face;
          shownBy[face] = kind;
        }
      }
      if (matched === 0) {
        const kind = removal(counts, held, policy, lastDie);
        if (kind === TOKEN) held--;
        else {
          (counts[kind] as number)--;
          dice--;
        }
        continue;
      }
      for (let kind = 0; kind < KINDS; kind++) counts[kind] = 0;
      dice = 0;
      recorded |= matched;
      for (let faces = matched; faces !== 0; faces &= faces - 1) rating += lowestBit(faces) + 1;
      for (let faces = seen ^ matched; faces !== 0; faces &= faces - 1, dice++)
        (counts[shownBy[lowestBit(faces)] as number] as number)++;
    }
    if (lastDie && dice === 1) {
      state = (state + 0x9e3779b9) | 0;
      rating += 1 + (((scramble(state) >>> 6) * (SIDES[counts.indexOf(1)] as number)) >>> 26);
    }
    if (recorded >>> (setsBelow - 1) === 0) (tally[rating] as number)++;
  }
  return Array.from(tally, (count) => count / games);
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** MurmurHash3's finalizer, which turns a counter into evenly spread bits. */
function scramble(counter: number): number {
  let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
