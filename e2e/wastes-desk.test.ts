import type { Page, Response } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, checkScreen, newPerson, openScreen, see } from './support/browser.ts';
import { closeSheet } from './support/campaign.ts';
import { choose, newApplicant, newGuide, openTab, sheetOf, submit, tick } from './support/desk.ts';
import { setStage } from './support/stage.ts';
import { arrange, eventsOf, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const outfit = { items: { furs: 1, knife: 1, wood: 3 } };
const bodyOf = async (page: Page) => (await viewOf(page)).wanderers[0]!.body;

/** A Guide at the desk, one player, and five wanderers whom nobody plays. */
async function tableOfSix(settings = {}) {
  const guide = await newGuide(browser, server.hostLink);
  const ash = await newApplicant(browser, guide, 'Ash');
  await arrange(guide, { type: 'admit', wanderer: 'w1', outfit });
  for (const name of ['Birch', 'Cedar', 'Elm', 'Fir', 'Hazel'])
    await arrange(guide, { type: 'join', name, gender: 'feminine', outfit });
  if (Object.keys(settings).length > 0) await arrange(guide, { type: 'configure', settings });
  return { guide, ash };
}

async function overrule(guide: Page, what: string, fill: () => Promise<unknown>): Promise<void> {
  await button(guide, 'Overrule').click();
  await choose(guide, 'What to change', what);
  await fill();
  await guide.getByLabel('Why').fill(`Because of ${what}`);
  await submit(guide, 'So be it');
}

const setNumber = (guide: Page, name: string, value: number) =>
  guide.getByRole('spinbutton', { name, exact: true }).fill(String(value));

test('W1.3: the desk shows who asks to be admitted', async () => {
  const guide = await newGuide(browser, server.hostLink);
  await newApplicant(browser, guide, 'Ash');
  await button(guide, 'Admit: Ash').waitFor();
  await checkScreen(guide, 'desk-applicant');
});

test('the Guide of six is sent under 50 kB on opening, and the Stories only where they are shown', async () => {
  const { guide } = await tableOfSix();
  const answers: Response[] = [];
  guide.on('response', (answer) => answer.url().includes('/api/') && answers.push(answer));
  await guide.reload();
  await button(guide, 'Resolve day 1').waitFor();
  await expect.poll(() => answers.find((answer) => answer.url().includes('/stream'))?.url()).toContain('have=');
  expect(answers.filter((answer) => answer.url().includes('/queries/pack'))).toHaveLength(1);
  const bytes = answers.map((answer) => Number(answer.headers()['content-length'] ?? 0));
  expect(bytes.reduce((sum, size) => sum + size)).toBeLessThan(50_000);
  await openTab(guide, 'Workshop');
  await expect
    .poll(() => guide.getByRole('combobox', { name: 'A Story' }).getByRole('option').count())
    .toBeGreaterThan(60);
});

test('W3.8: the settings are saved together, and deadlines are paused', async () => {
  const { guide, ash } = await tableOfSix();
  await openTab(guide, 'Settings');
  await tick(guide, 'switch', 'I read each day before the players do');
  await tick(guide, 'switch', 'A daily deadline');
  await setNumber(guide, 'Real days to a game day', 3);
  await choose(guide, 'Time zone', 'Asia/Yekaterinburg');
  await tick(guide.getByRole('group', { name: 'Hard camps' }), 'radio', 'Suggest');
  await tick(guide.getByRole('group', { name: 'Inventions' }), 'radio', 'Suggest');
  await checkScreen(guide, 'desk-settings');
  await button(guide, 'Save').click();
  await see(guide, 'Saved');
  expect((await viewOf(ash)).settings).toMatchObject({
    publish: 'draft',
    timeZone: 'Asia/Yekaterinburg',
    deadline: { time: '21:00', everyDays: 3 },
    duties: { camps: 'suggest', inventions: 'suggest', stories: 'human' },
  });
  await openTab(guide, 'Day');
  await button(guide, 'Pause deadlines').click();
  await see(ash, 'deadlines paused');
});

test('a quiet day for six takes three taps, even as a draft with nobody’s orders in', async () => {
  const { guide, ash } = await tableOfSix({ publish: 'draft' });
  await button(guide, 'Resolve day 1').click();
  await submit(guide, 'Resolve day 1');
  await button(guide, 'Publish').click();
  await seeDay(ash, 2);
});

test('W1.2, W1.4: a draft is changed and narrated unseen, published, and taken back with its words kept', async () => {
  const { guide, ash } = await tableOfSix();
  await arrange(guide, { type: 'resolve-day' });
  await arrange(guide, { type: 'configure', settings: { publish: 'draft' } });
  await arrange(guide, { type: 'resolve-day' });
  await see(guide, 'Only you see this.');
  await overrule(guide, 'A State', () => setNumber(guide, 'Stage', 3));
  await see(button(guide, /^Ash /), 'in danger');
  await button(guide, 'Add narration').first().click();
  await guide.getByLabel('How was it?').fill('The ground opened.');
  await submit(guide, 'Add to the journal');
  await checkScreen(guide, 'desk-draft');
  expect(await viewOf(ash)).toMatchObject({ day: 2, wanderers: [{ body: { states: { wounds: 0 } } }] });
  expect(JSON.stringify(await eventsOf(ash))).not.toContain('ground opened');

  await button(guide, 'Publish').click();
  await seeDay(ash, 3);
  expect((await bodyOf(ash)).states.wounds).toBe(3);

  await button(guide, 'Take back day 2').click();
  await submit(guide, 'Take back day 2');
  await seeDay(ash, 2);
  await see(guide, 'The day was taken back.');
  expect((await bodyOf(ash)).states.wounds).toBe(0);
  await button(guide, 'Hide').click();
  await button(guide, 'Show again').waitFor();
  expect(JSON.stringify(await eventsOf(ash))).not.toContain('ground opened');
});

test('W9.1, W9.2: a Story of two scenes survives a reload, and a free answer is ruled on', async () => {
  const { guide, ash } = await tableOfSix();
  await button(guide, 'Story or Battle').click();
  await tick(guide, 'radio', 'A Story of my own');
  await guide.getByLabel('Title').fill('The Hatch');
  await guide.getByLabel('What the wanderers see').fill('A hatch in the sand.');
  await guide.getByLabel('What they may do').fill('Prise it open');
  await guide.getByText('Chance, cost and conditions').click();
  await choose(guide, 'Uses up', 'Knife');
  await see(guide, 'One possibility must cost and need nothing');
  await choose(guide, 'Then', 'A new scene');
  await button(guide, 'One more possibility').first().click();
  await guide.getByLabel('What they may do').nth(1).fill('Walk on');
  await guide.getByLabel('What the wanderers see').nth(1).fill('Stairs go down.');
  await guide.getByLabel('What they may do').nth(2).fill('Turn back');
  await tick(guide, 'checkbox', 'Ash');
  await tick(guide, 'switch', 'Private');
  await checkScreen(guide, 'desk-story');
  await guide.reload();
  await button(guide, 'Story or Battle').click();
  await submit(guide, 'Let it happen');

  await button(ash, /^Prise it open/).click();
  await see(ash, 'Stairs go down.');
  await button(ash, 'Do something else').click();
  await ash.getByLabel('What do you do?').fill('I shout down the stairs');
  await button(ash, 'Send to the Guide').click();
  await see(guide, 'Ash has another idea');
  await checkScreen(guide, 'desk-ruling');
  await button(guide, 'Rule on it').click();
  await guide.getByLabel('What comes of it', { exact: true }).fill('Something shouts back.');
  await choose(guide, 'Add a consequence', 'A Fate is granted');
  await submit(guide, 'Tell them');
  await see(ash, 'Something shouts back.');
  expect((await bodyOf(ash)).fate).toBe(4);
});

test('W3.9: a ready Story is picked, and the Guide stops waiting for its answer', async () => {
  const { guide, ash } = await tableOfSix();
  const start = { text: 'Dust on the horizon.', possibilities: [{ text: 'Wait', outcome: { text: 'It passes.' } }] };
  await arrange(guide, {
    type: 'make',
    making: {
      part: 'stories',
      id: 'far-dust',
      entry: { title: 'Far Dust', trigger: 'day', weight: 1, scenes: { start } },
    },
  });
  await button(guide, 'Story or Battle').click();
  await choose(guide, 'Story', 'Far Dust');
  await see(guide, '→ It passes.');
  await tick(guide, 'checkbox', 'Ash');
  await checkScreen(guide, 'desk-pack-story');
  await submit(guide, 'Let it happen');
  await ash.locator('.scene').waitFor();
  await button(guide, 'Stop waiting').click();
  await submit(guide, 'Just this once');
  await see(ash, 'It passes.');
});

test('W10.3, W5.5: an invention is agreed with a thing made on the spot, and a fuel is made', async () => {
  const { guide, ash } = await tableOfSix({ duties: { inventions: 'suggest' } });
  await arrange(ash, { type: 'spend-fate', wanderer: 'w1', use: 'invent', text: 'A hook on a pole' });
  await button(guide, 'Agree').click();
  await button(guide, 'New item').click();
  await guide.getByLabel('Name', { exact: true }).fill('boathook');
  await tick(guide, 'checkbox', 'something iron');
  await checkScreen(guide, 'desk-item');
  await submit(guide, 'Save');
  await submit(guide, 'Agree');
  await see(ash, /boathook/);

  await openTab(guide, 'Workshop');
  await button(guide, 'New fuel').click();
  await guide.getByLabel('Name', { exact: true }).fill('dried dung');
  await submit(guide, 'Save');
  await button(guide, 'Dried dung').waitFor();
  await checkScreen(guide, 'desk-workshop');
  await openTab(guide, 'Day');
  const { fuel } = (await viewOf(ash)).wanderers[0]!.options.fire;
  await overrule(guide, 'Things', async () => {
    await choose(guide, 'Thing', 'Dried dung');
    await setNumber(guide, 'How many there are', 2);
  });
  expect((await viewOf(ash)).wanderers[0]!.options.fire.fuel).toBe(fuel + 2);
});

test('W1.4: every kind of change that the form offers is accepted', async () => {
  const { guide } = await tableOfSix();
  await arrange(guide, { type: 'add-settler', wanderer: 'w1', name: 'Moth', gender: 'masculine' });
  await arrange(guide, { type: 'happen', wanderers: ['w2'], happening: { kind: 'battle', foes: ['wolf'] } });
  await see(guide, 'Battle · round 1');
  const asItStands = async () => {};
  await overrule(guide, 'A foe’s Wounds', () => setNumber(guide, 'Degrees of Wound taken', 1));
  expect((await viewOf(guide)).battles[0]!.foes[0]!.taken).toBe(1);
  await overrule(guide, 'End a Battle', asItStands);
  await overrule(guide, 'Fates', () => setNumber(guide, 'Fates in hand', 7));
  await overrule(guide, 'The weight of a pack', () => choose(guide, 'The load counts as', 'very heavy: Fatigue +2'));
  await overrule(guide, 'A lost Action', () => tick(guide, 'switch', 'Out for the next Action'));
  await overrule(guide, 'A mark that Stories remember', () =>
    guide.getByRole('combobox', { name: 'Mark', exact: true }).selectOption({ index: 2 }),
  );
  await overrule(guide, 'A settler', () => tick(guide, 'switch', 'Leaves for good'));
  await overrule(guide, 'A fire', () => setNumber(guide, 'Wood on a fresh fire', 2));
  await overrule(guide, 'A structure', () => setNumber(guide, 'Steps built', 99));
  for (const what of ['Teach a rare recipe', 'A worn-out Place', 'Tonight’s weather'])
    await overrule(guide, what, asItStands);
  await overrule(guide, 'Where a wanderer is', () => setNumber(guide, 'Places east of the start', 2));
  const { battles, wanderers, places } = await viewOf(guide);
  expect(battles).toEqual([]);
  expect(wanderers[0]).toMatchObject({
    settlers: [],
    load: { stage: 2 },
    body: { fate: 7, out: true, at: [2, 0], recipes: [expect.any(String)] },
  });
  expect(places).toContainEqual(
    expect.objectContaining({
      site: expect.objectContaining({ structures: ['hut'], fire: expect.objectContaining({ units: 2 }) }),
    }),
  );
});

test('W8.1, W10.1: an attack is forbidden, the app’s suggestion is taken, and a plan is called off', async () => {
  const { guide, ash } = await tableOfSix({ duties: { deeds: 'suggest' } });
  await arrange(guide, { type: 'plan', wanderer: 'w1', slot: 'day', happening: { kind: 'battle', foes: ['wolf'] } });
  await button(guide, 'Call off').click();
  await submit(guide, 'Call off');
  await arrange(guide, { type: 'overrule', reason: 'Walked', change: { type: 'place', wanderer: 'w1', at: [2, 0] } });
  await arrange(guide, {
    type: 'overrule',
    reason: 'Dug',
    change: { type: 'structure', at: [2, 0], structure: 'well', steps: 99 },
  });
  await arrange(guide, { type: 'hand-in', wanderer: 'w3', sheet: { actions: ['rest', { fight: 'w4' }] } });
  await arrange(guide, { type: 'resolve-day' });
  await see(guide, 'Cedar wants to attack Elm.');
  await button(guide, 'Forbid it').click();
  await see(guide, 'The Wastes suggest');
  await checkScreen(guide, 'desk-suggestion');
  await button(guide, 'Let it happen').click();
  await seeDay(ash, 2);
  expect(await viewOf(guide)).toMatchObject({ battles: [], prompts: [] });
  expect((await bodyOf(ash)).fate).toBe(4);
});

test('W3.8, W10.1: by keyboard, a wanderer is granted a Fate and shielded, and the Guide looks through their eyes', async () => {
  const { guide, ash } = await tableOfSix();
  await button(guide, /^Ash /).press('Enter');
  await checkScreen(guide, 'desk-dossier');
  await button(guide, 'Grant a Fate').press('Enter');
  await guide.getByLabel('The fateful deed').pressSequentially('Held the hatch');
  await guide.keyboard.press('Tab');
  await guide.keyboard.press('Enter');
  await see(ash, '4 Fates');
  await guide.getByRole('switch', { name: /^Away/ }).press('Space');
  await guide.getByRole('switch', { name: /^Shielded/ }).press('Space');
  await expect.poll(async () => (await viewOf(ash)).roster[0]!.shielded).toBe(true);
  await button(guide, 'See as they do').press('Enter');
  await see(guide, 'You see the game as Ash does.');
  await guide.waitForURL(/today$/);
  expect(await guide.getByRole('link', { name: 'Desk' }).count()).toBe(0);
  await guide.reload();
  await openScreen(guide, 'Desk');
});

test('W4.5: a number is changed and put back; a broken pack is refused with its line, and a sound one is taken', async () => {
  const { guide, ash } = await tableOfSix();
  await openTab(guide, 'Settings');
  await button(guide, 'The numbers of the rules').click();
  await sheetOf(guide).getByText('States', { exact: true }).click();
  await setNumber(guide, 'Thirst that each day adds', 2);
  await checkScreen(guide, 'desk-numbers');
  await submit(guide, 'Save');
  expect(await eventsOf(ash)).toContainEqual(
    expect.objectContaining({ type: 'numbers-set', rules: { dailyThirst: 2 } }),
  );
  await button(guide, 'The numbers of the rules').click();
  await button(guide, 'Go back to the pack’s numbers').click();
  await submit(guide, 'Go back to the pack’s numbers');
  expect(await eventsOf(ash)).toContainEqual(expect.objectContaining({ type: 'numbers-set', rules: {} }));

  const upload = (text: string) =>
    guide
      .locator('input[type=file]')
      .setInputFiles({ name: 'ferry.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
  const head = 'format: 1\nextends: standard\nname: The Ferry\nlanguages: [en]\n';
  await upload(`${head}kit: { unicorn: 1 }\n`);
  await see(guide, /ferry\.yaml.*5.*unicorn/);
  await checkScreen(guide, 'desk-bad-pack');
  await closeSheet(guide);
  await upload(`${head}rules: { fleeChance: 3 }\n`);
  await button(guide, 'Play with this pack').waitFor();
  await submit(guide, 'Play with this pack');
  await guide.getByRole('heading', { name: 'Pack: The Ferry' }).waitFor();
});

test('where the app is the Guide, the owner has the settings and none of the secrets', async () => {
  const owner = await newPerson(browser, { language: 'ru' });
  await owner.goto(server.hostLink);
  await button(owner, 'Играть в одиночку').click();
  await owner.getByLabel('Имя странника').fill('Ива');
  await button(owner, 'В путь').click();
  await openScreen(owner, 'Стол');
  await see(owner, 'Странники');
  expect(await owner.getByRole('tab').count()).toBe(2);
  expect(await button(owner, 'Поправить').count()).toBe(0);
  await checkScreen(owner, 'desk-owner');
  await owner.getByRole('tab').last().click();
  await tick(owner, 'radio', 'не больше 1 за день');
  await checkScreen(owner, 'desk-owner-settings');
  await button(owner, 'Сохранить').click();
  await see(owner, 'Сохранено');
  expect((await viewOf(owner)).settings.options.fatigue).toBe('flat');
});
