import { describe, expect, it } from 'vitest';
import { readBestiary } from './bestiary-file.ts';
import { readPantry } from './pantry-file.ts';

const HONEY = { name: 'Мёд', flavors: { sweet: 2, salty: 1 } };
const TOAD = { name: 'Bog Toad', hp: 8 };
const placeOf = ({ refusal }) => [refusal?.code, refusal?.params?.line];

describe('a typed list of ingredients', () => {
  it.each([
    '- Мёд: сладкий 2, солёный 1',
    '• Мёд (сладкий 2, солёный 1)',
    '1. Мёд [2к4 1к6]',
    '12) Мёд - Сладкий-2, Солёный-1;',
    '* **Мёд** — 2 сладкий, 1 солёный.',
    '- [ ] [[Мёд]] = сладкий 2 / солёный',
    'Мёд сладкий 2 солёный 1',
    'Мёд Сладкий: 2, Солёный: 1',
    'Мёд Сладкий (2), Солёный (1)',
    'Мёд 2к4 1к6',
    'Мёд, сладкий 2, солёный 1',
    'Мёд,"Сладкий 2, Солёный 1"',
    '"Мёд — сладкий 2, солёный 1"',
    'Мёд;Сладкий 2;Солёный 1',
    '| Мёд | Сладкий 2, Солёный 1 |',
    '# Кладовая\n\nИнгредиенты:\n- Мёд: сладкий 2, солёный 1\n\n---',
  ])('reads %j', (text) => {
    expect(readPantry(text).value).toMatchObject({ entries: [HONEY], leftOut: [] });
  });

  it.each([
    ['Rock salt Bitter 1', 'Rock salt', { bitter: 1 }],
    ['Sea salt: 2 bitter', 'Sea salt', { bitter: 2 }],
    ['# Pantry\nSalt: Salty 2', 'Salt', { salty: 2 }],
    ['Перец горький: 2к8', 'Перец горький', { bitter: 2 }],
    ['Кислый щавель кислый 2', 'Кислый щавель', { sour: 2 }],
    ['Гриб-зонтик (сушёный) — мясной/пряный 2', 'Гриб-зонтик (сушёный)', { savory: 2 }],
    ['Зелье 2: странный', 'Зелье 2', { weird: 1 }],
  ])('finds where the name ends in %j', (text, name, flavors) => {
    expect(readPantry(text).value.entries).toEqual([{ name, flavors }]);
  });

  it.each(['Мёд: 2к4 1к6 — тает во рту', 'Мёд — сладкий 2, солёный 1 (тает во рту)', 'Мёд\t2к4 1к6\tтает во рту'])(
    'keeps the note of %j',
    (text) => {
      expect(readPantry(text).value.entries).toEqual([{ ...HONEY, note: 'тает во рту' }]);
    },
  );

  it('names the titles and prose that it leaves out', () => {
    expect(readPantry('Моя кладовая\nМёд: 2к4 1к6\n\nБолото\nТина: к20').value.leftOut).toEqual([
      'Моя кладовая',
      'Болото',
    ]);
  });

  it.each([
    ['unreadable-line', 'Язык — кеслый 1, странный 1'],
    ['unreadable-line', 'Язык кеслый 1, странный 1'],
    ['unreadable-line', 'Язык кеслый 1 странный 1'],
    ['unreadable-line', 'Язык: кислый 1, сранный 1'],
    ['unreadable-line', 'Язык: кислый 1 — сранный 1'],
    ['unreadable-line', 'Язык кислый, странный'],
    ['unreadable-line', 'Язык'],
    ['unreadable-line', 'Язык: кислый 1\tочень, странный 1'],
    ['unreadable-line', 'странный 1'],
    ['bad-strength', 'Язык: кислый 4'],
  ])('refuses with %s the line %j', (code, line) => {
    expect(placeOf(readPantry(`Мёд: 2к4\n${line}\nТина: к20`))).toEqual([code, 2]);
  });
});

