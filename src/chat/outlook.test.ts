import { expect, test } from 'vitest';
import { useLocations } from '../store/testing/locations.ts';
import { TEST_PACK } from '../wastes/testing/pack.ts';
import { OASIS } from '../wastes/testing/table.ts';
import { chatWorld } from './testing/party.ts';

const locations = useLocations();

const both = (en: string, ru: string) => ({ en, ru });
const outcome = { text: both('It passes.', 'Обошлось.') };
const story = (effects: object, more: object = {}, ...others: object[]) => ({
  title: both('A Passer-by', 'Прохожий'),
  trigger: 'day',
  when: { flags: ['never'] },
  scenes: {
    start: {
      text: both('He stops.', 'Он останавливается.'),
      possibilities: [{ text: both('Listen', 'Выслушать'), outcome: effects }, ...others],
    },
  },
  ...more,
});
const fated = { text: both('Call him by name', 'Окликнуть по имени'), fate: true, chance: 3, spend: { wood: 1 } };
const infamous = { text: both('Scowl', 'Нахмуриться'), needs: { maxReputation: -1 }, outcome: {} };

const pack = {
  ...TEST_PACK,
  pacing: { ...TEST_PACK.pacing, dayBattlePercent: 0, nightBattlePercent: 0 },
  rules: { ...TEST_PACK.rules, coldRise: 0 },
  recipes: Object.fromEntries(
    Object.entries({ furs: 1, spear: 1, torch: 1, basket: 1, club: 1, compass: 5 }).map(([makes, wood]) => [
      makes,
      { makes, from: { wood } },
    ]),
  ),
  structures: { hut: { name: both('hut', 'хижина'), steps: 2, cost: { wood: 1 }, warm: true } },
  settlers: {
    tihon: { name: both('Tikhon', 'Тихон'), gender: 'masculine' },
    ida: {
      name: both('Ida', 'Ида'),
      gender: 'feminine',
      text: both('A weaver.', 'Ткачиха.'),
      skill: 'gather',
      wish: { text: both('To hear a song.', 'Услышать песню.'), when: { flags: ['sung'] } },
    },
  },
  hardships: {
    frost: {
      title: both('Frost', 'Мороз'),
      warning: 2,
      days: 2,
      answers: [
        { text: both('Furs', 'Меха'), needs: { property: 'warm' }, outcome },
        { text: both('Stand Guard', 'Стоять на Страже'), needs: { did: ['guard'], structures: ['hut'] }, outcome },
      ],
      otherwise: { ...outcome, states: { cold: 1 } },
    },
  },
  aims: {
    home: {
      title: both('A Home', 'Свой дом'),
      text: both('Settle.', 'Осесть.'),
      flag: 'homely',
      steps: [{ text: both('Build a hut', 'Построить хижину'), when: { structures: ['hut'] } }],
      ending: both('The end.', 'Конец.'),
    },
  },
  landmarks: { mill: { name: both('mill', 'мельница'), terrain: ['plain'] } },
  stories: {
    omen: story({ set: ['homely'] }, { announces: 'frost', rumour: 'mill' }),
    tihon: story({ settler: 'tihon' }),
    ida: story({ settler: 'ida', reputation: -2 }),
    song: story({ set: ['sung'], reputation: 3 }, {}, { ...fated, outcome: { text: 'SECRET' }, failure: {} }, infamous),
  },
};

const AROUND = { north: [0, 1], south: [0, -1], east: [1, 0], west: [-1, 0] };

async function lone(language: string) {
  const world = await chatWorld(locations.folder());
  const places = [
    { ...OASIS, terrain: 'plain', landmark: null, cold: false, shelter: true },
    ...Object.values(AROUND).map((at) => ({ at, landmark: at[1] === 1 ? 'mill' : null, name: 'Скрипучая' })),
  ];
  const gm = await world.found({ pack, land: 'seeded', places, publish: 'auto', resolveWhenReady: true });
  const iva = world.user(11, 'Ива', language);
  await gm.admit(iva, 'Ива', { at: [0, 0], items: { knife: 1, wood: 4 } });
  const tell = (id: string) => gm.play({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: id } });
  const hear = (id: string) => tell(id).then(() => iva.press(/^1\./));
  return { gm, iva, tell, hear };
}

