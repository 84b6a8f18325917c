import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { adversary, character } from '../src/formats/books/testing/actors.ts';
import { workbook } from '../src/formats/table/testing/workbook.ts';
import { encodeAs } from '../src/formats/testing/encodings.ts';
import { button, checkScreen, launchBrowser, newPerson, openScreen, screenshot, see } from './support/browser.ts';
import { closeSheet, foundCampaign, invitationLink, joinCampaign } from './support/campaign.ts';
import { startServer, type TestServer } from './support/server.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`../src/formats/books/fixtures/${name}`, import.meta.url), 'utf8');

const COOKBOOK = `Блюдо;Профиль;Рейтинг;Токены;Повара;Ингредиенты;Способ
Медовое рагу;2к4;3;0;Ива, Бран;Сахарная жеода (2к4);Томить под крышкой, пока не запоёт.
Медовое рагу;2к4;0;1;Бран;Сахарная жеода (2к4);
;1к6 3к12 1к20;14;0;Ива;Хвост ящера (1к6 3к12), Зеркальная капля (1к20);
`;

let server: TestServer;
let browser: Browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
});

afterAll(async () => {
  await browser?.close();
  await server?.stop();
});

async function gameMaster(device?: Parameters<typeof newPerson>[1]): Promise<Page> {
  const page = await newPerson(browser, device);
  await foundCampaign(page, server.hostLink, 'feast');
  return page;
}

async function openBook(page: Page, name: string): Promise<void> {
  await openScreen(page, /[а-я]/.test(name) ? 'Мастер' : 'Master');
  await page.getByRole('tab', { name }).click();
}

async function chooseFile(page: Page, content: string | Uint8Array): Promise<void> {
  const file = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
}