describe('columns of flavors and strengths', () => {
  it.each([
    'Название;Вкус;Сила;Вкус;Сила\nМёд;Сладкий;2;Солёный;1',
    'Название;Вкус;Вкус 2\nМёд;Сладкий 2;Солёный',
    'Название;Вкус;Сила;Второй вкус\nМёд;Сладкий;2;Солёный',
    'Name,Flavor 1,Flavor 2,Flavor 3,Strength 1,Strength 2,Strength 3\nМёд,Salty,Sweet,,1,2,',
    'Название;Вкусы;Сила\nМёд;Солёный, сладкий;1, 2',
    'Название;Вкусы;Сила\nМёд;Сладкий 2, солёный 1;3',
    '[{"name": "Мёд", "primaryFlavor": "sweet", "primaryStrength": 2, "secondaryFlavor": "salty"}]',
    '[{"name": "Мёд", "flavors": [{"id": 7, "type": "sweet", "value": 2}, {"id": 8, "type": "salty", "value": 1}]}]',
    '[{"creature": "Оса", "harvest": [{"name": "Мёд", "flavors": "2d4 d6"}]}, {"name": "Уж", "hp": 2}]',
    '[{"name": "Мёд", "flavors": [{"strength": 2, "die": "d4", "name": "Sweet"}, "d6"]}]',
    '{"Мёд": {"sweet": 2, "salty": 1}}',
    '## Мёд\n\n**Вкусы:** сладкий 2, солёный 1',
  ])('reads %j', (text) => {
    expect(readPantry(text).value).toMatchObject({ entries: [HONEY], doubts: [] });
  });

  it.each([
    ['unpaired-strength', 'Название;Вкусы;Сила\nМёд;Сладкий, солёный;3'],
    ['unpaired-strength', 'Название;Вкус;Сила;Вкус 2;Сила 2\nМёд;Сладкий;2;;1'],
    ['flavors-disagree', 'Название;Вкус;Сила\nМёд;Сладкий 2;3'],
    ['repeated-flavor', 'Название;Вкус;Вкус 2\nМёд;Сладкий;Сладкий'],
    ['bad-strength', 'Название;Вкус;Сила\nМёд;Сладкий;много'],
  ])('refuses with %s (%#)', (code, text) => {
    expect(placeOf(readPantry(text))).toEqual([code, 2]);
  });
});

describe('a column that is left out', () => {
  const text = '№;Название;Вкус;Крепость;Послевкусие;Где растёт;Цена\n1;Мёд;Сладкий;2;солёный;в скалах;3';

  it('is doubted if it looks like data', () => {
    expect(readPantry(text).value.doubts).toEqual([
      { header: 'Крепость', sample: '2', guess: 'strength' },
      { header: 'Послевкусие', sample: 'солёный', guess: 'flavors' },
      { header: 'Где растёт', sample: 'в скалах', guess: 'note' },
    ]);
    expect(readBestiary('Name,HP,Max,Stress\nToad,2,8,3').value.doubts).toMatchObject([{ header: 'Max', guess: 'hp' }]);
  });

  it('is read as its reader says', () => {
    const choices = new Map([
      ['Крепость', 'strength'],
      ['послевкусие', 'flavors'],
      ['Где растёт', null],
    ]);
    expect(readPantry(text, { choices }).value).toMatchObject({ entries: [HONEY], doubts: [] });
    expect(readPantry('name,sweet,slaty\nМёд,2,1', { choices: new Map([['slaty', 'salty']]) }).value.entries).toEqual([
      HONEY,
    ]);
    expect(readBestiary('Name,HP,\nBog Toad,2,8', { choices: new Map([['#3', 'hp']]) }).value.creatures).toEqual([
      TOAD,
    ]);
  });
});

describe('F8.1 a feature', () => {
  const read = (cell) => readPantry(`Name;Flavors;Feature\nМёд;2d4;${cell}`);

  it.each([
    ['Glows in the dark.', { kind: 'text', text: 'Glows in the dark.' }],
    ['Glow: sheds light', { kind: 'text', name: 'Glow', text: 'sheds light' }],
    ['Последняя кость', { kind: 'last-die' }],
    ['+1 токен', { kind: 'tokens', amount: 1 }],
    ['Too strong', { kind: 'text', text: 'Too strong' }],
    [
      'Жар (слишком сильно 12, Стресс): жжётся',
      { kind: 'too-strong', from: 12, track: 'stress', name: 'Жар', text: 'жжётся' },
    ],
  ])('is read from %j', (cell, property) => {
    expect(read(cell).value.entries[0].properties).toEqual([property]);
  });

  it.each(['[tokens +9]', '[rating -2]', 'Жар [слишком сильно]'])('is refused as %j', (cell) => {
    expect(placeOf(read(cell))).toEqual(['bad-property', 2]);
  });

  it('is read from another tool, with a description in HTML', () => {
    const system = {
      flavors: '2d4 d6',
      description: '<p>Thick &amp; dark.</p>',
      feature: { name: 'Glow', description: 'Shines' },
    };
    expect(readPantry(JSON.stringify({ name: 'Мёд', system })).value.entries).toEqual([
      { ...HONEY, note: 'Thick & dark.', properties: [{ kind: 'text', name: 'Glow', text: 'Shines' }] },
    ]);
  });
});

