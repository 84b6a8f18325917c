import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordRefusal } from '../../text/refusal.ts';
import { sheetsOf } from '../table/table.ts';
import { workbook } from '../table/testing/workbook.ts';
import { standardPack } from '../wastes-pack/standard.ts';
import { PARTY_REFUSALS } from './party.words.ts';
import { readParty } from './read.ts';

const pack = standardPack();
const WELL = { fatigue: 0, thirst: 0, hunger: 0, cold: 0, disease: 0, wounds: 0 };
const HOUSE = {
  ...pack,
  without: { states: ['cold'] },
  states: {
    hunger: { name: 'Голод', stages: ['сыт', 'голоден', 'истощён', 'при смерти'] },
    sanity: { name: { ru: 'Рассудок', en: 'Sanity' }, stages: ['ясен', 'тревога', 'шёпот', 'безумие'] },
  },
} as typeof pack;

function read(source, options = {}, rules = pack) {
  const party = readParty(source, rules, options);
  if (!party.ok) throw new Error(JSON.stringify(party.refusal));
  return party.value;
}

const cell = (header, text, rules = pack) => read(`Имя\t${header}\nИва\t${text}\n`, {}, rules).wanderers[0]!;

function refusal(source, rules = pack) {
  const party = readParty(source, rules);
  return party.ok ? 'read' : wordRefusal(PARTY_REFUSALS, party.refusal, 'ru').message;
}

test('reads a Guide’s spreadsheet, and asks about the one thing that it only half knows', () => {
  const party = read(readFileSync('examples/party.csv'));
  expect(party.day).toBe(47);
  expect(
    party.wanderers.map(({ name, gender, at, fate, states, items }) => [name, gender, at, fate, states, items]),
  ).toEqual([
    [
      'Ярина',
      'feminine',
      [0, 0],
      2,
      { ...WELL, fatigue: 1, hunger: 1 },
      { knife: 1, water: 3, 'dried-meat': 6, hide: 1 },
    ],
    ['Седой', 'masculine', [0, 0], 3, { ...WELL, fatigue: 2, thirst: 1, disease: 1 }, { spear: 2, torch: 3, wood: 4 }],
    ['Мара', 'feminine', [2, -1], 0, { ...WELL, thirst: 2, hunger: 2 }, { compass: 1 }],
  ]);
  expect(party.strangeThings).toMatchObject([{ name: 'ржавая фляга', maybe: ['waterskin'] }]);
});

test('a workbook’s sheet may give the day by its name', async () => {
  const sheets = await sheetsOf(
    workbook({
      'День 12': [
        ['Персонаж', 'X', 'Y', 'Раны'],
        ['Ива', -2, 3, 1],
      ],
    }),
  );
  expect(read(sheets.ok && sheets.value![0])).toMatchObject({
    day: 12,
    wanderers: [{ at: [-2, 3], states: { wounds: 1 } }],
  });
});

test.each([
  'Имя персонажа;Жажда 0–4;Кол-во жребиев;Текущее место;Инвентарь (вес)',
  'Странник;Стадия жажды;Жребии, осталось;Где сейчас;Список вещей',
  'Character name;Thirst level;Fates left;Current location;Gear',
  ';Жажда;Жребий;Место;Вещи',
])('reads under the header %s', (header) => {
  expect(read(`День 5;;;;\n${header}\nИва;2;1;0, 1;нож\n`)).toMatchObject({
    day: 5,
    unread: [],
    wanderers: [{ name: 'Ива', states: { thirst: 2 }, fate: 1, at: [0, 1], items: { knife: 1 } }],
  });
});

