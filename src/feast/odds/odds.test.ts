import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepted } from '../../dice/testing/values.ts';
import { DIE_SIZES, type Pool, parsePool, poolOf } from '../model/pool.ts';
import { chanceOfAtLeast, isExact, ratingDistribution, SAMPLED_GAMES } from './distribution.ts';
import { exactDistribution } from './exact-distribution.ts';
import reference from './fixtures/cooking-odds.json' with { type: 'json' };
import { bestChoice, choiceWorth, meanRating } from './mean.ts';
import { MeanTable } from './mean-table.ts';
import { POLICIES } from './policy.ts';
import { sampledDistribution } from './sampler.ts';
import { listEveryRoll, meanOf } from './testing/every-roll.ts';

const pool = (text: string) => accepted(parsePool(text));
const pools = (minLength: number, maxLength: number) =>
  fc.array(fc.constantFrom(...DIE_SIZES), { minLength, maxLength, size: 'max' }).map(poolOf);
const gap = (one: readonly number[], other: readonly number[]) =>
  Math.max(
    ...Array.from({ length: Math.max(one.length, other.length) }, (_, at) =>
      Math.abs((one[at] ?? 0) - (other[at] ?? 0)),
    ),
  );

describe('against the means of an independent program', () => {
  test.each(reference)('$pool with $tokens tokens', ({ pool: text, tokens, best, largest, choices }) => {
    expect(meanRating(pool(text), tokens)).toBeCloseTo(best, 9);
    expect(meanRating(pool(text), tokens, 'largest')).toBeCloseTo(largest, 9);
    const close = Object.entries(choices).map(([choice, mean]) => [choice, expect.closeTo(mean, 9)]);
    expect(choiceWorth({ pool: pool(text), tokens })).toEqual(Object.fromEntries(close));
  });
});

describe.each(POLICIES)('against a listing of every roll, with the policy %s', (policy) => {
  const check = (dice: Pool, tokens: number) => {
    const listed = listEveryRoll(dice, tokens, policy);
    expect(meanRating(dice, tokens, policy)).toBeCloseTo(meanOf(listed), 10);
    expect(gap(exactDistribution(dice, tokens, policy), listed)).toBeLessThan(1e-12);
  };

  test('every pot of two or three dice', () => {
    for (const first of DIE_SIZES)
      for (const second of DIE_SIZES) {
        check(poolOf([first, second]), 4);
        for (const third of DIE_SIZES) check(poolOf([first, second, third]), 1);
      }
  });

  test.each([
    ['d4 2d6 d8 d20', 1],
    ['d4 d8 d10 d12', 2],
    ['7d4', 2],
    ['5d4 d10', 1],
    ['3d4 3d6', 1],
  ])('%s with %i tokens', (text, tokens) => check(pool(text), tokens));
});

test('F6.4 and F7.3 best play can keep a token, and drop the smallest die', () => {
  expect(bestChoice({ pool: pool('d4 4d20'), tokens: 3 })).toBe('d4');
  expect(bestChoice({ pool: pool('2d4'), tokens: 1 })).toBe('token');
});

