import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Change } from '../src/wastes/model/commands.ts';
import { button, checkScreen, openScreen, see } from './support/browser.ts';
import { closeSheet, openFromMenu } from './support/campaign.ts';
import { setStage } from './support/stage.ts';
import { arrange, atTheSheet, chooseAction, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const overrule = (page: Page, change: Change) => arrange(page, { type: 'overrule', reason: 'So it is', change });
const give = (page: Page, item: string, count: number) =>
  overrule(page, { type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item, count });
const bodyOf = async (page: Page) => (await viewOf(page)).wanderers[0]!.body;

test('W6.2, W6.5, W3.6: a craft, a settler’s work and a fast come out as the forecast said', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  await give(page, 'fibre', 9);
  await arrange(page, { type: 'add-settler', wanderer: 'w1', name: 'Moth', gender: 'feminine' });
  await button(page, /^Morning /i).click();
  await button(page.getByRole('dialog'), /^Craft /).click();
  await checkScreen(page, 'recipes');
  await button(page.getByRole('dialog'), /^Rope /).click();
  await chooseAction(page, 'Moth', 'Gather');
  await page.getByText('Meals:').click();
  await page.getByRole('switch', { name: 'Choose what to eat' }).check();
  await see(page, 'Hunger 0 → 1');
  await checkScreen(page, 'orders-in-full');
  await button(page, /^Hunger/)
    .last()
    .click();
  await see(page.getByRole('dialog'), 'daily need');
  await checkScreen(page, 'state-explained');
  await closeSheet(page);

  await button(page, 'Hand in the orders').click();
  await seeDay(page, 2);
  const { states, items } = await bodyOf(page);
  expect(states.hunger).toBe(1);
  expect(items).toContainEqual({ item: 'rope', count: 1 });
  await openScreen(page, 'Journal');
  await see(page, /Moth .*gather/);
});

test('W7.2, W7.4: a double Leg is ordered by the compass', async () => {
  const page = await atTheSheet(browser, server.hostLink, { theme: 'dark' });
  await give(page, 'compass', 1);
  await page.getByRole('radio', { name: 'Take a Leg' }).check();
  await page.getByRole('radio', { name: /^To the west/ }).check();
  await page.getByRole('switch', { name: /^A double Leg/ }).check();
  await checkScreen(page, 'leg');
  await button(page, 'Hand in the orders').click();
  await seeDay(page, 2);
  expect((await bodyOf(page)).at).toEqual([-2, 0]);
});

test('W4.2, W10.2: a barred Action is bought with a Fate, but not without its words, and is not bought again unasked', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  await overrule(page, { type: 'state', wanderer: 'w1', state: 'wounds', stage: 3 });
  await chooseAction(page, 'Morning', 'Extract');
  await page.getByRole('switch', { name: /^Do it anyway/ }).check();
  await button(page, 'Hand in the orders').click();
  await button(page.locator('.toast'), 'Rule W10.2').waitFor();
  await checkScreen(page, 'refusal');
  await page.getByLabel('How does it happen?').fill('Through gritted teeth.');
  await button(page, 'Hand in the orders').click();
  await button(page, 'Repeat yesterday’s orders').waitFor();
  expect((await bodyOf(page)).fate).toBe(2);
  expect(await page.getByRole('switch', { name: /^Do it anyway/ }).isChecked()).toBe(false);
});

test('W4.8, W10.3: the risk of death is shown beforehand, and a Fate cheats the Death Die', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  await give(page, 'dried-meat', 0);
  await overrule(page, { type: 'state', wanderer: 'w1', state: 'hunger', stage: 4 });
  await see(page.locator('.action-bar'), '17%');
  await checkScreen(page, 'deadly-forecast');
  // Half of the die's faces stop the day to offer a Fate.
  for (let day = 1; day < 40 && (await viewOf(page)).prompts.length === 0; day++)
    await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: {} });
  await button(page, 'Cheat it, for a Fate').waitFor();
  await checkScreen(page, 'death-die');
  await button(page, 'Cheat it, for a Fate').click();
  await page.getByLabel('How does it happen?').fill('A crust in the lining.');
  await button(page, 'Spend a Fate').click();
  await see(page, '2 Fates');
  expect(await bodyOf(page)).toMatchObject({ death: null, out: false });

  await openFromMenu(page, 'Rules');
  await page.getByLabel('Find a rule').fill('W4.3');
  await see(page, 'Fatigue from work grows with the work done');
});
