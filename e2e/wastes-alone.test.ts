import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import type { Pack } from '../src/wastes/ruleset/index.ts';
import { button, checkScreen, newPerson, openScreen, see } from './support/browser.ts';
import { setStage } from './support/stage.ts';
import { arrange, chooseAction, eventsOf, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

/** The standard pack, except that every hunt meets a creature, so that the test need not wait for luck. */
function teeming(): Pack {
  return JSON.parse(
    JSON.stringify(standardPack(), (key, value) => (key === 'hunt' && value?.finds ? { ...value, battle: 1 } : value)),
  );
}

/** Presses a button, and waits for the server to have moved on and for the screen to show it. */
async function press(page: Page, target: Locator) {
  await Promise.all([page.waitForResponse(/\/commands$/), target.click()]);
  await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
}

test('a lone game goes from the first page through a Story and a Battle', async () => {
  const page = await newPerson(browser, { language: 'ru', theme: 'dark' });
  await page.goto(server.hostLink);
  await button(page, 'Играть в одиночку').click();
  await page.getByLabel('Имя странника').fill('Ива');

  await button(page, 'В путь').click();

  await see(page, 'Старуха у родника');
  await checkScreen(page, 'story');
  await button(page, 'Поступить так — за Жребий').click();
  await page.getByLabel('Как это происходит?').fill('Я узнаю её по шраму.');
  await checkScreen(page, 'fate');
  await button(page, 'Потратить Жребий').click();
  await see(page, /Ива получила .*компас/);
  await see(page, '2 Жребия');
  await checkScreen(page, 'first-day');

  await arrange(page, { type: 'change-pack', pack: teeming() });
  await chooseAction(page, 'Утро', 'Охота');
  const met = new Set<string>();
  // An ambush can end a Battle before the wanderer has had a move.
  const fought = async () =>
    met.has('move') &&
    (await viewOf(page)).battles.length === 0 &&
    (await eventsOf(page)).some(({ type }) => type === 'battle-ended');
  for (let step = 0; step < 120 && !(await fought()); step++) {
    const kind = (await viewOf(page)).prompts[0]?.kind ?? 'orders';
    const next = {
      orders: button(page, /^(Подать заявку|Повторить вчерашнюю заявку)$/),
      scene: page.locator('.scene .choice:enabled').last(),
      move: button(page, /^(Удар|Защита)/)
        .and(page.locator(':enabled'))
        .first(),
      blow: button(page, 'Оставить как есть'),
      death: button(page, /^(Оставить как есть|Принять смерть)$/),
    }[kind as string]!;
    await next.waitFor();
    if (kind === 'move') await see(page, /\d%$/);
    if (!met.has(kind)) await checkScreen(page, `alone-${kind}`);
    met.add(kind);
    await press(page, next);
  }
  expect([...met]).toContain('move');
  await openScreen(page, 'Журнал');
  await see(page, 'Ива вступила в Бой!');
  await see(page, /Бой выигран|Бой проигран|Стороны разошлись/);
  await checkScreen(page, 'alone-journal');
});

test('a day is played by keyboard alone, and its report is read out', async () => {
  const page = await newPerson(browser, { screen: 'desktop' });
  async function tabTo(target: Locator, key = 'Enter') {
    await target.waitFor();
    const focused = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 80 && !(await focused()); presses++) await page.keyboard.press('Tab');
    expect(await focused()).toBe(true);
    await page.keyboard.press(key);
  }
  await page.goto(server.hostLink);
  await tabTo(button(page, 'Play alone'));
  await tabTo(page.getByLabel('The wanderer’s name'), 'A');
  await page.keyboard.press('Enter');
  await tabTo(button(page, /^Ask what there is to fear/));
  await tabTo(button(page, /^Morning /i));
  await tabTo(button(page.getByRole('dialog'), /^Gather /));
  expect(await page.locator(':focus').textContent()).toBe('MorningGather');
  await tabTo(page.getByRole('spinbutton', { name: 'Wood on the fire, night' }), 'ArrowUp');
  await checkScreen(page, 'alone-desktop');
  await tabTo(button(page, 'Hand in the orders'));
  await page
    .getByRole('log')
    .getByText(/^A .*\./)
    .first()
    .waitFor({ state: 'attached' });
});
