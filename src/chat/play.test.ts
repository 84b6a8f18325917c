import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STORE_KINDS, useLocations } from '../store/testing/locations.ts';
import { chatWorld, until } from './testing/party.ts';

const locations = useLocations();

const story = (title: string, text: string, more: object = {}) => ({
  kind: 'scenes',
  title,
  scenes: {
    start: {
      text,
      possibilities: [
        { text: 'Пройти мимо', outcome: { text: 'Ничего не случилось.' } },
        { text: 'Заглянуть внутрь', outcome: { text: 'Там лежал компас.' } },
        { text: 'Позвать хозяина', fate: true, outcome: { text: 'Хозяин отозвался.' } },
      ],
    },
  },
  ...more,
});

/** Ива plays alone in a guided campaign. */
async function lonePlayer(outfit?: object, setup?: object) {
  const world = await chatWorld(locations.folder());
  const gm = await world.found(setup);
  const iva = world.user(11, 'Ива');
  await gm.admit(iva, 'Ива', outfit);
  const overrule = (change: object) =>
    gm.play({ type: 'overrule', change: { wanderer: 'w1', ...change }, reason: 'Так надо' });
  return { world, gm, iva, overrule, body: async () => (await gm.view()).wanderers[0].body };
}

test.each(STORE_KINDS)('on %s, two players live a whole day with a Story and a Battle from Telegram', async (kind) => {
  const world = await chatWorld(await locations.fresh(kind));
  const gm = await world.found();
  const [iva, oleg, group] = [world.user(11, 'Ива'), world.user(12, 'Oleg', 'en'), world.group(-1_000_000_000_500, 7)];
  expect(await gm.linkGroup(group)).toContain('общие вести кампании «Долгий путь»');
  await gm.linkDiscord();
  expect(await gm.admit(iva, 'Ива')).toContain('Напишите заявку');
  expect(await gm.admit(oleg, 'Oleg', { at: [0, 0] })).toContain('Write your orders');
  await gm.play({ type: 'note', text: 'ЗАМЕТКА ведущей' });
  await gm.play({ type: 'write', to: ['w1'], text: 'ШЁПОТ для Ивы' });
  await gm.play({
    type: 'plan',
    wanderer: 'w1',
    slot: 'morning',
    happening: story('Сундук', 'ТАЙНА под камнем.', { private: true }),
  });
  await gm.play({
    type: 'plan',
    wanderer: 'w1',
    slot: 'day',
    happening: { kind: 'battle', foes: ['jackal'] },
  });

  const read = await iva.say('Ветер воет над пустошью.\nУтро: стража\nДень: отдых\nНочь: сон');
  expect(read).toMatch(/Утро: Стража\nДень: Отдых\nНочь: Сон[\s\S]*Ветер воет[\s\S]*Прогноз/);
  expect((await gm.view()).wanderers[0].sheet).toBeNull();
  expect(await iva.press('Подать')).toMatch(/Заявка подана[\s\S]*Ждём: Oleg/);

  await oleg.say('/orders');
  expect(await oleg.press('Morning', 'Scout', 'Fire', /^2$/, 'Done', 'Meals', '💧 2', 'Done')).toMatch(
    /Morning: Scout[\s\S]*Forecast/,
  );
  await oleg.press('Hand in');
  expect((await gm.view()).phase).toBe('resolving');

  expect(iva.news()).toMatch(/Сундук\nТАЙНА под камнем.\n1. Пройти мимо\n/);
  expect(await iva.press('2. Заглянуть')).toMatch(/Там лежал компас[\s\S]*Ваш ход[\s\S]*\d+%/);
  await iva.press('Защи');
  expect(await oleg.press('Defend')).toContain('Oleg');
  const hurt = () => [iva, oleg].find((player) => player.offered('Оставить как есть') || player.offered('Let it be'));
  while (hurt()) await hurt()!.press(/Оставить как есть|Let it be/);
  await oleg.press('Escape');
  await oleg.say('I roll down the slope');
  expect(await iva.press('Ускользнуть')).toContain('Опишите');
  expect(await iva.say('Ныряю в <туман> & исчезаю')).toMatch(/Ныряю в <туман> & исчезаю[\s\S]*День 2/);

  const view = await gm.view();
  expect([view.day, view.phase, view.wanderers[0].body.fate]).toEqual([2, 'orders', 2]);
  expect(oleg.all()).toMatch(/Day 1[\s\S]*Day’s end[\s\S]*Day 2/);
  expect(await oleg.say('/report 1')).toContain('Oleg');
  for (const told of [group.all(), world.discord.posts.join('\n')]) {
    expect(told).toMatch(/Ветер воет[\s\S]*День 1[\s\S]*Утро[\s\S]*шакал[\s\S]*День 2[\s\S]*Ждём заявок: Ива и Oleg/);
  }
  expect(iva.all()).toContain('ШЁПОТ');
  for (const told of [group.all(), world.discord.posts.join(), oleg.all()])
    expect(told).not.toMatch(/ТАЙНА|ШЁПОТ|ЗАМЕТКА|лежал компас/);
  expect(group.messages().filter(({ topic, buttons }) => topic !== 7 || buttons.length > 0)).toEqual([]);
  expect(world.errors()).toEqual([]);
});

