import type { Browser, Locator, Page, Route } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { button, checkScreen, type Device, launchBrowser, newPerson, openScreen, see } from './support/browser.ts';
import { closeSheet, foundCampaign, invitationLink, joinCampaign, openFeastDemo } from './support/campaign.ts';
import { startServer, type TestServer } from './support/server.ts';

let server: TestServer;
let browser: Browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
});

afterAll(async () => {
  await browser?.close();
  await server?.stop();
});

const sheet = (page: Page) => page.getByRole('dialog').last();
const card = (page: Page, title: string) =>
  page.locator('section', { has: page.getByRole('heading', { name: title, exact: true }) });
const reading = (within: Page | Locator, name: string) => () =>
  within.getByRole('meter', { name, exact: true }).getAttribute('aria-valuenow');
const rating = (page: Page) => () => page.locator('.feast-rating-done strong').last().textContent();

async function fillSheet(page: Page, name: string, fields: Record<string, number>, more: RegExp) {
  await sheet(page).getByRole('textbox').fill(name);
  await sheet(page).getByText(more).click();
  for (const [label, value] of Object.entries(fields))
    await sheet(page).getByRole('spinbutton', { name: label, exact: true }).fill(`${value}`);
}

async function addIngredient(gm: Page, name: string, taps: readonly string[]) {
  await button(gm, 'Add an ingredient').click();
  await sheet(gm).getByRole('textbox').first().fill(name);
  for (const flavor of taps) await button(sheet(gm), new RegExp(flavor)).click();
  await button(sheet(gm), 'Save').click();
  await see(card(gm, 'Spoils'), name);
}

async function typeRoll(page: Page, faces: readonly number[]) {
  const boxes = page.getByRole('textbox', { name: /^Die \d/ });
  await expect.poll(() => boxes.count()).toBe(faces.length);
  for (const [place, face] of faces.entries()) await boxes.nth(place).fill(`${face}`);
  await button(page, 'Enter the roll').click();
}

const openDemo = async (device: Device) => openFeastDemo(await newPerson(browser, device), server.hostLink);

/** Tabs to a control, as someone with no mouse does, and presses it. */
async function press(page: Page, control: Locator, key = 'Enter') {
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs > 120) throw new Error(`The keyboard does not reach ${control}`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(key);
}

