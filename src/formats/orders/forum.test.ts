import { describe, expect, it } from 'vitest';
import { Names } from '../../text/wastes/names.ts';
import type { OrderSheet } from '../../wastes/model/orders.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { standardPack } from '../wastes-pack/standard.ts';
import { type Answers, readOrders, readPosts, type Scene, splitThread, wordChoice } from './index.ts';
import { fixtureText } from './testing/score.ts';

const pack = standardPack();
const wanderers = [
  { id: 'w1', name: 'Агата', aliases: ['agata_77'] },
  { id: 'w2', name: 'Борис' },
  { id: 'w3', name: 'Тихон' },
];
const yesterday: OrderSheet = { actions: ['hunt', 'rest', 'guard'], drink: 1 };
const places = [{ name: 'Кривой Утёс', at: [0, 1] }] as const;
const campaign = { guided: true, at: [0, 0], home: [-3, 0], places, yesterday } as const;
const scene: Scene = { pack, author: 'w1', wanderers, settlers: [], campaign };
const names = new Names(
  'ru',
  pack,
  wanderers.map((each) => ({ ...each, gender: 'masculine' })),
);

function read(post: string, within: Scene = scene, answers: Answers = {}) {
  const reading = readOrders(post, within, answers);
  if (!reading.ok) throw new Error(reading.refusal.code);
  return reading.value;
}

function clear(post: string, within: Scene = scene) {
  const reading = read(post, within);
  expect(reading.questions.map(({ quote }) => quote)).toEqual([]);
  return reading;
}

/** Taps the button with this label under the post's one question. */
function tap(post: string, label: string) {
  const { questions } = read(post);
  expect(questions).toHaveLength(1);
  const { id, choices } = questions[0]!;
  const labels = choices.map((choice) => wordChoice(choice, names));
  expect(labels).toContain(label);
  const reading = read(post, scene, { [id]: choices[labels.indexOf(label)]!.id });
  expect(reading.questions).toEqual([]);
  return reading;
}

function thread(text: string) {
  const posters = splitThread(text, wanderers);
  if (!posters.ok) throw new Error(posters.refusal.code);
  return posters.value.map(({ name, author, posts }) => {
    const reading = readPosts(posts, { ...scene, author });
    if (!reading.ok) throw new Error(reading.refusal.code);
    const { sheet, questions } = reading.value;
    return [author ?? name, questions.length > 0 ? questions.map(({ quote }) => quote) : sheet];
  });
}

