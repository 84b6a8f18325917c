import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, checkScreen, type Device, newPerson, openScreen, see } from './support/browser.ts';
import { closeSheet, foundCampaign, openFromMenu } from './support/campaign.ts';
import { newGuide, openTab } from './support/desk.ts';
import { setStage } from './support/stage.ts';

const { server, browser } = await setStage();

const sheet = (page: Page) => page.getByRole('dialog').last();
const number = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });
const apiOf = (page: Page) => `${server.url}/api/campaigns/${page.url().match(/\/c\/(\w+)/)![1]}`;
const tableOf = async (page: Page) => (await (await page.request.get(apiOf(page))).json()).view.game;
const headers = { origin: server.url };

/** What another device does meanwhile. */
async function elsewhere(page: Page, command: object): Promise<void> {
  const data = { id: crypto.randomUUID(), command };
  const answer = await page.request.post(`${apiOf(page)}/commands`, { data, headers });
  expect(await answer.json()).toHaveProperty('seq');
}

async function table(device?: Device): Promise<Page> {
  const page = await newPerson(browser, device);
  await foundCampaign(page, server.hostLink, 'feast');
  await elsewhere(page, {
    type: 'add-character',
    sheet: { name: 'Iva', traits: { agility: 2 }, hp: { max: 8 }, stress: { max: 6 } },
  });
  return page;
}

