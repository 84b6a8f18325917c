import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, test } from 'vitest';
import { keyedDice } from '../../../dice/keyed.ts';
import { allWastesRefusals } from '../../../formats/wastes-pack/refusals.ts';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { wastes } from '../../../wastes/game.ts';
import { packOf } from '../../../wastes/model/house.ts';
import { DUTIES } from '../../../wastes/model/settings.ts';
import { randomCommand } from '../../../wastes/testing/random-play.ts';
import { GUIDE, Table } from '../../../wastes/testing/table.ts';
import { wordRefusal } from '../../refusal.ts';
import { Names } from '../names.ts';
import { wordBar } from '../refusals.ts';
import { wastesRules } from '../rules/index.ts';
import { reportOf, wordEvent } from './index.ts';

const RULES = wastesRules.flatMap(({ rules }) => rules.map(({ id }) => id));
const HOLE = /undefined|NaN|null|\[object|Кто-то|Someone|нечто|\b[wf]\d+\b| {2}| [,.]|\(\)/;

function report(table: Table, language, gender = 'feminine' as const) {
  const roster = table.state.roster.map(({ id }, index) => ({ id, name: ['Ива', 'Мира'][index] ?? 'Лада', gender }));
  return reportOf(wastes.journal(table.state, GUIDE, table.log), new Names(language, packOf(table.state), roster));
}

function randomCampaign(seed: number) {
  const generator = xoroshiro128plus(seed);
  const random = (below) => uniformInt(generator, 0, below - 1);
  const duties = Object.fromEntries(DUTIES.map((duty) => [duty, 'auto']));
  const table = new Table({
    land: 'seeded',
    pack: standardPack(),
    seed: `${seed}`,
    realDice: keyedDice(`${seed}`),
    wanderers: [{}, {}],
    duties,
  });
  const refusals = Array.from({ length: 300 }, () => {
    const [command, actor] = randomCommand(table, random);
    const decision = table.try(JSON.parse(JSON.stringify(command)), actor);
    return decision.ok || decision.refusal.code === 'forbidden' ? [] : [decision.refusal];
  });
  return { table, refusals: refusals.flat() };
}

describe('in random campaigns', () => {
  const campaigns = Array.from({ length: 12 }, (_, seed) => randomCampaign(seed));
  // What people typed is theirs, in whatever language.
  const ours = (language) =>
    campaigns
      .flatMap(({ table }) => report(table, language))
      .filter(({ kind }) => kind === 'fact' || kind === 'detail');

  test.each(['ru', 'en'])('no sentence in %s has a hole or an id', (language) => {
    const lines = ours(language);
    expect(new Set(lines.map(({ event }) => event.type)).size).toBeGreaterThan(40);
    expect(lines.map(({ text }) => text.replace(/[«“].*[»”]/, '…')).filter((text) => HOLE.test(text))).toEqual([]);
  });

  test('every change names a rule that the reference has', () => {
    // The campaign's settings are no rule's doing.
    const unexplained = ours('en')
      .filter(({ event }) => event.type !== 'configured')
      .filter(({ rules }) => rules.length === 0 || rules.some((rule) => !RULES.includes(rule)));
    expect([...new Set(unexplained.map(({ event }) => event.type))]).toEqual([]);
  });

  test('every refusal is a Russian sentence', () => {
    const worded = campaigns.flatMap(({ table, refusals }) =>
      refusals.map((refusal) => wordRefusal(allWastesRefusals(packOf(table.state)), refusal, 'ru')),
    );
    expect(new Set(worded.map(({ code }) => code)).size).toBeGreaterThan(20);
    expect(worded.filter(({ message }) => !/[а-я]/.test(message) || /undefined|NaN/.test(message))).toEqual([]);
  });
});

test('a day reads as Russian, with each deed told once and before its cost', () => {
  const table = new Table({
    pack: standardPack(),
    wanderers: [{ items: { wood: 6, knife: 1, water: 2, 'dried-meat': 1 } }],
  });
  table.day({ actions: ['hunt', 'rest', 'gather'], fire: { morning: 5 }, drink: 1 });
  expect(
    report(table, 'ru')
      .filter(({ hour, minor }) => hour !== 'dawn' && !minor)
      .map(({ text }) => text),
  ).toEqual([
    'Ива развела костёр.',
    'Огонь забрал 5 вязанок дров.',
    'Ива охотилась, но впустую.',
    'Костёр пылает.',
    'Ива отдыхала.',
    'Костёр горит.',
    'Ива спала, хотя в заявке было «Собирание». Для ночной работы нет света.',
    'Костёр тлеет.',
    'Ива выпила меру воды.',
    'Ива съела полоску сушёного мяса.',
  ]);
});

describe('a change of State', () => {
  const line = (state, from, to, language = 'ru', gender = 'feminine', pack = standardPack(), causes = []) =>
    wordEvent(
      { type: 'state-changed', wanderer: 'w1', state, from, to, causes },
      new Names(language, pack, [{ id: 'w1', name: 'Саша', gender }]),
    );

  test('is felt before it is counted, in the wanderer’s gender', () => {
    expect([
      line('fatigue', 0, 1),
      line('cold', 0, 2, 'ru', 'masculine'),
      line('cold', 2, 3),
      line('cold', 2, 1, 'ru', 'plural'),
      line('hunger', 1, 0),
      line('thirst', 0, 1, 'en'),
      line('fatigue', 1, 1),
    ]).toEqual([
      'Саша устала: Усталость 0 → 1.',
      'Саша замёрз: Холод 0 → 2.',
      'Саша продрогла до костей: Холод 2 → 3.',
      'Саша немного отогрелись: Холод 2 → 1.',
      'Саша наелась досыта: Голод 1 → 0.',
      'Саша grew thirsty: Thirst 0 → 1.',
      'Саша: Усталость 1.',
    ]);
  });

  test('has no feeling put to it when the Guide has defined it', () => {
    const pack = { ...standardPack(), states: { cold: { name: 'Сырость', stages: 5, effects: [], influences: [] } } };
    expect(line('cold', 0, 1, 'ru', 'feminine', pack)).toBe('Саша: Сырость 0 → 1.');
  });

  test('W4.6 calls no night warm in a Frost', () => {
    const [warm, frost] = [
      { cause: 'warm-night', by: -1 },
      { cause: 'story', text: 'Frost', by: 3 },
    ];
    const cold = (from, to, causes) => line('cold', from, to, 'en', 'feminine', standardPack(), causes);
    expect(cold(0, 2, [warm, frost])).toBe('Саша got cold: Cold 0 → 2 (the body’s own warmth −1, Frost +3).');
    expect(cold(1, 0, [warm])).toBe('Саша is warm again: Cold 1 → 0 (a warm night −1).');
  });
});

test('W5.5 to found a Shelter is not to come upon its Place again', () => {
  const table = new Table({
    places: [{ at: [0, 0], landmark: 'well' }],
    wanderers: [{ items: { wood: 3, knife: 1 } }],
  });
  table.day({ fire: { night: 3 } }).do({ type: 'settle', wanderer: 'w1' });
  expect(report(table, 'en').filter(({ text }) => text.includes('came upon'))).toHaveLength(1);
});

test('one who lacks water to use is told how to get some', () => {
  const lack = (item) =>
    wordBar({ code: 'lacks', params: { item, count: 1, has: 0 } }, new Names('ru', standardPack()));
  expect(lack('water')).toBe(
    'Для этого нужно иметь под рукой меру воды. Даже у источника воду про запас надо набрать: для этого есть Собирание.',
  );
  expect(lack('wood')).toBe('Для этого нужно иметь под рукой вязанку дров.');
});

test('W10.1 a deed that earns a Fate is quoted, whether it is a title or a sentence', () => {
  const names = new Names('ru', standardPack(), [{ id: 'w1', name: 'Ива', gender: 'feminine' }]);
  const earned = (deed) => wordEvent({ type: 'fate-changed', wanderer: 'w1', from: 2, to: 3, deed }, names);
  expect(['Рыжий вернулся', 'Колодец вырыт.'].map(earned)).toEqual([
    '«Рыжий вернулся» — такое Пустоши помнят. Ива заслужила Жребий (2 → 3).',
    '«Колодец вырыт» — такое Пустоши помнят. Ива заслужила Жребий (2 → 3).',
  ]);
});