describe('a game master and two players', () => {
  it('cook the worked example in a long rest, as a known recipe', async () => {
    const gm = await newPerson(browser, { screen: 'desktop' });
    const anna = await newPerson(browser);
    const boris = await newPerson(browser, { language: 'ru', theme: 'dark' });
    await foundCampaign(gm, server.hostLink, 'feast');
    await see(gm, 'Nobody is at the fire yet');
    await checkScreen(gm, 'feast-empty');
    await button(gm, 'Add a character').click();
    await fillSheet(
      gm,
      'Брам',
      { Strength: 3, 'Hit Points marked': 5, 'Stress marked': 6, 'Armor Slots marked': 2 },
      /^Wounds, Hope/,
    );
    await button(sheet(gm), 'Save').click();
    await see(gm, 'On the road');

    const link = await invitationLink(gm);
    await joinCampaign(anna, link, 'Anna');
    await anna.getByLabel('Or name a character of your own').fill('Willow');
    await button(anna, 'Sit by the fire').click();
    await button(anna, 'Sheet: Willow').click();
    await fillSheet(anna, '<i>Willow</i>', { 'Hit Points marked': 3, 'Stress marked': 1 }, /^Wounds, Hope/);
    await anna.reload();
    await button(anna, 'Sheet: Willow').click();
    expect(await sheet(anna).getByRole('textbox').inputValue()).toBe('<i>Willow</i>');
    await checkScreen(anna, 'feast-sheet-form');
    await button(sheet(anna), 'Save').click();
    await joinCampaign(boris, link, 'Борис');
    await see(boris, 'За кого вы играете?');
    await checkScreen(boris, 'feast-pick-character');
    await button(boris, 'Мой персонаж — Брам').click();

    await button(gm, 'The food has run out').click();
    await addIngredient(gm, 'Honey', ['Sweet', 'Salty', 'Salty']);
    await addIngredient(gm, 'Root', ['Bitter', 'Weird']);
    await addIngredient(gm, 'Pickle', ['Sweet', 'Salty', 'Salty']);
    await addIngredient(gm, 'Lichen', ['Bitter', 'Weird']);
    await button(anna, 'Take: Honey').click();
    await button(boris, 'Взять: Root').click();
    await see(card(gm, 'Брам'), 'Root');
    await checkScreen(gm, 'feast-camp-gm');
    await checkScreen(boris, 'feast-camp-player');

    // A first, luckless try in a short rest writes the recipe.
    await button(gm, 'Short rest').click();
    await button(anna, 'Cook').click();
    await anna.getByLabel('We roll our own dice').click();
    await anna.getByRole('checkbox', { name: /Pickle/ }).click();
    await anna.getByRole('checkbox', { name: /Lichen/ }).click();
    await see(anna, 'A new recipe');
    await typeRoll(anna, [5, 1, 1, 1, 1]);
    await see(anna, /is a d4, and cannot show 5/);
    await typeRoll(anna, [1, 1, 1, 1, 1]);
    await button(anna, 'Name the dish').click();
    await sheet(anna).getByLabel('Name', { exact: true }).fill('Marsh broth');
    await button(sheet(anna), 'Write it in the Cookbook').click();
    await see(gm, 'Marsh broth');
    await button(gm, 'End the rest').click();
    await button(sheet(gm), 'End the rest').click();
    await see(sheet(gm), 'What did your d4 show?');
    await button(sheet(gm), '1').click();
    await expect.poll(reading(anna, 'Hit Points')).toBe('2');
    await button(gm, 'Undo').click();
    await see(sheet(gm), 'The short rest ended.');
    await closeSheet(gm);

    await button(gm, 'Long rest').click();
    await see(boris, 'Длительный отдых');
    await checkScreen(boris, 'feast-rest-begun');
    await button(boris, 'Готовить').click();
    await button(anna, 'Join the cooks').click();
    await boris.getByRole('checkbox', { name: /Root/ }).click();
    await anna.getByRole('checkbox', { name: /Honey/ }).click();
    await see(anna, '“Marsh broth” is in the Cookbook: 1 token.');
    expect(await anna.getByRole('checkbox', { name: /Root/ }).isDisabled()).toBe(true);
    await checkScreen(anna, 'feast-pot-typed');

    await typeRoll(anna, [1, 2, 3, 7, 15]);
    await see(boris, 'Совпадений нет. Что-то придётся убрать.');
    await checkScreen(boris, 'feast-no-match');
    await button(anna, /token/).click();
    await see(anna, 'Now roll what is in the pot.');
    await typeRoll(anna, [2, 5, 1, 5, 5]);
    await see(gm, 'A match! Recorded: 5.');
    await checkScreen(gm, 'feast-match-gm');
    await typeRoll(anna, [3, 3]);
    for (const page of [gm, anna, boris]) await expect.poll(rating(page)).toBe('8');
    await see(boris, /Брам · 10 очков/);
    await expect
      .poll(() => boris.locator('[role=status], [role=log]').allTextContents())
      .toContainEqual(expect.stringContaining('5 + 3 = 8'));
    await checkScreen(boris, 'feast-dish');

    await boris.getByRole('spinbutton', { name: 'Надежда' }).fill('3');
    await button(boris, 'Съесть: Брам').click();
    await button(anna, 'Eat: <i>Willow</i>').click();
    await button(boris, /^Починка Брони/).click();
    await button(boris, 'Выполнить').click();
    await button(anna, /^Work on a Project/).click();
    await button(anna, 'Do it').click();
    await see(gm, 'Everyone is done.');
    await button(gm, 'End the rest').click();
    await button(sheet(gm), '1').click();
    await see(boris, 'В пути');
    const readings = ['Здоровье', 'Стресс', 'Ячейки Брони', 'Надежда'].map((name) => reading(boris, name)());
    expect(await Promise.all(readings)).toEqual(['0', '4', '0', '5']);

    await button(gm, 'Undo').click();
    await see(sheet(gm), 'The long rest ended.');
    await button(sheet(gm), 'Undo the last step').click();
    await see(boris, 'Все закончили.');
    await openScreen(boris, 'Журнал');
    await see(boris.locator('s'), 'Длительный отдых завершён.');
    await see(boris, 'Последний шаг отменён Мастером.');
    await checkScreen(boris, 'feast-journal');
    await openScreen(boris, 'Партия');
    await see(boris, '<i>Willow</i>');
    expect(await button(boris, /Willow/).count()).toBe(0);
    await checkScreen(boris, 'feast-party');
  });
});

