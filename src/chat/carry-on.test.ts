import { expect, test } from 'vitest';
import { hostedGames } from '../campaign/games/registry.ts';
import { perform } from '../campaign/live/aside.ts';
import { deny } from '../campaign/refusals.ts';
import { useLocations } from '../store/testing/locations.ts';
import { OASIS } from '../wastes/testing/table.ts';
import { chatWorld, until } from './testing/party.ts';

const locations = useLocations();

const GUARD = { actions: ['guard'], fire: { night: 1 } };
const CARRY_ON = /Повторять, пока всё тихо|Carry on until/;

/** Ива has stood guard for a day, and has the sheet of day 2 before her. `aside` runs before each task of a thread. */
async function secondDay({ language = 'ru', wood = 20, aside = (_count: number): unknown => null } = {}) {
  const tasks = { count: 0 };
  const games = hostedGames();
  async function run(task) {
    await aside(++tasks.count);
    return perform(games, task);
  }
  const world = await chatWorld(locations.folder(), { pool: { run, close() {} } });
  const gm = await world.found({ places: [{ ...OASIS, shelter: true }], publish: 'auto', resolveWhenReady: true });
  const iva = world.user(11, 'Ива', language);
  await gm.admit(iva, 'Ива', { items: { knife: 1, 'dried-meat': 1, wood } });
  await iva.say('/orders');
  expect(iva.labels().join()).not.toMatch(CARRY_ON);
  await gm.play({ type: 'hand-in', wanderer: 'w1', sheet: GUARD });
  await iva.say('/orders');
  const before = iva.messages().length;
  const since = () => iva.messages().slice(before);
  return { world, gm, iva, tasks, since, day: async () => (await gm.view()).day };
}

test('a quiet week is one report and one card, its forecasts are made aside, and a second tap adds nothing', async () => {
  const { world, gm, iva, tasks, since, day } = await secondDay();
  const group = world.group();
  await gm.linkGroup(group);
  const tap = iva.pressOf(CARRY_ON);
  for (const each of [tap, tap]) world.telegram.push(each);
  await world.settle();
  const [report, card, ...more] = since();
  expect(report!.text.split('\n').filter(Boolean)).toEqual([
    'Долгий путь',
    'Дни 2–8. Ива стояла на страже. Костёр и еда обошлись в 7 вязанок дров.',
    '⏸ Прошла неделя. Пора оглядеться.',
    'Любой день целиком — по команде вроде /report 2.',
  ]);
  expect([card!.text.split('\n')[0], more, await day(), tasks.count]).toEqual(['Долгий путь · День 9', [], 9, 7]);
  await until(() => world.telegram.toasts.join().includes('устарела'));
  expect(await iva.say('/report 5')).toMatch(/День 5[\s\S]*Утро/);
  expect(group.news().match(/Долгий путь · День \d/g)).toHaveLength(7);
});

test('it stops at a Story, whose scene comes once, with its buttons', async () => {
  const { gm, iva, since, day } = await secondDay({ language: 'en' });
  const possibilities = [{ text: 'Wave back.', outcome: { text: 'She is gone.' } }];
  const happening = { kind: 'scenes', title: 'A Rider', scenes: { start: { text: 'She waves.', possibilities } } };
  await gm.play({ type: 'plan', wanderer: 'w1', day: 5, slot: 'morning', happening });
  await iva.press(CARRY_ON);
  expect(since().map(({ text }) => text)).toEqual([
    expect.stringMatching(
      /Days 2–4\. \S+ stood guard\. Fire and meals took 3 bundles of wood\.\s+⏸ Something has happened\./,
    ),
    expect.stringMatching(/^A Rider\nShe waves\./),
  ]);
  expect(await iva.press('Wave back')).toContain('She is gone.');
  expect(await day()).toBe(6);
});

test('what stopped it is told, and a new warning stops it before the day that it is about', async () => {
  const { gm, iva, day } = await secondDay({ wood: 6 });
  await gm.play({ type: 'plan', wanderer: 'w1', day: 3, slot: 'day', happening: { kind: 'theft', units: 1 } });
  expect(await iva.press(CARRY_ON)).toMatch(/Дни 2–3. Ива стояла на страже.*День 3.*стащили.*Случилось важное/s);
  expect(await iva.press('Заявка', CARRY_ON)).toMatch(/Дни 4–6.*— предупреждение\.\n.*Нечем топить\. \(W5\.2\)/s);
  expect(await day()).toBe(7);
});

test('a forecast that cannot be had ends the run, and keeps the days before it', async () => {
  const { iva, day } = await secondDay({ aside: (count) => count === 2 && deny('too-costly') });
  expect(await iva.press(CARRY_ON)).toMatch(/Дни 2–3[\s\S]*Прогноз на сегодня составить не удалось/);
  expect(await day()).toBe(4);
});

test('in mid-run nothing is stored, and orders from the web app wait for its end and are refused as late', async () => {
  let goOn = () => {};
  const held = new Promise<void>((resolve) => (goOn = resolve));
  const { world, gm, iva, tasks, day } = await secondDay({ aside: (count) => count === 3 && held });
  const stored = () => world.server.store.run((database) => database.selectFrom('events').select('seq').execute());
  const before = await stored();
  const campaign = await world.server.campaigns.open(gm.id);
  world.telegram.push(iva.pressOf(CARRY_ON));
  await until(() => tasks.count === 3);
  const command = { type: 'hand-in', wanderer: 'w1', day: 2, sheet: {} };
  const late = gm.client().call('POST', `${gm.path}/commands`, { id: 'from-the-web', command });
  await until(() => campaign.queued > 1);
  expect([await stored(), await world.waiting()]).toEqual([before, []]);
  goOn();
  expect((await late).error.code).toBe('wrong-day');
  await world.settle();
  expect(await day()).toBe(9);
});

test('a tap that comes again after a crash plays nothing twice, and a card that the web app overtook plays nothing', async () => {
  const { world, gm, iva, day } = await secondDay();
  const { store } = world.server;
  const records = await store.run((database) => database.selectFrom('records').selectAll().execute());
  const tap = world.telegram.push(iva.pressOf(CARRY_ON));
  await world.settle();
  // As if the server had died after the days' commit, and before the bot's own.
  await store.run(async (database) => {
    await database.deleteFrom('records').execute();
    await database.insertInto('records').values(records).execute();
  });
  await world.restart(() => world.telegram.updates.push(tap));
  await world.settle();
  expect([await day(), iva.all().match(/Дни \d/g), world.telegram.toasts]).toEqual([9, ['Дни 2'], []]);

  await iva.say('/orders');
  const old = iva.pressOf(CARRY_ON);
  await gm.play({ type: 'hand-in', wanderer: 'w1', sheet: GUARD });
  iva.news();
  world.telegram.push(old);
  await world.settle();
  expect([await day(), iva.news()]).toEqual([10, expect.stringMatching(/^🚫 /)]);
});
