import { expect, test } from 'vitest';
import { button, checkScreen, newPerson, openScreen, screenshot, see } from './support/browser.ts';
import { foundCampaign } from './support/campaign.ts';
import { setStage } from './support/stage.ts';
import { arrange, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

test('a lone wanderer carries on until rats come, buys them off, and sees what is worth making', async () => {
  const page = await newPerson(browser, { screen: 'desktop' });
  const address = await foundCampaign(page, server.hostLink, 'wastes', () =>
    page.getByRole('switch', { name: /first three days/ }).click(),
  );
  const items = { knife: 1, water: 9, 'dried-meat': 9, wood: 9, torch: 1, fibre: 1 };
  await arrange(page, { type: 'join', name: 'Ива', gender: 'feminine', outfit: { items } });
  const happening = { kind: 'battle' as const, foes: ['rat', 'rat', 'rat'] };
  await arrange(page, { type: 'plan', wanderer: 'w1', day: 5, slot: 'morning', happening });
  await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: { actions: ['guard'], fire: { night: 1 } } });

  await page.goto(`${address}/place`);
  await see(page, 'One find away');
  await see(page, /^You lack 1 .*bone/);
  await checkScreen(page, 'worth-making');

  const phone = await newPerson(browser, { language: 'ru' });
  await phone.context().addCookies(await page.context().cookies());
  await phone.goto(`${address}/today`);
  await button(phone, /^Утро /i).click();
  await button(phone, /Уже можно: .*факел/).click();
  await see(phone, /^Нужно добыть/);
  await screenshot(phone, 'one-find-away');
  await phone.reload();
  const carryOn = button(phone, 'Повторять, пока всё тихо');
  await carryOn.waitFor();
  await screenshot(phone, 'carry-on');
  await carryOn.click();
  await see(phone, 'Кое-что случилось.');
  await see(phone, /^Дни 2–4: Стража. Убыло: 3 вязанки дров/);
  await see(button(phone, /^Взмах факелом/), /отогнать всех \d/);
  await checkScreen(phone, 'tricks');

  await openScreen(page, 'Today');
  await see(button(page, /^Drop food/), 'uses 1 strip of dried meat');
  await screenshot(page, 'tricks-desktop');
  await button(page, /^Drop food/).click();
  await see(page, 'Ива fled.');
  await seeDay(phone, 6);
  await screenshot(phone, 'chores');
  expect((await viewOf(page)).wanderers[0]!.body.states.wounds).toBe(0);
});
