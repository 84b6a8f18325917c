import { expect, test } from 'vitest';
import * as prival from './index.ts';

test('the public surface is these names', () => {
  expect(Object.keys(prival).sort()).toEqual(['PrivalError', 'cook', 'odds', 'play', 'roll', 'rollOdds']);
});

test('dice roll from the caller’s own source', () => {
  expect(prival.roll('2к6+1', { die: () => 3 })).toEqual({ total: 7, dice: [3, 3] });
  expect(prival.rollOdds('chance 4')).toEqual({ probability: 0.5 });
});

test('a pot is cooked and weighed', () => {
  const rolls = '1 2 3 7 15; token; 2 5 1 5 5; 3 3';
  expect(prival.cook('d4 2d6 d8 d20', { tokens: 1, rolls })).toEqual({ rating: 8, sets: [5, 3] });
  expect(prival.odds('2d4', { meanOnly: true })).toEqual({ mean: 0.625, choices: { d4: 0 }, exact: true });
});

test('a play file is played', () => {
  const played = prival.play('{game: wastes, wanderers: [{name: A}], days: [{}]}');
  expect(played).toMatchObject({ days: [{ wanderers: { A: { states: { thirst: 1, hunger: 1 } } } }] });
});

test('a refusal is thrown with its rule, in the language asked for', () => {
  expect(() => prival.cook('d4', { language: 'ru' })).toThrow(
    expect.objectContaining({ name: 'PrivalError', rule: 'F6.5', message: expect.stringMatching(/[а-я]/) }),
  );
});
