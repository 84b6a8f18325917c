import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { button, checkScreen, newTab, see } from '../support/browser.ts';
import { openFromMenu } from '../support/campaign.ts';
import { sheetOf } from '../support/desk.ts';
import { confirmAll, pasteThread } from '../support/forum.ts';
import { PRIVAL, startServer } from '../support/server.ts';
import { seeDay, viewOf } from '../support/wastes.ts';
import { campaignAt, downloaded, prival, startBrowser, useSite, visit } from './support.ts';

const site = useSite();

test('a lone game goes on after a restart, with no network', async () => {
  const fetched = new Map<string, number>();
  const files = await site.serve((name, bytes, outgoing) => {
    fetched.set(name, gzipSync(bytes, { level: 6 }).length);
    outgoing.end(bytes);
  });
  const [profile, device] = [site.scratch(), { language: 'ru', installs: true } as const];
  const first = await startBrowser(profile, device);
  let page = await visit(first, files.url);
  await button(page, 'Играть в одиночку').waitFor();
  const scripts = [...fetched].filter(([name]) => name.endsWith('.js') && !name.includes('/worker-'));
  expect(scripts.reduce((sum, [, size]) => sum + size, 0)).toBeLessThan(200_000);
  await checkScreen(page, 'site-home');

  await button(page, 'Играть в одиночку').click();
  await page.getByLabel('Имя странника').fill('Ива');
  await button(page, 'В путь').click();
  await see(page, 'Старуха у родника');
  const [address, before] = [page.url(), await campaignAt(page).sight()];
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await first.close();
  await files.stop();

  const second = await startBrowser(profile, device);
  await second.setOffline(true);
  page = await visit(second, address);
  await see(page, 'Старуха у родника');
  const game = campaignAt(page);
  expect(await game.sight()).toEqual(before);
  for (let sight = before; sight.view.game.day < 2; sight = await game.sight()) {
    const next =
      sight.view.game.prompts.length > 0 ? page.locator('.choice:enabled').last() : button(page, 'Подать заявку');
    await next.click();
    await expect.poll(async () => (await game.sight()).seq).toBeGreaterThan(sight.seq);
    await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  }
  await seeDay(page, 2);
  expect(await page.getByText('Связи нет').count()).toBe(0);

  await openFromMenu(page, 'Это устройство');
  await see(page, 'Для чего нужен сервер');
  await button(page, /^Сохранить копию: Ива/).waitFor();
  await checkScreen(page, 'site-device');
  await page.goBack();
  await seeDay(page, 2);
});

test('a table rests, and a Guide’s pasted day moves to a server and back', async () => {
  const [files, server] = await Promise.all([site.serve(), startServer()]);
  onTestFinished(() => server.stop());
  const browser = await startBrowser(site.scratch(), { screen: 'desktop' });
  const page = await visit(browser, files.url);
  await button(page, 'See a demo').first().click();
  await button(page, 'Cook it for us').click();
  await page.locator('.feast-rating-done').first().waitFor();
  await button(page, 'End the rest').click();
  await button(sheetOf(page), 'End the rest').click();
  await expect.poll(() => campaignAt(page).events()).toContainEqual(expect.objectContaining({ type: 'rest-ended' }));

  await openFromMenu(page, 'My campaigns');
  await page.locator('a[href="#/new/wastes"]').click();
  await page.getByLabel('Your name').fill('Host');
  await page.getByRole('switch', { name: /first three days/ }).click();
  await button(page, 'Start').click();
  await page.waitForURL(/\/c\//);
  const game = campaignAt(page);
  for (const name of ['Ash', 'Willow']) await game.send({ type: 'join', name, gender: 'feminine' });
  await pasteThread(page, 'Willow\nThe wind drops.\nMorning: extract. Evening: rest. Night: sleep.');
  await confirmAll(page);
  await button(page, 'Resolve day 1').click();
  await button(sheetOf(page), 'Resolve day 1').click();
  await expect.poll(() => game.events()).toContainEqual(expect.objectContaining({ type: 'day-ended' }));

  await openFromMenu(page, 'Campaign');
  await see(page, 'Fair dice');
  expect(await page.getByText(/Telegram|Discord|Invite/).count()).toBe(0);
  await checkScreen(page, 'site-settings');
  const saveAll = async (tab) => {
    await button(tab, 'Download everything').click();
    return downloaded(tab, site.scratch(), () => button(sheetOf(tab), 'Download everything').click());
  };
  const openFile = async (tab, file: string) => {
    await tab.locator('input[type=file]').setInputFiles(file);
    await tab.waitForURL(/\/c\//);
  };
  const there = await saveAll(page);
  const left = (await game.sight()).view.game;

  const hosted = await newTab(browser);
  await hosted.goto(server.hostLink);
  await openFile(hosted, there);
  expect(await viewOf(hosted)).toEqual(left);
  await openFromMenu(hosted, 'Campaign');
  const back = await saveAll(hosted);
  await hosted.close();

  await openFromMenu(page, 'My campaigns');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'notes.txt', mimeType: '', buffer: Buffer.from('Wolf,3') });
  await page.locator('.toast.tone-bad').waitFor();
  await openFile(page, back);
  expect((await campaignAt(page).sight()).view.game).toEqual(left);
  await openFromMenu(page, 'Campaign');
  const { rolls, comparedSeals } = prival('verify', await saveAll(page), '--earlier', there);
  expect([rolls.fair > 0, rolls.false, comparedSeals > 0]).toEqual([true, 0, true]);
});

test('`prival site` writes over an earlier site, and over nothing else', () => {
  expect(prival('site', site.folder)).toEqual({ folder: site.folder });
  const taken = site.scratch();
  writeFileSync(join(taken, 'index.html'), 'mine');
  const { status, stdout } = spawnSync(process.execPath, [PRIVAL, 'site', taken, '--json'], { encoding: 'utf8' });
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'file-exists']);
  expect([readdirSync(taken), readFileSync(join(taken, 'index.html'), 'utf8')]).toEqual([['index.html'], 'mine']);
});
