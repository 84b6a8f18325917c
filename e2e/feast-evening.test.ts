import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { workbook } from '../src/formats/table/testing/workbook.ts';
import { button, checkScreen, type Device, newPerson, openScreen, screenshot, see } from './support/browser.ts';
import { closeSheet, invitationLink, joinCampaign, openFeastDemo } from './support/campaign.ts';
import { sheetOf } from './support/desk.ts';
import { setStage } from './support/stage.ts';

const { server, browser } = await setStage();

/** Counts what a finger does, for the figures in the game master's guide. Typing into a field takes a tap on it. */
class Finger {
  private taps = 0;

  async tap(control: Locator) {
    this.taps++;
    await control.click();
  }

  async type(field: Locator, text: string) {
    await this.tap(field);
    await field.page().keyboard.type(text);
  }

  /** Since the last count. */
  count(): number {
    const { taps } = this;
    this.taps = 0;
    return taps;
  }
}

const card = (page: Page, title: string) =>
  page.locator('section', { has: page.getByRole('heading', { name: title, exact: true }) });

const openDemo = async (device: Device) => openFeastDemo(await newPerson(browser, device), server.hostLink);

test('an evening with no sheets, a workbook, a special ingredient and a typed rating', async () => {
  const gm = await newPerson(browser);
  const finger = new Finger();
  const harvest = async (creature: string) => {
    await finger.tap(button(gm, 'Gather a harvest'));
    await finger.type(sheetOf(gm).getByLabel('Creature', { exact: true }), creature);
  };
  const cookAll = async (length: string) => {
    await finger.tap(button(gm, length));
    await finger.tap(button(gm, 'Everyone cooks'));
    await finger.tap(button(gm, 'Put everything in'));
  };
  const serve = async (rating: number) => {
    await finger.type(gm.getByLabel('The rating that you rolled'), `${rating}`);
    await finger.tap(button(gm, 'Serve'));
  };
  const endRest = async () => {
    await finger.tap(button(gm, 'End the rest'));
    await finger.tap(button(sheetOf(gm), '2'));
    await see(gm, 'On the road');
  };

  await gm.goto(server.hostLink);
  await finger.tap(gm.locator('a[href="/new/feast"]'));
  await finger.type(gm.getByLabel('Your name'), 'Host');
  await finger.tap(gm.getByLabel('We keep our own sheets'));
  await finger.tap(button(gm, 'Start'));
  await finger.type(gm.getByLabel('The characters’ names'), 'Willow, Bram, Sabine, Ash');
  await screenshot(gm, 'evening-names');
  await finger.tap(button(gm, 'Seat them by the fire'));
  await harvest('Boar');
  await finger.tap(sheetOf(gm).locator('[type=submit]'));
  await cookAll('Short rest');
  await finger.tap(gm.getByLabel('We roll our own dice'));
  await serve(7);
  await see(gm, 'Ash · 7 points');
  expect(finger.count()).toBe(15);
  await endRest();
  expect(await gm.getByRole('meter', { name: 'Hit Points' }).count()).toBe(0);

  await openScreen(gm, 'Master');
  await button(gm, 'Change the numbers').click();
  await sheetOf(gm).getByRole('spinbutton', { name: 'Points at every tier' }).fill('4');
  await checkScreen(gm, 'evening-numbers');
  await button(sheetOf(gm), 'Adopt').click();
  await see(card(gm, 'The table’s numbers'), 'Extra points for a long-rest Cook: 4.');
  await gm.getByRole('tab', { name: 'Pantry' }).click();
  await button(gm, 'Import').click();
  const pantry = workbook({
    Marsh: [
      ['Name', 'Flavors', 'Property', 'Tags', 'Note'],
      ['Wisp jelly', 'Weird 1, Sweet 1', 'Afterglow [lasting]: You shine in the dark', 'Bog wisp', 'Still warm'],
      ['Wisp spark', 'Sour 2', 'Crackling [too strong 6, Stress]', 'Bog wisp', ''],
    ],
  });
  await sheetOf(gm)
    .locator('input[type=file]')
    .setInputFiles({ name: 'pantry.xlsx', mimeType: 'application/zip', buffer: pantry });
  await button(sheetOf(gm), 'Save all').click();
  await gm.getByRole('dialog').waitFor({ state: 'detached' });
  await see(gm, 'You shine in the dark.');
  await screenshot(gm, 'evening-pantry');

  await openScreen(gm, 'Camp');
  await harvest('Bog wisp');
  await see(sheetOf(gm), 'Afterglow');
  await see(sheetOf(gm), 'Crackling');
  await screenshot(gm, 'evening-harvest');
  await sheetOf(gm).locator('[type=submit]').click();
  await see(card(gm, 'Spoils'), 'Still warm');

  const anna = await newPerson(browser, { language: 'ru', theme: 'dark' });
  await joinCampaign(anna, await invitationLink(gm), 'Анна');
  await button(anna, 'Мой персонаж — Willow').click();
  await button(anna, 'Собирательство за 1 Надежду').click();
  await button(sheetOf(anna), '3').click();
  await see(card(anna, 'Willow'), 'Солянка-трава');
  await screenshot(anna, 'evening-camp-ru');

  finger.count();
  await cookAll('Long rest');
  await see(gm, 'Chance that it is too strong');
  await checkScreen(gm, 'evening-pot');
  await gm.getByLabel('The highest set').fill('9');
  await serve(12);
  await see(anna, /Willow · 16 очков/);
  await see(anna, 'очки нельзя тратить на Стресс');
  await checkScreen(anna, 'evening-dish-ru');
  await endRest();
  expect(finger.count()).toBe(7);
  await see(card(anna, 'Willow'), 'You shine in the dark.');
  await screenshot(gm, 'evening-camp');
  await openScreen(anna, 'Рецепты');
  await see(anna, 'Afterglow');

  await button(gm, 'Short rest').click();
  await button(gm, 'A bought or given meal').click();
  await screenshot(gm, 'evening-meal');
  await button(sheetOf(gm), 'Serve').click();
  await see(card(gm, 'A ready meal'), 'Bram · 6 points');
});

