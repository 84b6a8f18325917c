import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Pool } from '../src/feast/model/pool.ts';
import { chanceOfAtLeast } from '../src/feast/odds/distribution.ts';
import { exactDistribution } from '../src/feast/odds/exact-distribution.ts';
import { choiceWorth, meanRating } from '../src/feast/odds/mean.ts';
import { formatNumber, formatPercent } from '../src/text/phrases.ts';
import {
  button,
  checkScreen,
  type Device,
  INSECURE_HOST,
  launchBrowser,
  newPerson,
  openScreen,
  see,
} from './support/browser.ts';
import { openFeastDemo } from './support/campaign.ts';
import { startServer } from './support/server.ts';

let browser: Browser;
let server: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

afterAll(async () => {
  await browser?.close();
  await server?.stop();
});

/** Over plain http from another host, as a phone at the table reaches it. */
async function openTools(device: Device, tab?: string): Promise<Page> {
  const page = await newPerson(browser, device);
  const address = new URL('/tools', server.url);
  address.hostname = INSECURE_HOST;
  await page.goto(address.href);
  if (tab) await page.getByRole('tab', { name: tab }).click();
  return page;
}

test('the pot calculator follows each change, and shows the best choice', async () => {
  const page = await openTools({ language: 'ru' });
  await page.getByLabel('Или впишите их').fill('к4 4Д20');
  await page.getByRole('radio', { name: '3' }).check();
  await see(page, 'Средний Рейтинг 10,15');
  await see(page, 'Убрать к4 лучший выбор 9,29');
  await see(page, 'Потратить токен 9,20');
  await page.getByRole('slider', { name: 'Нужный Рейтинг' }).fill('1');
  await see(page, 'Рейтинг 1 или выше87%');
  await button(page, 'Приготовить').click();
  await see(page, /Рейтинг Блюда: \d+/);
  await checkScreen(page, 'tools-pot-ru');

  await page.getByLabel('Или впишите их').fill('2к7');
  await see(page, '«2к7»: такой кости нет ни у одного вкуса');
  await page.reload();
  await see(page, 'Средний Рейтинг 10,15');
  await button(page, 'Опустошить').click();
  await see(page, 'Положите хотя бы две кости');
});

test('a large pot gets its exact chart, and a huge one says that it is sampled', async () => {
  const page = await openTools({ screen: 'desktop' });
  await page.getByLabel('Or type them').fill('20d4 20d6 20d8 20d10 20d12 20d20');
  await see(page, 'Sampled chart');
  await see(page, 'the first roll is sure to match');
  await checkScreen(page, 'tools-pot-huge');
  await page.getByLabel('Or type them').fill('3d4 3d6 3d8 3d10 3d12 3d20');
  await see(page, 'Mean rating 26.71');
  await see(page, 'Exact odds');
  await checkScreen(page, 'tools-pot-en');
});

test('odds that failed to load say so, and come when the connection does', async () => {
  const page = await newPerson(browser);
  await page.context().route(/advice\.worker/, (route) => route.abort());
  await page.goto(new URL('/tools', server.url).href);
  await see(page, 'The odds could not be worked out');
  await page.context().unroute(/advice\.worker/);
  await see(page, /Mean rating \d/);
});

test('the tools work with no connection, once the app has been opened', async () => {
  const page = await newPerson(browser, { installs: true });
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.context().setOffline(true);
  await page.goto(new URL('/tools', server.url).href);
  await page.getByLabel('Or type them').fill('2d4 2d6 2d8 2d10 2d12 2d20');
  await see(page, 'Mean rating 17.01');
  await see(page, 'Exact odds');
});

test('the dice roller rolls, gives the odds, and refuses what it cannot read', async () => {
  const page = await openTools({ language: 'ru', theme: 'dark' }, 'Кости');
  await button(page, 'шанс +3').click();
  await see(page, 'Вероятность: 50%');
  await see(page, /^Событие (не )?происходит$/);
  await page.getByLabel('Что бросить').fill('3к8+100');
  await page.getByLabel('Что бросить').press('Enter');
  await see(page, 'В среднем: 113,5');
  const faces = await page.locator('.dice-result').getByRole('img').allTextContents();
  expect(faces).toHaveLength(3);
  await see(page, new RegExp(`^${faces.reduce((sum, face) => sum + Number(face), 100)}$`));
  await checkScreen(page, 'tools-dice-ru');

  await page.getByLabel('Что бросить').fill('5000к6');
  await button(page, 'Бросить').click();
  await see(page, 'Слишком много костей');
});

