import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { button, checkScreen, newPerson, openScreen, see } from './support/browser.ts';
import { setStage } from './support/stage.ts';
import { arrange, atTheSheet, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const overrule = (page: Page, change) => arrange(page, { type: 'overrule', change, reason: 'So it went.' });

/** Whole, between the top of the window and the navigation, with no scrolling. */
async function expectInSight(page: Page, target: Locator) {
  const [box, bar] = [await target.boundingBox(), await page.getByRole('navigation').boundingBox()];
  expect([box!.y >= 0, box!.y + box!.height <= bar!.y], await target.innerText()).toEqual([true, true]);
}

test('on a phone, a Battle’s moves, its blows and the Death Die are all on the first screenful', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  const entry = { name: 'ogre', toughness: 20, weapon: 5, deadly: true, traits: [], habitat: [], count: 1, threat: 1 };
  await arrange(page, {
    type: 'make',
    making: { part: 'creatures', id: 'ogre', entry: { ...entry, loot: { wood: 1 } } },
  });
  const met = new Set<string>();
  for (let step = 0; step < 80 && met.size < 3; step++) {
    const { prompts, wanderers } = await viewOf(page);
    const kind = prompts[0]?.kind;
    if (!kind) {
      if (wanderers[0]!.body.death) await overrule(page, { type: 'life', wanderer: 'w1', alive: true });
      const foes = ['ogre', 'ogre', 'ogre'];
      await arrange(page, { type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes } });
      continue;
    }
    const next = button(page, kind === 'move' ? /^Strike \(/ : /^(Let it be|Accept death)$/);
    if (kind === 'move') await see(page, /\d%$/);
    if (kind === 'move') await see(page, 'If all fall: 3 bundles of wood');
    if (kind === 'death') await see(page, /^Rolled for/);
    await expectInSight(page, kind === 'move' ? button(page, /^Flee/) : next);
    if (!met.has(kind)) await checkScreen(page, `battle-${kind}`);
    met.add(kind);
    const asked = await next.elementHandle();
    await next.click();
    await page.waitForFunction((gone) => !gone!.isConnected, asked);
  }
  expect([...met].sort()).toEqual(['blow', 'death', 'move']);
});

test('the Guide rules on what a hunt stirs up, removes a making, and a reborn wanderer finds their things', async () => {
  const page = await atTheSheet(browser, server.hostLink, { screen: 'desktop' });
  const teeming = JSON.stringify(standardPack(), (key, value) =>
    key === 'hunt' && value?.finds ? { ...value, battle: 1 } : value,
  );
  await arrange(page, { type: 'change-pack', pack: JSON.parse(teeming) });
  await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: { actions: ['hunt'] } });
  await see(page, 'for meeting a creature');
  await openScreen(page, 'Desk');
  await see(page, 'The Action “Hunt” stirred this up');
  await button(page, 'Not today').click();

  await page.getByRole('tab', { name: 'Workshop' }).click();
  await button(page, 'New item').click();
  const form = page.getByRole('dialog');
  await form.getByRole('textbox').first().fill('Knife');
  await button(form, 'Save').click();
  await see(page, 'The name “Knife” is taken');
  await form.getByRole('textbox').first().fill('kite');
  await button(form, 'Save').click();
  await button(page, /^kite$/i).click();
  await button(page, 'Remove').click();
  await button(page.getByRole('dialog').last(), 'Remove').click();
  await button(page, /^kite$/i).waitFor({ state: 'detached' });

  await overrule(page, { type: 'place', wanderer: 'w1', at: [2, 0] });
  await overrule(page, { type: 'life', wanderer: 'w1', alive: false });
  await arrange(page, { type: 'spend-fate', wanderer: 'w1', use: 'rebirth', text: 'I wake.' });
  expect((await viewOf(page)).wanderers[0]!.body).toMatchObject({ death: null, at: [0, 0], items: [] });
  await openScreen(page, 'Map');
  await button(page, /^Things dropped at death 2 Legs away/).click();
  await see(page.getByRole('status'), 'things dropped at death');
  expect(await page.locator('.land-remains').count()).toBe(1);
  await checkScreen(page, 'map-remains');
});

test('a lone game takes its wanderer’s name, fits large Russian text, and ends at the chronicle', async () => {
  const page = await newPerson(browser, { language: 'ru' });
  await page.goto(server.hostLink);
  await button(page, 'Играть в одиночку').click();
  await page.getByLabel('Имя странника').fill('Ива');
  await button(page, 'В путь').click();
  await see(page, 'Ива: одинокий путь');

  await page.setViewportSize({ width: 340, height: 740 });
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '140%'));
  const clipped = await page
    .locator('.state-gauges .gauge-head > *')
    .evaluateAll((parts) => parts.map((part) => part.scrollWidth > part.clientWidth + 1));
  expect([clipped.length >= 12, clipped.includes(true)]).toEqual([true, false]);
  await checkScreen(page, 'states-large-text');
  await page.evaluate(() => document.documentElement.style.removeProperty('font-size'));

  const pack = standardPack();
  await arrange(page, { type: 'change-pack', pack: { ...pack, rules: { ...pack.rules, deathStage: 1 } } });
  // Every Fate goes on cheating the Death Die, so that none is left for a rebirth.
  await arrange(page, { type: 'set-standing', wanderer: 'w1', sheet: { drink: 0, eat: [] }, fate: { live: 'Нет.' } });
  for (let day = 0; day < 300 && (await viewOf(page)).roster[0]!.alive; day++)
    await arrange(page, { type: 'resolve-day', force: true });
  const chronicle = page.getByRole('link', { name: 'Читать летопись' });
  await see(page, 'Жребиев для возвращения не осталось');
  await expectInSight(page, chronicle);
  await checkScreen(page, 'grave');
  await chronicle.click();
  await see(page, 'Летопись Пустошей');
  await page.goto(server.url);
  await see(page, 'Ива: одинокий путь');
});