test('each doubtful line is settled by one button, and the rest of the post is kept', async () => {
  const { gm, iva } = await lonePlayer();
  await gm.play({ type: 'join', name: 'Тихон', gender: 'masculine' });
  const post = 'Отдаю Тихону 1 воду. Утром приручаю шакала. Днём сбор или разведка. Ночью сторожу.\nофф: всем привет';
  expect(await iva.say(post)).toMatch(/приручаю шакала[\s\S]*Ещё вопросов: 1[\s\S]*Ночь: Стража/);
  expect(await iva.press('Своими словами: утро')).toContain('сбор или разведка');
  expect(await iva.press('День: Разведка')).toMatch(/Тихон получит[\s\S]*Только для Проводника[\s\S]*всем привет/);
  const water = async () =>
    (await gm.view()).wanderers[1].body.items.reduce((sum, { item, count }) => sum + (item === 'water' ? count : 0), 0);
  const before = await water();
  await iva.press('Подать');
  expect((await gm.view()).wanderers[0].sheet).toEqual({
    actions: [{ own: 'Утром приручаю шакала' }, 'scout', 'guard'],
  });
  expect(await water()).toBe(before + 1);
});

test('orders that are unclear are asked about, and quoted or struck-out ones are not one’s own', async () => {
  const { world, gm, iva } = await lonePlayer();
  expect(await iva.say('Иду на северо-восток')).toMatch(/не всё ясно[\s\S]*северо-восток/);
  expect(iva.offered('Подать')).toBe(false);
  const text = 'Иду на север\nИду на запад\nИду на юг';
  const entities = [
    { type: 'blockquote', offset: 0, length: 12 },
    { type: 'strikethrough', offset: 13, length: 12 },
  ];
  expect(await iva.say(text, { entities })).toContain('Переход на юг');
  const stale = iva.pressOf('Подать');
  expect(await iva.say('Как тихо вокруг.')).toContain('не нашёл');
  await iva.press('как рассказ');
  await gm.play({ type: 'resolve-day', force: true });
  expect(await iva.say('/report')).toContain('Как тихо вокруг.');
  world.telegram.push(stale);
  await world.settle();
  expect(iva.news()).toMatch(/^🚫 .*W3\.8/);
  expect((await gm.view()).wanderers[0].body.at).toEqual([0, 0]);
});

