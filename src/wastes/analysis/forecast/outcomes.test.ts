import { describe, expect, it } from 'vitest';
import { chanceOf, given, outcomesOf, tally } from './outcomes.ts';

const key = (counter: number) => ({ round: 1, audience: 'all', actor: 'a', purpose: 'test', counter });

describe('every way the dice can fall', () => {
  it('gives the known odds of two dice', () => {
    const { outcomes, exact } = outcomesOf((dice) => dice.face(key(0), 6) + dice.face(key(1), 6), 100);
    expect(exact).toBe(true);
    expect(tally(outcomes, (sum) => sum)[0]).toEqual({ value: 7, probability: 0.166666667 });
    expect(chanceOf(outcomes, () => true)).toBe(1);
    expect(
      chanceOf(
        given(outcomes, (sum) => sum > 10),
        (sum) => sum === 12,
      ),
    ).toBeCloseTo(1 / 3);
  });

  it('tries one face of those read alike, and rolls a second die only where the rule does', () => {
    const passes = (need: number) => (face: number) => face >= need;
    const { outcomes } = outcomesOf(
      (dice) => dice.face(key(0), 6, passes(3)) >= 3 && dice.face(key(1), 6, passes(5)) >= 5,
      100,
    );
    expect(outcomes).toHaveLength(3);
    expect(chanceOf(outcomes, (passed) => passed)).toBeCloseTo(2 / 9);
  });

  it('gives one key one face', () => {
    const { outcomes } = outcomesOf((dice) => dice.face(key(0), 6) - dice.face(key(0), 6), 100);
    expect(tally(outcomes, (difference) => difference)).toEqual([{ value: 0, probability: 1 }]);
  });

  it('samples, and says so, when there are too many ways', () => {
    const play = (dice) => [0, 1, 2, 3, 4].reduce((sum, counter) => sum + dice.face(key(counter), 6), 0);
    const sampled = outcomesOf(play, 2000);
    expect(sampled.exact).toBe(false);
    expect(chanceOf(sampled.outcomes, (sum) => sum >= 18)).toBeCloseTo(0.5, 1);
    expect(outcomesOf(play, 2000)).toEqual(sampled);
  });
});
