import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expressionOdds, parseExpression, rollExpression } from './expression.ts';
import { accepted, faces, refusalOf } from './testing/values.ts';

const odds = (text: string) => expressionOdds(accepted(parseExpression(text)));
const roll = (text: string, ...script: number[]) => rollExpression(accepted(parseExpression(text)), faces(...script));

test.each([
  ['2d6+1', 8],
  ['2к6+1', 8],
  ['3Д20', 31.5],
  ['D20', 10.5],
  [' 2 К 6 + 1 ', 8],
  ['2d6−1', 6],
  ['2d6 – d4', 4.5],
  ['２ｄ６', 7],
  ['\ufeff2к6\u00a0+\u00a01', 8],
  ['1+d4', 3.5],
  ['-1+d4', 1.5],
  ['1d6 + -1', 2.5],
  ['1d6+(−1)', 2.5],
  ['1d6 - -1', 4.5],
  ['1d6 + +1', 4.5],
  ['d%', 50.5],
  ['1000d1000', 500_500],
  ['кость боя', 4.2],
  ['Кость  Боя', 4.2],
  ['BATTLE', 4.2],
  ['battle die', 4.2],
  ['кость смерти', 3.5],
  ['death', 3.5],
])('%j has the mean %d', (text, mean) => {
  expect(odds(text)).toMatchObject({ mean });
});

test.each([
  ['шанс 3', 4 / 6],
  ['ШАНС3', 4 / 6],
  ['chance 3:5', 8 / 36],
  ['шанс 3 : 5', 8 / 36],
  ['шанс +3', 0.5],
  ['Chance + 1', 1 / 6],
  ['шанс +0', 0],
  ['шанс +9', 1],
  ['шанс 1', 1],
])('%j has the probability %d', (text, probability) => {
  expect(odds(text)).toEqual({ probability });
});

test.each([
  ['', 'dice-empty'],
  ['  ', 'dice-empty'],
  ['7', 'dice-none'],
  ['0d6', 'dice-none'],
  ['2d', 'dice-unreadable'],
  ['2d6+', 'dice-unreadable'],
  ['2d6 1', 'dice-unreadable'],
  ['1 0d6', 'dice-unreadable'],
  ['2d6d6', 'dice-unreadable'],
  ['2.5d6', 'dice-unreadable'],
  ['2d6*2', 'dice-unreadable'],
  ['2d6²', 'dice-unreadable'],
  ['2d6 d4', 'dice-unreadable'],
  ['2d6 x 2', 'dice-unreadable'],
  ['4d6 kh3', 'dice-unreadable'],
  ['2d6 охота +1', 'dice-unreadable'],
  ['1d8 slashing and 1d6 fire', 'dice-unreadable'],
  ['охота 2d6', 'dice-unreadable'],
  ['шанс 7 охота', 'chance-bad-threshold'],
  ['d0', 'dice-bad-sides'],
  ['d1001', 'dice-bad-sides'],
  ['1001d6', 'dice-too-many'],
  ['600d6+600d6', 'dice-too-many'],
  [`${'9'.repeat(400)}d6`, 'dice-too-many'],
  ['d6+99999999999999999999', 'dice-bad-modifier'],
  ['d6+'.repeat(1000), 'dice-too-long'],
  ['шанс', 'chance-unreadable'],
  ['шанс -1', 'chance-unreadable'],
  ['chance 3:4:5', 'chance-unreadable'],
  ['шанс 7', 'chance-bad-threshold'],
  ['шанс 3:0', 'chance-bad-threshold'],
])('refusal %#: %j', (text, code) => {
  expect(refusalOf(parseExpression(text)).code).toBe(code);
});

test.each([
  ['2d6+1', ' ', 'Охота'],
  ['2 к 6 + 1', ' ', 'к атаке'],
  ['1d6 + -1', ', ', 'wolf 2'],
  ['d20', ' — ', 'на 3-й день'],
  ['d20', ' # ', '3 wolves, +1 each'],
  ['шанс 3:5', ': ', 'розжиг'],
  ['кость боя', ' ', '(Ива)'],
  ['battle die', ' ', 'for Bran'],
])('%j takes the words after it for a label', (dice, gap, label) => {
  expect(accepted(parseExpression(dice + gap + label))).toEqual({ ...accepted(parseExpression(dice)), label });
});

test('a roll lists its faces and adds them by their signs', () => {
  expect(roll('2d6-d4+3', 6, 2, 4)).toEqual({ total: 7, dice: [6, 2, 4] });
  expect(roll('шанс 3:5', 4, 5)).toEqual({ success: true, dice: [4, 5] });
  expect(roll('шанс +6')).toEqual({ success: true, dice: [] });
  expect(roll('battle', 6, 2)).toEqual({ total: 8, dice: [6, 2] });
  expect(roll('death', 2)).toEqual({ total: 2, dice: [2], outcome: 'out' });
});

test('any text is refused, or rolls around the mean that it claims', () => {
  const unit = fc.constantFrom(...'dDкКд+-: 0126,', '20', '2d6', 'шанс', '\u00a0', '😀');
  let read = 0;
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 7 }), (text) => {
      const expression = parseExpression(text);
      if (!expression.ok || expression.value.kind !== 'sum') return;
      read++;
      const total = (die: (sides: number) => number) =>
        (rollExpression(expression.value, die) as { total: number }).total;
      expect(expressionOdds(expression.value)).toEqual({ mean: (total(() => 1) + total((sides) => sides)) / 2 });
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(100);
});