test('things are given, stored and taken, and the map leads to a journey', async () => {
  const { world, gm, iva, body } = await lonePlayer({ items: { water: 7, compass: 1, 'dried-meat': 4 } });
  const oleg = world.user(12, 'Олег');
  await gm.admit(oleg, 'Олег', { items: {} });
  expect(await iva.say('/me')).toMatch(/○○○○ Жажда 0[\s\S]*С собой: 7 [\s\S]*Жребии: 3/);
  await iva.press('Это Место', 'Отдать: Олег', 'Вода', /^2$/, 'Назад', 'Положить в запас', 'Вода', /^3$/, 'Назад');
  expect(await iva.press('Взять из запаса', 'Вода', /^1$/, 'Назад')).toMatch(
    /С собой: .*3 .*воды[\s\S]*Общий запас: 2 /,
  );
  expect(await oleg.say('/me')).toMatch(/С собой: 2 .*воды/);

  await gm.play({
    type: 'paint',
    places: [
      { at: [1, 0], terrain: 'swamp' },
      { at: [0, 2], water: true, name: 'Родник' },
      { at: [-1, 0], terrain: 'slopes' },
    ],
  });
  await gm.play({
    type: 'reveal',
    wanderers: ['w1'],
    places: [
      [1, 0],
      [0, 2],
    ],
  });
  const map = await iva.say('/map');
  expect(map).toContain(' 0  ?  ?  ?  ?  @  %  ?  ?  ?');
  expect(map).toContain(' 2  ?  ?  ?  ? ~.  ?  ?  ?  ?');
  expect(await iva.say('/go север')).toContain('два числа');
  expect(await iva.say('/go 0, 2')).toContain('Маршрут: Родник (0, 2)');
  await iva.press('В путь');
  await gm.play({ type: 'resolve-day', force: true });
  expect((await body()).at).toEqual([0, 1]);
  expect(await iva.press('Идти дальше')).toContain('Переход на север');
});

test('W7.1: the chat sets out in place of orders that are in, with a fire, and stays on arrival', async () => {
  const { gm, iva, body } = await lonePlayer({ items: { compass: 1, knife: 1, wood: 3 } }, { resolveWhenReady: false });
  await gm.play({ type: 'hand-in', wanderer: 'w1', sheet: { actions: ['guard'] } });
  expect(await iva.say('/go 0 2')).toMatch(/Костёр будет каждую ночь.*Путь заменит вам заявки с 1-го дня/s);
  await iva.press('В путь вместо');
  await gm.play({ type: 'resolve-day', force: true });
  expect(await iva.press('Идти дальше')).toMatch(/Переход на север.*В костёр \(ночь\)/s);
  await iva.press('Подать');
  await gm.play({ type: 'resolve-day', force: true });
  expect(await body()).toMatchObject({ at: [0, 2], items: expect.arrayContaining([{ item: 'wood', count: 1 }]) });
  expect(await iva.press('📝 Заявка')).toMatch(/Утро: Отдых.*В костёр \(ночь\).*Вчерашний путь не повторяется/s);
});

test('W10.3: Fate buys a possibility, a barred Action, an invention, a settler’s Action and rebirth, each with its words', async () => {
  const { gm, iva, overrule, body } = await lonePlayer({ fate: 9 });
  const spend = async (label: string, words: string) => {
    await iva.press(label);
    return iva.say(words);
  };
  await gm.play({ type: 'happen', wanderers: ['w1'], happening: story('Дом', 'Дверь заперта.') });
  expect(iva.offered('Позвать хозяина')).toBe(false);
  await iva.press('Поступить так');
  expect(await iva.say('я'.repeat(2001))).toContain('Слишком длинно');
  expect(await iva.say('Вспоминаю имя')).toMatch(/Вспоминаю имя.*Хозяин отозвался\./s);

  await gm.play({ type: 'add-settler', wanderer: 'w1', name: 'Фома', gender: 'masculine' });
  await iva.say('/fate');
  expect(await spend('Действие поселенцев', 'Держу речь')).toContain('Держу речь');
  await iva.say('/fate');
  await spend('Своё изобретение', 'Леска из жил');
  await gm.play({ type: 'judge-invention', invention: (await gm.view()).inventions[0].id, item: 'compass' });

  await overrule({ type: 'state', state: 'cold', stage: 3 });
  await iva.say('/orders');
  expect(await iva.press('Поселенец 2', 'Стража', 'Утро', 'Добыча', 'Что попадётся')).toMatch(
    /Поселенец: Стража[\s\S]*Холод/,
  );
  expect(await spend('за Жребий', 'Стискиваю зубы')).toContain('со Жребием');
  expect(await iva.press('Подать')).toContain('Стискиваю зубы');

  await overrule({ type: 'life', alive: false });
  expect(await spend('Перерождение', 'Пепел помнит меня')).toContain('Пепел помнит меня');
  expect((await body()).fate).toBe(4);
});

