import { expect, test } from 'vitest';
import { checkScreen, newPerson, see } from './support/browser.ts';
import { moveIn } from './support/party.ts';
import { setStage } from './support/stage.ts';
import { seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

test('a Guide brings the campaign that they run on a forum', async () => {
  const guide = await newPerson(browser, { language: 'ru' });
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
  await checkScreen(guide, 'moved-in');
});