describe('things', () => {
  test.each(
    [
      [
        'вода х3',
        'вода x3',
        'Вода×3',
        'вода*3',
        'вода - 3',
        'вода — 3 шт.',
        'вода: 3',
        'вода (3)',
        'вода (х3)',
        'вода 3',
        'вода3',
      ],
      [
        '3 воды',
        '3х вода',
        '3 x вода',
        'х3 вода',
        '3 меры воды',
        '3 порции воды',
        '3 ед. воды',
        'три воды',
        'вода 3х',
        'вода-3',
      ],
      [
        'water x3',
        '3 water',
        'three measures of water',
        '3 units of water',
        '- вода 3.',
        'вода, 2 воды',
        'вода; вода + вода',
      ],
    ].flat(),
  )('%s', (text) => {
    expect(cell('Вещи', text)).toMatchObject({ items: { water: 3 }, unknown: [] });
  });

  test.each([
    ['2 костяных копья', { spear: 2 }],
    ['5 копий', { spear: 5 }],
    ['мясо сушеное 6', { 'dried-meat': 6 }],
    ['2 хлеба', { flatbread: 2 }],
    ['мех 2', { furs: 2 }],
    ['axe 2', { axe: 2 }],
    ['дерево - 4, сырые дрова 2', { wood: 4, 'damp-wood': 2 }],
    ['a knife and two torches', { knife: 1, torch: 2 }],
    ['"1. нож\n2. компас"', { knife: 1, compass: 1 }],
    ['Нож. Вода 2. Компас.', { knife: 1, water: 2, compass: 1 }],
    ['вода 0', {}],
    ['ничего', {}],
  ])('%s', (text, items) => {
    const { items: found, unknown } = cell('Вещи', text);
    expect([found, unknown]).toEqual([items, []]);
  });

  test.each([
    ['ржавая фляга', 'waterskin'],
    ['нож (тупой, без ножен)', 'knife'],
    ['кампас', 'compass'],
    ['каменный нож', 'knife'],
    ['много воды', 'water'],
    ['лук и стрелы', undefined],
  ])('%s is never taken for an item without a question', (text, likeliest) => {
    const { items, unknown } = cell('Вещи', text);
    expect([items, unknown.map(({ name, maybe }) => [name, maybe[0]])]).toEqual([{}, [[text, likeliest]]]);
  });

  test('one question serves every form of a name, under its plainest', () => {
    expect(read('Имя;Вещи\nИва;2 медных амулета\nЛис;медный амулет\n').strangeThings).toMatchObject([
      { name: 'медный амулет' },
    ]);
  });

  test('come from several lists, from columns of counts, and from the rows below', () => {
    const party = read('Имя;Оружие;Припасы;Вода;Компас\nИва;нож;мясо 2;3;да\n;;факел;;\nЛис;;;0;нет\n');
    expect(party.wanderers.map(({ items }) => items)).toEqual([
      { knife: 1, meat: 2, water: 3, compass: 1, torch: 1 },
      {},
    ]);
  });
});

describe('States', () => {
  test.each(['2', '2/4', '2 из 4', 'II', '●●○○', '2 (сильно)'])('%s', (text) => {
    expect(cell('Уст.', text).states).toEqual({ ...WELL, fatigue: 2 });
  });

  test('columns and stage names are the pack’s own', () => {
    const { states } = read('Name,Голод,Sanity\nИва,истощена,Шепот\n', {}, HOUSE).wanderers[0]!;
    expect(states).toEqual({ fatigue: 0, thirst: 0, hunger: 2, disease: 0, wounds: 0, sanity: 2 });
    expect(cell('Голод', 'голодна', HOUSE).states.hunger).toBe(1);
    expect(refusal('Имя;Голод\nИва;4\n', HOUSE)).toMatch(/^Строка 2: .*«Голод».*от 0 до 3 или одно из: сыт, голоден/);
  });

  test('one cell may list them, and what it says besides is kept', () => {
    expect(cell('Состояние', 'Усталость 2, жажда: 1, тревога, хромает', HOUSE)).toMatchObject({
      states: { fatigue: 2, thirst: 1, sanity: 1 },
      remarks: ['хромает'],
      dead: false,
    });
    expect(cell('Статус', 'Погибла').dead).toBe(true);
  });
});

