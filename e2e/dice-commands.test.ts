import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const EXAMPLE = ['cook', 'd4 2d6 d8 d20', '--tokens', '1', '--rolls'];

const prival = (...args: string[]) => spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8' });

function json(status: number, ...args: string[]) {
  const run = prival(...args, '--json');
  expect([run.status, run.stderr]).toEqual([status, '']);
  return JSON.parse(run.stdout);
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

describe('prival roll', () => {
  test('gives a total and its dice, or a success', () => {
    const { total, dice } = json(0, 'roll', '2К6 + 1');
    expect([dice.length, total]).toEqual([2, sum(dice) + 1]);
    expect(json(0, 'roll', 'шанс', '1')).toEqual({ success: true, dice: [expect.any(Number)] });
  });

  test('gives a mean or a probability', () => {
    expect(json(0, 'roll', 'кость боя', '--odds')).toEqual({ mean: 4.2 });
    expect(json(0, 'roll', 'chance +3', '--odds')).toEqual({ probability: 0.5 });
    expect(prival('roll', 'шанс 3:5', '--odds', '--lang', 'ru').stdout).toBe('Вероятность: 22,2%\n');
  });

  test('refuses an absurd count', () => {
    expect(json(1, 'roll', '999999999999d6').error.code).toBe('dice-too-many');
  });
});

describe('prival cook', () => {
  test('plays the worked example', () => {
    expect(json(0, ...EXAMPLE, '1 2 3 7 15; token; 2 5 1 5 5; 3 3')).toMatchObject({ rating: 8, sets: [5, 3] });
  });

  test('names the step and the rule that it refuses', () => {
    expect(json(1, ...EXAMPLE, '1 2 3 7 15; token; 2 7 1 5 5', '--lang', 'ru').error).toEqual({
      code: 'pot-bad-face',
      rule: 'F6.2',
      message: expect.stringMatching(/^Шаг 3\. Кость № 2 — это к6/),
    });
  });

  test('rolls by itself', () => {
    const { rating, sets } = json(0, 'cook', '30к4');
    expect(sets.length).toBeGreaterThan(0);
    expect(rating).toBe(sum(sets));
  });
});

describe('prival odds', () => {
  test('gives the mean, the choices and the distribution', () => {
    expect(json(0, 'odds', '2d4')).toEqual({
      mean: 0.625,
      choices: { d4: 0 },
      distribution: [0.75, 0.0625, 0.0625, 0.0625, 0.0625],
      exact: true,
    });
  });

  test('follows a policy, and can leave the distribution out', () => {
    const odds = json(0, 'odds', 'd4 4d20', '--tokens', '3', '--policy', 'largest', '--mean-only');
    expect(odds.mean).toBeCloseTo(9.761444159, 8);
    expect(odds).not.toHaveProperty('distribution');
  });

  test('F8.2 plays with the last die, as cook does', () => {
    expect(json(0, 'odds', '2d4', '--last-die')).toEqual({
      mean: 2.5,
      choices: { d4: 2.5 },
      distribution: [0, 0.25, 0.25, 0.25, 0.25],
      exact: true,
    });
    expect(json(0, 'cook', 'd4 d20', '--last-die', '--rolls', '1 2; drop d4; 17')).toMatchObject({
      rating: 17,
      sets: [],
      lastFace: 17,
    });
  });

  test('says when it has sampled', () => {
    expect(json(0, 'odds', '60d6 60d20').exact).toBe(false);
    expect(prival('odds', '60d6 60d20', '--lang', 'en').stdout).toContain('sampled from 400,000 cookings');
  });

  test('tells a refusal from a wrong call', () => {
    expect(json(1, 'odds', 'd6').error.rule).toBe('F6.5');
    expect(json(1, 'odds', '121d6').error.code).toBe('pool-too-large');
    expect(json(1, 'odds', '2d6', '--tokens', '5').error.rule).toBe('F7.2');
    expect(json(2, 'odds', '2d6', '--tokens', 'two').error.code).toBe('usage');
    expect(json(2, 'odds', '2d6', '--policy', 'smallest').error.code).toBe('usage');
  });
});
