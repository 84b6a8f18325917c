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
import { wastesRules } from '../rules/index.ts';
import { reportOf } from './index.ts';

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
    'В огонь: 5 вязанок дров.',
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
