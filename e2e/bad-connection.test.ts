import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, onTestFailed, onTestFinished, test } from 'vitest';
import { button, checkScreen, INSECURE_HOST, newPerson, openScreen, see } from './support/browser.ts';
import { invitationLink, joinCampaign, openFromMenu } from './support/campaign.ts';
import { withReleases } from './support/releases.ts';
import { setStage } from './support/stage.ts';
import { atTheSheet, chooseAction, eventsOf, seeDay } from './support/wastes.ts';

const { server, browser } = await setStage();

const countOf = async (page: Page, type: string) =>
  (await eventsOf(page)).filter((event) => event.type === type).length;
const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test('the first screen needs under 200 kB of compressed script', async () => {
  const page = await newPerson(browser);
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await page.goto(server.hostLink);
  await button(page, 'Play alone').waitFor();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(200_000);
});

test('a table plays over plain HTTP, from an origin that is not secure', async () => {
  const guide = await atTheSheet(browser, server.hostLink.replace(new URL(server.url).hostname, INSECURE_HOST));
  expect(await guide.evaluate(() => [isSecureContext, 'clipboard' in navigator, 'subtle' in crypto])).toEqual([
    false,
    false,
    false,
  ]);
  const player = await newPerson(browser);
  await joinCampaign(player, await invitationLink(guide), 'Iva');
  await button(player, 'Set out').click();
  await button(guide, 'Admit: Iva').click();
  for (const day of [1, 2]) {
    if (day === 1) await chooseAction(player, 'Morning', 'Gather');
    for (const page of [player, guide]) await button(page, /^(Hand in the|Repeat yesterday’s) orders$/).click();
    await Promise.all([seeDay(player, day + 1), seeDay(guide, day + 1)]);
  }
  await openScreen(player, 'Journal');
  await button(player, 'checked').first().waitFor();
  await checkScreen(player, 'plain-http');

  await openFromMenu(guide, 'People');
  await button(guide, 'Invite players').click();
  const link = await guide.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(guide, 'Copy the link').click();
  await see(guide, 'Copied');
  await guide.keyboard.press('Escape');
  await guide.getByLabel('Your name').clear();
  await guide.keyboard.press('ControlOrMeta+V');
  expect(await guide.getByLabel('Your name').inputValue()).toBe(link);
});

test('an order whose answer is lost on the way back acts once', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  let requests = 0;
  await page.route('**/commands', async (route) => {
    const response = await route.fetch();
    await (++requests === 1 ? route.abort() : route.fulfill({ response }));
  });
  await button(page, 'Hand in the orders').click();
  await seeDay(page, 2);
  await expect.poll(() => requests, { timeout: 60_000 }).toBe(2);
  expect([await countOf(page, 'ordered'), await countOf(page, 'day-ended')]).toEqual([1, 1]);
  expect(await page.locator('.toast').count()).toBe(0);
});

test('installed, it opens with no server: the last state, the rules, the dice, and orders that are sent once on return', async () => {
  const page = await atTheSheet(browser, server.hostLink, { installs: true });
  await installed(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data!)).toMatchObject({
    display: 'standalone',
    icons: [{ sizes: '192x192' }, { sizes: '512x512' }],
  });
  await chooseAction(page, 'Morning', 'Guard');
  await button(page, 'Hand in the orders').click();
  await see(page, /Ash .*guard/);
  await button(page, 'Repeat yesterday’s orders').waitFor();
  const today = page.url();
  await server.kill();
  onTestFailed(server.restart);

  await page.goto(server.url);
  await see(page, 'No connection');
  await page.getByRole('link', { name: 'Dice and pot' }).click();
  await page.getByRole('tab', { name: 'Dice' }).click();
  await page.getByLabel('What to roll').fill('2d6');
  await button(page, 'Roll').click();
  await page.locator('.die-tumbling').first().waitFor();
  await page.goto(`${server.url}/rules/wastes`);
  await see(page, 'Where the rules come from');

  await page.goto(today);
  await see(page, 'This is what you last saw');
  await see(page, /Ash .*guard/);
  await see(page, 'Orders for day 2');
  await chooseAction(page, 'Night', 'Gather');
  await page.locator('.notice', { has: button(page, 'Rule W3.4') }).waitFor();
  await button(page, 'Hand in the orders').click();
  await see(page, 'Your orders are waiting for a connection');
  await page.reload();
  await see(page, 'Your orders are waiting for a connection');
  await checkScreen(page, 'offline');

  const secondTab = await page.context().newPage();
  await secondTab.goto(today);
  await server.restart();
  await Promise.all([seeDay(page, 3), seeDay(secondTab, 3)]);
  expect([await countOf(page, 'ordered'), await countOf(page, 'day-ended')]).toEqual([2, 2]);
});

test.each([true, false])(
  'a new release reaches an open tab, and the draft is still there (installed: %s)',
  async (installs) => {
    const front = await withReleases(server.url);
    onTestFinished(front.close);
    const page = await atTheSheet(browser, `${front.url}/enter#${server.hostKey}`, { installs });
    if (installs) await installed(page);
    await chooseAction(page, 'Morning', 'Hunt');
    front.release();
    await see(page, 'A new version is ready');
    await checkScreen(page, 'new-release');
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await button(page, /^Morning Hunt/i).waitFor();
    expect(await page.locator('script[type=module]').getAttribute('src')).toContain('assets-next/');
    expect(await page.getByText('A new version is ready').count()).toBe(0);
  },
);
