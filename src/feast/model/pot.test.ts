import { expect, test } from 'vitest';
import { accepted, refusalOf } from '../../dice/testing/values.ts';
import { parsePool } from './pool.ts';
import { choicesOf, chooseInPot, ratingOf, rollPot, startPot } from './pot.ts';

const pool = (text: string) => accepted(parsePool(text));
const pot = (text: string, tokens = 0) => accepted(startPot(pool(text), tokens));
const rolled = (text: string, faces: number[], tokens = 0) => accepted(rollPot(pot(text, tokens), faces));

test('F6.2 every die shows one of its own faces', () => {
  expect(refusalOf(rollPot(pot('d4 d6'), [1]))).toMatchObject({ code: 'pot-face-count', rule: 'F6.2' });
  for (const faces of [
    [5, 1],
    [1, 0],
    [1, 2.5],
    [1, Number.NaN],
  ])
    expect(refusalOf(rollPot(pot('d4 d6'), faces))).toMatchObject({ code: 'pot-bad-face', rule: 'F6.2' });
});

test('F6.3 dice of any size match, and their number is recorded once', () => {
  const roll = rolled('d4 2d6 d8 d20', [2, 5, 1, 5, 5]);
  expect(roll.matched).toEqual([{ face: 5, dice: [6, 8, 20] }]);
  expect(roll.pot).toEqual({ pool: pool('d4 d6'), tokens: 0, sets: [5], next: 'roll' });
});

test('F6.3 each matched number is its own set, and may be recorded again', () => {
  const first = rolled('6d6', [4, 3, 4, 3, 1, 2]).pot;
  const second = accepted(rollPot(first, [3, 3])).pot;
  expect(second.sets).toEqual([3, 4, 3]);
  expect(ratingOf(second)).toBe(10);
});

test('F6.4 with no match, and only then, one die of the pot is removed', () => {
  const stuck = rolled('d4 2d8', [1, 2, 3]).pot;
  expect(choicesOf(stuck)).toEqual(['d4', 'd8']);
  expect(accepted(chooseInPot(stuck, 'd8'))).toMatchObject({ pool: pool('d4 d8'), next: 'roll' });
  expect(refusalOf(chooseInPot(stuck, 'd6')).code).toBe('pot-no-such-die');
  expect(refusalOf(rollPot(stuck, [1, 1, 1])).code).toBe('pot-needs-choice');
  expect(refusalOf(chooseInPot(pot('d4 2d8'), 'd4')).code).toBe('pot-needs-roll');
});

test('F6.5 fewer than two dice start no dish, and end one whatever tokens are left', () => {
  expect(refusalOf(startPot(pool('d20'), 4))).toEqual({ code: 'pot-too-few-dice', rule: 'F6.5' });
  const done = rolled('3d6', [2, 2, 5], 3).pot;
  expect(done).toMatchObject({ next: 'done', tokens: 0 });
  expect(refusalOf(rollPot(done, [1])).code).toBe('pot-done');
});

test('F7.3 a token may go in place of a die, while there is one', () => {
  const stuck = rolled('2d6', [1, 2], 1).pot;
  expect(choicesOf(stuck)).toEqual(['d6', 'token']);
  const spent = accepted(chooseInPot(stuck, 'token'));
  expect(spent).toEqual(pot('2d6'));
  expect(refusalOf(chooseInPot(accepted(rollPot(spent, [1, 2])).pot, 'token')).rule).toBe('F7.3');
});
