import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { SCRIPTS } from '../hosting/scripts.ts';
import { button, checkScreen, INSECURE_HOST, see } from '../support/browser.ts';
import { ask, campaignAt, downloaded, found, must, opened, prival, startBrowser, useSite, visit } from './support.ts';

/** The full run is `PRIVAL_KILLS=200 npx vitest run --project e2e site/storage`. */
const KILLS = Number(process.env.PRIVAL_KILLS ?? 4);
const [, WASTES] = SCRIPTS;

const site = useSite();

/** Sends a script in order and, as the web app does, repeats a command that got no answer. */
async function step(page, player) {
  const { id, script, acknowledged } = player;
  const answer = await campaignAt(page, id).send(script.command(acknowledged.length), `n${acknowledged.length}`);
  expect(answer.error).toBeUndefined();
  acknowledged.push(answer.seq);
}

/** Only the loss of the tab ends it quietly. */
async function playUntilCutOff(page, player) {
  try {
    for (;;) await step(page, player);
  } catch (error) {
    if (!/closed|crashed|destroyed/.test(error.message)) throw error;
  }
}

test(`${KILLS} tabs closed or crashed under load lose and repeat nothing, and halve no day`, async () => {
  const [files, browser] = await Promise.all([site.serve(), startBrowser(site.scratch())]);
  let page = await opened(await visit(browser, files.url));
  const players = [];
  for (const script of [...SCRIPTS, ...SCRIPTS])
    players.push({ id: await found(page, script), script, acknowledged: [] });
  const total = () => players.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
  for (let kill = 0; kill < KILLS; kill++) {
    const [before, control] = [total(), await browser.newCDPSession(page)];
    const playing = Promise.all(players.map((player) => playUntilCutOff(page, player)));
    await Promise.race([playing, vi.waitUntil(() => total() > before + 12, { timeout: 120_000, interval: 5 })]);
    await sleep(Math.random() * 300);
    // A closed tab's worker is stopped; a crashed one's process dies wherever it is.
    if (kill % 2 === 1) await Promise.race([page.waitForEvent('crash'), control.send('Page.crash').catch(() => {})]);
    await page.close();
    await playing;
    page = await opened(await visit(browser, files.url));
    for (const player of players) {
      const game = campaignAt(page, player.id);
      expect((await game.sight()).seq).toBeGreaterThanOrEqual(player.acknowledged.at(-1) ?? 0);
      await step(page, player);
      const { seq, view } = await game.sight();
      expect(seq, 'the log ends where a command ends').toBe(player.acknowledged.at(-1));
      player.script.check(player.acknowledged.length, await game.events(), view.game);
    }
  }
  console.info(`${KILLS} tabs lost, ${total()} commands acknowledged and kept`);
}, 3_600_000);

test('a second tab takes over in one tap and gives way again, and a long game asks to be saved', async () => {
  const [files, browser] = await Promise.all([site.serve(), startBrowser(site.scratch(), { language: 'ru' })]);
  const first = await opened(await visit(browser, files.url));
  const player = { id: await found(first, WASTES), script: WASTES, acknowledged: [] };
  const address = `${files.url}#/c/${player.id}`;
  await first.goto(address);
  await step(first, player);

  const second = await visit(browser, address);
  await see(second, 'Привал открыт в другой вкладке');
  await checkScreen(second, 'site-other-tab');
  await step(first, player);
  await button(second, 'Играть здесь').click();
  await opened(second);
  while (player.acknowledged.at(-1) < 300) await step(second, player);

  await button(first, 'Играть здесь').click();
  await see(second, 'Привал открыт в другой вкладке');
  await button(first, 'Сохранить копию').waitFor();
  const game = campaignAt(first);
  WASTES.check(player.acknowledged.length, await game.events(), (await game.sight()).view.game);
  await checkScreen(first, 'site-reminder');
  const copy = await downloaded(first, site.scratch(), () => button(first, 'Сохранить копию').click());
  expect(prival('verify', copy).rolls.false).toBe(0);
  await opened(await first.reload().then(() => first));
  await see(first, 'Ash Road');
  expect(await button(first, 'Сохранить копию').count()).toBe(0);
});

test('a full store says so, keeps what it has, and still gives a copy and deletes', async () => {
  const [files, browser] = await Promise.all([site.serve(), startBrowser(site.scratch())]);
  const page = await opened(await visit(browser, files.url));
  const [campaign, old] = [await found(page, WASTES), await found(page, WASTES)];
  const game = campaignAt(page, campaign);
  const control = await browser.newCDPSession(page);
  const { origin } = new URL(files.url);
  const { usage } = await control.send('Storage.getUsageAndQuota', { origin });
  await control.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage });
  const write = (length: number) => game.send({ type: 'write', text: 'я'.repeat(length) });
  let [answer, kept] = [{}, 0];
  for (const length of [4000, 1]) {
    for (answer = await write(length); !answer.error; answer = await write(length)) kept = answer.seq;
  }
  expect(answer.error).toMatchObject({
    code: 'disk-full',
    message: expect.stringContaining('The browser has no room'),
  });
  expect((await ask(page, 'GET /api/campaigns/{campaign}/latest', { params: { campaign } })).seq).toBe(kept);
  await button(page, 'See a demo').last().click();
  await see(page, 'The browser has no room left');

  await page.goto(`${files.url}#/me`);
  const copy = await downloaded(page, site.scratch(), () =>
    button(page, /^Save a copy/)
      .first()
      .click(),
  );
  expect(prival('verify', copy).rolls.false).toBe(0);
  await must(page, 'DELETE /api/campaigns/{campaign}', { params: { campaign: old } });
  await control.send('Storage.overrideQuotaForOrigin', { origin });
  expect((await write(4000)).seq).toBeGreaterThan(kept);
});

test('a new release migrates, and an older one, a private window and plain HTTP each say why they cannot start', async () => {
  let changed = (script: string) => script;
  const files = await site.serve((name, bytes, outgoing) =>
    outgoing.end(name.includes('/worker-') ? changed(bytes.toString()) : bytes),
  );
  const browser = await startBrowser(site.scratch(), { screen: 'desktop' });
  const page = await opened(await visit(browser, files.url));
  const game = campaignAt(page, await found(page, WASTES));
  const before = await game.sight();
  const reloadWith = (change: typeof changed) => {
    changed = change;
    return page.reload();
  };
  // The next release is this one with a step added to the list that `migrate` is given.
  const nextRelease = (script: string) =>
    script.replace(/(primary key \(campaign_id, seq, part\)\)`\])/, '$1,()=>["create table later (note text)"]');

  await reloadWith(nextRelease);
  await opened(page);
  await reloadWith((script) => script);
  await see(page, 'A newer Prival saved these campaigns');
  await checkScreen(page, 'site-newer');
  // As Firefox and Safari answer in a private window. Chromium's gives storage, and forgets it.
  const refusal = 'navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"));';
  await reloadWith((script) => refusal + script);
  await see(page, 'This window cannot keep campaigns');
  await reloadWith(nextRelease);
  await opened(page);
  expect(await game.sight()).toEqual(before);

  await page.goto(files.url.replace('127.0.0.1', INSECURE_HOST));
  await see(page, 'This address is not secure');
});