describe('a thread', () => {
  it('gives each author their last word', () => {
    expect(thread(fixtureText('thread.txt'))).toEqual([
      ['w1', { actions: [{ gather: 'roots' }, { gather: 'roots' }, 'sleep'] }],
      ['w2', { actions: ['rest', 'hunt', 'guard'], drink: 2 }],
    ]);
  });

  it.each([
    'agata_77\nИду на юг\n\nБОРИС\nИду на север',
    '[b]Агата[/b]\nИду на юг\n\n**Борис**\nИду на север',
    'Агата: иду на юг\nБорис: иду на север',
    'Агата\nИду на юг\n14:03\nБорис\nИду на север\n14:05',
    'Агата, [25.12.2026 14:03]\nИду на юг\n\nБорис, [25.12.2026 15:00]\nИду на север',
    '[25.12.2026 14:03] Агата: Иду на юг\n[25.12.2026 14:05] Борис: Иду на север',
    'Агата — Сегодня, в 14:03\nИду на юг\nБорис — Сегодня, в 14:05\nИду на север',
    'Сообщение Агата » Пт дек 25, 2026 2:03 pm\nИду на юг\nВернуться к началу\nСообщение Борис » 25 дек 2026, 15:40\nИду на север',
    'Поделиться1 2026-12-25 14:03:11\nАвтор: Агата\nСтранница\nЗарегистрирован: 2026-01-02\nСообщений: 5\nИду на юг\n+1\nПоделиться2 2026-12-25 15:03:11\nАвтор: Борис\nНовичок\nСообщений: 7\nИду на север',
    'Агата\nИду на юг\n[quote]\nБорис\nИду на запад\n[/quote]\n\nБорис\nАгата писал(а):\nИду на юг\nИду на север',
    'Агата\nСообщений: 5\n\nИду на юг\n_________________\nНочью не сплю\n\nБорис\nСообщений: 6\n\nИду на север',
  ])('is split as forums and chats print it (%#)', (text) => {
    expect(thread(text)).toEqual([
      ['w1', { leg: 'south' }],
      ['w2', { leg: 'north' }],
    ]);
  });

  it.each([
    'Агата\nСообщений: 5\n\nУтром охота\n\nПрохожий\nНовичок\nСообщений: 1\n\nДнём разведка',
    'Агата\nУтром охота\n\nПрохожий\nСообщений: 1\nДнём разведка',
    'Агата, [25.12.2026 14:03]\nУтром охота\nПрохожий, [25.12.2026 14:05]\nДнём разведка',
  ])('keeps a stranger’s post out of the one before it (%#)', (text) => {
    expect(thread(text)).toEqual([
      ['w1', { actions: ['hunt'] }],
      ['Прохожий', { actions: ['rest', 'scout'] }],
    ]);
  });

  it.each<[string, unknown]>([
    ['Днём отдыхаю.', { actions: ['hunt', 'rest', 'sleep'], drink: 2 }],
    ['Спасибо, мастер!', { actions: ['hunt', 'hunt', 'sleep'], drink: 2 }],
    ['Иду на юг.', { leg: 'south' }],
    ['Отдыхаю.', ['Отдыхаю']],
    ['Пью ещё одну воду.', ['Пью ещё одну воду']],
    ['Отмена!', ['Отмена!']],
  ])('reads a later %j against the earlier post', (later, result) => {
    expect(thread(`Агата\nОхота, охота, сон. Вода х2.\n\nАгата\n${later}`)).toEqual([['w1', result]]);
  });

  it('is never read as one post', () => {
    const text = fixtureText('thread.txt');
    expect(read(text, { pack })).toMatchObject({
      sheet: {},
      questions: [{ code: 'several-authors' }, { quote: 'Борис' }],
    });
    expect(read(text).sheet).toEqual({ actions: [{ gather: 'roots' }, { gather: 'roots' }, 'sleep'] });
    expect(read(text).questions).toMatchObject([{ code: 'several-authors', quote: 'Борис' }]);
  });

  it('is refused past its limit', () => {
    expect(splitThread('Агата\n'.repeat(40_000), wanderers)).toMatchObject({ refusal: { code: 'thread-too-long' } });
  });
});

describe('a doubtful line', () => {
  it.each(['Весь день приручаю шакала', 'Весь день ловлю шакала', 'Весь день приручал шакала'])(
    'W3.10: %j becomes an Action in the player’s own words, and never Rest unasked',
    (own) => {
      const post = `${own}. Ночью сплю.`;
      expect(read(post)).toMatchObject({ narration: '', sheet: { actions: ['rest', 'rest', 'sleep'] } });
      expect(tap(post, 'Своими словами: утро и день')).toMatchObject({
        sheet: { actions: [{ own }, { own }, 'sleep'] },
        narration: '',
      });
    },
  );

  it.each([
    'Пока Седой спит, краду у него копьё. Утром отдых, днём отдых, ночью сон.',
    'Пока Седой спит, краду у него копьё.\n\nЗаявка: отдых, отдых, сон',
    'Заявка: отдых, отдых, сон\n\nЗабираю у Бориса копьё.',
    'Заявка: отдых, отдых, сон\n\nАгата украла у Бориса копьё.',
  ])('keeps a theft from the journal until it is settled (%#)', (post) => {
    expect(read(post).narration).toBe('');
    expect(tap(post, 'Записка Проводнику')).toMatchObject({ narration: '', note: expect.stringContaining('копьё') });
    expect(tap(post, 'Рассказ для всех')).toMatchObject({ narration: expect.stringContaining('копьё'), note: '' });
    expect(tap(post, 'Своими словами: ночь').sheet.actions).toEqual([
      'rest',
      'rest',
      { own: expect.stringContaining('копьё') },
    ]);
  });

  it.each<[string, string, OrderSheet]>([
    ['Утром охота, днём сбор или разведка, ночью стража', 'День: Разведка', { actions: ['hunt', 'scout', 'guard'] }],
    ['Иду на север.\nофф: перепутал, мне на юг', 'Переход на юг', { leg: 'south' }],
    ['Иду на север.\nофф: перепутал, мне на юг', 'Не учитывать', { leg: 'north' }],
    ['Иду на северо-восток', 'Переход на восток', { leg: 'east' }],
    ['Охота, рыбалка, отдых', 'Своими словами: день', { actions: ['hunt', { own: 'рыбалка' }, 'rest'] }],
    ['1. Охота\n2. Пою песни\n3. Сон', 'Своими словами: день', { actions: ['hunt', { own: 'Пою песни' }, 'sleep'] }],
    ['Утро: охота и разведка', 'День: Разведка', { actions: ['hunt', 'scout'] }],
    ['Весь день охочусь', 'Утро: Охота; День: Охота; Ночь: Сон', { actions: ['hunt', 'hunt', 'sleep'] }],
    ['Иду на юг, днём охочусь', 'День: Охота', { actions: ['rest', 'hunt'] }],
    ['Иду на юг. Пью немного воды', 'Питьё: 2 меры воды', { leg: 'south', drink: 2 }],
    ['Утром сходил на охоту. Ночью сплю.', 'Утро: Охота', { actions: ['hunt', 'rest', 'sleep'] }],
  ])('%j is settled by %j', (post, label, sheet) => expect(tap(post, label).sheet).toEqual(sheet));

  it('sends a condition to the Guide, and keeps the rest', () => {
    const own = 'Если не найду воды, то днём тоже ищу, а если найду — иду на охоту';
    expect(clear(`Утром ищу воду. ${own}. Ночью сплю.`)).toMatchObject({
      sheet: { actions: [{ gather: 'water' }, { own }, 'sleep'] },
      narration: '',
    });
    expect(clear('Иду на юг. Если увижу волков, вернусь на север.')).toMatchObject({
      sheet: { leg: 'south' },
      note: 'Если увижу волков, вернусь на север',
    });
  });

  it('W3.10: offers nothing that needs a Guide where there is none', () => {
    const { questions } = read('Если повезёт, днём рыбачу', { ...scene, campaign: { ...campaign, guided: false } });
    expect(questions[0]?.choices.map(({ kind }) => kind)).toEqual(['narration', 'skip']);
  });
});