test('a game master with sheets copies a fight on one screen, and adopts the bonus that the Balance page finds', async () => {
  const gm = await openDemo({ language: 'ru' });
  const finger = new Finger();
  await finger.tap(button(gm, 'Вписать раны всей партии'));
  await finger.type(sheetOf(gm).getByRole('textbox').first(), '120345012233');
  await checkScreen(gm, 'evening-tracks-ru');
  await finger.tap(button(sheetOf(gm), 'Сохранить'));
  await gm.getByRole('dialog').waitFor({ state: 'detached' });
  expect(finger.count()).toBe(3);
  await openScreen(gm, 'Партия');
  const readings = () =>
    gm
      .getByRole('main')
      .getByRole('meter')
      .evaluateAll((all) => all.map((each) => each.ariaValueNow).join(''));
  await expect.poll(readings).toBe('120345012233');

  await openScreen(gm, 'Мастер');
  await screenshot(gm, 'evening-table-ru');
  await gm.getByRole('tab', { name: 'Баланс' }).click();
  const found = (await gm.getByText(/^Ближе всего/).textContent())!.match(/: (.*)\./)![1];
  await button(gm, 'Попробовать её').click();
  await see(gm, 'Это только проба');
  await screenshot(gm, 'evening-balance-ru');
  await button(gm, 'Принять для стола').click();
  await see(gm, 'Это числа вашего стола');
  await button(gm, /F6\.7/).click();
  await see(
    sheetOf(gm),
    `в длительном отдыхе: 2. Со следующего отдыха: Дополнительные очки за Готовку в длительном отдыхе: ${found}`,
  );
  await closeSheet(gm);
});

test('a suggestion asks the cook whose ingredient it needs, and Undo holds still while a player acts', async () => {
  const gm = await openDemo({ screen: 'desktop' });
  const anna = await newPerson(browser);
  await joinCampaign(anna, await invitationLink(gm), 'Anna');
  await button(anna, /^I play/)
    .first()
    .click();
  for (const place of [0, 1, 2]) await gm.locator('.feast-stock input').nth(place).click();
  await expect.poll(() => anna.locator('.feast-stock-in').count()).toBe(0);

  await button(gm, 'Undo').click();
  await see(sheetOf(gm), 'Back out of the pot');
  await button(anna, 'What shall we cook?').click();
  await button(sheetOf(anna).getByRole('listitem').filter({ hasText: 'Known recipe' }), 'Put it in the pot').click();
  await see(anna, 'Yet to agree');
  expect(await anna.locator('.feast-stock-in').count()).toBe(0);
  await see(sheetOf(gm), 'This is no longer the last step.');
  await see(sheetOf(gm), 'Back out of the pot');
  await closeSheet(gm);
  await screenshot(gm, 'evening-proposal');
  await button(gm, 'Agree').click();
  await expect.poll(() => anna.locator('.feast-stock-in').count()).toBe(3);

  await button(gm, 'Add an ingredient').click();
  await button(sheetOf(gm), /Weird/).click();
  await button(sheetOf(gm), 'Add a property').click();
  await sheetOf(gm).getByLabel('What it does').selectOption('All or nothing');
  await checkScreen(gm, 'evening-property');
  await button(sheetOf(gm), 'Save').click();
  await see(card(anna, 'Spoils'), 'With no set at all');
});

test('what does not fit in a bag is said to go to the spoils, and a last die is rolled', async () => {
  const gm = await openDemo({});
  await openScreen(gm, 'Master');
  await gm.getByRole('tab', { name: 'Pantry' }).click();
  await button(gm, /starter/).click();
  await gm.getByRole('searchbox').fill('ember');
  for (const said of ['Handed out', 'Put in the spoils']) {
    await button(gm, 'Hand out: Unfading ember').click();
    await sheetOf(gm).getByRole('radio').last().check();
    if (said !== 'Handed out') await see(sheetOf(gm), 'has no room, so it will go to the spoils');
    await button(sheetOf(gm), 'Hand out').click();
    await see(gm, `${said}: Unfading ember.`);
  }

  await openScreen(gm, 'Camp');
  for (const place of [0, 1, 2]) await gm.locator('.feast-stock input').nth(place).click();
  await gm
    .getByRole('checkbox', { name: /Unfading ember/ })
    .first()
    .click();
  await gm.getByLabel('We roll our own dice').click();
  await expect.poll(() => gm.getByRole('textbox', { name: /^Die/ }).count()).toBe(3);
  await gm.getByRole('textbox', { name: 'Die 1, d8' }).click();
  await gm.keyboard.type('449\n');
  await see(gm, 'Recorded: 4.');
  await screenshot(gm, 'evening-last-die');
  await gm.getByRole('textbox', { name: 'Die 1, d12' }).fill('11');
  await button(gm, 'Enter the roll').click();
  await see(gm.locator('.feast-rating-done'), '4 + 11');
});
