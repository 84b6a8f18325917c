import { expect, test } from 'vitest';
import { button, checkScreen, newPerson, see } from './support/browser.ts';
import { openTab, sheetOf } from './support/desk.ts';
import { confirmAll, openForumReport, pasteThread } from './support/forum.ts';
import { moveIn } from './support/party.ts';
import { enterChapterB } from './support/rulebook.ts';
import { ruleOn } from './support/rulings.ts';
import { setStage } from './support/stage.ts';
import { seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const THREAD = `Ярина
Сообщений: 124
Отправлено: 25.12.2026 14:03

Утром рыбачу. Днём отдыхаю. Ночью сплю.

Седой
Сообщений: 37
Отправлено: 25.12.2026 15:40

[quote="Ярина"]Утром рыбачу.[/quote]
Утром приручаю шакала. Днём отдыхаю. Ночью сплю.

Мара
Сообщений: 58
Отправлено: 25.12.2026 18:21

Утром и днём отдыхаю, ночью сплю.
`;

test('a Guide moves in on day 47, enters their own chapter, pastes the thread, rules on it and copies the report', async () => {
  const guide = await newPerson(browser, { language: 'ru' });
  await guide.context().grantPermissions(['clipboard-read', 'clipboard-write']);

  await moveIn(guide, server.hostLink, () => checkScreen(guide, 'moving-in-question'));
  await seeDay(guide, 47);
  await see(guide, 'С 47-го дня кампания продолжается здесь. Странники: Ярина, Седой и Мара.');
  expect(await guide.locator('.report > li').count()).toBe(1);
  const { wanderers } = await viewOf(guide);
  expect(
    wanderers.map(({ body }) => [body.at, body.fate, body.states.hunger, body.items.map(({ item }) => item)]),
  ).toEqual([
    [[0, 0], 2, 1, ['knife', 'water', 'dried-meat', 'hide']],
    [[0, 0], 3, 0, ['spear', 'torch', 'wood']],
    [[2, -1], 0, 2, ['compass', 'waterskin']],
  ]);

  await enterChapterB(guide, 'ru');
  await openTab(guide, 'День');

  const cards = await pasteThread(guide, THREAD);
  await see(cards, 'Утро: Рыбалка');
  await cards.getByRole('radio', { name: 'Своими словами: утро', exact: true }).check();
  await confirmAll(guide);

  await ruleOn(guide, /приручаю шакала/i, { effort: 'simple', text: 'Шакал берёт мясо с руки.', open: true });
  await seeDay(guide, 48);

  const preview = await openForumReport(guide);
  await expect.poll(preview).toContain('День 47');
  await button(sheetOf(guide), 'Скопировать').click();
  await expect.poll(() => guide.evaluate(() => navigator.clipboard.readText())).toBe(await preview());
  const [, ...parts] = (await preview()).split(/\[b\](?=(?:Ярина|Седой|Мара)\[\/b\])/);
  expect(parts.map((part) => part.match(/^\p{L}+/u)?.[0])).toEqual(['Ярина', 'Седой', 'Мара']);
  expect(parts[0]).toMatch(/Рыбалка.*Не хватает вещи: снасть/);
  expect(parts[1]).toContain('Шакал берёт мясо с руки.');
  // Nobody had a fire that night, so the Guide's own State has risen for all, and is shown by its stage's name.
  for (const part of parts) expect(part).toContain('Рассудок: тревога');
  expect(parts[2]).toContain('бурдюк');
  expect(await preview()).not.toContain('[b]Ярина, Седой и Мара[/b]');
});
