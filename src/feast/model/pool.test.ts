import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accepted, refusalOf } from '../../dice/testing/values.ts';
import { diceOf, formatPool, type Pool, parsePool, poolOf, poolSize } from './pool.ts';

test.each([
  '2d4 d6 3d20',
  '2к4+1к6, 3к20',
  '3Д20;Д6;2Д4',
  ' 2 d 4  1 d 6  3 d 20, ',
  'd4 d20 d4 d6 2d20',
  '2d4\td6\n3d20 0d8',
  '2 к4 + к 6 + 3к20',
])('reads %j', (text) => {
  expect(accepted(parsePool(text))).toEqual([2, 1, 0, 0, 0, 3]);
});

test.each([
  ['', 'dice-empty'],
  ['0d4', 'dice-none'],
  ['2d7', 'pool-unknown-die'],
  ['d100', 'pool-unknown-die'],
  ['2d4+1', 'dice-unreadable'],
  ['2d42d6', 'dice-unreadable'],
  ['2d4-d6', 'dice-unreadable'],
  ['-2d4', 'dice-unreadable'],
  ['1.5d4', 'dice-unreadable'],
  ['121d4', 'pool-too-large'],
  ['60d4 61d6', 'pool-too-large'],
  [`${'9'.repeat(400)}d4`, 'pool-too-large'],
])('refusal %#', (text, code) => {
  expect(refusalOf(parsePool(text)).code).toBe(code);
});

test('a pool survives being written down, whole or die by die, in either language', () => {
  const pools = fc.array(fc.nat(20), { minLength: 6, maxLength: 6 }).map((counts) => counts as unknown as Pool);
  fc.assert(
    fc.property(pools, fc.constantFrom('ru', 'en'), fc.constantFrom(' ', ', ', '+', ' + '), (pool, language, gap) => {
      fc.pre(poolSize(pool) > 0);
      expect(accepted(parsePool(formatPool(pool, language).replaceAll(' ', gap)))).toEqual(pool);
      expect(
        accepted(
          parsePool(
            diceOf(pool)
              .map((die) => `К${die}`)
              .join(gap),
          ),
        ),
      ).toEqual(pool);
      expect(poolOf(diceOf(pool))).toEqual(pool);
    }),
    { seed: 1 },
  );
});
