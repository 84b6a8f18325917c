import { describe, expect, it } from 'vitest';
import { wordRefusal } from '../../text/refusal.ts';
import { Names } from '../../text/wastes/names.ts';
import { wordSheet } from '../../text/wastes/orders.ts';
import type { OrderSheet } from '../../wastes/model/orders.ts';
import { englishNoun, russianNoun } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import { decodeText } from '../decode.ts';
import { encodeAs } from '../testing/encodings.ts';
import { standardPack } from '../wastes-pack/standard.ts';
import { ORDERS_REFUSALS, readOrders, type Scene, wordQuestion } from './index.ts';
import { meaningOf } from './testing/score.ts';

const pack = standardPack();
const campaign: Scene = {
  pack,
  author: 'w1',
  wanderers: [
    { id: 'w1', name: 'Ива' },
    { id: 'w2', name: 'Ждан' },
  ],
  settlers: [
    { id: 's1', name: { ru: 'Агата', en: 'Agatha' } },
    { id: 's2', name: 'Ефим' },
  ],
};

function read(post: string, scene: Scene = { pack }) {
  const reading = readOrders(post, scene);
  if (!reading.ok) throw new Error(reading.refusal.code);
  return reading.value;
}

function sheetOf(post: string, scene?: Scene) {
  const { sheet, questions } = read(post, scene);
  expect(questions, String(post)).toEqual([]);
  return sheet;
}

describe('the sheet', () => {
  it('holds only what was ordered', () => {
    expect(sheetOf('иду на север')).toStrictEqual({ leg: 'north' });
    expect(sheetOf('вода х2')).toStrictEqual({ drink: 2 });
    expect(sheetOf('Днём охочусь')).toStrictEqual({ actions: ['rest', 'hunt'] });
  });

  it.each(['ru', 'en'] as const)('reads back a sheet as the app words it, in %s', (language) => {
    const sheets: OrderSheet[] = [
      { actions: ['hunt', { kindle: 2 }, 'sleep'], fire: { night: 1 }, drink: 1, eat: ['meat', 'roots'], medicine: 1 },
      { actions: [{ sortie: 'west' }, { extract: 'stone' }, 'guard'], drink: 0, eat: [] },
      { actions: [{ craft: 'spyglass' }, { build: 'rain-catcher' }, 'treat'], settlers: [{ action: 'gather' }] },
      { leg: 'south', double: true, fire: { night: 3 } },
    ];
    for (const sheet of sheets)
      expect(meaningOf(sheetOf(wordSheet(sheet, new Names(language, pack)).join('\n')))).toEqual(meaningOf(sheet));
  });

  it('W6.2: knows every recipe and structure of the pack by its name', () => {
    for (const [id, { name }] of Object.entries(pack.items).filter(([item]) => pack.recipes[item]))
      for (const post of [`Утром делаю ${russianNoun(name).acc}`, `Morning: craft ${englishNoun(name).name}`])
        expect(sheetOf(post)).toEqual({ actions: [{ craft: id }] });
    for (const [id, { name }] of Object.entries(pack.structures))
      for (const post of [`Утро: постройка ${russianNoun(name).gen}`, `Morning: build a ${englishNoun(name).name}`])
        expect(sheetOf(post)).toEqual({ actions: [{ build: id }] });
  });

  it('declines a name that the Guide gave in one form, and asks about one that two things share', () => {
    const items = { ...pack.items, pot: { name: 'Медный котелок', weight: 9 }, twin: { name: 'факел', weight: 1 } };
    const recipes = { ...pack.recipes, pot: { makes: 'pot', count: 1, from: {} } };
    const scene = { pack: { ...pack, items, recipes } };
    expect(sheetOf('Утром займусь изготовлением медного котелка', scene)).toEqual({ actions: [{ craft: 'pot' }] });
    expect(read('Утром делаю факел', scene).questions).toMatchObject([{ code: 'what-to-make' }]);
  });
});