test('W10.4: Fate is offered after the roll, for a blow dealt, a blow taken and the Death Die', async () => {
  const { gm, iva, overrule } = await lonePlayer({ fate: 50, items: {} });
  const unspent = new Set(['Ударить сильнее', 'Смягчить удар', 'Обмануть кость']);
  // The dice are the campaign's own, so the fight goes on until each offer has come up.
  while (unspent.size > 0) {
    const offer = ['Ударить сильнее', 'Смягчить удар', 'Обмануть кость'].find(iva.offered);
    if (offer && (unspent.delete(offer) || offer === 'Обмануть кость')) {
      await iva.press(offer);
      expect(await iva.say(`Слова: ${offer}`)).toContain(`Слова: ${offer}`);
    } else if (offer) await iva.press('Оставить как есть');
    else if (!iva.offered('Ускользнуть'))
      await gm.play({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['jackal', 'jackal'] } });
    else {
      await overrule({ type: 'state', state: 'wounds', stage: unspent.has('Ударить сильнее') ? 0 : 3 });
      await iva.press(/^Удар/);
    }
  }
});

test('W8.8 a Battle offers its tricks with their odds and their price, and tactics may use them', async () => {
  const { gm, iva, body } = await lonePlayer({ items: { meat: 1, torch: 1 } });
  await gm.play({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['rat', 'rat'] } });
  expect(await iva.say('/today')).toMatch(/Взмах факелом: Отогнать всех \d+%.*уйдёт: 1 факел\nПриманка: Уйти 100%/);
  expect(await iva.press('Приманка')).toContain('Ива швырнула врагу кусок мяса.');
  expect((await body()).items.map(({ item }) => item)).not.toContain('meat');
  await iva.say('/standing');
  await iva.press('Пускать в ход');
  expect((await gm.view()).wanderers[0].person.standing.tactics.tricks).toBe(true);
});

test('standing tactics and a standing Fate are set by buttons, in the language of one’s choice', async () => {
  const { gm, iva } = await lonePlayer();
  await iva.say('/language');
  await iva.press('English');
  await iva.say('/standing');
  await iva.press('Never flee', 'without asking me', 'Cheat death');
  expect(await iva.say('Not today')).toContain('Not today');
  expect((await gm.view()).wanderers[0].person.standing).toMatchObject({
    tactics: { fleeAt: null, auto: true },
    fate: { live: 'Not today' },
  });
});