test('the balance page compares rests at each tier, with and without the bonus', async () => {
  const page = await openTools({ language: 'ru' }, 'Баланс');
  await page.getByRole('table', { name: 'Ранг 4' }).waitFor();
  await checkScreen(page, 'tools-balance-ru');
  await page.getByLabel('Или впишите их').fill('2к4');
  await page.getByRole('radio', { name: '1' }).check();
  await page.getByLabel('Рецепт есть в Книге Рецептов').uncheck();
  const firstTier = page.getByRole('table', { name: 'Ранг 1' });
  for (const row of ['Обычный 3,5 6,0 +2,5', 'Готовка 0,6 2,6 +2,0', 'Без прибавки 0,6 0,6 +0,0'])
    await firstTier.getByRole('row', { name: row, exact: true }).waitFor();
});

const openDemo = async (device: Device) => openFeastDemo(await newPerson(browser, device), server.hostLink);

const STEW: Pool = [3, 2, 1, 2, 1, 0];

const shown = (mean: number) => formatNumber(mean, 'ru');

test('the shared pot shows its mean and each cook’s chance, and takes a suggestion', async () => {
  const page = await openDemo({ language: 'ru' });
  await see(page, `Средний Рейтинг ${shown(meanRating(STEW, 2))}`);
  await see(page, 'Расчёт точный');
  // Брам lacks 6 Hit Points, 2 Stress and 5 Hope, and the long rest gives him 2.
  const chance = formatPercent(chanceOfAtLeast(exactDistribution(STEW, 2, 'best'), 11));
  expect(await page.getByRole('meter', { name: 'Брам: нужен Рейтинг 11' }).getAttribute('aria-valuetext')).toBe(chance);
  await checkScreen(page, 'advice-pot-ru');

  await page.getByRole('checkbox', { name: 'Болотная клюква' }).click();
  await see(page, `Средний Рейтинг ${shown(meanRating([2, 2, 1, 0, 1, 0], 0))}`);

  await button(page, 'Что приготовить?').click();
  await see(page, 'Больше всего пользы');
  await see(page, 'скорее всего хватит');
  await checkScreen(page, 'advice-suggestions-ru');
  const known = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Похлёбка паромщика' });
  await button(known, 'Положить в котёл').click();
  await see(page, `Средний Рейтинг ${shown(meanRating(STEW, 2))}`);
});

test('a roll with no match shows the worth of each choice, and the app can cook to the end', async () => {
  const page = await openDemo({ screen: 'desktop' });
  const ownDice = page.getByLabel('We roll our own dice');
  await ownDice.click();
  for (const face of [1, 2, 3, 4, 5, 6, 7, 8, 9]) await page.getByLabel(`Die ${face},`).fill(String(face));
  await button(page, 'Enter the roll').click();
  const worth = choiceWorth({ pool: STEW, tokens: 2 });
  await button(page, `Spend a token best choice ${worth.token?.toFixed(2)}`).waitFor();
  await page.getByText('The odds', { exact: true }).click();
  await see(page, `Mean rating ${formatNumber(worth.token!, 'en')}`);
  await checkScreen(page, 'advice-choice-en');
  await button(page, `Drop a d12 ${worth.d12?.toFixed(2)}`).click();
  await see(page, `Mean rating ${formatNumber(worth.d12!, 'en')}`);

  await ownDice.click();
  await button(page, 'Cook it for us').click();
  await button(page, 'Edit the recipe').waitFor();
});

test('the game master can turn advice off', async () => {
  const page = await openDemo({});
  await see(page, 'Mean rating');
  await openScreen(page, 'Master');
  await page.getByLabel('Show the odds and advice').click();
  await page.getByRole('switch', { name: 'Show the odds and advice', checked: false }).waitFor();
  await page.getByRole('tab', { name: 'Balance' }).click();
  await page.getByRole('table', { name: 'Tier 4' }).waitFor();
  await checkScreen(page, 'advice-balance-en');
  await openScreen(page, 'Camp');
  await button(page, 'Roll the pot').waitFor();
  expect(await page.getByText(/Mean rating|What shall we cook|Cook it for us/).count()).toBe(0);
});