test.each([
  {
    language: 'en',
    ahead: [
      '⚠️ Frost — in 2 days (days 3–4): no answer yet',
      '🚩 A Home 0/1. Next: Build a hut',
      '🧭 Rumour: Скрипучая (0, 1)',
    ],
    prepare: 'Frost: how to meet it',
    answers: '▫️ Furs — something is missing\n▫️ Stand Guard — something is missing\nWith no answer, each day: Cold +1.',
    best: /now\nFurs\. ❗ Against “Frost”\. Keeps off a cold night\.\nIt takes 1 bundle of wood\.\nHut\. ❗/,
    near: /One find away\nCompass\. Keeps you on course\.\nYou lack 1 bundle of wood\. Try here: Extract\./,
    more: ['2 more', 'Basket. Gather +1.', 'Club'],
    craft: ['Morning', 'Craft', 'Furs', 'Hand in'],
    taken: 'Frost: these orders meet it with “Furs”.',
    ready: '✅ Frost — today: ready',
  },
  {
    language: 'ru',
    ahead: [
      '⚠️ Мороз — через 2 дня (дни 3–4): вы не готовы',
      '🚩 Свой дом 0/1. Дальше: Построить хижину',
      '🧭 По слухам: Скрипучая (0, 1)',
    ],
    prepare: 'Мороз: как подготовиться',
    answers: '▫️ Меха — чего-то не хватает\n▫️ Стоять на Страже — чего-то не хватает\nИначе каждый день: Холод +1.',
    best: /сейчас\nМеха\. ❗ К невзгоде «Мороз»\. Спасает от ночного холода\.\nУйдёт: 1 вязанка дров\.\nХижина\. ❗/,
    near: /одной находки\nКомпас\. Не даёт сбиться с пути\.\nНужно добыть вязанку дров\. Поищите здесь: Добыча\./,
    more: ['Ещё 2', 'Корзина. Собирание +1.', 'Дубина'],
    craft: ['Утро', 'Изготовление', 'Меха', 'Подать'],
    taken: 'Мороз: с такой заявкой сработает способ «Меха».',
    ready: '✅ Мороз — сегодня: готово',
  },
])('W9.5, W9.6 in $language, Today looks ahead, and leads to what is worth making for it', async (say) => {
  const { gm, iva, hear } = await lone(say.language);
  const [more, folded, bettered] = say.more as [string, string, string];
  const today = await hear('omen');
  expect(today).toContain(say.ahead.join('\n'));
  expect(today).not.toContain(say.answers);
  expect(await iva.press('🧭')).toContain('Скрипучая (0, 1)');
  expect(iva.offered('🥾')).toBe(true);

  await iva.say('/today');
  expect(await iva.press(say.prepare)).toContain(say.answers);
  const few = await iva.press('🛠');
  expect(few).toMatch(say.best);
  expect(few).toMatch(say.near);
  const all = await iva.press(more);
  expect([few, all].map((text) => [text.includes(folded), text.includes(bettered)])).toEqual([
    [false, false],
    [true, false],
  ]);
  expect(await iva.say('/make')).toBe(few);

  for (const _day of [1, 2]) await gm.play({ type: 'hand-in', wanderer: 'w1', sheet: {} });
  expect(iva.messages().at(-1)!.text).toContain(say.answers);
  const [slot, craft, furs, handIn] = say.craft as [string, string, string, string];
  await iva.press('📝', slot, craft);
  expect(iva.labels()[0]).toBe(furs);
  expect(await iva.press(furs)).toContain(say.taken);
  await iva.press(handIn);
  expect(iva.messages().at(-1)!.text).toContain(say.ready);
  expect(iva.messages().at(-1)!.text).not.toContain('▫️');
});

