import { expect, test } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { Names } from '../../../text/wastes/names.ts';
import { Table } from '../../../wastes/testing/table.ts';
import { annalsOf, wordLife } from './annals.ts';

const roster = [
  { id: 'w1', name: 'Ива', gender: 'feminine' },
  { id: 'w2', name: 'Ясень', gender: 'masculine' },
] as const;
const names = new Names('ru', standardPack(), roster);

test('what several did together is told once, and each verb agrees with who did it', () => {
  const annals = annalsOf(
    [
      { kind: 'arrived', day: 1, wanderer: 'w1' },
      { kind: 'arrived', day: 1, wanderer: 'w2' },
      { kind: 'shelter', day: 1, wanderer: 'w1' },
      { kind: 'built', day: 4, wanderer: 'w2', structure: 'hut' },
      { kind: 'reborn', day: 4, wanderer: 'w1' },
    ],
    names,
  );
  expect(annals).toEqual([
    { day: 1, text: 'Ива и Ясень пришли в Пустоши. Ива основала Пристанище.' },
    { day: 4, text: 'Ясень достроил хижину. Ива вернулась к жизни.' },
  ]);
});

test('a life leaves out what never happened', () => {
  const life = { ...roster[0], legs: 21, deaths: 0, fatesSpent: 0, felled: {}, alive: true };
  expect(wordLife(life, names)).toBe('21 Переход');
  expect(wordLife({ ...life, legs: 1, roadPlaces: 62 }, names)).toBe('1 Переход; 62 Места по Пыльному пути');
  expect(wordLife({ ...life, legs: 0, deaths: 1, alive: false }, names)).toBe('1 смерть; осталась в Пустошах навсегда');
});

test('a Story is told with its first choice and what came of it, and a victory with its foes as the subject', () => {
  const outcome = { text: 'Он благодарит.', next: 'later' };
  const scenes = {
    start: { text: 'Сидит.', possibilities: [{ text: 'Помочь встать.', outcome }] },
    later: { text: 'Встал.', possibilities: [{ text: 'Уйти', outcome: { text: 'Он машет вслед.' } }] },
  };
  const table = new Table()
    .do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'scenes', title: 'Колено', scenes } })
    .answer({ kind: 'choose', index: 0 })
    .answer({ kind: 'choose', index: 0 });
  const won = (...foes: string[]) => ({ kind: 'victory', day: 2, wanderer: 'w1', foes }) as const;
  const annals = annalsOf([...table.state.world.milestones, won('jackal'), won('jackal', 'jackal')], names);
  expect(annals[0]!.text).toBe(
    'Ива пришла в Пустоши. В Истории «Колено» Ива выбрала: «Помочь встать». Вышло так. Он благодарит. Он машет вслед.',
  );
  expect(annals[1]!.text).toMatch(/^Ива приняла Бой, и \D*шакал пал\. Ива приняла Бой, и 2 \D*шакала пали\.$/);
});
