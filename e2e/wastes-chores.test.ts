import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { button, checkScreen, newPerson, openScreen, screenshot, see } from './support/browser.ts';
import { foundCampaign } from './support/campaign.ts';
import { setStage } from './support/stage.ts';
import { arrange, atTheSheet, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

test('a lone wanderer carries on until rats come, and buys them off', async () => {
  const page = await newPerson(browser, { screen: 'desktop' });
  const address = await foundCampaign(page, server.hostLink, 'wastes', () =>
    page.getByRole('switch', { name: /first three days/ }).click(),
  );
  const items = { knife: 1, water: 9, 'dried-meat': 9, wood: 9, torch: 1, fibre: 1 };
  await arrange(page, { type: 'join', name: 'Ива', gender: 'feminine', outfit: { items } });
  const happening = { kind: 'battle' as const, foes: ['rat', 'rat', 'rat'] };
  await arrange(page, { type: 'plan', wanderer: 'w1', day: 5, slot: 'morning', happening });
  await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: { actions: ['guard'], fire: { night: 1 } } });

  await page.goto(`${address}/today`);

  const phone = await newPerson(browser, { language: 'ru' });
  await phone.context().addCookies(await page.context().cookies());
  await phone.goto(`${address}/today`);
  const carryOn = button(phone, 'Повторять, пока всё тихо');
  await carryOn.waitFor();
  await screenshot(phone, 'carry-on');
  await carryOn.click();
  await see(phone, 'Случилось важное');
  await see(phone, /^Дни 2–4. Ива стояла на страже. Костёр и еда обошлись в 3 вязанки дров/);
  await see(button(phone, /^Взмах факелом/), /отогнать всех \d/);
  await checkScreen(phone, 'tricks');

  await see(button(page, /^Drop food/), 'uses 1 strip of dried meat');
  await screenshot(page, 'tricks-desktop');
  await button(page, /^Drop food/).click();
  await see(page, 'Ива fled.');
  await seeDay(phone, 6);
  await screenshot(phone, 'chores');
  expect((await viewOf(page)).wanderers[0]!.body.states.wounds).toBe(0);
});

test('Stop lets the day that is on its way end, and hands in no other', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  await arrange(page, { type: 'paint', places: [{ at: [0, 0], water: true, food: true }] });
  // A cold third night would bring a new warning, and that ends a run.
  const furs = { type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item: 'furs', count: 1 } as const;
  await arrange(page, { type: 'overrule', reason: 'For the cold', change: furs });
  await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: {} });
  await seeDay(page, 2);

  // The first day is the player's own tap. The second is the run's, and is held on its way to the server.
  const sent: Route[] = [];
  await page.route('**/commands', (route) => (sent.push(route) === 2 ? undefined : route.continue()));
  await button(page, 'Carry on until something happens').click();
  await expect.poll(() => sent.length, { timeout: 30_000 }).toBe(2);
  await button(page, 'Stop').click();
  await sent[1]!.continue();

  await see(page, 'You have stopped.');
  await see(page, 'Orders for day 4');
  expect([(await viewOf(page)).day, sent.length]).toEqual([4, 2]);
});

test('what is worth making is a few things, led by what a hardship calls for', async () => {
  const page = await newPerson(browser, { screen: 'desktop' });
  const address = await foundCampaign(page, server.hostLink, 'wastes', () =>
    page.getByRole('switch', { name: /first three days/ }).click(),
  );
  const items = { knife: 1, wood: 4, fibre: 3, hide: 1, bone: 1 };
  await arrange(page, { type: 'paint', places: [{ at: [0, 0], terrain: 'plain', landmark: null }] });
  await arrange(page, { type: 'join', name: 'Ива', gender: 'feminine', outfit: { at: [0, 0], items } });
  const [story] = Object.entries(standardPack().stories).find(([, { announces }]) => announces === 'frost')!;
  await arrange(page, { type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story } });
  for (let view = await viewOf(page); view.prompts[0]; view = await viewOf(page))
    await arrange(page, { type: 'answer', prompt: view.prompts[0].id, answer: { kind: 'standing' } });

  await page.goto(`${address}/today`);
  await openScreen(page, 'Place');
  await see(page, 'Against “Frost”');
  await see(page, /^You lack 1 hide\./);
  expect(await page.getByText('Gather +1.', { exact: true }).isVisible()).toBe(false);
  await screenshot(page, 'worth-making-desktop');
  await page
    .getByText(/^\d+ more$/)
    .first()
    .click();
  await see(page, /^Gather \+1\.$/);

  const phone = await newPerson(browser, { language: 'ru' });
  await phone.context().addCookies(await page.context().cookies());
  await phone.goto(`${address}/place`);
  await see(phone, 'Охота +1, метание +2.');
  await checkScreen(phone, 'worth-making');
  await phone.goto(`${address}/today`);
  await button(phone, /^Утро /i).click();
  await button(phone, /Уже можно: костяное копьё/).click();
  await see(button(phone, /^Меха/), /^Нужно добыть шкуру/);
  expect(
    await phone
      .getByText(/^Нужно добыть/)
      .filter({ visible: true })
      .count(),
  ).toBe(3);
  await button(phone, /^Меха/).scrollIntoViewIfNeeded();
  await screenshot(phone, 'one-find-away');
});
