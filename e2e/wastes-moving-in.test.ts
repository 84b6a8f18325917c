import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, checkScreen, newPerson, openScreen, see } from './support/browser.ts';
import { closeSheet, foundCampaign, invitationLink, joinCampaign } from './support/campaign.ts';
import { openTab, sheetOf } from './support/desk.ts';
import { setStage } from './support/stage.ts';
import { eventsOf, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const SIX = `Day 31
Character\tPlayer\tFatigue\tWounds\tFate\tWhere\tInventory
Willow\tAnn\t1\t0\t2\tShelter (0, 0)\tknife, water x3, rusty flask
Garth\tBob\t2\t1\t3\tShelter\t2 bone spears, wood - 4
Mira\t\t0\t0\t1\t(2, -1)\tcompass, brass whistle
Tom\t\t3\t0\t3\t(2, -1)\ttwo torches
Ash\t\t0\t2\t0\t(0, 0)\tjerky (6)
Rook\t\t1\t0\t3\t(0, 0)\t
Store\t\t\t\t\t\twood 9
`;

test('six wanderers move in with five taps; a player claims one, the Guide rolls, and the table goes on to another campaign', async () => {
  const guide = await newPerson(browser, { screen: 'desktop' });
  await guide.goto(server.hostLink);
  await guide.evaluate(() =>
    addEventListener('pointerdown', () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1)),
  );
  await guide.getByRole('link', { name: 'Bring a running campaign' }).click();
  const box = guide.getByLabel('Paste the rows');
  await box.click();
  await box.fill(SIX.replace('Tom\t\t3', 'Tom\t\t7'));
  await see(guide, 'Line 6: “7” is no stage of Fatigue.');
  await box.fill(SIX);
  await guide.getByRole('radio', { name: 'It is: waterskin' }).click();
  await see(guide, 'brass whistle (new)');
  await checkScreen(guide, 'moving-in-six');
  await button(guide, 'Move in on day 31').click();
  await seeDay(guide, 31);
  // The fifth is Paste, in the field's own menu.
  expect(await guide.evaluate(() => sessionStorage.taps)).toBe('4');
  const moved = await viewOf(guide);
  expect(moved.wanderers.map(({ body }) => body.home)).toEqual(Array(6).fill([0, 0]));

  const ann = await newPerson(browser, { language: 'ru' });
  await joinCampaign(ann, await invitationLink(guide), 'Ann');
  await button(ann, 'Willow').waitFor();
  await checkScreen(ann, 'claim-offer');
  await button(ann, 'Willow').click();
  await ann.reload();
  await see(ann, 'Ваш выбор: Willow');
  await see(guide, 'Ann asks to play Willow');
  await button(guide, 'Confirm').click();
  await see(ann, /Заявка на (день )?31/);

  await button(guide, 'Roll').click();
  const latest = sheetOf(guide).getByRole('region', { name: 'Your last roll' });
  await guide.getByLabel('What it is for').fill('the ford, 2d6 deep');
  await button(sheetOf(guide), 'Chance 3').click();
  await see(latest, /The Guide’s roll, “the ford, 2d6 deep”: Chance\s3, rolled\s\d\. (Success|Failure)\./);
  await guide.getByRole('switch', { name: 'In secret' }).click();
  await guide.getByLabel('Other dice').fill('3d6+1');
  await button(sheetOf(guide), 'Roll').click();
  await see(latest, /secret roll: 3d6\+1/);
  await checkScreen(guide, 'loose-roll');
  await closeSheet(guide);
  await openScreen(ann, 'Журнал');
  await see(ann, /Бросок Проводника/);
  expect((await eventsOf(ann)).filter(({ type }) => type === 'rolled')).toHaveLength(1);
  expect(await ann.getByRole('heading', { name: /^День \d+$/ }).allTextContents()).toEqual(['День 31']);

  await openTab(guide, 'Settings');
  const [download] = await Promise.all([guide.waitForEvent('download'), button(guide, 'Download the table').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  await foundCampaign(guide, server.url, 'wastes');
  await button(guide, 'Bring the party from a table').click();
  await guide.getByLabel('Paste the rows').fill(exported);
  await see(guide, '6 wanderers');
  await guide.reload();
  await button(guide, 'Bring the party from a table').click();
  await button(guide, 'Move in on day 31').click();
  await seeDay(guide, 31);
  const bodies = ({ wanderers }: typeof moved) =>
    wanderers.map(({ body: { at, home, states, fate, items } }) => [
      at,
      home,
      states,
      fate,
      items.map(({ count }) => count),
    ]);
  expect(bodies(await viewOf(guide))).toEqual(bodies(moved));
});