test.each([
  {
    language: 'en',
    reputation: 'Reputation −2. People speak ill of you.',
    settlers: 'Tikhon\nIda: Gather +1 · Wish: “To hear a song”. Once it is met: +2.\nA weaver.',
    scene: '2. Scowl\nfor your ill name',
    fate: '✨ A Fate would open: Call him by name\n67% to succeed (Chance 3) · uses 1 bundle of wood',
    met: 'Ida: Gather +2 · Wish met: “To hear a song”.\n',
    order: ['Ida · Gather +2', 'Gather', 'Whatever', 'Hand in'],
  },
  {
    language: 'ru',
    reputation: 'Молва −2. О вас говорят дурно.',
    settlers: 'Тихон\nИда: Собирание +1 · Мечта: «Услышать песню». Сбудется — будет +2.\nТкачиха.',
    scene: '2. Нахмуриться\nза дурную Молву',
    fate: '✨ Жребий откроет: Окликнуть по имени\nудача 67% (Шанс 3) · уйдёт: 1 вязанка дров',
    met: 'Ида: Собирание +2 · Мечта сбылась: «Услышать песню».\n',
    order: ['Ида · Собирание +2', 'Собирание', 'Что попадётся', 'Подать'],
  },
])('W6.6, W9.3, W10.3 in $language: settlers, reputation, and what a Fate would open', async (say) => {
  const { gm, iva, tell, hear } = await lone(say.language);
  await hear('tihon');
  await hear('ida');
  const me = await iva.say('/me');
  for (const part of [say.reputation, say.settlers]) expect(me).toContain(part);

  await tell('song');
  const scene = iva.news();
  for (const part of [say.scene, say.fate]) expect(scene).toContain(part);
  expect(scene).not.toContain('SECRET');
  await iva.press(/^1\./);
  expect(await iva.say('/place')).toContain(say.met);

  // The order goes to her, though the settler before her has none.
  await iva.say('/orders');
  await iva.press(...say.order);
  const { entries } = await gm.client().must('GET', `${gm.path}/journal?limit=500`);
  expect(entries.flatMap(({ event }) => (event.type === 'worked' ? event.skill : []))).toEqual([2]);

  await gm.play({ type: 'configure', settings: { options: { reputation: 'off', skills: 'off' } } });
  expect(await iva.say('/me')).not.toMatch(/Reputation|Молва|Wish|Мечта|\+2/);
});

test('W9.6 an aim that is reached heads Today, until the campaign ends', async () => {
  const { gm, iva } = await lone('en');
  const build = { build: 'hut' };
  await gm.play({ type: 'hand-in', wanderer: 'w1', sheet: { actions: [build, build] } });
  expect(iva.messages().at(-1)!.text).toMatch(/^🏁 Aim reached: “A Home”/);
  expect(iva.offered('End the campaign')).toBe(false);
  await gm.play({ type: 'end', aim: 'home' });
  await iva.say('/today');
  expect(iva.messages().at(-1)!.text).toMatch(/^[^🏁]*The end\./u);
});

test('W9.8: /today shows an opportunity with its stakes, and the sheet’s buttons order it', async () => {
  const { gm, iva } = await lone('en');
  const fish = { name: 'Bail out the pond', text: 'Backs stick out of it.', effort: 'heavy' };
  const opportunities = { fish: { ...fish, weight: 10, outcome: { gain: { meat: 5 }, states: { fatigue: 1 } } } };
  const pacing = { ...pack.pacing, opportunityPercent: 100 };
  await gm.play({ type: 'change-pack', pack: { ...pack, opportunities, pacing } });
  await gm.play({ type: 'configure', settings: { options: { opportunities: 'on' }, duties: { stories: 'auto' } } });
  for (const _day of [1, 2]) await gm.play({ type: 'resolve-day', force: true });
  expect(await iva.say('/today')).toContain(
    '👣 Bail out the pond. Backs stick out of it. Heavy Action: meat +5, Fatigue +1.',
  );
  for (const label of ['Orders', 'Morning']) await iva.press(label);
  expect(await iva.press('Bail out the pond')).toMatch(/Morning: Bail out the pond.*meat \+5/s);
});

test('W8.1: the sheet gives the odds of an attack by day, once the app sends the creatures', async () => {
  const { gm, iva } = await lone('en');
  const pacing = { ...pack.pacing, dayBattlePercent: 30 };
  for (const _day of [1, 2, 3]) await gm.play({ type: 'resolve-day', force: true });
  await gm.play({ type: 'change-pack', pack: { ...pack, pacing } });
  await gm.play({ type: 'configure', settings: { options: { tricks: 'on' }, duties: { creatures: 'human' } } });
  expect(await iva.say('/orders')).not.toContain('may attack');
  await gm.play({ type: 'configure', settings: { duties: { creatures: 'auto' } } });
  expect(await iva.say('/orders')).toContain('Something may attack by day (up to 30%)');
});
