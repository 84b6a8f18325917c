import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, checkScreen, openScreen, see } from './support/browser.ts';
import { closeSheet } from './support/campaign.ts';
import { choose, newApplicant, newGuide, openTab, sheetOf, submit, tapPlace, tick } from './support/desk.ts';
import { setStage, step } from './support/stage.ts';
import { chooseAction, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const selfOf = async (page: Page) => (await viewOf(page)).wanderers[0]!;
const handIn = (page: Page) =>
  button(page, /^(Hand in the orders|Repeat yesterday’s orders|Go on with the journey)$/).click();

async function admit(guide: Page, name: string, things: string[]): Promise<Page> {
  const player = await newApplicant(browser, guide, name);
  await button(guide, 'Outfit').click();
  for (const thing of things) await choose(guide, 'Carries', thing);
  await submit(guide, 'Admit');
  await see(player, 'Orders for day 1');
  return player;
}

// The dice are real, and none can turn the week: the land feeds everyone, furs keep off any weather, a compass keeps
// the way, and one round of Battle can neither fell the foe nor kill the wanderer.
test('a Guide and two players play a week', async () => {
  const guide = await newGuide(browser, server.hostLink, { screen: 'desktop' });
  const iva = await admit(guide, 'Iva', ['Furs']);
  const ash = await admit(guide, 'Ash', ['Furs', 'Compass']);
  const dawn = (day: number) => Promise.all([guide, iva, ash].map((page) => seeDay(page, day)));

  await step('W1.3, W5.1: day 1, two admitted wanderers light a fire', async () => {
    await iva.getByRole('spinbutton', { name: 'Wood on the fire, night' }).fill('3');
    await handIn(iva);
    await see(guide, 'Waiting for orders from Ash.');
    await checkScreen(guide, 'week-desk');
    await handIn(ash);
    await dawn(2);
  });

  await step('W5.5, W6.5, W7.9: day 2, a Shelter is founded, a settler comes, and the land is scouted', async () => {
    await button(iva, 'Found a Shelter here').click();
    await iva.getByLabel('Its name').fill('Three Stones');
    await submit(iva, 'Found a Shelter here');
    await button(ash, 'Make this Shelter your home').click();

    await button(guide, /^Iva /).click();
    await button(guide, 'New settler').click();
    await guide.getByLabel('The settler’s name').fill('Moth');
    await submit(guide, 'Bring them in');
    await see(sheetOf(guide), 'Settlers: Moth');
    await closeSheet(guide);

    await button(iva, 'Start afresh').click();
    await chooseAction(iva, 'Morning', 'Scout');
    await chooseAction(iva, 'Moth', 'Guard');
    await handIn(iva);
    await handIn(ash);
    await dawn(3);
    await see(guide, /Moth .*guard/);
    expect(Object.keys((await selfOf(iva)).nearby).sort()).toEqual(['-1,0', '0,-1', '0,0', '0,1', '1,0']);
  });

  await step('W7.7, W7.9: day 3, one makes a sortie and the other sets out under a load', async () => {
    await button(guide, 'Overrule').click();
    await choose(guide, 'What to change', 'Things');
    await tick(sheetOf(guide), 'radio', 'Ash');
    await choose(guide, 'Thing', 'Stone');
    await guide.getByRole('spinbutton', { name: 'How many there are' }).fill('5');
    await guide.getByLabel('Why').fill('Stones for a cairn');
    await submit(guide, 'So be it');

    await chooseAction(iva, 'Morning', 'Sortie', 'To the east');
    await chooseAction(iva, 'Day', 'Gather');
    await handIn(iva);
    await see(iva, 'Your orders are in');

    await openScreen(ash, 'Map');
    await tapPlace(ash, [2, 0]);
    await see(ash, /Fatigue.* 2/);
    await checkScreen(ash, 'week-route');
    await button(ash, 'Set out for this Place').click();
    await dawn(4);
    expect((await selfOf(ash)).body).toMatchObject({ at: [1, 0], states: { fatigue: 1 } });
    expect(await selfOf(iva)).toMatchObject({ body: { at: [0, 0] }, nearby: { '1,0': { visited: true } } });
  });

  await step('W7.1, W9.2: day 4, a Story of the Guide’s own comes to one, and the other arrives', async () => {
    await button(guide, 'Story or Battle').click();
    await tick(guide, 'radio', 'A Story of my own');
    await guide.getByLabel('Title').fill('The Pedlar');
    await guide.getByLabel('What the wanderers see').fill('A pedlar asks for a place by the fire.');
    await guide.getByLabel('What they may do').fill('Make room');
    await guide.getByLabel('What comes of it').fill('He leaves a gift.');
    await choose(guide, 'Add a consequence', 'Things gained');
    await choose(guide, 'Things gained', 'Spyglass');
    await tick(guide, 'radio', 'Night');
    await tick(guide, 'radio', 'Iva');
    await checkScreen(guide, 'week-story-form');
    await submit(guide, 'Plan it');
    await see(guide, 'Day 4, night · Iva');

    await handIn(ash);
    await see(ash, 'Your orders are in');
    await button(iva, 'Start afresh').click();
    await handIn(iva);
    await see(guide, 'Waiting for an answer from Iva.');
    expect(JSON.stringify(await viewOf(ash))).not.toContain('edlar');
    await button(iva, /^Make room/).click();
    await dawn(5);
    await see(iva, 'He leaves a gift.');
    expect((await selfOf(iva)).body.items).toContainEqual({ item: 'spyglass', count: 1 });
    expect(await selfOf(ash)).toMatchObject({ travelling: false, body: { at: [2, 0], states: { fatigue: 2 } } });
  });

  await step('W8.2, W10.3: day 5, a creature of the Guide’s making attacks, and Fate buys an escape', async () => {
    await openTab(guide, 'Workshop');
    await button(guide, 'New creature').click();
    await guide.getByLabel('Name', { exact: true }).fill('salt golem');
    await guide.getByRole('spinbutton', { name: 'Toughness' }).fill('99');
    await submit(guide, 'Save');
    await openTab(guide, 'Day');
    await button(guide, 'Story or Battle').click();
    await tick(guide, 'radio', 'Battle');
    await choose(guide, 'Who attacks', 'Salt golem');
    await tick(guide, 'checkbox', 'Ash');
    await submit(guide, 'Let it happen');

    await button(ash, /^Strike/).click();
    // Unless the dice tie, one blow lands, and he is offered a Fate for it.
    const offer = button(ash, 'Let it be');
    await offer
      .or(ash.getByRole('heading', { name: 'Battle · round 2' }))
      .first()
      .waitFor();
    if (await offer.isVisible()) await offer.click();
    await see(guide, 'Battle · round 2');
    await see(ash, 'Battle · round 2');
    await checkScreen(guide, 'week-battle');
    await button(ash, 'Escape, for a Fate').click();
    await ash.getByLabel('How does it happen?').fill('The wind throws salt in its eyes.');
    await button(ash, 'Spend a Fate').click();
    await see(guide, /The wind throws salt in its eyes/);
    expect((await viewOf(guide)).battles).toEqual([]);
  });

  await step('W1.4, W10.4: he dies on day 5, and is reborn at the Shelter on day 7 with nothing', async () => {
    await button(guide, /^Ash /).click();
    await button(sheetOf(guide), 'Overrule').click();
    await choose(guide, 'What to change', 'Life and death');
    await guide.getByLabel('Why').fill('The cairn comes down');
    await submit(guide, 'So be it');
    await closeSheet(guide);
    await see(ash, 'Ash fell on day 5');
    await button(ash, 'Be reborn').click();
    await ash.getByLabel('How does it happen?').fill('I wake by a fire I know.');
    await button(ash, 'Spend a Fate').click();
    await see(ash, 'at dawn on day 7');

    await handIn(iva);
    await dawn(6);
    await button(guide, 'Resolve day 6').click();
    await submit(guide, 'Resolve day 6');
    await dawn(7);
    expect((await selfOf(ash)).body).toMatchObject({
      death: null,
      at: [0, 0],
      items: [],
      fate: 1,
      states: { wounds: 0, fatigue: 0 },
    });
    await handIn(iva);
    await handIn(ash);
    await dawn(8);
  });

  await step('the week ends in a chronicle, which tells everyone all of it', async () => {
    await openTab(guide, 'Settings');
    await button(guide, 'End the journey').click();
    await guide.getByLabel('The chronicle’s last words').fill('And the fire burned on.');
    await submit(guide, 'End the journey');
    await iva.getByRole('link', { name: 'Read the chronicle' }).click();
    for (const line of [
      'And the fire burned on.',
      '7 days',
      'Iva founded a Shelter.',
      'a settler, Moth',
      '“The Pedlar”',
      'Ash came back to life.',
      '2 Legs; 2 Fates spent; 1 death',
    ])
      await see(iva, line);
    await checkScreen(iva, 'week-chronicle');
  });
});