describe('the mean and the distribution, which are summed in different ways, agree', () => {
  const check = (dice: Pool, tokens: number) => {
    const distribution = exactDistribution(dice, tokens, 'best');
    expect(meanOf(distribution)).toBeCloseTo(meanRating(dice, tokens), 10);
    expect(distribution.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
    expect(Math.min(...distribution)).toBeGreaterThanOrEqual(0);
  };

  test('on random pots', () => fc.assert(fc.property(pools(2, 12), fc.nat(4), check), { seed: 1, numRuns: 30 }));

  // Many lone dice are where the mean's differences could lose their precision.
  test.each([
    ['3d4 3d6 3d8 3d10 3d12 3d20', 0],
    ['20d20', 4],
    ['40d20', 1],
    ['10d12 10d20', 1],
    ['9d4 d6 8d20', 2],
    ['120d4', 4],
  ])('on %s with %i tokens', (text, tokens) => check(pool(text), tokens));
});

test('a mean does not depend on what was asked before it', () => {
  fc.assert(
    fc.property(pools(2, 30), (dice) => {
      expect(new MeanTable('best', undefined).meanOf(dice)).toBeCloseTo(meanRating(dice, 0), 11);
    }),
    { seed: 2, numRuns: 15 },
  );
});

test('best play is never worse than dropping the largest die, nor with a token more', () => {
  fc.assert(
    fc.property(pools(2, 120), fc.nat(3), (dice, tokens) => {
      expect(meanRating(dice, tokens)).toBeGreaterThan(meanRating(dice, tokens, 'largest') - 1e-10);
      expect(meanRating(dice, tokens + 1)).toBeGreaterThan(meanRating(dice, tokens) - 1e-10);
    }),
    { seed: 3, numRuns: 40 },
  );
});

describe('sampling', () => {
  test.each(POLICIES)('follows the exact distribution, with the policy %s', (policy) => {
    const exact = exactDistribution(pool('d4 4d20'), 3, policy);
    const sampled = sampledDistribution(pool('d4 4d20'), 3, policy, SAMPLED_GAMES);
    expect(gap(sampled, exact)).toBeLessThan(0.002);
    expect(Math.abs(meanOf(sampled) - meanOf(exact))).toBeLessThan(0.05);
  });

  test('says so, and comes close to the exact mean of the largest pot', () => {
    const largest: Pool = [20, 20, 20, 20, 20, 20];
    const { distribution, exact } = ratingDistribution(largest, 4, 'best', 'full');
    expect(exact).toBe(false);
    expect(Math.abs(meanOf(distribution) - meanRating(largest, 4))).toBeLessThan(0.15);
  });

  test('is not used up to 18 dice, nor for a larger pot of few kinds', () => {
    fc.assert(
      fc.property(pools(2, 18), (dice) => isExact(dice, 'full')),
      { seed: 4 },
    );
    expect(isExact(pool('20d4 10d6'), 'full')).toBe(true);
  });
});

test('the chance of at least a rating', () => {
  expect([-2, 0, 1, 2, 3].map((rating) => chanceOfAtLeast([0.5, 0.25, 0.25], rating))).toEqual([1, 1, 0.5, 0.25, 0]);
  expect(chanceOfAtLeast([0, ...Array(10).fill(0.1)], 1)).toBe(1);
});

describe('F8.2 and F8.3 with a last die, and without the sets that are too strong', () => {
  const lastDie = true;

  test.each([
    ['2d4', 0, 3],
    ['d4 d20', 2, 2],
    ['d4 d6 d20', 1, 4],
    ['2d4 d6 d12', 1, 5],
    ['d4 d6 d8 d10', 2, 7],
    ['5d4 d10', 1, 4],
  ])('%s with %i tokens agrees with a listing of every roll', (text, tokens, setsBelow) => {
    for (const policy of POLICIES) {
      const listed = listEveryRoll(pool(text), tokens, policy, { lastDie });
      expect(meanRating(pool(text), tokens, policy, lastDie)).toBeCloseTo(meanOf(listed), 10);
      for (const twists of [{ lastDie }, { setsBelow }, { lastDie, setsBelow }]) {
        const exact = exactDistribution(pool(text), tokens, policy, twists);
        expect(gap(exact, listEveryRoll(pool(text), tokens, policy, twists))).toBeLessThan(1e-12);
      }
    }
  });

  test('the mean, the exact distribution and the sampler agree on larger pots', () => {
    fc.assert(
      fc.property(pools(2, 11), fc.nat(2), (dice, tokens) => {
        const exact = exactDistribution(dice, tokens, 'best', { lastDie });
        expect(meanOf(exact)).toBeCloseTo(meanRating(dice, tokens, 'best', lastDie), 10);
        expect(exact.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
        const mild = { lastDie, setsBelow: 6 };
        const sampled = sampledDistribution(dice, tokens, 'best', 40_000, mild);
        expect(gap(sampled, exactDistribution(dice, tokens, 'best', mild))).toBeLessThan(0.01);
      }),
      { seed: 5, numRuns: 12 },
    );
    const large = pool('9d4 8d20');
    expect(meanOf(exactDistribution(large, 1, 'best', { lastDie }))).toBeCloseTo(
      meanRating(large, 1, 'best', lastDie),
      9,
    );
  });

  test('best play changes: the d20 is kept for last, and a token is not spent', () => {
    expect(bestChoice({ pool: pool('d4 d20'), tokens: 1 })).toBe('token');
    expect(choiceWorth({ pool: pool('d4 d20'), tokens: 1, lastDie })).toEqual({ d4: 10.5, d20: 2.5, token: 10.1 });
  });
});
