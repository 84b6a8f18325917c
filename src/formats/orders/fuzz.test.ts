import fc from 'fast-check';
import { expect, it } from 'vitest';
import { orderSheetSchema } from '../../wastes/model/orders.ts';
import { standardPack } from '../wastes-pack/standard.ts';
import { type Answers, readOrders, type Scene, wordQuestion } from './index.ts';
import { meaningOf, postsIn } from './testing/score.ts';

const scene = { pack: standardPack() };
const settings = { seed: 6, numRuns: Number(process.env.ORDERS_RUNS ?? 300) };
const tuning = postsIn('tuning.yaml');
const plain = fc.constantFrom(...tuning.filter(({ sheet, post }) => sheet && !/[[>*~|`]/.test(post)));
const anyPost = fc.constantFrom(...tuning.map(({ post }) => post).filter((post) => !/[[~]/.test(post)));

function read(post: string, within: Scene = scene, answers: Answers = {}) {
  const reading = readOrders(post, within, answers);
  if (!reading.ok) throw new Error(reading.refusal.code);
  return reading.value;
}

it('answers any heap of words with worded questions, and a sheet that has a legal shape', () => {
  const words = [...new Set(tuning.flatMap(({ post }) => post.split(' '))), '__proto__', 'constructor', '9'.repeat(30)];
  const piece = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...words) },
    fc.constantFrom('\n', '\n\n', ',', ':', '«', '"', '[/quote]', '~~'),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  const seen = { sheets: 0, questions: 0 };
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    const { sheet, questions } = read(pieces.join(' '));
    for (const question of questions) expect(wordQuestion(question, 'ru')).not.toMatch(/undefined|^«» /);
    seen.questions += questions.length;
    seen.sheets += Number(Object.keys(sheet).length > 0);
    expect(orderSheetSchema.parse(sheet)).toEqual(sheet);
    expect(sheet.actions?.length ?? 0).toBeLessThanOrEqual(sheet.leg ? 0 : 3);
  });
  fc.assert(property, settings);
  expect(seen.questions).toBeGreaterThan(settings.numRuns / 2);
  expect(seen.sheets).toBeGreaterThan(settings.numRuns / 50);
});

it('reads a post the same however it is typed, and whatever it quotes or strikes out', () => {
  const twins: Record<string, string> = { а: 'a', е: 'e', о: 'o', р: 'p', с: 'c', у: 'y' };
  const disguise = fc.constantFrom<(post: string, other: string) => string>(
    (post) => post.toUpperCase(),
    (post) => post.replaceAll('ё', 'е'),
    (post) => post.normalize('NFD'),
    (post) => post.replace(/(?<=[а-я])[аеорсу](?!\p{M})/gu, (letter) => twins[letter]!),
    (post) => post.replaceAll(' ', '\u00a0 ').replaceAll('\n', ' \r\n'),
    (post) => post.replace(/\p{L}{5,}/gu, '[b]$&[/b]'),
    (post) => post.replace(/\p{L}{5,}/gu, '**$&**'),
    (post, other) => `[quote=Ждан]${other}[/quote]${post}`,
    (post, other) => `${other.replace(/^/gm, '> ')}\n\n${post}`,
    (post, other) => `${post}\n[s]${other}[/s]`,
  );
  expect.assertions(2 * settings.numRuns);
  const property = fc.property(plain, disguise, anyPost, ({ post, sheet }, typed, other) => {
    const reading = read(typed(post, other));
    expect(reading.questions).toEqual([]);
    expect(meaningOf(reading.sheet)).toEqual(meaningOf(sheet!));
  });
  fc.assert(property, settings);
});

it('never takes an order that is denied, hedged, or given for another day or by another person', () => {
  const order = fc.constantFrom(
    'охочусь',
    'строю хижину',
    'иду на север',
    'пью 2 воды',
    'I hunt',
    'I go north',
    'I eat meat',
  );
  const frame = fc.constantFrom<(order: string) => string>(
    (words) => (words.startsWith('I') ? words.replace('I', "I won't") : `не ${words}`),
    (words) => `если повезёт, ${words}`,
    (words) => `${words}, if I can`,
    (words) => `может быть, ${words}`,
    (words) => `${words} или нет`,
    (words) => `${words}?`,
    (words) => `завтра ${words}`,
    (words) => `Ждан пишет: ${words}`,
    (words) => `«${words}», — сказал Ждан`,
    (words) => `${words}. Шучу`,
  );
  const around = fc.constantFrom('', 'Ночью сплю.\n', 'Ветер стих. ', 'Лекарство 1.\n');
  let unasked = 0;
  const property = fc.property(around, frame, order, (before, framed, words) => {
    const { sheet, questions } = read(before + framed(words));
    const isTaken = /hunt|hut|north|meat|"drink":2/.test(JSON.stringify(sheet));
    expect(isTaken && questions.length === 0).toBe(false);
    unasked += Number(questions.length === 0);
  });
  expect.assertions(settings.numRuns + 1);
  fc.assert(property, settings);
  expect(unasked).toBeGreaterThan(0);
});

it('settles any question with any of its choices, and keeps the sheet legal', () => {
  const campaign = { guided: true, at: [0, 0], home: null, places: [], yesterday: undefined } as const;
  const guided = { ...scene, campaign };
  let taps = 0;
  for (const { post } of [...tuning, ...postsIn('forum.yaml')].filter(({ ask }) => ask)) {
    const { questions } = read(post, guided);
    for (const { id, choices, code } of questions) {
      expect(choices.length > 0, post).toBe(code !== 'no-orders');
      for (const choice of choices) {
        const after = read(post, guided, { [id]: choice.id });
        const open = after.questions.map((question) => question.id);
        expect(open, `${post}: ${choice.id}`).not.toContain(id);
        if (choice.kind === 'reading' || choice.kind === 'own') expect(open.length).toBeLessThan(questions.length);
        expect(orderSheetSchema.safeParse(after.sheet).success, `${post}: ${choice.id}`).toBe(true);
        taps++;
      }
    }
  }
  expect(taps).toBeGreaterThan(300);
});
