import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, checkScreen, screenshot, see } from './support/browser.ts';
import { newGuide, sheetOf, submit } from './support/desk.ts';
import { confirmAll, openForumReport, pasteThread } from './support/forum.ts';
import { setStage } from './support/stage.ts';
import { arrange, atTheSheet, eventsOf, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

test('a player types orders, answers a question, and sees the forecast before anything counts', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  const box = page.getByRole('dialog');
  await button(page, 'Type or paste').click();
  await box.getByLabel('The post').fill('Morning: rest or guard');
  await see(box, '“Morning: rest or guard”: which of these do you choose?');
  expect(await button(box, 'Hand in these orders').count()).toBe(0);
  await checkScreen(page, 'paste-question');
  await box.getByRole('radio', { name: 'Morning: Guard' }).check();
  await button(box, 'Hand in these orders').waitFor();

  await box.getByLabel('The post').fill('Morning: guard. I eat nothing.');
  await button(box, 'Adjust on the sheet').click();
  await button(page, /^Morning Guard/i).waitFor();
  expect((await viewOf(page)).wanderers[0]!.sheet).toBeNull();

  await button(page, 'Type or paste').click();
  await box.getByLabel('The post').fill('The wind drops <script>.\nI rest all day and eat nothing.');
  await see(box, 'Eat: nothing');
  await button(box, 'Hunger 0 → 1').waitFor();
  await checkScreen(page, 'paste-understood');
  await button(box, 'Hand in these orders').click();
  await seeDay(page, 2);
  expect((await viewOf(page)).wanderers[0]!.body.states.hunger).toBe(1);
  await expect
    .poll(() => eventsOf(page))
    .toContainEqual(
      expect.objectContaining({ type: 'posted', day: 1, wanderer: 'w1', text: 'The wind drops <script>.' }),
    );
});

test('the Guide pastes a thread, settles a line, confirms everyone at once and copies the report', async () => {
  const page = await newGuide(browser, server.hostLink, { language: 'ru', screen: 'phone' });
  for (const name of ['Агата', 'Борис', 'Тихон'])
    await arrange(page, { type: 'join', name, gender: 'masculine', outfit: { items: { water: 3 } } });
  // A hunt that stirred something up would hold the day for the Guide's word (W1.1).
  await arrange(page, { type: 'paint', places: [{ at: [0, 0], barren: true }] });
  await arrange(page, { type: 'write', to: ['w2'], text: 'ШЁПОТ' });
  const stranger =
    'tiho_88\nСообщений: 3\n\nВетер стих. Отдаю Агате 2 воды. Пока Борис спит, краду у него копьё. Отдых, отдых, сон.';
  const thread = `${readFileSync('examples/thread.txt', 'utf8')}\n${stranger}`;
  const box = await pasteThread(page, thread);
  await see(box, 'Ночь: Стража');
  await screenshot(page, 'paste-thread-stranger');
  await box.getByRole('radio', { name: 'Тихон' }).check();
  await button(box, 'Подтвердить 2 из 3').waitFor();
  await box.getByRole('radio', { name: 'Записка Проводнику' }).scrollIntoViewIfNeeded();
  await checkScreen(page, 'paste-thread');
  await box.getByRole('radio', { name: 'Записка Проводнику' }).check();

  await page.reload();
  await button(page, 'Вставить посты').click();
  await confirmAll(page);
  await expect.poll(async () => (await viewOf(page)).day).toBe(2);
  const { wanderers, roster } = await viewOf(page);
  expect(wanderers.map(({ yesterday }) => yesterday)).toEqual([
    { actions: [{ gather: 'roots' }, { gather: 'roots' }, 'sleep'] },
    { actions: ['rest', 'hunt', 'guard'], drink: 2 },
    { actions: ['rest', 'rest', 'sleep'] },
  ]);
  expect(roster[2]!.aliases).toEqual(['tiho_88']);
  const events = await eventsOf(page);
  expect(events).toContainEqual(expect.objectContaining({ type: 'items-moved', cause: 'handed', wanderer: 'w3' }));
  expect(events).toContainEqual(expect.objectContaining({ type: 'posted', audience: 'all', text: 'Ветер стих.' }));
  expect(events).toContainEqual(expect.objectContaining({ audience: ['w3'], text: expect.stringContaining('краду') }));

  await page.goto(page.url().replace(/\/desk.*/, '/journal'));
  const copied = await openForumReport(page);
  await expect.poll(copied).toMatch(/\[b\]Агата\[\/b\][\s\S]*Состояния:[\s\S]*\[b\]Борис\[\/b\][\s\S]*Вещи:/);
  expect(await copied()).not.toMatch(/ШЁПОТ|краду/);
  await screenshot(page, 'forum-report');
  await page.getByRole('radio', { name: 'Лично: Борис' }).check();
  await expect.poll(copied).toContain('ШЁПОТ');
});

test('the Guide gives a wanderer another name, and chooses whose a post with no name is', async () => {
  const page = await newGuide(browser, server.hostLink, { language: 'en', screen: 'desktop' });
  for (const name of ['Ash', 'Wren', 'Moss']) await arrange(page, { type: 'join', name, gender: 'feminine' });
  await button(page, /^Wren/).click();
  await button(page, 'Other names').click();
  await sheetOf(page).getByLabel('One to a line').fill('birdie');
  await submit(page, 'Save');
  await page.keyboard.press('Escape');
  const thread = 'I go north.\n\nbirdie\nMorning: hunt. If it rains, I rest in the afternoon.';
  const box = await pasteThread(page, thread);
  await box.getByRole('radio', { name: 'Ash', exact: true }).check();
  await see(box, 'Leg north');
  await screenshot(page, 'paste-thread-desktop');
  await confirmAll(page);
  expect((await viewOf(page)).wanderers.map(({ sheet }) => sheet)).toEqual([
    { leg: 'north' },
    { actions: ['hunt', { own: 'If it rains, I rest in the afternoon' }] },
    null,
  ]);
  await see(await pasteThread(page, thread), 'Already in');
});