describe('two players at the same moment', () => {
  it('sit down in two taps each, and roll the pot once when both tap', async () => {
    const gm = await newPerson(browser, { screen: 'desktop' });
    const anna = await newPerson(browser, { language: 'ru' });
    const boris = await newPerson(browser, { language: 'ru' });
    const cooks = [anna, boris];
    await foundCampaign(gm, server.hostLink, 'feast', () => gm.getByLabel('The food has run out').click());
    const link = await invitationLink(gm);
    await joinCampaign(anna, link, 'Аня');
    await joinCampaign(boris, link, 'Борис');
    for (const page of cooks) await see(page, 'Имя персонажа');
    await checkScreen(anna, 'feast-newcomer');
    await boris.keyboard.type('Бр');
    await anna.keyboard.type('Ива');
    await button(anna, 'Сесть к костру').click();
    await see(boris, 'Ива присоединилась к партии');
    await boris.keyboard.type('ам\n');
    await see(anna, 'Брам присоединился к партии');

    await addIngredient(gm, 'Honey', ['Sweet', 'Sweet', 'Sweet', 'Weird', 'Weird', 'Weird']);
    await button(gm, 'Short rest').click();
    await button(gm, 'Everyone cooks').click();
    await anna.getByRole('checkbox', { name: /Honey/ }).click();

    // Neither tap reaches the server until both are made.
    const held: Route[] = [];
    for (const page of cooks) {
      await page.route('**/commands', (route) => void held.push(route), { times: 1 });
      await button(page, 'Бросить кости').click();
    }
    await expect.poll(() => held.length).toBe(2);
    const answers = cooks.map((page) => page.waitForResponse('**/commands'));
    await Promise.all(held.map((route) => route.continue()));
    const accepted = (await Promise.all(answers)).map((answer) => answer.ok());
    expect(accepted.toSorted()).toEqual([false, true]);

    const lastRoll = (page: Page) => page.getByRole('list', { name: 'Последний бросок' }).ariaSnapshot();
    expect(await lastRoll(anna)).toBe(await lastRoll(boris));
    for (const page of cooks) expect(await page.locator('.toast').count()).toBe(0);
    await openScreen(anna, 'Журнал');
    await expect
      .poll(() =>
        anna
          .getByRole('main')
          .getByText(/^Выпало:/)
          .count(),
      )
      .toBe(1);
  });
});