describe('in a campaign', () => {
  it('W9.8: knows each of the day’s opportunities by its name, and no other', () => {
    const shown = (id) => ({ ...scene, campaign: { ...campaign, opportunities: [id] } });
    const misread = Object.entries(scene.pack.opportunities).flatMap(([id, { name }]) =>
      [`Утро: ${name.ru}. День: отдых.`, `Morning: ${name.en}. Day: rest.`].filter((post) => {
        const { sheet, questions } = read(post, shown(id));
        return questions.length > 0 || sheet.actions?.[0] !== id;
      }),
    );
    expect(misread).toEqual([]);
    expect(clear('Утром свалю сухой тополь', shown('dead-poplar')).sheet).toEqual({ actions: ['dead-poplar'] });
    expect(read('Утром свалю сухой тополь', shown('laden-bee')).sheet.actions ?? []).not.toContain('dead-poplar');
  });

  it('W3.3: reads gifts, which are no meal', () => {
    expect(clear('Заявка: отдаю Тихону 2 воды и копьё. Утро — собирательство.')).toMatchObject({
      sheet: { actions: ['gather'] },
      gifts: [
        { to: 'w3', items: { water: 2 } },
        { to: 'w3', items: { spear: 1 } },
      ],
    });
    expect(clear('Отдаю Борису 1 мясо, 2 воды').sheet).toEqual({});
    for (const post of [
      'Не отдаю Тихону 2 воды',
      'Отдаю Седому 2 воды',
      'Отдаю Тихону воду',
      'Завтра отдам Тихону 2 воды',
    ])
      expect(read(post).gifts, post).toEqual([]);
  });

  it.each<[string, OrderSheet]>([
    ['Как вчера.\n\nофф: болею, отпишу художку позже', yesterday],
    ['Всё как вчера, вода х2', { ...yesterday, drink: 2 }],
    ['Как вчера, только днём разведка', { ...yesterday, actions: ['hunt', 'scout', 'guard'] }],
    ['Same as yesterday please', yesterday],
    ['Утром разведка, ночью как вчера', { actions: ['scout', 'rest', 'guard'] }],
  ])('reads %j', (post, sheet) => expect(clear(post).sheet).toEqual(sheet));

  it('W7.1: sets out for the Shelter, or for a Place by its name', () => {
    for (const post of ['Иду в Пристанище', 'Возвращаюсь домой', 'I go back to the Shelter'])
      expect(clear(post)).toMatchObject({ sheet: { leg: 'west' }, destination: [-3, 0] });
    expect(clear('Иду к Кривому Утёсу').sheet).toEqual({ leg: 'north' });
    expect(clear('Иду к Кривому Утёсу').destination).toBeUndefined();
    expect(read('Иду из Пристанища').questions).toHaveLength(1);
  });

  it.each(['Отдаю Тихону 2 воды', 'Как вчера', 'Иду в Пристанище'])('and outside one asks about %j', (post) => {
    expect(read(post, { pack }).questions).toHaveLength(1);
  });
});