describe('in a campaign', () => {
  it.each<[string, OrderSheet]>([
    ['Ива утром охотится, днём отдыхает. Ждан идёт на север.', { actions: ['hunt', 'rest'] }],
    ['Ива: охота, сбор, сон', { actions: ['hunt', 'gather', 'sleep'] }],
    ['Утром лечу Ждана', { actions: [{ treat: 'w2' }] }],
    ['Утром охочусь с Жданом', { actions: ['hunt'] }],
    [
      'Агата собирает воду. Ефиму велю сторожить.',
      {
        settlers: [
          { settler: 's1', action: { gather: 'water' } },
          { settler: 's2', action: 'guard' },
        ],
      },
    ],
    ['Agatha: hunt', { settlers: [{ settler: 's1', action: 'hunt' }] }],
    ['Поселенцы охотятся', { settlers: [{ action: 'hunt' }, { action: 'hunt' }] }],
  ])('%s', (post, sheet) => expect(sheetOf(post, campaign)).toEqual(sheet));

  it.each([
    'Ждан: иду на север',
    'Ждан:\n1. Охота\n2. Отдых\n3. Сон',
    'Ждан, вода х2',
    'Утром лечу Агату',
    'Утром лечу себя и Ждана',
    'Агата и Ефим охотятся',
  ])('asks about %j', (post) => expect(read(post, campaign).questions).not.toEqual([]));
});

describe('a question', () => {
  it.each([
    ['Утром охочусь. Днём сбор или разведка.', 'alternative', 'Днём сбор или разведка', undefined],
    ['Охота, сбор, отдых, Разведка', 'too-many-actions', 'Разведка', 'W3.1'],
    ['[b]Иду на Северо-Восток[/b]', 'diagonal', 'Иду на Северо-Восток', 'W7.1'],
    ['Утром охочусь, ночью не сплю', 'contradiction', 'ночью не сплю', undefined],
    ['не буду охотиться', 'only-denial', 'не буду охотиться', undefined],
    ['\x1b[32mhunt or rest\x1b[0m\x07', 'alternative', 'hunt or rest', undefined],
    ['Drink 4 water', 'over-daily-limit', 'Drink 4 water', 'W3.5'],
    ['Иду на юг, днём охочусь', 'leg-and-actions', 'Иду на юг … днём охочусь', 'W7.2'],
  ])('quotes the words as typed (%#)', (post, code, quote, rule) => {
    const { questions } = read(post);
    expect(questions.map((question) => [question.code, question.quote, question.rule])).toEqual([[code, quote, rule]]);
    expect(wordQuestion(questions[0]!, 'ru')).toContain(`«${quote}»`);
    expect(wordQuestion(questions[0]!, 'en')).toContain(`“${quote}”`);
  });

  it('shows only the start of a long sentence', () => {
    const [question] = read('ветер '.repeat(101)).questions;
    expect(question?.code).toBe('long-sentence');
    expect(wordQuestion(question!, 'ru')).toContain(`«${'ветер '.repeat(50)}…»`);
  });
});

describe('narration', () => {
  it('is what is left without the orders, the headings and what is quoted or struck out', () => {
    const post =
      '[quote]Все на север![/quote][i]Ветер стих.[/i] Небо светлеет. [s]Мне страшно.[/s]\nЗаявка:\nУтро: охота\nВода х2\n«Удачи», — сказал старик.';
    expect(read(post)).toMatchObject({
      sheet: { actions: ['hunt'], drink: 2 },
      questions: [],
      narration: 'Ветер стих. Небо светлеет.\n«Удачи», — сказал старик.',
    });
  });

  it('keeps a denial', () => {
    expect(read('Охотиться не буду. Иду на юг.')).toMatchObject({ questions: [], narration: 'Охотиться не буду.' });
  });

  it('is all of a post that orders nothing', () => {
    expect(read('Ветер стих.')).toMatchObject({ questions: [{ code: 'no-orders' }], narration: 'Ветер стих.' });
  });
});

describe('a file', () => {
  it('reads the same from Windows', () => {
    const post = '1. Охота\r\n2. Делаю копьё\r\n3. Сон\r\n';
    const sheet = { actions: ['hunt', { craft: 'spear' }, 'sleep'] };
    expect(sheetOf(decodeText(encodeAs('windows-1251', post)).value)).toEqual(sheet);
    expect(sheetOf(decodeText(Buffer.from(`\ufeff${post}`, 'utf16le')).value)).toEqual(sheet);
  });

  it('is read up to the limit, and refused past it', () => {
    const longest = 'Иду на юг.'.padEnd(LIMITS.post, ' ');
    expect(sheetOf(longest)).toEqual({ leg: 'south' });
    const refused = readOrders(`${longest}.`, { pack });
    expect(!refused.ok && wordRefusal(ORDERS_REFUSALS, refused.refusal, 'en').message).toContain('10,000 characters');
  });
});