describe('one device for the whole table', () => {
  it('plays the demo’s rest by keyboard alone', async () => {
    const gm = await openDemo({ screen: 'desktop' });
    await see(gm, '“Ferryman’s stew” is in the Cookbook: 2 tokens.');
    await checkScreen(gm, 'feast-demo-desktop');
    await press(gm, gm.getByRole('checkbox', { name: /Boar ribs/ }), 'Space');
    await see(gm, 'A new recipe');
    await press(gm, button(gm, 'Cook it for us'));
    for (const name of ['Willow', 'Bram', 'Sabine']) await press(gm, button(gm, `Eat: ${name}`));
    await press(gm, button(card(gm, 'Bram'), /^Repair Armor/));
    await press(gm, button(gm, 'Do it'));
    await see(card(gm, 'Bram'), 'Armor Slots −4');
    await checkScreen(gm, 'feast-demo-eaten');
    await press(gm, button(gm, 'End the rest'));
    await press(gm, button(sheet(gm), 'End the rest'));
    await see(gm, 'The long rest ended.');
    expect(await gm.evaluate(() => document.activeElement?.tagName)).not.toBe('BODY');
  });

  it('corrects a sheet, an ingredient and a rating, with the advice off', async () => {
    const gm = await openDemo({});
    await openScreen(gm, 'Master');
    await gm.getByLabel('Show the odds and advice').click();
    await openScreen(gm, 'Party');
    await button(gm, 'Sheet: Bram').click();
    await sheet(gm).getByRole('spinbutton', { name: 'Level' }).fill('5');
    await checkScreen(gm, 'feast-sheet-gm');
    await button(sheet(gm), 'Save').click();
    await openScreen(gm, 'Camp');
    await see(gm, 'is in the Cookbook: 3 tokens.');
    await button(gm, 'Hand out: Boar ribs').click();
    await button(sheet(gm), 'Correct').click();
    await button(sheet(gm), /Weird/).click();
    await checkScreen(gm, 'feast-ingredient-form');
    await button(sheet(gm), 'Save').click();
    await expect.poll(() => gm.getByRole('dialog').count()).toBe(1);
    await closeSheet(gm);

    await gm.getByLabel('We roll our own dice').click();
    await gm.getByRole('textbox', { name: 'Die 1, d4' }).focus();
    await gm.keyboard.type('123456789\n');
    await button(gm, 'Drop a d12').waitFor();
    await checkScreen(gm, 'feast-no-advice');
    await button(gm, 'Drop a d12').click();
    await typeRoll(gm, [2, 2, 2, 2, 2, 2, 2, 2]);
    await button(gm, 'Correct: Meal Rating').click();
    await sheet(gm).getByRole('spinbutton').fill('7');
    await button(sheet(gm), 'Correct').click();
    await expect.poll(rating(gm)).toBe('7');
    await button(gm, '7').click();
    await see(sheet(gm), 'A d12 was removed from the pot.');
    await checkScreen(gm, 'feast-rating-explained');
    await closeSheet(gm);
    await openScreen(gm, 'Journal');
    for (const line of [
      'Bram: level 2 → 5.',
      'to Boar ribs (Salty 1, Savory 3, Weird 1).',
      'corrected the Meal Rating: 2 → 7.',
    ])
      await see(gm, line);
  });

  it('takes classic rests, corrections and an interruption, and shows them on the shared screen', async () => {
    const gm = await openDemo({ language: 'ru' });
    await see(gm, /Похлёбка паромщика/);
    await checkScreen(gm, 'feast-demo-phone');
    const table = await gm.context().newPage();
    await table.setViewportSize({ width: 1280, height: 720 });
    await table.goto(`${gm.url().replace(/\/$/, '')}/table`);
    await button(gm, 'Бросить кости').click();
    await table.getByRole('list', { name: 'Последний бросок' }).waitFor();
    expect(await button(table, /Бросить|Съесть|Убрать|Завершить/).count()).toBe(0);
    await checkScreen(table, 'feast-table');
    await button(gm, 'Отменить').click();
    await button(sheet(gm), 'Отменить последний шаг').click();

    await openScreen(gm, 'Мастер');
    await gm.getByLabel('Припасы кончились').click();
    await checkScreen(gm, 'feast-gm-table');
    await openScreen(gm, 'Лагерь');
    await button(card(gm, 'Ива'), /^Обработка Ран/).click();
    await card(gm, 'Ива').getByLabel('Для кого').selectOption({ label: 'Брам' });
    await see(table, 'союзник — Брам');
    await checkScreen(gm, 'feast-classic-rest');
    await button(gm, 'Выполнить').click();
    await see(table, 'Здоровье −6');

    await button(gm, 'Прервать отдых').click();
    await button(sheet(gm), 'Прервать отдых').click();
    await gm.getByLabel('Бросаем свои кости').click();
    await button(gm, 'Бросить к4').click();
    await checkScreen(gm, 'feast-own-die');
    await button(sheet(gm), '1').click();
    await button(gm, 'Здоровье −3').click();
    await see(sheet(gm), 'Ива обработала раны союзнику (1 на к4 + Ранг 2): Брам восстановил 3 единицы Здоровья.');
    await closeSheet(gm);
    await button(card(gm, 'Сабина'), 'Собирательство за 1 Надежду').click();
    await button(sheet(gm), '12').click();
    await see(card(gm, 'Сабина'), /Мерцающий мох/);
    await button(gm, 'Завершить отдых').click();
    await button(sheet(gm), 'Завершить отдых').click();
    await button(sheet(gm), '3').click();
    await expect.poll(reading(table, 'Страх')).toBe('3');

    await button(gm, 'Выдать: Рёбра вепря').click();
    await checkScreen(gm, 'feast-portion');
    await button(sheet(gm), 'Сабина: взять, а «Гудящий лишайник» отдать').click();
    await see(card(table, 'Сабина'), 'Рёбра вепря');
    await button(gm, 'Идти дальше').click();
    await see(sheet(gm), /Гудящий лишайник/);
    await button(sheet(gm), 'Идти дальше').click();
    await button(gm, 'Ива, Стресс +1').click();
    await see(table, 'Ива: Стресс, отмечено 3 → 4.');
    await see(table, /Партия двинулась дальше. Оставлено/);
    await checkScreen(table, 'feast-table-between-rests');
  });
});
