import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, checkScreen, newPerson, see } from './support/browser.ts';
import { closeSheet, foundCampaign, invitationLink, joinCampaign, openFromMenu } from './support/campaign.ts';
import { setStage } from './support/stage.ts';

const { server, browser } = await setStage();

async function table(playerName = 'Ива') {
  const [host, player] = [
    await newPerson(browser, { screen: 'desktop' }),
    await newPerson(browser, { language: 'ru', theme: 'dark' }),
  ];
  const address = await foundCampaign(host, server.hostLink, 'feast');
  const invitation = await invitationLink(host);
  await joinCampaign(player, invitation, playerName);
  return { host, player, address, invitation };
}

async function confirm(page: Page, label: string) {
  await button(page, label).last().click();
  await button(page.getByRole('dialog').last(), label).click();
}

describe('the first page', () => {
  test('asks a stranger for a link, and offers the host both games', async () => {
    const page = await newPerson(browser, { language: 'ru' });
    await page.goto(server.url);
    await see(page, 'Вам прислали ссылку?');
    expect(await button(page, 'Играть в одиночку').count()).toBe(0);
    await checkScreen(page, 'home-stranger');

    await page.getByLabel('Ссылка или ключ').fill('nonsense');
    await button(page, 'Войти').click();
    await see(page, 'Эта ссылка не открывается');
    await checkScreen(page, 'bad-link');

    await page.goBack();
    await page.getByLabel('Ссылка или ключ').fill(` ${server.hostLink} `);
    await button(page, 'Войти').click();
    await button(page, 'Играть в одиночку').waitFor();
    expect(page.url()).not.toContain(server.hostKey);
    await checkScreen(page, 'home-host');

    await button(page, 'English').click();
    await page.reload();
    await page.setViewportSize({ width: 1280, height: 800 });
    await button(page, 'Play alone').waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
    await checkScreen(page, 'home-host-desktop');
  });

  test('keeps a half-filled form through a reload, and starts one campaign on a double tap', async () => {
    const page = await newPerson(browser);
    await page.goto(server.hostLink);
    await page.locator('a[href="/new/wastes"]').click();
    await see(page, 'A daily deadline');
    await checkScreen(page, 'new-wastes');
    await page.goto(`${server.url}/new/feast`);
    await page.getByLabel('Name of the campaign').fill('Only once');
    await page.getByLabel('Your name').fill('Host');
    await page.reload();
    expect(await page.getByLabel('Name of the campaign').inputValue()).toBe('Only once');
    await checkScreen(page, 'new-feast');
    await button(page, 'Start').dblclick();
    await page.waitForURL(/\/c\//);
    await page.goto(server.url);
    await see(page, 'Only once');
    expect(await page.getByText('Only once').count()).toBe(1);
    await checkScreen(page, 'home-campaigns');
  });

  test('has the rules, with their origins, for someone with no campaign', async () => {
    const page = await newPerson(browser, { language: 'ru' });
    await page.goto(`${server.url}/rules`);
    await page.getByRole('tab', { name: 'Пир' }).press('ArrowRight');
    await see(page, 'Откуда взяты правила');
    await checkScreen(page, 'rules');
    await page.getByLabel('Найти правило').fill('w5.9');
    await see(page, 'Это правило можно изменить');
    await checkScreen(page, 'rules-found');
    await page.getByLabel('Найти правило').fill('вертолёт');
    await see(page, 'Правил с такими словами нет');
  });
});

describe('people', () => {
  test('an invitation shows the newcomer to everyone at once, their name as text', async () => {
    const { host, player, invitation } = await table('<img src=x onerror=alert(1)>');
    await openFromMenu(host, 'People');
    await see(host, '<img src=x onerror=alert(1)>');
    await checkScreen(host, 'people');
    await button(host, 'Invite players').click();
    await host.locator('.qr-code path[d]').waitFor();
    await checkScreen(host, 'invite');

    const latecomer = await newPerson(browser, { language: 'ru' });
    await latecomer.goto(invitation);
    await see(latecomer, 'Вас зовут в кампанию');
    await checkScreen(latecomer, 'invited');
    await joinCampaign(latecomer, invitation, 'Ясень');
    await see(host.getByRole('dialog'), 'Ясень');

    await button(player, 'Меню').click();
    expect(await button(player, 'Пригласить игроков').count()).toBe(0);
    await checkScreen(player, 'menu');
  });

  test('a new phone gets in by the personal link, or by one that the game master reissues', async () => {
    const { host, player, address } = await table();
    await openFromMenu(player, 'Я и мои устройства');
    await button(player, 'Создать новую ссылку').click();
    const personal = await player.getByRole('textbox', { name: 'Ссылка' }).inputValue();
    await checkScreen(player, 'account');

    const tablet = await newPerson(browser);
    await tablet.goto(address);
    await see(tablet, 'This campaign is closed to you');
    await checkScreen(tablet, 'denied');
    await tablet.goto(personal);
    await see(tablet, 'The great feast');

    await openFromMenu(host, 'People');
    await button(host, 'Manage: Ива').click();
    await button(host, 'Link to get back in').click();
    const phone = await newPerson(browser);
    await phone.goto(await host.getByRole('textbox', { name: 'Link' }).inputValue());
    await checkScreen(host, 'manage');
    await button(phone, 'Continue as Ива').click();
    await openFromMenu(phone, 'People');
    await see(phone, 'player · you');
  });

  test('a removed player is shut out at once, and the invitation dies', async () => {
    const { host, player, invitation } = await table();
    await openFromMenu(host, 'People');
    await button(host, 'Manage: Ива').click();
    await confirm(host, 'Remove');
    await see(player, 'Эта кампания вам недоступна');
    await player.goto(invitation);
    await see(player, 'Эта ссылка не открывается');
  });

  test('the role of game master is handed over', async () => {
    const { host, player } = await table();
    await openFromMenu(host, 'People');
    await button(host, 'Manage: Ива').click();
    await host.getByRole('radio', { name: 'game master' }).click();
    await see(host, /Ива becomes game master\. They will see all the game’s secrets.* becomes player\./);
    await button(host, 'Change the role').click();
    await closeSheet(host);
    await see(host, 'player · owner · you');
    await openFromMenu(player, 'Участники');
    await see(player, 'Мастер · вы');
  });
});

describe('a campaign', () => {
  test('is followed through a restart of the server', async () => {
    const { host, player } = await table();
    await openFromMenu(host, 'Campaign');
    await server.kill('SIGKILL');
    await see(player, 'Связи нет');
    await host.getByLabel('Name of the campaign').fill('After the storm');
    await button(host, 'Rename').click();
    await see(host, 'The server cannot be reached');
    await server.restart();
    await button(host, 'Rename').click();
    await player.getByRole('heading', { name: 'After the storm' }).waitFor();
    expect(await player.getByText('Связи нет').count()).toBe(0);
  });

  test('is archived, exported, deleted, and brought back from its file', async () => {
    const { host, player, address } = await table();
    await openFromMenu(host, 'Campaign');
    await button(host, 'Archive').click();
    await see(player, 'Кампания в архиве');
    await checkScreen(host, 'settings');
    const [download] = await Promise.all([host.waitForEvent('download'), confirm(host, 'Download everything')]);
    const buffer = readFileSync(await download.path());
    await confirm(host, 'Delete the campaign');
    await see(player, 'Эта кампания вам недоступна');

    const open = (content: Buffer) =>
      host.locator('input[type=file]').setInputFiles({ name: 'feast.ndjson', mimeType: 'text/plain', buffer: content });
    await button(host, 'Open a campaign file').waitFor();
    await open(Buffer.from('not a campaign'));
    await host.locator('.toast.tone-bad').waitFor();
    await open(buffer);
    await host.waitForURL(/\/c\//);
    expect(host.url()).not.toContain(new URL(address).pathname);
    await openFromMenu(host, 'People');
    await see(host, 'Ива');
  });
});

describe('a new phone', () => {
  test('says “I am already here”, and gets the place when the game master confirms its code', async () => {
    const { host, player, invitation } = await table('Анна');
    const phone = await newPerson(browser, { language: 'ru' });
    await phone.goto(invitation);
    await phone.getByLabel('Ваше имя').fill('анна');
    await see(phone, 'Здесь уже есть участник по имени Анна');
    const ask = async () => {
      await button(phone, 'Я уже здесь').click();
      await button(phone, 'Анна').click();
      await see(phone, 'Вы возвращаетесь как Анна');
      await button(host, 'Answer').click();
    };
    await ask();
    await button(host, 'No, turn them away').click();
    await see(phone, 'Ваш запрос не подтвердили');
    await ask();
    await phone.reload();
    await see(host, `the code ${await phone.locator('.claim-code').textContent()}`);
    await checkScreen(phone, 'claim-waiting');
    await button(host, 'Yes, let them in').click();
    await phone.waitForURL(/\/c\//);
    await openFromMenu(phone, 'Участники');
    expect(await phone.getByRole('main').getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringContaining('Host'),
      expect.stringMatching(/Анна\s+игрок · вы/),
    ]);
    await player.getByRole('navigation').waitFor({ state: 'detached' });
  });

  test('is told plainly of a blank name', async () => {
    const page = await newPerson(browser);
    await page.goto(server.hostLink);
    await page.locator('a[href="/new/feast"]').click();
    await page.getByLabel('Your name').fill('  ');
    await button(page, 'Start').click();
    await see(page, 'Your name: this cannot be left empty.');
  });

  test('on a connection that hangs still has the home page, and finds a rule by any form of its word', async () => {
    const page = await newPerson(browser, { language: 'ru' });
    await page.route('**/api/me', () => {});
    await page.goto(server.url);
    await see(page, 'Сервер долго не отвечает');
    await page.locator('a[href="/rules/feast"]').click();
    for (const word of ['охота', 'охотой']) {
      await page.getByRole('searchbox').fill(word);
      await see(page, 'F4.1');
      expect(await page.getByText('F1.1', { exact: true }).count()).toBe(0);
    }
  });
});
