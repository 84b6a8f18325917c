import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import { squareAround } from '../src/wastes/model/grid.ts';
import { button, checkScreen, newPerson, openScreen, see } from './support/browser.ts';
import { choose, mapOf, newApplicant, newGuide, openTab, submit, tapPlace, tick, viewBoxOf } from './support/desk.ts';
import { setStage } from './support/stage.ts';
import { arrange, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();
let guide: Page;
let iva: Page;

beforeEach(async () => {
  guide = await newGuide(browser, server.hostLink, { screen: 'desktop' });
  iva = await newApplicant(browser, guide, 'Ива', { language: 'ru' });
  await button(guide, 'Admit: Ива').click();
  await Promise.all([openScreen(guide, 'Map'), openScreen(iva, 'Карта')]);
});

test('W7.1: what the Guide paints stays in a player’s fog until it is revealed', async () => {
  await openTab(guide, 'Paint');
  await choose(guide, 'Terrain', 'Poisoned Swamp');
  await choose(guide, 'Landmark', 'Ruins');
  await guide.getByLabel('Name of the Place').fill('<i>Гнилой</i> Брод');
  await tapPlace(guide, [-1, 1]);
  await see(guide, '1 Place marked');
  await checkScreen(guide, 'map-paint');
  await button(guide, 'Paint the marked').click();
  await see(mapOf(guide), '<i>Гнилой</i>');

  await tapPlace(iva, [-1, 1]);
  await see(iva, 'Неведомая земля');
  expect(await iva.getByText('Гнилой').count()).toBe(0);

  await openTab(guide, 'Reveal');
  await tick(guide, 'checkbox', 'Ива');
  await tick(guide, 'radio', '3 × 3');
  await tapPlace(guide, [0, 0]);
  await see(guide, '9 Places marked');
  await button(guide, 'Reveal the marked').click();
  await iva.getByRole('heading', { name: '<i>Гнилой</i> Брод' }).waitFor();
  await see(iva, 'Отравленное болото');
  expect(Object.keys((await viewOf(iva)).wanderers[0]!.nearby)).toHaveLength(9);
});

test('a note is pinned to a Place, for the Guide alone, and leads back to it', async () => {
  await arrange(guide, { type: 'reveal', wanderers: ['w1'], places: [[-1, 1]] });
  await openTab(guide, 'Look');
  await tapPlace(guide, [-1, 1]);
  await button(guide, 'Pin a note here').click();
  await guide.getByLabel('Note', { exact: true }).fill('The ferryman lies');
  await submit(guide, 'Save');
  await openScreen(guide, 'Desk');
  await openTab(guide, 'Notes');
  await guide.getByRole('link', { name: 'On the map (−1, 1)' }).click();
  await see(guide, 'On the maps of: Ива');
  await see(guide, 'The ferryman lies');
  await checkScreen(guide, 'map-guide');
  expect(await iva.content()).not.toContain('ferryman');
});

test('the map is dragged and zoomed by mouse, and the Guide’s land has no edge', async () => {
  const box = (await mapOf(guide).boundingBox())!;
  const [left = 0, , across = 0] = await viewBoxOf(guide);
  await guide.mouse.move(box.x + 300, box.y + 300);
  await guide.mouse.down();
  await guide.mouse.move(box.x + 156, box.y + 300, { steps: 3 });
  await guide.mouse.up();
  await expect.poll(async () => Math.round((await viewBoxOf(guide))[0]! - left)).toBe(200);
  await guide.mouse.wheel(0, 400);
  await expect.poll(async () => (await viewBoxOf(guide))[2]).toBeGreaterThan(across * 1.5);
  await checkScreen(guide, 'map-far');
  await guide.goto(guide.url().replace(/\/map.*/, '/map/5000,-7000'));
  await see(guide, 'No one has seen this Place.');
});

test('two fingers pinch the map', async () => {
  const box = (await mapOf(iva).boundingBox())!;
  const [, , across = 0] = await viewBoxOf(iva);
  const touch = await iva.context().newCDPSession(iva);
  const fingers = (gap: number) =>
    [-1, 1].map((side, id) => ({ id, x: box.x + 150 + (side * gap) / 2, y: box.y + 200 }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(200) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(100) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await viewBoxOf(iva))[2]! / across).toBeCloseTo(2, 1);
});

test('W7.1, W7.2: by keyboard, a far Place shows that the pack is short, and a near one is set out for', async () => {
  await arrange(guide, { type: 'configure', settings: { resolveWhenReady: false } });
  const barren = squareAround([0, 0], 7).map((at) => ({
    at,
    terrain: 'plain' as const,
    landmark: null,
    water: false,
    food: false,
  }));
  await arrange(guide, { type: 'reveal', wanderers: ['w1'], places: squareAround([0, 0], 4) });
  await mapOf(iva).focus();
  for (const key of ['Home', '+', 'ArrowRight', 'ArrowRight']) await iva.keyboard.press(key);
  await see(iva, /2 дня/);
  await checkScreen(iva, 'map-player');

  await arrange(guide, { type: 'paint', places: barren });
  await arrange(guide, { type: 'reveal', wanderers: ['w1'], places: barren.map(({ at }) => at) });
  for (let step = 0; step < 4; step++) await iva.keyboard.press('ArrowRight');
  await see(iva, /6 дней/);
  await see(iva, /не хватит/i);

  for (let step = 0; step < 5; step++) await iva.keyboard.press('ArrowLeft');
  await see(iva, /1 день/);
  const setOut = button(iva, 'Отправиться сюда');
  for (let tabs = 0; tabs < 8 && !(await setOut.evaluate((one) => one === document.activeElement)); tabs++)
    await iva.keyboard.press('Tab');
  await iva.keyboard.press('Enter');
  await iva.waitForURL(/today$/);
  expect((await viewOf(iva)).wanderers[0]).toMatchObject({ travelling: true, person: { destination: { to: [1, 0] } } });
});

test('the chronicle is saved as one page, which opens with its map and needs no server', async () => {
  await openScreen(iva, 'Сегодня');
  await arrange(guide, { type: 'end', text: '<script>alert(1)</script> Конец' });
  await iva.getByRole('link', { name: 'Читать летопись' }).click();
  const [download] = await Promise.all([iva.waitForEvent('download'), button(iva, 'Сохранить страницей').click()]);
  const reader = await newPerson(browser, { screen: 'desktop' });
  await reader.setContent(readFileSync(await download.path(), 'utf8'));
  await see(reader, '<script>alert(1)</script> Конец');
  await see(reader, 'в Пустоши.');
  expect(await reader.locator('script').count()).toBe(0);
  expect(await reader.locator('.land-plain .land-wash').evaluate((wash) => getComputedStyle(wash).fill)).toBe(
    'rgb(236, 230, 185)',
  );

  await iva.emulateMedia({ media: 'print' });
  expect([
    await iva.getByRole('navigation').count(),
    await button(iva, 'Печать').count(),
    await iva.getByRole('img', { name: /^Карта/ }).count(),
  ]).toEqual([0, 0, 1]);
});
