import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { randomCommand, seededPicker } from '../../feast/testing/random-play.ts';
import { battered, TestTable } from '../../feast/testing/table.ts';
import { LANGUAGES } from '../../game/language.ts';
import { wordRefusal } from '../refusal.ts';
import { english } from './events.en.ts';
import { feastSentence } from './events.ts';
import { feastRefusals } from './refusals.ts';
import { feastRules } from './rules/index.ts';

const RULE_IDS = feastRules.flatMap(({ rules }) => rules.map(({ id }) => id));
const BROKEN = /undefined|null|NaN|\[object|^$| {2}|\(\)/;

describe('a long game', () => {
  const [table, pick] = [new TestTable({ cooking: true }), seededPicker(3)];
  // Too rare to meet by chance: a find paid for with the Hope of a rest that is then interrupted.
  table
    .do({ type: 'mark', character: 'c1', track: 'hope', by: -2 })
    .rest('short')
    .fill(['c1'], { sweet: 2 })
    .roll(1, 1);
  table.do({ type: 'divide', character: 'c1', pot: 1, hope: 1 }).do({ type: 'forage', character: 'c1' });
  table.do({ type: 'interrupt-rest', length: 'short' });
  const refusals = Array.from({ length: 6000 }, () => table.try(...randomCommand(table.view(), pick))).filter(
    (refusal) => refusal !== undefined && refusal.code !== 'forbidden',
  );

  it('has every kind of event, and a whole sentence for each, with no English in the Russian', () => {
    expect(new Set(table.events.map(({ type }) => type))).toEqual(new Set(Object.keys(english)));
    const said = (language: 'ru' | 'en') => table.events.map((event) => feastSentence(event, language));
    expect([...said('en'), ...said('ru')].filter((sentence) => BROKEN.test(sentence))).toEqual([]);
    expect(
      said('ru').filter((sentence) => /[a-z]/i.test(sentence.replace(/Root|Boar|Salt|Stew|Anna|Boris/g, ''))),
    ).toEqual([]);
  });

  it('words every refusal, and names only rules that the reference has', () => {
    const messages = refusals.flatMap((refusal) =>
      LANGUAGES.map((language) => wordRefusal(feastRefusals, refusal!, language).message),
    );
    expect(messages.filter((message) => BROKEN.test(message) || !message.includes(' '))).toEqual([]);
    const named = new Set([...refusals, ...table.events].flatMap((each) => each?.rule ?? []));
    expect([...named].filter((rule) => !RULE_IDS.includes(rule))).toEqual([]);
  });
});

it.each([
  ['masculine', 'Тень потратил 1 Надежду и нашёл', 'Тень перевёл дух (4 на к4 + Ранг 1) и очистил 5 единиц Стресса.'],
  ['feminine', 'Тень потратила 1 Надежду и нашла', 'Тень перевела дух (4 на к4 + Ранг 1) и очистила 5 единиц Стресса.'],
  ['neuter', 'Тень потратило 1 Надежду и нашло', 'Тень перевело дух (4 на к4 + Ранг 1) и очистило 5 единиц Стресса.'],
  ['plural', 'Тень потратили 1 Надежду и нашли', 'Тень перевели дух (4 на к4 + Ранг 1) и очистили 5 единиц Стресса.'],
] as const)('speaks of a %s character in Russian', (gender, foraged, rested) => {
  const table = new TestTable({ characters: [battered('Тень', { gender })] }).rest('short');
  const last = () => feastSentence(table.events.at(-1)!, 'ru');
  table.do({ type: 'forage', character: 'c1', face: 5 });
  expect(last()).toBe(`${foraged} ингредиент «Горький корень» (Горький 1). На Кости Надежды выпало 5.`);
  table.make('c1', 0, 'clear-stress', { face: 4 });
  expect(last()).toBe(rested);
});

it('has a test that names each rule of the reference', () => {
  const core = new URL('../../feast/', import.meta.url);
  const titles = readdirSync(core, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts'))
    .flatMap((file) => readFileSync(new URL(file, core), 'utf8').match(/(?<=(?:describe|it|\))\(\s*')F\d\.\d/g) ?? []);
  expect(RULE_IDS).toHaveLength(36);
  expect(RULE_IDS.filter((id) => !titles.includes(id))).toEqual([]);
});
