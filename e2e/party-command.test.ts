import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

const party = (input: string, ...args: string[]) =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'party', ...args], { input, encoding: 'utf8' });

it('prints the day and each wanderer, with the things that the pack lacks apart', () => {
  const { status, stdout } = party('', 'examples/party.csv', '--json');
  const { day, wanderers, questions } = JSON.parse(stdout);
  expect([status, day, wanderers.length, questions]).toEqual([
    0,
    47,
    3,
    [{ name: 'ржавая фляга', maybe: ['waterskin'] }],
  ]);
  expect(wanderers[0]).not.toHaveProperty('unknown');
  expect(wanderers[2]).toEqual({
    name: 'Мара',
    at: [2, -1],
    fate: 0,
    states: { fatigue: 0, thirst: 2, hunger: 2, cold: 0, disease: 0, wounds: 0 },
    items: { compass: 1 },
    unknown: ['ржавая фляга'],
  });
});

it('words the party for a person, and warns of a Place that it had to guess', () => {
  const { stdout, stderr } = party(
    'Имя;Сил нет;Где\nИва;2;Мост\n',
    '-',
    '--lang',
    'ru',
    '--column',
    'Сил нет=state-fatigue',
  );
  expect(stdout).toBe('Ива (0, 0)\n  Усталость 2 · Жребиев: 3\n');
  expect(stderr).toContain('«Мост»');
});

it('refuses a cell with its line and rule', () => {
  const { status, stdout } = party('Name,Thirst\nAsh,7\n', '-', '--json', '--lang', 'en');
  expect([status, JSON.parse(stdout).error]).toEqual([
    1,
    { code: 'bad-stage', rule: 'W4.1', message: expect.stringMatching(/^Line 2: “7” is no stage of Thirst/) },
  ]);
});
