import { expect, onTestFinished, test } from 'vitest';
import { discordStandIn } from '../src/chat/testing/discord.ts';
import { BOT_TOKEN, telegramStandIn } from '../src/chat/testing/telegram.ts';
import { button, checkScreen, launchBrowser, newPerson, see } from './support/browser.ts';
import { closeSheet } from './support/campaign.ts';
import { startServer } from './support/server.ts';
import { arrange } from './support/wastes.ts';

const LABELS = {
  en: {
    link: 'Link Telegram',
    group: 'Link a group',
    open: 'Open in Telegram',
    linked: 'Linked: ',
    webhook: 'Webhook address',
    connect: 'Connect',
    refused: 'not the address of a Discord webhook',
    openReports: 'Tell all deeds to everyone, but never where',
    copyAs: 'Copy as…',
    preview: 'What will be copied',
    privately: /^In private: /,
    day: 'Day 1',
  },
  ru: {
    link: 'Привязать Telegram',
    group: 'Привязать группу',
    open: 'Открыть в Telegram',
    linked: 'Привязано: ',
    webhook: 'Адрес вебхука',
    connect: 'Подключить',
    refused: 'Это не адрес вебхука',
    openReports: 'Рассказывать всем всё, кроме того, где это было',
    copyAs: 'Скопировать как…',
    preview: 'Что будет скопировано',
    privately: /^Лично: /,
    day: 'День 1',
  },
};

test.each([
  ['ru', 'phone'],
  ['en', 'desktop'],
] as const)('a Guide links Telegram and Discord, and copies a report (%s, %s)', async (language, screen) => {
  const say = LABELS[language];
  const [telegram, discord] = [await telegramStandIn(), await discordStandIn()];
  const args = ['--telegram-token', BOT_TOKEN, '--telegram-api', telegram.apiRoot, '--webhook-origin', discord.origin];
  const server = await startServer({ args });
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await server.stop();
  });
  await expect.poll(() => telegram.polls).toBe(1);
  const page = await newPerson(browser, { language, screen });
  const post = async (path: string, data: object) =>
    (await page.request.post(`${server.url}/api/${path}`, { data })).json();
  await post('links/enter', { key: server.hostKey });
  const setup = { land: 'blank', wanderers: [{ name: 'Ива [b]', gender: 'feminine' }] };
  const { campaign } = await post('campaigns', { id: 'a', game: 'wastes', name: 'Путь', memberName: 'Ада', setup });
  await page.goto(`${server.url}/c/${campaign}/settings`);

  // The deep links are read, and never opened: their payload goes to the stand-in.
  const from = { id: 10, is_bot: false, first_name: 'Ада' };
  await button(page, say.link).click();
  const href = await page.getByRole('link', { name: say.open }).getAttribute('href');
  telegram.message(from, { id: 10, type: 'private' }, `/start ${new URL(href!).searchParams.get('start')}`);
  await see(page, `${say.linked}Ада`);
  await button(page, say.group).click();
  const command = await page.getByText('/start@').innerText();
  await page.getByLabel(say.webhook).fill(`${discord.origin}/channels/1`);
  await button(page, say.connect).click();
  await see(page, say.refused);
  await checkScreen(page, `chat-linking-${language}`);

  telegram.message(from, { id: -5, type: 'group', title: 'Наш стол' }, command);
  await see(page, `${say.linked}Наш стол`);
  await page.getByLabel(say.webhook).fill(discord.url);
  await button(page, say.connect).click();
  await see(page, `${say.linked}127.0.0.1`);
  await checkScreen(page, `chat-linked-${language}`);
  await button(page, say.openReports).click();
  await button(page, say.openReports).waitFor({ state: 'detached' });

  await arrange(page, { type: 'write', to: ['w1'], text: 'ШЁПОТ' });
  await arrange(page, { type: 'resolve-day', force: true });
  await expect.poll(() => discord.posts.at(-1)).toContain(say.day);
  await expect.poll(() => telegram.messages.findLast(({ chat }) => chat === -5)?.text).toContain(say.day);

  await page.goto(`${server.url}/c/${campaign}/journal`);
  await button(page, say.copyAs).last().click();
  const copied = () => page.getByLabel(say.preview).inputValue();
  await expect.poll(copied).toContain(`[b]Путь · ${say.day}[/b]`);
  expect(await copied()).toContain('Ива [\u2060b]');
  expect(await copied()).not.toContain('ШЁПОТ');
  await checkScreen(page, `chat-copy-${language}`);
  await page.getByRole('radio', { name: 'Markdown' }).check();
  await page.getByRole('radio', { name: say.privately }).check();
  await expect.poll(copied).toContain('> ШЁПОТ');
  await closeSheet(page);
  expect([...telegram.violations, ...discord.violations]).toEqual([]);
});
