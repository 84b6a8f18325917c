import { describe, expect, test } from 'vitest';
import {
  addedChanceProbability,
  BATTLE_DIE_MEAN,
  battleDieAtLeast,
  chanceProbability,
  deathDieProbability,
  rollAddedChance,
  rollBattleDie,
  rollChance,
  rollDeathDie,
} from './chance.ts';
import { faces } from './testing/values.ts';

const D6 = [1, 2, 3, 4, 5, 6];

describe('Chances', () => {
  test('W2.1 Chance N succeeds on N or more', () => {
    expect(D6.filter((face) => rollChance([3], faces(face)).success)).toEqual([3, 4, 5, 6]);
    expect(D6.map((threshold) => chanceProbability([threshold]))).toEqual([1, 5 / 6, 4 / 6, 3 / 6, 2 / 6, 1 / 6]);
  });

  test('W2.2 the second die is rolled only after the first succeeds', () => {
    expect(rollChance([3, 5], faces(2))).toEqual({ success: false, faces: [2] });
    expect(rollChance([3, 5], faces(3, 4))).toEqual({ success: false, faces: [3, 4] });
    expect(rollChance([3, 5], faces(3, 5))).toEqual({ success: true, faces: [3, 5] });
  });

  test('W2.2 the probability is the share of pairs that succeed', () => {
    const pairs = D6.flatMap((first) => D6.map((second) => [first, second]));
    for (const thresholds of pairs) {
      const won = pairs.filter((pair) => rollChance(thresholds, faces(...pair)).success);
      expect(chanceProbability(thresholds)).toBe(won.length / 36);
    }
  });

  test.each([1, 2, 3, 4, 5])('W2.3 a total of %i covers that many of the highest faces', (total) => {
    expect(D6.filter((face) => rollAddedChance(total, faces(face)).success)).toEqual(D6.slice(-total));
    expect(addedChanceProbability(total)).toBe(total / 6);
  });

  test('W2.3 a total of 0, or of 6 or more, needs no roll', () => {
    expect([0, 6, 9].map((total) => rollAddedChance(total, faces()).success)).toEqual([false, true, true]);
    expect([0, 6, 9].map(addedChanceProbability)).toEqual([0, 1, 1]);
  });
});

test('W2.4 the Battle Die rolls each 6 again and adds them all', () => {
  expect(rollBattleDie(faces(5))).toEqual({ total: 5, faces: [5] });
  expect(rollBattleDie(faces(6, 6, 1))).toEqual({ total: 13, faces: [6, 6, 1] });
});

test('W2.4 its chances add up to its mean', () => {
  expect([0, 1, 2, 6, 7, 8, 13].map(battleDieAtLeast)).toEqual([1, 1, 5 / 6, 1 / 6, 1 / 6, 5 / 6 / 6, 1 / 36]);
  const mean = Array.from({ length: 200 }, (_, index) => battleDieAtLeast(index + 1)).reduce((a, b) => a + b);
  expect(mean).toBeCloseTo(4.2, 12);
  expect(BATTLE_DIE_MEAN).toBe(4.2);
});

test('W2.5 the Death Die kills on 1 and knocks out on 2 or 3', () => {
  expect(D6.map((face) => rollDeathDie(faces(face)).outcome).join(' ')).toBe('dead out out unharmed unharmed unharmed');
  expect((['dead', 'out', 'unharmed'] as const).map(deathDieProbability)).toEqual([1 / 6, 2 / 6, 3 / 6]);
});
