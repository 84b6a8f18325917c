import { ok, type Result, refuse } from '../../result/result.ts';
import {
  countOf,
  DIE_SIZES,
  type DieSize,
  diceOf,
  MAX_POOL_DICE,
  type Pool,
  poolOf,
  poolSize,
  withDice,
} from './pool.ts';

/** A dish on the fire. Plain data, so it can be kept in a state or sent in a view. */
export interface Pot {
  /** The dice that are still in it. */
  readonly pool: Pool;
  readonly tokens: number;
  /** The numbers recorded so far: by roll, and rising within a roll. */
  readonly sets: readonly number[];
  /** What it waits for. `choose` follows a roll with no match. */
  readonly next: 'roll' | 'choose' | 'done';
  /** F8.2: a die that is left alone is rolled once more. */
  readonly lastDie?: true;
  /** What that die showed. */
  readonly lastFace?: number;
}

/** What is removed after a roll with no match. These are also the keys of the odds' `choices`. */
export type Choice = `d${DieSize}` | 'token';

export interface MatchedSet {
  readonly face: number;
  /** The sizes of the dice that went aside. */
  readonly dice: readonly DieSize[];
}

export interface PotRoll {
  readonly pot: Pot;
  readonly matched: readonly MatchedSet[];
}

export type PotRefusal =
  | 'pot-too-few-dice'
  | 'pool-too-large'
  | 'pot-bad-tokens'
  | 'pot-done'
  | 'pot-needs-choice'
  | 'pot-needs-roll'
  | 'pot-face-count'
  | 'pot-bad-face'
  | 'pot-no-such-die'
  | 'pot-no-token';

/** F8.1 */
export const MAX_TOKENS = 4;

/** F6.5: fewer dice than this are no dish, and end one. */
export const MIN_POT_DICE = 2;

export function startPot(pool: Pool, tokens: number, lastDie: boolean = false): Result<Pot, PotRefusal> {
  if (poolSize(pool) < MIN_POT_DICE) return refuse('pot-too-few-dice', 'F6.5');
  if (poolSize(pool) > MAX_POOL_DICE) return refuse('pool-too-large', undefined, { max: MAX_POOL_DICE });
  if (!Number.isInteger(tokens) || tokens < 0 || tokens > MAX_TOKENS)
    return refuse('pot-bad-tokens', 'F7.2', { max: MAX_TOKENS });
  return ok({ pool, tokens, sets: [], next: 'roll', ...(lastDie && { lastDie }) });
}

/** F6.2, F6.3 and F8.2. `faces` are in the order of `diceOf(pot.pool)`. */
export function rollPot(pot: Pot, faces: readonly number[]): Result<PotRoll, PotRefusal> {
  if (pot.next === 'done') return refuse('pot-done', 'F6.5');
  if (pot.next === 'choose') return refuse('pot-needs-choice', 'F6.4');
  const dice = diceOf(pot.pool);
  if (faces.length !== dice.length)
    return refuse('pot-face-count', 'F6.2', { expected: dice.length, given: faces.length });

  const showing = new Map<number, DieSize[]>();
  for (const [index, sides] of dice.entries()) {
    const face = faces[index] ?? 0;
    if (!Number.isInteger(face) || face < 1 || face > sides)
      return refuse('pot-bad-face', 'F6.2', { face, sides, position: index + 1 });
    showing.set(face, [...(showing.get(face) ?? []), sides]);
  }
  if (dice.length < MIN_POT_DICE) return ok({ pot: { ...pot, lastFace: faces[0], next: 'done' }, matched: [] });
  const groups = [...showing].map(([face, sizes]) => ({ face, dice: sizes })).sort((a, b) => a.face - b.face);
  const matched = groups.filter((group) => group.dice.length > 1);
  if (matched.length === 0) return ok({ pot: { ...pot, next: 'choose' }, matched });

  const lone = groups.flatMap((group) => (group.dice.length === 1 ? group.dice : []));
  const sets = [...pot.sets, ...matched.map(({ face }) => face)];
  return ok({ pot: leftWith({ ...pot, sets }, poolOf(lone)), matched });
}

/** F6.4 and F7.3: what may be removed when a roll of this pool has no match. */
export function choicesOf({ pool, tokens }: Pick<Pot, 'pool' | 'tokens'>): Choice[] {
  const dice = DIE_SIZES.filter((size) => countOf(pool, size) > 0).map((size): Choice => `d${size}`);
  return tokens > 0 ? [...dice, 'token'] : dice;
}

/** The size of the die that a choice removes, or nothing for a token. */
export function dieOf(choice: Choice): DieSize | undefined {
  return DIE_SIZES.find((size) => choice === `d${size}`);
}

/** F6.4 and F7.3. */
export function chooseInPot(pot: Pot, choice: Choice): Result<Pot, PotRefusal> {
  if (pot.next === 'done') return refuse('pot-done', 'F6.5');
  if (pot.next === 'roll') return refuse('pot-needs-roll', 'F6.4');
  const sides = dieOf(choice);
  if (sides === undefined)
    return pot.tokens > 0 ? ok({ ...pot, tokens: pot.tokens - 1, next: 'roll' }) : refuse('pot-no-token', 'F7.3');
  if (countOf(pot.pool, sides) === 0) return refuse('pot-no-such-die', 'F6.4', { sides });
  return ok(leftWith(pot, withDice(pot.pool, sides, -1)));
}

/** F6.5: the Meal Rating, or what it has come to so far. */
export function ratingOf(pot: Pick<Pot, 'sets' | 'lastFace'>): number {
  return pot.sets.reduce((sum, face) => sum + face, pot.lastFace ?? 0);
}

/** F6.5 and F7.3: tokens do not keep a pot going, and none outlives it. */
function leftWith(pot: Pot, pool: Pool): Pot {
  const dice = poolSize(pool);
  if (dice >= MIN_POT_DICE) return { ...pot, pool, next: 'roll' };
  return { ...pot, pool, tokens: 0, next: dice > 0 && pot.lastDie ? 'roll' : 'done' };
}