test('with the app as Guide, an owner links by a deep link, admits a friend and plays on', async () => {
  const world = await chatWorld(locations.folder(), { publicUrl: 'https://prival.example.org' });
  const owner = await world.found(
    { land: 'seeded', tutorial: true, places: [], mode: 'unguided', wanderers: [{ name: 'Ада', gender: 'feminine' }] },
    { role: 'player' },
  );
  const [ada, oleg] = [world.user(10, 'Ада', 'en'), world.user(12, 'Олег')];
  expect(await ada.say('/today')).toContain('This is Prival’s bot');
  const { url } = await owner.client().must('POST', '/api/me/telegram');
  const code = /^https:\/\/t\.me\/prival_test_bot\?start=([\w-]{1,64})$/.exec(url)![1];
  expect(await ada.say(`/start ${code}`)).toContain('Чат привязан');
  expect(await oleg.say(`/start ${code}`)).toContain('Ссылка не работает');
  expect(await ada.say('/web')).toMatch(/https:\/\/prival.example.org\/enter#\w{48}/);

  await oleg.say(`https://prival.example.org/enter#${await owner.invitation()}`);
  await oleg.press('Создать странника');
  await oleg.say('Олег');
  await oleg.press(/^Он$/);
  if ((await owner.view()).roster[1].status === 'applying') await ada.press('Впустить: Олег');

  // Whatever the land brings, the first button is an answer to it.
  for (
    let view = await owner.view();
    view.day < 4 && view.roster.every(({ alive }) => alive);
    view = await owner.view()
  ) {
    const player = view.roster[0].awaited ? ada : oleg;
    await player.say('/today');
    await (player.offered('Заявка') ? player.press('Заявка', 'Подать') : player.press(/^[^✨]/));
  }
  expect(oleg.all()).toContain('День 2');
  for (const command of ['me', 'place', 'map', 'fate', 'standing', 'report', 'campaigns', 'help'])
    expect(await ada.say(`/${command}`)).not.toBe('');

  await oleg.say('/unlink');
  expect(await oleg.press('Отвязать')).toContain('Чат отвязан');
  expect(await oleg.say('/me')).toContain('Это бот «Привала»');
  const seat = await owner.client().must('POST', `${owner.path}/members/m2/link`);
  await oleg.say(seat.url);
  expect(await oleg.say('/me')).toMatch(/^Олег/);

  await owner.client().must('DELETE', '/api/me/other-sessions');
  expect(await ada.say('/me')).toContain('This is Prival’s bot');
});

test('a reminder comes once before the deadline, and only to those who have yet to order', async () => {
  const { world, gm, iva } = await lonePlayer();
  const oleg = world.user(12, 'Олег');
  await gm.admit(oleg, 'Олег');
  await oleg.press('Заявка', 'Подать');
  await gm.play({ type: 'configure', settings: { deadline: { time: '21:00' }, timeZone: 'Europe/Moscow' } });
  const ahead = (await gm.view()).dueAt - 3_600_000 - Date.now();
  expect(iva.all()).not.toContain('Время на исходе');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ahead, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await world.restart();
  await until(() => iva.all().includes('Время на исходе'));
  expect(iva.news()).toMatch(/Время на исходе[\s\S]*Срок: .* 21:00 GMT\+3/);
  await world.restart();
  // A later reminder to someone else shows that the job has gone round again.
  await oleg.press('Отозвать');
  await until(() => oleg.all().includes('Время на исходе'));
  await world.settle();
  expect([iva, oleg].map((player) => player.all().match(/Время на исходе/g)?.length)).toEqual([1, 1]);
  expect(oleg.all().indexOf('Время на исходе')).toBeGreaterThan(oleg.all().indexOf('Заявка подана'));
});

test.each(['ru', 'en'])(
  'pressing buttons at random in %s breaks no limit, and never leaves a player unanswered',
  async (language) => {
    const world = await chatWorld(locations.folder());
    const owner = await world.found({ land: 'seeded', tutorial: true, places: [], mode: 'alone' }, { role: 'player' });
    const ada = world.user(10, 'Ada', language);
    await ada.say((await owner.client().must('POST', '/api/me/telegram')).command);
    await ada.say('/language');
    await ada.press(language === 'en' ? 'English' : 'Русский');
    const commands = ['/today', '/orders', '/place', '/map', '/fate', '/me', '/campaigns'];
    const shown = () => JSON.stringify(ada.messages());
    for (const [step, pick] of fc
      .sample(fc.noBias(fc.nat(9999)), { seed: 6, numRuns: Number(process.env.CHAT_PRESSES ?? 60) })
      .entries()) {
      const labels = ada.labels().filter((label) => !label.startsWith('✓'));
      const label = labels[pick % labels.length];
      const before = shown();
      if (label === 'Отмена' || label === 'Cancel') await ada.say('<i>Ёж</i> & "ёлка"');
      else if (step % 12 === 11) await ada.say(commands[pick % commands.length]!);
      else if (label) await ada.press(label);
      // The same screen again is a fair answer too: its buttons' keys are new.
      expect(shown(), `after ${label}`).not.toBe(before);
    }
    expect(world.errors()).toEqual([]);
  },
);