describe('Places', () => {
  test.each([
    '2, -1',
    '2,-1',
    '(2; −1)',
    '2 -1',
    'x=2 y=-1',
    '[2:-1]',
    '2 на восток, 1 на юг',
    '1S 2E',
    'Башня 7 (2, -1)',
  ])('%s', (text) => expect(cell('Место', text).at).toEqual([2, -1]));

  test('a name alone is where another row says, or the Guide does, and a guess is owned up to', () => {
    const text = 'Имя;Где\nИва;Старый мост\nЛис;в Пристанище\nГрач;Родник (1, 0)\nСыч;у родника\n';
    expect(read(text).wanderers.map(({ at }) => at)).toEqual([
      [2, 0],
      [0, 0],
      [1, 0],
      [1, 0],
    ]);
    expect(read(text).unlocated.map(({ name }) => name)).toEqual(['в Пристанище', 'Старый мост']);
    expect(read(text, { located: { 'Старый мост': [5, 5] } }).places).toMatchObject([
      { at: [5, 5], name: 'Старый мост', shelter: false },
      { at: [0, 0], shelter: true },
      { at: [1, 0], name: 'Родник', shelter: false },
    ]);
  });

  test('a row of common things is the Shelter’s store', () => {
    const party = read('Имя;Жребий;Место;Вещи\nИва;1;Пристанище (3, 3);\nОбщий запас;;;дрова 9\n');
    expect([party.wanderers.length, party.places]).toEqual([
      1,
      [{ at: [3, 3], shelter: true, items: { wood: 9 }, unknown: [] }],
    ]);
  });
});

test('a column that is not known is kept as a remark, asked about if it holds things, and read as told', () => {
  const text = '№;Персонаж;Игрок;Барахло;Жребий\n1;Ива;Оля;нож;1\n;Ушедшие;;;\n';
  expect(read(text)).toMatchObject({
    wanderers: [{ name: 'Ива', remarks: ['Игрок: Оля', 'Барахло: нож'] }],
    doubts: [{ header: 'Барахло', guess: 'items' }],
    leftOut: ['Ушедшие'],
  });
  const choices = new Map([
    ['Барахло', 'items'],
    ['Игрок', null],
  ]);
  expect(read(text, { choices }).wanderers).toMatchObject([{ items: { knife: 1 }, remarks: [] }]);
});

test('reads what `prival party --json` prints', () => {
  const wanderer = {
    name: 'Ива',
    at: [2, -1],
    fate: 0,
    states: { ...WELL, cold: 2 },
    items: { 'dried-meat': 6, knife: 1 },
  };
  expect(read(JSON.stringify({ day: 9, wanderers: [wanderer] }))).toMatchObject({ day: 9, wanderers: [wanderer] });
});

test.each([
  ['Имя;Усталость\nИва;5\n', /^Строка 2: .*нет стадии «5»/],
  ['Имя;Усталость\nИва;-1\n', /^Строка 2: .*нет стадии «-1»/],
  ['Имя;Жребий\nИва;много\n', /^Строка 2: нужно целое число от 0 до 99/],
  ['Имя;Место\nИва;2.1\n', /^Строка 2: «2.1» — не Место/],
  ['Имя;Место\nИва;2026-01-02\n', /не Место/],
  ['Имя;Место\nИва;1, 2, 3\n', /не Место/],
  ['Имя;Вещи\nИва;вода 1,5\n', /^Строка 2: из «вода 1,5» не понять/],
  ['Имя;Вещи\nИва;2-3 факела\n', /не понять/],
  ['Имя;Вещи\nИва;вода, 3\n', /из «3» не понять/],
  ['Имя;Вещи\nИва;#REF!\n', /из «#REF!» не понять/],
  ['Имя;Жребий\nИва;1\nива;2\n', /^Строка 3: имя «ива» встречается дважды/],
  ['Имя;Жребий\nИва;1\n;2\n', /^Строка 3: у этого странника нет имени/],
  ['Имя;День\nИва;4\nЛис;5\n', /два разных дня: 4 и 5/],
  ['День 0\nИмя;Жребий\nИва;1\n', /от 1 до 9999/],
  ['Имя;Жребий\n', /странников под ним нет/],
  [`Имя;Вещи\nИва;нож\n${';нож, вода\n'.repeat(1500)}`, /больше допустимых 3000/],
  ['Имя;Ива;Лис\nЖребий;1;2\n', /строка на каждого странника/],
  ['Просто текст.', /аблица странников не найдена/],
  [`Имя;Жребий\n${Array.from({ length: 41 }, (_, n) => `Имя ${n};1\n`).join('')}`, /больше допустимых 40/],
])('refuses table %# with its cause', (text, message) => {
  expect(refusal(text)).toMatch(message);
});
