import { describe, expect, test } from 'vitest';
import { accepted } from '../../dice/testing/values.ts';
import { parsePool } from '../model/pool.ts';
import { compareRests } from './balance.ts';
import { adviseChoice, outlookOf } from './outlook.ts';
import { chanceOf, chanceToClear, usefulRecovery } from './party.ts';

const pool = (text: string) => accepted(parsePool(text));
const cook = (need: number, bonus = 0) => ({ id: 'iva', name: 'Ива', need, bonus });

/** 2d4 match one time in four, on any of their faces. */
const TWO_D4 = [0.75, 0.0625, 0.0625, 0.0625, 0.0625];
const PLAIN = [{ chances: TWO_D4 }];

test('F6.6 points past a need count for nothing, and each cook has the whole rating', () => {
  expect(usefulRecovery(PLAIN, [cook(1)])).toBe(0.25);
  expect(usefulRecovery(PLAIN, [cook(1), cook(9), cook(0)])).toBe(0.25 + 0.625);
});

test('F6.7 the long-rest points come even at a rating of 0', () => {
  expect(chanceToClear(PLAIN, [cook(2, 2)])).toBe(1);
  expect(chanceToClear(PLAIN, [cook(5, 2)])).toBe(0.125);
  expect(chanceToClear(PLAIN, [cook(5, 2), cook(4)])).toBe(0.0625);
});

test('an outlook counts what is recorded, and a choice that is due', () => {
  const pot = { pool: pool('2d4'), tokens: 0, sets: [1, 2], next: 'roll' } as const;
  expect(outlookOf(pot, 'quick')).toMatchObject({ mean: 3.625, distribution: [0, 0, 0, ...TWO_D4], exact: true });
  expect(outlookOf({ ...pot, tokens: 1, next: 'choose' }, 'quick')).toEqual(outlookOf(pot, 'quick'));
  expect(outlookOf({ ...pot, next: 'choose' }, 'quick')).toMatchObject({
    mean: 3,
    distribution: [0, 0, 0, 1],
    exact: true,
  });
  expect(adviseChoice({ ...pot, tokens: 1 })).toEqual({ worth: { d4: 3, token: 3.625 }, best: 'token' });
});

describe('the balance of rests', () => {
  const rests = { lack: { hp: 12, stress: 10, hope: 6 }, moves: 1, pool: pool('2d4'), known: false };

  test('F1.4 and F1.5 a classic move clears 1d4 + tier, or a whole track', () => {
    const classic = (moves: number) => compareRests({ ...rests, moves }, 'quick').map((tier) => tier.classic);
    expect(classic(1)).toEqual([3.5, 4.5, 5.5, 6.5].map((short) => ({ short, long: 12 })));
    expect(classic(2)).toEqual([7, 9, 11, 13].map((short) => ({ short, long: 22 })));
  });

  test('F1.4 Prepare is taken when only Hope is lacking', () => {
    const [first] = compareRests({ ...rests, lack: { hp: 0, stress: 0, hope: 3 }, moves: 2 }, 'quick');
    expect(first?.classic).toEqual({ short: 3, long: 3 });
  });

  test('F6.7 the 2 points are all that tells a long rest from a short one', () => {
    expect(compareRests({ ...rests, moves: 2 }, 'quick')[3]).toMatchObject({
      cooking: { short: 1.25, long: 5.25 },
      withoutBonus: { short: 1.25, long: 1.25 },
    });
  });

  test('F9.1 tries a table’s numbers, and finds the bonus that comes closest to classic rests', () => {
    const numbers = { longRestBonus: [0, 1, 5, 9], recipeTokens: [0, 0, 0, 0] };
    const tiers = compareRests({ ...rests, known: true, numbers }, 'quick');
    expect(tiers.map(({ cooking }) => cooking.long)).toEqual([0.625, 1.625, 5.625, 9.625]);
    // A classic long rest gives 12, which is 8.5 more than a short one at tier 1, and 5.5 more at tier 4.
    expect(tiers.map(({ closest }) => closest)).toEqual([8, 7, 6, 5].map((gap) => ({ gap, long: 11 })));
  });

  test('F7.2 a known recipe gets a token for each tier', () => {
    const means = compareRests({ ...rests, known: true }, 'quick').map((tier) => tier.cooking.short);
    expect(means).toEqual([2, 3, 4, 5].map((rolls) => expect.closeTo(2.5 * (1 - 0.75 ** rolls), 11)));
  });
});

describe('the odds of a pot with properties', () => {
  const outlook = (text, properties, more = {}) =>
    outlookOf({ pool: pool(text), tokens: 0, properties, ...more }, 'quick');
  const hurt = { ...cook(3), lack: { hp: 2, stress: 1, hope: 0 } };

  test('F8.2 and F8.6 add the last die and the extra rating', () => {
    expect(outlook('2d4', [{ kind: 'last-die' }, { kind: 'rating', amount: 2 }])).toMatchObject({
      mean: 4.5,
      distribution: [0, 0, 0, 0.25, 0.25, 0.25, 0.25],
    });
  });

  test('F8.3 count no point for the barred track', () => {
    const properties = [{ kind: 'too-strong', from: 4, track: 'hp' }];
    const { endings } = outlook('2d4', properties);
    expect([chanceOf(endings, 'barred'), chanceToClear(endings, [hurt])]).toEqual([1 / 16, 1 / 16]);
    expect(usefulRecovery(endings, [hurt])).toBe((1 + 2 + 3 + 1) / 16);
    expect(chanceOf(outlook('2d4', properties, { sets: [4] }).endings, 'barred')).toBe(1);
  });

  test('F8.4 play for no set, and count what it clears', () => {
    const properties = [{ kind: 'all-or-nothing', hope: 1 }];
    const { endings, mean } = outlook('d4 d6 d20', properties);
    const noSet = (5 / 6) * (18 / 20) * (19 / 20);
    expect([mean, chanceOf(endings, 'windfall'), chanceToClear(endings, [hurt])]).toEqual([
      0,
      expect.closeTo(noSet, 12),
      expect.closeTo(noSet, 12),
    ]);
    expect(adviseChoice({ pool: pool('d4 d6 d20'), tokens: 1, properties })).toEqual({
      worth: { d4: 0.95, d6: 0.95, d20: 5 / 6, token: expect.closeTo(noSet, 12) },
      best: 'd4',
      measure: 'no-set',
    });
    expect(outlook('2d20', properties, { sets: [3] }).distribution).toEqual([1]);
  });
});
