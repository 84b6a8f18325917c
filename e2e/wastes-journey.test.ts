import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { squareAround } from '../src/wastes/model/grid.ts';
import { button, checkScreen, type Device, newPerson, openScreen, see } from './support/browser.ts';
import { kindLand, tapPlace } from './support/desk.ts';
import { setStage } from './support/stage.ts';
import { arrange, atTheSheet, chooseAction, eventsOf, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const selfOf = async (page: Page) => (await viewOf(page)).wanderers[0]!;

/** A lone game in which nothing happens by day, while a night with no fire is as dangerous as ever. */
async function alone(device: Device): Promise<Page> {
  const pack = standardPack();
  const calm = { legStoryPercent: 0, legBattlePercent: 0, dayStoryPercent: 0, dayBattlePercent: 0 };
  const stories = Object.entries(pack.stories).filter(([, { trigger }]) => !['omen', 'milestone'].includes(trigger));
  const setup = {
    mode: 'alone',
    tutorial: false,
    pack: { ...pack, stories: Object.fromEntries(stories), pacing: { ...pack.pacing, ...calm, nightStoryPercent: 0 } },
    places: kindLand(squareAround([0, 0], 4)).map((place) => ({ ...place, food: false })),
    wanderers: [{ name: 'Ash', outfit: { items: { compass: 1, knife: 1, wood: 5, roots: 6 } } }],
  };
  const page = await newPerson(browser, device);
  await page.goto(server.hostLink);
  await page.route('**/api/campaigns', (route) =>
    route.request().method() === 'POST'
      ? route.continue({ postData: { ...route.request().postDataJSON(), setup } })
      : route.continue(),
  );
  await button(page, /^(Play alone|Играть в одиночку)$/).click();
  await seeDay(page, 1);
  return page;
}

test('W7.1: a lone journey goes from a begun draft, over the map, to the day after arrival', async () => {
  const page = await alone({});
  await chooseAction(page, 'Morning', 'Hunt');

  await openScreen(page, 'Map');
  await tapPlace(page, [1, 0]);
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await see(page, '3 days on the way');
  await see(page, 'Every night has a fire.');
  await see(page, 'Setting out plays day 1 at once');
  await button(page, 'Set out for this Place').click();

  await seeDay(page, 2);
  await see(page, /You are on your way to .*\(3, 0\)/);
  await page.getByRole('radio', { name: 'Three Actions' }).check();
  await see(page, 'These orders do not follow the way');
  await page.reload();
  await see(page, 'These orders do not follow the way');
  await button(page, 'Back to the journey').click();
  for (const day of [3, 4]) {
    await button(page, 'Go on with the journey').click();
    await seeDay(page, day);
  }
  expect(await selfOf(page)).toMatchObject({ travelling: false, body: { at: [3, 0], states: { hunger: 0 } } });

  await see(page, 'Yesterday’s walk is not repeated');
  await button(page, 'Wood on the fire, night: less').click();
  await see(page, 'Without one, the odds of an attack are 60%.');
  await see(page.locator('.action-bar'), 'Night attack: 60%');
  await checkScreen(page, 'journey-arrived');
  await button(page, 'Wood on the fire, night: more').click();
  await button(page, 'Hand in the orders').click();

  await seeDay(page, 5);
  await button(page, 'Repeat yesterday’s orders').waitFor();
  const { at, items, states } = (await selfOf(page)).body;
  expect([at, states.hunger, items.find(({ item }) => item === 'wood')?.count]).toEqual([[3, 0], 0, 1]);
  expect((await eventsOf(page)).filter(({ type }) => type === 'worked' || type === 'battle-began')).toEqual([]);
});

test('W7.9, W7.10: a sortie looks for what its own Place has, and a journey cut short is taken up again', async () => {
  const page = await atTheSheet(browser, server.hostLink, { screen: 'desktop' });
  const around = kindLand(squareAround([0, 0], 3));
  await arrange(page, { type: 'paint', places: [...around, { at: [0, 1], terrain: 'slopes' }] });
  await arrange(page, { type: 'reveal', wanderers: ['w1'], places: around.map(({ at }) => at) });
  await chooseAction(page, 'Morning', 'Sortie', 'To the north');
  await chooseAction(page, 'Day', 'Extract');
  const sought = () =>
    page
      .getByLabel('What to bring back')
      .locator('option')
      .evaluateAll((all) => all.map((one) => one.getAttribute('value')));
  const { finds } = standardPack().terrains.slopes.work.extract!;
  expect(await sought()).toEqual(['', ...new Set(finds.flatMap(({ items }) => Object.keys(items)))]);
  expect(await sought()).not.toEqual(['', ...(await selfOf(page)).options.finds.extract]);

  const possibilities = [{ text: 'Walk on', outcome: { text: 'Nothing.' } }];
  const happening = {
    kind: 'scenes' as const,
    title: 'A cairn',
    scenes: { start: { text: 'Stones.', possibilities } },
  };
  await arrange(page, { type: 'plan', wanderer: 'w1', slot: 'morning', happening });
  await arrange(page, { type: 'set-destination', wanderer: 'w1', destination: { to: [-3, 0] } });
  await button(page, /^Walk on/).click();
  await see(page, /Your journey to .* was cut short/);
  await page.getByRole('link', { name: 'See the way on' }).click();
  await page.waitForURL(/map\/-3,0$/);
});