async function save(page: Page, label = 'Save'): Promise<void> {
  await button(sheet(page), label).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function openBook(page: Page, name: string): Promise<void> {
  await openScreen(page, 'Master');
  await page.getByRole('tab', { name }).click();
}

test('a counter counts every tap on a slow connection, stops at its end, and the journal has one line', async () => {
  const page = await table();
  let open = () => {};
  const gate = new Promise<void>((resolve) => {
    open = resolve;
  });
  await page.route('**/commands', (route) => gate.then(() => route.continue()));
  await button(page, 'Iva, Stress +1').click({ clickCount: 3 });
  await button(page, 'Iva, Stress +1').click({ clickCount: 5 });
  expect(await button(page, 'Iva, Stress +1').isDisabled()).toBe(true);
  open();
  await expect.poll(async () => (await tableOf(page)).characters[0].stress.marked, { timeout: 20_000 }).toBe(6);
  await openScreen(page, 'Journal');
  await see(page, /Iva: .*0 → 6/);
  expect(
    await page
      .getByRole('main')
      .getByText(/^Iva: /)
      .count(),
  ).toBe(1);
});

test('an abandoned sheet says so, and does not write over wounds marked since', async () => {
  const page = await table();
  await button(page, 'Sheet: Iva').click();
  await sheet(page)
    .getByText(/^Wounds, Hope/)
    .click();
  await number(page, 'Hit Points marked').fill('2');
  await closeSheet(page);
  await button(page, 'Sheet: Iva').click();
  await see(page, 'This is your draft');
  await closeSheet(page);
  await button(page, 'Iva, Hit Points +1').click({ clickCount: 5 });
  await expect.poll(async () => (await tableOf(page)).characters[0].hp.marked, { timeout: 20_000 }).toBe(5);

  await button(page, 'Sheet: Iva').click();
  await see(page, 'This has changed since you left your draft');
  await number(page, 'Level').fill('3');
  await checkScreen(page, 'form-draft-set-aside');
  const [request] = await Promise.all([page.waitForRequest('**/commands'), save(page)]);
  expect(request.postDataJSON().command.changes).toEqual({ level: 3 });
  expect((await tableOf(page)).characters[0]).toMatchObject({ level: 3, hp: { marked: 5 } });

  await button(page, 'Sheet: Iva').click();
  await number(page, 'Level').fill('9');
  await button(page, 'Discard draft').click();
  expect(await number(page, 'Level').inputValue()).toBe('3');
});

test('F7.1 a recipe’s draft leaves another’s method alone, and both versions can be had', async () => {
  const page = await table();
  const profile = [2, 0, 0, 0, 0, 0];
  const method = page.getByLabel('Method');
  await elsewhere(page, { type: 'import', recipes: [{ profile, name: 'Stew' }] });
  await openScreen(page, 'Cookbook');
  await page.getByRole('searchbox').fill('sweet');
  await button(page, 'Edit: Stew').click();
  await method.fill('Mine');
  await elsewhere(page, { type: 'name-recipe', profile, method: 'Theirs' });
  await see(page, 'It now reads: Theirs');
  expect(await method.inputValue()).toBe('Mine');

  await page.reload();
  await button(page, 'Edit: Stew').click();
  await see(page, 'Your draft had: Mine');
  expect(await method.inputValue()).toBe('Theirs');
  await button(page, 'Put my version back').click();
  expect(await method.inputValue()).toBe('Mine');
  await elsewhere(page, { type: 'name-recipe', profile, method: 'Theirs again' });
  await button(page, 'Take the new version').click();
  await page.getByLabel('Name', { exact: true }).fill('Soup');
  await save(page);
  await see(page, 'Soup');
  await see(page, 'Theirs again');
});

test('a lost connection leaves an open form and a loaded book as they are', async () => {
  const page = await table();
  await openBook(page, 'Pantry');
  await button(page, 'Add').click();
  await page.getByLabel('Name', { exact: true }).fill('Honey');
  await button(sheet(page), /Sweet/).click();
  await page.context().setOffline(true);
  await button(sheet(page), 'Save').click();
  await see(sheet(page), 'What you typed is kept');
  expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Honey');
  await page.context().setOffline(false);
  await save(page);
  await see(page.getByRole('main'), 'Honey');
});

test('F4.2 a harvest follows its creature, and finds the pantry’s flavors however the name is typed', async () => {
  const page = await table();
  const creatures = [
    { name: 'Bear', hp: 9 },
    { name: 'Rat', hp: 1 },
  ];
  await elsewhere(page, { type: 'import', creatures, pantry: [{ name: 'Мёд каменных ос', flavors: { sweet: 3 } }] });
  await openBook(page, 'Bestiary');
  await button(page, 'Harvest: Bear').click();
  await number(page, 'Maximum Hit Points').fill('12');
  await page.getByLabel('Creature', { exact: true }).fill('rat ');
  expect(await number(page, 'Maximum Hit Points').inputValue()).toBe('1');
  await page.getByLabel('Ingredient 1').fill('Мед каменных ос ');
  await page.reload();
  await button(page, 'Harvest: Bear').click();
  await save(page, 'Put in the spoils');
  expect((await tableOf(page)).portions.map(({ flavors }: { flavors: object }) => flavors)).toEqual([{ sweet: 3 }]);
  const book = await page.request.post(`${apiOf(page)}/queries/bestiary`, { data: {}, headers });
  expect((await book.json()).answer).toMatchObject(creatures);
});

test('Back closes the topmost sheet, and a sheet closed otherwise costs no Back', async () => {
  const page = await table();
  const back = () => page.evaluate(() => history.back());
  await button(page, 'Sheet: Iva').waitFor();
  const camp = page.url();
  await button(page, 'Sheet: Iva').click();
  await button(page, 'Remove the character').click();
  for (const left of [1, 0]) {
    await back();
    await expect.poll(() => page.locator('dialog').count(), { timeout: 20_000 }).toBe(left);
    expect(page.url()).toBe(camp);
  }
  await openFromMenu(page, 'People');
  await button(page, 'Menu').click();
  await closeSheet(page);
  await back();
  await page.waitForURL(camp);
  await button(page, 'Sheet: Iva').waitFor();
});

test('unsaved Settings outlive a change of tab, and only what was changed is sent', async () => {
  const guide = await newGuide(browser, server.hostLink);
  const drafts = guide.getByRole('switch', { name: /each day before the players/ });
  await openScreen(guide, 'Desk');
  await openTab(guide, 'Settings');
  await drafts.click();
  await guide.getByRole('tab').first().click();
  await elsewhere(guide, { type: 'configure', settings: { reports: 'open' } });
  await openTab(guide, 'Settings');
  await see(guide, 'This is your draft');
  expect(await drafts.isChecked()).toBe(true);
  const [request] = await Promise.all([guide.waitForRequest('**/commands'), button(guide, 'Save').click()]);
  expect(request.postDataJSON().command.settings).toEqual({ publish: 'draft' });
  await button(guide, 'Discard draft').waitFor({ state: 'detached' });
});

test('F6.6 each uneaten dish keeps its own division, through a marked Armor Slot', async () => {
  const page = await table();
  const act = (command: object) => elsewhere(page, command);
  const character = (await tableOf(page)).characters[0].id;
  await act({ type: 'correct-character', character, changes: { hp: { marked: 6 }, stress: { marked: 6 } } });
  await act({ type: 'set-cooking', on: true });
  await act({ type: 'begin-rest', length: 'short' });
  for (const name of ['Honey', 'Berry']) {
    await act({ type: 'grant', to: character, ingredients: [{ name, flavors: { sweet: 2 } }] });
    await act({ type: 'join-pot', characters: [character] });
    await act({ type: 'fill-pot', add: [(await tableOf(page)).portions[0].id] });
    await act({ type: 'roll-pot', step: (await tableOf(page)).rest.potStep, faces: [4, 4] });
  }
  const stress = number(page, 'Stress');
  await stress.nth(1).waitFor();
  await stress.first().fill('1');
  await stress.last().fill('3');
  await act({ type: 'mark', character, track: 'armor', by: 1 });
  await page.reload();
  expect([await stress.first().inputValue(), await stress.last().inputValue()]).toEqual(['1', '3']);
});
