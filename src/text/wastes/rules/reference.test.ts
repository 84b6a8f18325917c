import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPack } from '../../../formats/wastes-pack/read.ts';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { referenceOf } from './reference.ts';

const house = (name) =>
  readPack(
    [{ name, source: readFileSync(new URL(`../../../../examples/${name}.yaml`, import.meta.url)) }],
    standardPack,
  ).value;
const rulesOf = (pack) => referenceOf(pack).flatMap(({ rules }) => rules);
const text = (pack, id, language = 'en') =>
  rulesOf(pack)
    .find((rule) => rule.id === id)
    .parts.map((part) => part[language])
    .join('\n');

test('every rule has a text, and no number is left unfilled', () => {
  for (const pack of [standardPack(), house('house-a'), house('house-b')]) {
    for (const { id, parts } of rulesOf(pack)) {
      expect(parts.length, id).toBeGreaterThan(0);
      for (const { en, ru } of parts) expect(en + ru, id).not.toMatch(/[{}]|undefined/);
    }
  }
});

test('the reference prints the numbers that the Guide has set', () => {
  const standard = standardPack();
  const pack = {
    ...standard,
    rules: { ...standard.rules, fleeChance: 3, dailyThirst: 2, noHeavyStage: 1, treatChance: 2 },
  };
  expect(text(standard, 'W8.5')).toContain('Chance 4');
  expect(text(pack, 'W8.5')).toContain('Chance 3');
  expect(text(pack, 'W6.3', 'ru')).toContain('Шанс 2');
  expect(text(pack, 'W4.5')).toContain('+2 each day');
  expect(text(pack, 'W4.2')).toContain('From stage 1: no Heavy Actions.');
});

test('a pack’s own States, Actions and terrains are in it, and its chapter replaces ours', () => {
  const pack = house('house-b');
  expect(text(pack, 'W4.1', 'ru')).toContain('Рассудок: ясен, тревога, шёпот, безумие.');
  expect(text(pack, 'W4.1', 'ru')).toContain('+1 каждый день, если ночь прошла без костра.');
  expect(text(pack, 'W4.2', 'ru')).toContain('Рассудок. Со стадии «шёпот»: под запретом Стража.');
  expect(text(pack, 'W3.2')).toContain('On Chance 4: 1 ');
  expect(text(pack, 'W7.5')).toContain('A Leg out of Glass Waste: Thirst +1.');
  expect(referenceOf(pack).find(({ id }) => id === 'W8').rules).toMatchObject([
    { id: 'W8', parts: [{ origin: 'house' }] },
  ]);
});

test('a State that is left out is said to be', () => {
  expect(text(house('house-a'), 'W4.6')).toContain('This campaign has no such State.');
  expect(text(house('house-a'), 'W4.1')).not.toContain('Cold');
});
