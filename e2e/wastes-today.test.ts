import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { button, checkScreen, newPerson, openScreen, screenshot, see } from './support/browser.ts';
import { foundCampaign } from './support/campaign.ts';
import { setStage } from './support/stage.ts';
import { arrange, atTheSheet, chooseAction, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

test('a Story is met first and leaves its mark on the sheet, and a settler is supplied from the pack at one tap', async () => {
  const page = await newPerson(browser, { screen: 'desktop' });
  const address = await foundCampaign(page, server.hostLink, 'wastes', () =>
    page.getByRole('switch', { name: /first three days/ }).click(),
  );
  const items = { knife: 1, torch: 1, wood: 6, 'dried-meat': 4 };
  await arrange(page, { type: 'join', name: 'Ива', gender: 'feminine', outfit: { items } });
  await page.goto(`${address}/today`);
  const wanderer = 'w1';
  // A long name from the random world would wrap, and move all that is measured below it.
  await arrange(page, {
    type: 'paint',
    places: [{ at: [0, 0], name: 'Родник', terrain: 'plain', water: true, food: true }],
  });
  await arrange(page, { type: 'hand-in', wanderer, sheet: { actions: ['gather', 'gather'], fire: { night: 1 } } });
  await arrange(page, { type: 'settle', wanderer });
  await arrange(page, { type: 'add-settler', wanderer, name: 'Варя', gender: 'feminine' });
  await seeDay(page, 2);
  await see(page, /went gathering.*brought back/);
  await see(page, 'The Place is worn: −1 to the roll.');
  expect(await page.getByRole('main').innerText()).not.toMatch(/W\d+\.\d/);
  await button(page, 'In full').click();
  await see(page, 'W6.1');
  await button(page, 'In short').click();

  // With skills on, a settler takes from the pack unasked.
  await arrange(page, { type: 'configure', settings: { options: { skills: 'off' } } });
  await chooseAction(page, 'Варя', 'Build', 'Palisade');
  await see(page, /It is in your pack: put it in the store\./);
  await screenshot(page, 'stow');
  await button(page, 'Unload into the store').click();
  await page.getByText(/A settler will not do as told/).waitFor({ state: 'detached' });
  expect((await viewOf(page)).wanderers[0]!.body.items.map(({ item }) => item)).toEqual(['knife', 'torch']);
  await openScreen(page, 'Place');
  await button(page, /^dried meat 4$/).click();
  await button(page, 'All 4').click();
  await screenshot(page, 'take-all');
  await button(page, 'Take').click();
  await see(page, 'This puts away 4 strips of dried meat.');

  const phone = await newPerson(browser, { language: 'ru' });
  await phone.context().addCookies(await page.context().cookies());
  await phone.goto(`${address}/today`);
  const scenes = {
    start: {
      text: 'У канавы машут лопатой.',
      possibilities: [
        { text: 'Помочь', action: 'simple' as const, outcome: { text: 'Земля поддаётся.', next: 'after' } },
        { text: 'Пройти мимо', outcome: { text: 'Вам машут вслед.' } },
      ],
    },
    after: {
      text: 'На дне что-то блестит.',
      possibilities: [
        { text: 'Уйти', outcome: { text: 'Не ваше дело.' } },
        { text: 'Достать находку', fate: true, outcome: { text: 'Это ключ.' } },
      ],
    },
  };
  await arrange(page, {
    type: 'happen',
    wanderers: [wanderer],
    happening: { kind: 'scenes', title: 'Канава', scenes },
  });
  const topOf = async (text: string | RegExp) => (await phone.getByText(text).first().boundingBox())!.y;
  await see(phone, 'У канавы машут');
  await see(phone, /ходила? за припасами/);
  expect(await topOf('У канавы машут')).toBeLessThan(await topOf(/ходила? за припасами/));
  await screenshot(phone, 'story-first');
  await button(phone, /^Помочь/).click();
  await see(phone, 'Земля поддаётся.');
  await see(phone, 'На дне что-то блестит.');
  expect(await topOf('Земля поддаётся.')).toBeLessThan(await topOf('На дне что-то блестит.'));
  expect(await topOf('На дне что-то блестит.')).toBeLessThan(phone.viewportSize()!.height * 0.7);
  await checkScreen(phone, 'outcome-first');

  await phone.locator('.fate-button').click();
  expect(await phone.getByLabel('Как это происходит?').inputValue()).toBe('Достать находку');
  await phone.getByRole('dialog').locator('[type=submit]').click();
  await see(phone, 'Это ключ.');
  await button(phone, /^Утро Это время уйдёт на Историю/i).waitFor();
  await screenshot(phone, 'slot-taken');

  await arrange(page, { type: 'happen', wanderers: [wanderer], happening: { kind: 'battle', foes: ['wolf'] } });
  await see(phone, /Раны 3\+: \d+%/);
  expect(await phone.locator('.today-first .gauge').count()).toBe(2);
  await screenshot(phone, 'one-foe');
});

test('the news runs in order, a reached aim comes first, and ending the journey shows its ending once', async () => {
  const desk = await newPerson(browser, { screen: 'desktop' });
  const address = await foundCampaign(desk, server.hostLink, 'wastes', () =>
    desk.getByRole('switch', { name: /first three days/ }).click(),
  );
  await arrange(desk, { type: 'join', name: 'Ива', gender: 'feminine' });
  const page = await newPerson(browser, { language: 'ru' });
  await page.context().addCookies(await desk.context().cookies());
  await page.goto(`${address}/today`);
  await seeDay(page, 1);
  const pack = standardPack();
  const steps = [{ text: 'Дожить до вечера', when: { fromDay: 1 } }];
  const aims = { ...pack.aims, evening: { title: 'Вечер', text: 'Дожить.', steps, ending: 'И настал покой.' } };
  await arrange(page, { type: 'change-pack', pack: { ...pack, aims } });
  const possibilities = [{ text: 'Помочь', action: 'simple' as const, outcome: { text: 'Земля поддаётся.' } }];
  const scenes = { start: { text: 'Копают.', possibilities: [...possibilities, { text: 'Уйти', outcome: {} }] } };
  const happening = { kind: 'scenes' as const, title: 'Канава', scenes };
  await arrange(page, { type: 'plan', day: 1, slot: 'day', wanderer: 'w1', happening });
  await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: { actions: ['extract', 'gather', 'guard'] } });
  await button(page, /^Помочь.*заменит в заявке: день — Собирание/).click();

  await seeDay(page, 2);
  const later = { start: { text: 'Квакают.', possibilities: [{ text: 'Слушать', outcome: {} }] } };
  await arrange(page, {
    type: 'happen',
    wanderers: ['w1'],
    happening: { kind: 'scenes', title: 'Пруд', scenes: later },
  });
  await see(page, 'Квакают.');
  const triumph = 'Цель достигнута: «Вечер»';
  await see(page, triumph);
  await see(page, /Усталость 0 → /);
  const main = page.getByRole('main');
  expect(await main.innerText()).toMatch(
    /^\s*(Сегодня\s*)?Цель достигнута.*День 1 · День.*Земля поддаётся\..*Усталость 0 → .*Квакают/is,
  );
  await checkScreen(page, 'aim-reached');
  await desk.goto(`${address}/today`);
  await see(desk, 'Aim reached: “Вечер”');
  await screenshot(desk, 'aim-reached-desktop');
  await button(page, 'Играть дальше').click();
  await page.getByText(triumph).waitFor({ state: 'detached' });

  await openScreen(page, 'Странник');
  await button(page, 'Закончить странствие').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Закончить странствие' }).click();
  await see(page, 'Странствие окончено');
  await see(page, /достигла? цели/);
  expect((await main.innerText()).match(/И настал покой/g)).toHaveLength(1);
  await screenshot(page, 'ending');
});

test('W7.6: the day’s second stretch of road can turn a bend', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  const road = [
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 1],
    [2, 2],
  ].map((at) => ({ at, terrain: 'road' }));
  const verge = [
    [0, 1],
    [3, 0],
  ].map((at) => ({ at, terrain: 'plain' }));
  await arrange(page, { type: 'paint', places: [...road, ...verge].map((place) => ({ ...place, landmark: null })) });
  await chooseAction(page, 'Morning', 'Travel', '.*east');
  await chooseAction(page, 'Day', 'Travel', '.*north');
  await button(page, /^Hand in/).click();
  await seeDay(page, 2);
  expect((await viewOf(page)).wanderers[0]!.body.at).toEqual([2, 2]);
});