async function finish(page: Page, label: string): Promise<void> {
  await button(page.getByRole('dialog'), label).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function exported(page: Page, open: string, format: RegExp): Promise<string> {
  await button(page, open).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
  await closeSheet(page);
  return readFileSync(await download.path(), 'utf8');
}

const namesListed = (page: Page) => page.locator('main .book-row strong').allTextContents();

describe('the pantry', () => {
  it('takes a file whole or not at all, hands out, and exports what imports again', async () => {
    const gm = await gameMaster({ language: 'ru' });
    await openBook(gm, 'Кладовая');
    await checkScreen(gm, 'book-pantry-empty');
    await button(gm, 'Импорт').click();
    await gm.getByLabel('Или вставьте строки или список').fill('Мёд\tСладкий 2\nСоль\tСолёный 5');
    await see(gm, 'Строка 2: сила вкуса «Солёный» должна быть 1, 2 или 3, а здесь «5».');
    expect(await button(gm, 'Сохранить всё').count()).toBe(0);
    await checkScreen(gm, 'book-import-refused');

    await chooseFile(gm, encodeAs('windows-1251', `${fixture('pantry.csv').trim()}\n=1+1 <b>хрен</b>,,,3,,,\n`));
    await see(gm, 'Предпросмотр: 6 записей');
    expect(await namesListed(gm)).toEqual([]);
    await checkScreen(gm, 'book-import-preview');
    await finish(gm, 'Сохранить всё');
    await see(gm.getByRole('main'), '=1+1 <b>хрен</b>');

    const csv = await exported(gm, 'Экспорт', /^CSV/);
    expect(csv).toContain("\r\n'=1+1 <b>хрен</b>;;;3;");
    await button(gm, 'Импорт').click();
    await chooseFile(gm, csv);
    await see(gm, 'Будет обновлено записей: 6.');
    await finish(gm, 'Сохранить всё');
    expect(await exported(gm, 'Экспорт', /^CSV/)).toBe(csv);

    await button(gm, 'Добавить стартовый набор').click();
    await see(gm, '78 ингредиентов');
    await gm.getByRole('searchbox').fill('пещеры соленый');
    await expect.poll(() => namesListed(gm)).toContain('Сало норного сони');
    expect(await namesListed(gm)).not.toContain('Хвост ящера');
    await checkScreen(gm, 'book-pantry');
    await button(gm, 'Выдать: Сало норного сони').click();
    await checkScreen(gm, 'book-hand-out');
    await finish(gm, 'Выдать');
    await see(gm, 'Добавлено в добычу: Сало норного сони.');
  });

  it('reads the chosen sheet of a workbook, and asks about a column that looks like data', async () => {
    const gm = await gameMaster({ language: 'ru' });
    await openBook(gm, 'Кладовая');
    await button(gm, 'Импорт').click();
    const book = workbook({
      Заметки: [['Сессия 4']],
      Болото: [
        ['Название', 'Вкус', 'Крепость', 'Свойство'],
        ['Тина', 'Странный', 2, 'Шёпот [последняя кость]'],
      ],
      Горы: [
        ['Название', 'Сладкий', 'Салёный'],
        ['Мёд', 2, 1],
      ],
    });
    await chooseFile(gm, book);
    await gm.getByLabel('Лист').selectOption('Горы');
    await gm.getByLabel('Столбец «Салёный»').selectOption('Солёный');
    await see(gm, 'Сладкий 2, Солёный 1');
    await gm.getByLabel('Лист').selectOption('Болото');
    await see(gm, 'В файле: 2');
    expect(await button(gm, 'Сохранить всё').isDisabled()).toBe(true);
    await checkScreen(gm, 'book-import-workbook');
    await gm.getByLabel('Столбец «Крепость»').selectOption('Сила вкуса');
    await finish(gm, 'Сохранить всё');
    await see(gm.getByRole('main'), 'Тина');
    expect(await exported(gm, 'Экспорт', /^CSV/)).toContain('Тина;;;;;;2;;;Шёпот [последняя кость]');
  });

  it('is written and corrected by hand', async () => {
    const gm = await gameMaster({ screen: 'desktop' });
    await openBook(gm, 'Pantry');
    await button(gm, 'Add').click();
    await gm.getByLabel('Name', { exact: true }).fill('Eel');
    await button(gm, /^Sour/).click();
    await checkScreen(gm, 'book-entry-form');
    await finish(gm, 'Save');
    await button(gm, 'Edit: Eel').click();
    await gm.getByLabel('Name', { exact: true }).fill('Smoked eel');
    await finish(gm, 'Save');
    await expect.poll(() => namesListed(gm)).toEqual(['Smoked eel']);
    await checkScreen(gm, 'book-pantry-desktop');
    await button(gm, 'Edit: Smoked eel').click();
    await button(gm, 'Remove').click();
    await button(gm.getByRole('dialog').last(), 'Remove').click();
    await see(gm, 'The pantry is empty');
  });
});

describe('the bestiary', () => {
  it('keeps a pasted list over a reload, and a note when the list comes again, and exports', async () => {
    const gm = await gameMaster({ screen: 'desktop' });
    await openBook(gm, 'Bestiary');
    await button(gm, 'Import').click();
    await chooseFile(gm, 'Name,HP,Note\nToad,8,Fears salt');
    await finish(gm, 'Save all');
    await button(gm, 'Import').click();
    await gm.getByLabel('Or paste rows or a list').fill('Beasts of the bog\n- Toad: 9\n- Newt (HP 2)');
    await gm.reload();
    await openBook(gm, 'Bestiary');
    await button(gm, 'Import').click();
    await see(gm, 'Left out: Beasts of the bog.');
    await screenshot(gm, 'book-import-list');
    await finish(gm, 'Save all');
    await see(gm.getByRole('main'), 'Newt');
    expect(await exported(gm, 'Export', /^CSV/)).toContain('Toad,9,,,,Fears salt\r\nNewt,2');
  });

  it('asks for what a Foundry export lacks, and F4.2 remembers an edited harvest', async () => {
    const gm = await gameMaster();
    await openBook(gm, 'Bestiary');
    await button(gm, 'Import').click();
    await chooseFile(gm, JSON.stringify([adversary('Bell Toad', null), adversary('Mist Deer', 4), character([])]));
    await gm.getByLabel('Bell Toad: Maximum Hit Points').fill('8');
    expect(await button(gm, 'Save all').isDisabled()).toBe(true);
    await gm.getByLabel('Ива: Maximum Hit Points').fill('6');
    await checkScreen(gm, 'book-import-questions');
    await finish(gm, 'Save all');

    await button(gm, 'Harvest: Bell Toad').click();
    await gm.getByLabel('Ingredient 3').waitFor();
    expect(await gm.getByLabel('Kind').inputValue()).toBe('reptile');
    await gm.getByLabel('Habitat').selectOption('swamp');
    await gm.getByLabel('Ingredient 1').fill('Bronze tongue');
    await button(gm, /^Inedible/)
      .last()
      .click();
    await gm.getByRole('switch', { name: 'Hide the flavors until taken' }).check();
    await gm.getByRole('dialog').locator('summary').first().click();
    await checkScreen(gm, 'book-harvest');
    await finish(gm, 'Put in the spoils');
    await see(gm.getByRole('main'), /^Bronze tongue, /);
    await checkScreen(gm, 'book-bestiary');

    await button(gm, 'Harvest: Bell Toad').click();
    await see(gm, 'This is what it yielded last time.');
    expect(await gm.getByLabel('Ingredient 1').inputValue()).toBe('Bronze tongue');
    expect(await gm.getByLabel('Ingredient 3').count()).toBe(0);
    await closeSheet(gm);

    const player = await newPerson(browser);
    await joinCampaign(player, await invitationLink(gm), 'Bran');
    await see(player, 'Ива');
    await see(player, 'Bronze tongue');
    await see(player, 'flavors unknown');
  });
});

describe('the Cookbook', () => {
  it('sets each rating against its expected one, and is named by a player, searched, exported and printed', async () => {
    const gm = await gameMaster({ language: 'ru', theme: 'dark' });
    await openScreen(gm, 'Рецепты');
    await button(gm, 'Импорт').click();
    await chooseFile(gm, COOKBOOK);
    await finish(gm, 'Сохранить всё');
    // Two d4 match one time in four, for 2.5 on average: 0.625, and with a token 1.75 times that.
    await see(gm.getByRole('row', { name: 'Ива, Бран' }), '0,6 +2,4');
    await see(gm.getByRole('row', { name: '1 токен' }), '1,1 −1,1');
    await checkScreen(gm, 'book-cookbook');

    const player = await newPerson(browser, { screen: 'desktop' });
    await joinCampaign(player, await invitationLink(gm), 'Bran');
    await openScreen(player, 'Cookbook');
    await button(player, 'Edit: A dish with no name').click();
    await player.getByLabel('Name', { exact: true }).fill('Mirror roast');
    await player.getByLabel('Method').fill('Turn it over.\nDo not look in.');
    await finish(player, 'Save');
    await see(gm, 'Mirror roast');
    expect(await button(player, 'Import').count()).toBe(0);
    expect(await exported(player, 'Export', /^Markdown/)).toContain('| Turn it over.<br>Do not look in. |');
    await checkScreen(player, 'book-cookbook-desktop');

    await player.emulateMedia({ media: 'print' });
    expect(await player.getByRole('button').or(player.getByRole('searchbox')).count()).toBe(0);
    await see(player, 'Томить под крышкой');
    expect(await player.getByRole('navigation').count()).toBe(0);
    if (process.env.SCREENSHOTS) await screenshot(player, 'book-cookbook-print');

    await gm.getByRole('searchbox').fill('запоет');
    await gm.getByText('Mirror roast').waitFor({ state: 'detached' });
    await see(gm, 'Медовое рагу');
  });

  it('prints the recipes and cookings that the screen folds away', async () => {
    const gm = await gameMaster({ screen: 'desktop' });
    const rows = Array.from({ length: 45 }, (_, index) => `Dish ${index},${index + 2}d4,1`);
    await openScreen(gm, 'Cookbook');
    await button(gm, 'Import').click();
    await chooseFile(gm, ['Dish,Profile,Rating', ...rows, ...Array(6).fill(rows.at(-1))].join('\n'));
    await finish(gm, 'Save all');
    await button(gm, 'Show 2 earlier').waitFor();
    await gm.getByRole('cell', { name: '…' }).first().waitFor({ state: 'detached' });
    expect(await gm.locator('tbody tr').count()).toBe(44);
    await gm.evaluate(() => dispatchEvent(new Event('beforeprint')));
    expect([await gm.locator('tbody tr').count(), await gm.getByRole('cell', { name: '…' }).count()]).toEqual([51, 0]);
  });
});