describe('creatures', () => {
  it.each([
    '- Bog Toad: 8',
    '1. Bog Toad — 8 ПЗ',
    'Ранг 1\nBog Toad (HP 8)',
    'Bog Toad 8',
    '"Bog Toad",8',
    'HP;Name;№\n;;Tier 1\n8;Bog Toad;1\n0;;2',
    'Name: Bog Toad\nHP: 8',
    '### Bog Toad\nСложность: 12, ПЗ: 8, Стресс: 3',
    '---\nname: Bog Toad\nhp: 8\n---\n# BOG TOAD\n**HP:** 8',
    '## Bog Toad\n### Stats\n- **Hit Points** 8\n- **Stress** 3',
    '# Bog Toad\n\n| Difficulty | HP |\n|---|---|\n| 13 | 8 |',
    'Some notes\n\nBOG TOAD\nTier 7 Bruiser\nIt croaks.\nDifficulty: 13 | Thresholds: 8/15 | HP: 8',
    '---\ntags: [session]\n---\n# Bog Toad\nhp:: 8\n```dataview\nLIST\n```',
    '---\nhp: 8\n---\n# Bog Toad',
    '{"name": "Bog Toad", "stats": {"hp": 8}, "attack": {"name": "Tongue"}, "loot": ["a coin"], "ingredients": 2}',
  ])('are read from %j', (text) => {
    expect(readBestiary(text).value.creatures).toEqual([TOAD]);
  });

  it.each([
    '# A\n**HP:** 1\n## Features\n*Leap - Action:* far\n# B\n**HP:** 2',
    '```daggerheart\nname: A\nhp: 1\n```\ntext\n```statblock\nname: B\nhp: 2\n```',
    '---\nname: A\nhp: 1\n---\nname: B\nhp: 2',
    'Имя: A\nЗдоровье: 1\n\nИмя: B\nЗдоровье: 2',
    'Name;HP;Stress\nSwamp:;;\nA;1;1\n== Caves ==\nB;2;1',
  ])('are read one after another from %j', (text) => {
    expect(readBestiary(text).value.creatures).toEqual([
      { name: 'A', hp: 1 },
      { name: 'B', hp: 2 },
    ]);
  });

  it('are told from the blocks that have no Hit Points, which are named', () => {
    const text = '# A\nHP: 1\n# Cliff\nTier: 2\n```daggerheart\nname: Bog\ntier: 1\n```';
    expect(readBestiary(text).value).toMatchObject({ creatures: [{ name: 'A' }], leftOut: ['Bog', 'Cliff'] });
  });

  it('take the name of a note that gives none', () => {
    expect(readBestiary('---\nhp: 8\n---\nWet.', { fileName: 'vault/Bog Toad.md' }).value.creatures).toEqual([TOAD]);
  });

  it('stand under bare titles only where those divide the table from its top', () => {
    expect(readBestiary('Name,HP\nSwamp,\nToad,8\nCaves,\nBat,2').value.leftOut).toEqual(['Swamp', 'Caves']);
    expect(placeOf(readBestiary('Name,HP\nNewt,\nToad,8\nBat,2'))).toEqual(['bad-number', 2]);
  });

  it.each([
    ['bad-number', 3, '# A\nHP: 1\n# B\nHP: many'],
    ['unreadable-line', 2, 'Newt: 3\nToad, tier 1, 8'],
    ['bad-number', 6, '# Notes\n\ntext\n\n```daggerheart\nname: A\nhp: many\n```'],
    ['no-name', 3, '# A\nHP: 1\nHP: 2'],
  ])('are refused with %s at line %s', (code, line, text) => {
    expect(placeOf(readBestiary(text))).toEqual([code, line]);
  });

  it.each([
    JSON.stringify([
      { ...TOAD, ingredients: [{ name: 'Мёд', flavorProfiles: [{ name: 'Sweet', strength: 2 }, 'salty'] }] },
    ]),
    'Name;HP;Добыча\nBog Toad;8;Мёд (сладкий 2, солёный 1)',
  ])('F4.2 bring their harvest (%#)', (text) => {
    expect(readBestiary(text).value.creatures).toEqual([{ ...TOAD, harvest: [HONEY] }]);
  });
});