describe('what is not an order', () => {
  it('is the prose around marked orders', () => {
    const prose = 'Я иду на север в своих мечтах. Пью воду и точу нож.';
    for (const orders of ['Заявка: охота, отдых, сон', '[spoiler]охота, отдых, сон[/spoiler]'])
      expect(clear(`${prose}\n${orders}`)).toMatchObject({
        sheet: { actions: ['hunt', 'rest', 'sleep'] },
        narration: prose,
      });
    expect(clear(`${prose}\nЗаявка: охота`).sheet.drink).toBeUndefined();
  });

  it('is not a line that only strayed from them', () => {
    expect(clear('Заявка: утром охота\n\nНочью сторожу.\n\nВода х2').sheet).toEqual({
      actions: ['hunt', 'rest', 'guard'],
      drink: 2,
    });
    expect(read('Заявка: утром охота\n\nДнём приручаю шакала.').questions).toHaveLength(1);
    expect(read('Заявка: иду на север\n\nХотя нет, на юг.').questions).toHaveLength(1);
  });

  it.each(['офф: всем привет', '((всем привет))', '[off]всем привет[/off]', 'P.S. всем привет'])(
    '%s is an aside for the Guide',
    (aside) => {
      expect(clear(`Иду на юг. ${aside}`)).toMatchObject({
        sheet: { leg: 'south' },
        narration: '',
        note: 'всем привет',
      });
    },
  );

  it.each([
    'Иду на юг.\n[mask=1]иду на север[/mask]',
    '[glow=red]Иду на юг[/glow]',
    'Ветер стих.\n__________\nИду на юг.',
    'Борис писал(а):\nИду на север.\n\nИду на юг.',
    '[quote:1a="Борис"]Иду на север[/b], вода х3[/quote:1a]Иду на юг.\nОтредактировано Агата (Сегодня 14:05)',
    'Иду на север.\nUPD: иду на юг',
    'Иду на север.\nИзменено: иду на юг',
  ])('leaves the one Leg in %j', (post) => expect(clear(post).sheet).toEqual({ leg: 'south' }));
});

describe('a Guide’s own rules', () => {
  const actions = {
    fish: { name: { ru: 'Рыбалка', en: 'Fishing' }, effort: 'simple', words: ['ловить рыбу'], settlers: true },
    pray: { name: 'Молитва', effort: 'calm' },
    tame: { name: 'Приручение', effort: 'heavy' },
  };
  const tincture = { name: 'настойка', weight: 1, changes: { fatigue: -1 } };
  const house = { ...scene, pack: { ...pack, actions, items: { ...pack.items, tincture } } as Pack };

  it.each([
    ['Утро: рыбалка', 'fish'],
    ['Утром иду на рыбалку', 'fish'],
    ['Утром займусь рыбалкой', 'fish'],
    ['Утром рыбачу', 'fish'],
    ['Утром порыбачу у ручья', 'fish'],
    ['Агата утром рыбачит', 'fish'],
    ['Утром буду рыбачить', 'fish'],
    ['Утром ловлю рыбу', 'fish'],
    ['I fish in the morning', 'fish'],
    ['Утром молюсь', 'pray'],
    ['Утром приручаю', 'tame'],
  ])('knows %j', (post, id) => expect(clear(post, house).sheet).toEqual({ actions: [id] }));

  it('weighs them as any other order', () => {
    expect(clear('Рыбачить не буду. Утром охота.', house).sheet).toEqual({ actions: ['hunt'] });
    expect(clear('Поселенец рыбачит', house).sheet).toEqual({ settlers: [{ action: 'fish' }] });
    expect(read('Поселенец молится', house).questions).toMatchObject([{ code: 'settler-cannot' }]);
    expect(read('Утром молчу', house).sheet).toEqual({});
  });

  it('W3.5: orders a remedy under `eat`, and does not count it as food', () => {
    expect(clear('Ем 3 мяса. Пью настойку.', house).sheet).toEqual({ eat: ['meat', 'meat', 'meat', 'tincture'] });
  });
});
