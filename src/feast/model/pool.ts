import { type NotationRefusal, readTerms, tidyNotation, unreadable } from '../../dice/notation.ts';
import type { Language } from '../../game/language.ts';
import { ok, type Result, refuse } from '../../result/result.ts';

export const DIE_SIZES = [4, 6, 8, 10, 12, 20] as const;

export type DieSize = (typeof DIE_SIZES)[number];

/** How many of each die, in the order of `DIE_SIZES`. A dish's profile (F6.1) is one of these. */
export type Pool = readonly [number, number, number, number, number, number];

export type PoolRefusal = NotationRefusal | 'pool-unknown-die' | 'pool-too-large' | 'dice-none';

export const EMPTY_POOL: Pool = [0, 0, 0, 0, 0, 0];

export const MAX_POOL_DICE = 120;

export const HIGHEST_FACE: number = Math.max(...DIE_SIZES);

export function isDieSize(sides: number): sides is DieSize {
  return DIE_SIZES.some((size) => size === sides);
}

export function makePool(count: (size: DieSize) => number): Pool {
  return [count(4), count(6), count(8), count(10), count(12), count(20)];
}

export function countOf(pool: Pool, size: DieSize): number {
  return pool[DIE_SIZES.indexOf(size)] ?? 0;
}

export function poolSize(pool: Pool): number {
  return pool[0] + pool[1] + pool[2] + pool[3] + pool[4] + pool[5];
}

export function addPools(pools: readonly Pool[]): Pool {
  return makePool((size) => pools.reduce((sum, pool) => sum + countOf(pool, size), 0));
}

/** Adds dice of one size, or with a negative `change` takes them away. */
export function withDice(pool: Pool, size: DieSize, change: number): Pool {
  return makePool((each) => countOf(pool, each) + (each === size ? change : 0));
}

/** F7.2: profiles are the same when they have the same number of each die. */
export function samePool(one: Pool, other: Pool): boolean {
  return one.every((count, index) => count === other[index]);
}

/** Every die, from the smallest to the largest: the order in which a roll lists its faces. */
export function diceOf(pool: Pool): DieSize[] {
  return DIE_SIZES.flatMap((size) => Array<DieSize>(countOf(pool, size)).fill(size));
}

export function poolOf(dice: readonly DieSize[]): Pool {
  return makePool((size) => dice.filter((die) => die === size).length);
}

export function formatDie(size: number, language: Language = 'en'): string {
  return `${language === 'ru' ? 'к' : 'd'}${size}`;
}

/** `2d4 1d6`, or `2к4 1к6`. Equal pools give equal texts, so the English one can serve as a key. */
export function formatPool(pool: Pool, language: Language = 'en'): string {
  return DIE_SIZES.filter((size) => countOf(pool, size) > 0)
    .map((size) => `${countOf(pool, size)}${formatDie(size, language)}`)
    .join(' ');
}

/** Reads `2d4 d6 3d20` or `2к4+1к6, 3к20`. */
export function parsePool(text: string): Result<Pool, PoolRefusal> {
  const tidy = tidyNotation(text);
  if (!tidy.ok) return tidy;
  const terms = readTerms(tidy.value.replace(/(?<=\d)[ ,;+]+$/, ''), /^[ ,;+]+/);
  if (!terms.ok) return terms;
  let pool = EMPTY_POOL;
  for (const { count, sides, text: term } of terms.value) {
    if (sides === undefined) return unreadable(term);
    if (!isDieSize(sides)) return refuse('pool-unknown-die', 'F3.1', { text: term.slice(0, 30) });
    pool = withDice(pool, sides, count);
  }
  if (poolSize(pool) > MAX_POOL_DICE) return refuse('pool-too-large', undefined, { max: MAX_POOL_DICE });
  return poolSize(pool) === 0 ? refuse('dice-none') : ok(pool);
}
