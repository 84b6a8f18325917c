import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { BOT, BOT_TOKEN, failure, telegramStandIn } from '../src/chat/testing/telegram.ts';
import { clientOf } from '../src/server/testing/client.ts';
import { button, checkScreen, newPerson, see } from './support/browser.ts';
import { startServer } from './support/server.ts';
import { setStage } from './support/stage.ts';

const { server, browser } = await setStage();

async function atTable(origin, at = server, device = {}) {
  const page = await newPerson(browser, device);
  const post = async (path, data) => (await page.request.post(`${origin}/api/${path}`, { data })).json();
  await post('links/enter', { key: at.hostKey });
  const { campaign } = await post('campaigns', { id: 'a', game: 'feast', name: 'Friday', memberName: 'Ada' });
  const rename = (name) => post(`campaigns/${campaign}/housekeeping`, { id: name, command: { type: 'rename', name } });
  return { page, rename, url: `${origin}/c/${campaign}` };
}

/** Passes an answer on only when it is whole, which a stream never is. */
async function bufferingProxy() {
  const state = { buffers: true };
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const upstream = request(server.url + incoming.url, { method, headers }, (answer) => {
      if (state.buffers && answer.headers['content-type']?.includes('event-stream')) return void answer.resume();
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    });
    incoming.pipe(upstream).on('error', () => outgoing.destroy());
    outgoing.on('close', () => upstream.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return Object.assign(state, { url: `http://127.0.0.1:${proxy.address().port}` });
}

const streams = async () => (await clientOf(server.url).must('GET', '/api/health')).streams;

test('behind a proxy that buffers, the page says so and polls, and goes back to the stream when it can', async () => {
  const proxy = await bufferingProxy();
  const { page, url, rename } = await atTable(proxy.url);
  await page.goto(url);
  const warning = page.getByText('changes show a few seconds late');
  await warning.waitFor();
  await expect.poll(streams).toBe(0);
  await rename('Saturday');
  await see(page, 'Saturday');
  await checkScreen(page, 'polling');

  proxy.buffers = false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await warning.waitFor({ state: 'detached' });
  await rename('Sunday');
  await see(page, 'Sunday');
  expect(await streams()).toBe(1);
});

test('tabs opened in the background hold no stream, and catch up when looked at', async () => {
  const { page, url, rename } = await atTable(server.url);
  const context = page.context();
  // A headless browser calls every tab visible.
  await context.addInitScript(() => Object.defineProperty(document, 'hidden', { get: () => !window.shown }));
  let asked = 0;
  context.on('request', (sent) => sent.url().includes('/stream') && asked++);
  for (let tabs = 0; tabs < 7; tabs++) {
    const tab = tabs === 0 ? page : await context.newPage();
    await tab.goto(url);
    await see(tab, 'Friday');
  }
  await rename('Saturday');
  expect([asked, await streams()]).toEqual([0, 0]);
  await page.evaluate(() => {
    window.shown = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await see(page, 'Saturday');
  await expect.poll(streams).toBe(1);
});

// The server is given its adapters and its route table, and stays on loopback while it believes that it listens on all.
const LAPTOP = `data:text/javascript,
  import os from 'node:os'; import fs from 'node:fs/promises'; import net from 'node:net';
  import { syncBuiltinESMExports } from 'node:module';
  const on = (address) => [{ address, family: 'IPv4', internal: false }];
  os.networkInterfaces = () => ({ 'Ethernet 2': on('192.168.56.1'), 'Wi-Fi': on('10.0.0.7') });
  const [{ readFile }, { listen }] = [fs, net.Server.prototype];
  const table = 'Wi-Fi 00000000 0100000A 0003 0 0 600 00000000 0 0 0';
  fs.readFile = async (file, ...rest) => file === '/proc/net/route' && table || readFile(file, ...rest);
  net.Server.prototype.listen = function (where) { return listen.call(this, { ...where, host: '127.0.0.1' }); };
  syncBuiltinESMExports();`;

test.each([
  ['ru', 'phone'],
  ['en', 'desktop'],
] as const)(
  'the host picks the QR code’s address, starts the bot and sees its trouble (%s, %s)',
  async (language, screen) => {
    const telegram = await telegramStandIn();
    const args = ['--lan', '--telegram-api', telegram.apiRoot];
    const laptop = await startServer({ args, node: [process.execPath, '--import', LAPTOP] });
    onTestFinished(() => laptop.stop());
    const { page, url } = await atTable(laptop.url, laptop, { language, screen });
    const invite = async () => {
      await page.goto(`${url}/people`);
      await button(page.getByRole('main'), /^(Invite players|Пригласить игроков)$/).click();
    };
    const host = async () =>
      new URL(await page.getByRole('textbox', { name: /^(Link|Ссылка)$/ }).inputValue()).hostname;
    await invite();
    expect(await host()).toBe('10.0.0.7');
    await page.getByLabel(/computer’s address|Адрес этого/).selectOption({ label: '192.168.56.1 · Ethernet 2' });
    await checkScreen(page, `host-address-${language}`);
    await invite();
    await expect.poll(host).toBe('192.168.56.1');

    await page.goto(`${url}/settings`);
    const enter = async (token) => {
      await page.getByLabel(/bot’s token|Токен бота/).fill(token);
      await button(page, /Start the bot|Запустить бота/).click();
    };
    await enter('1:another-made-up-token-of-ours');
    await see(page, /does not know this token|не знает такого токена/);
    await checkScreen(page, `host-token-${language}`);
    await enter(BOT_TOKEN);
    await see(page, `@${BOT.username}`);
    await button(page, /Link a group|Привязать группу/).click();
    const command = await page.getByText('/start@').innerText();
    await expect.poll(() => telegram.polls).toBe(1);
    telegram.closed.set(-5, failure(400, 'Bad Request: CHAT_WRITE_FORBIDDEN'));
    telegram.message(
      { id: 1, is_bot: false, first_name: 'Ада' },
      { id: -5, type: 'group', title: 'Наш стол' },
      command,
    );
    await see(page, /Messages waiting: 1|Ждут отправки: 1/);
    await checkScreen(page, `host-trouble-${language}`);
  },
);
