import type { Browser, Locator, Page } from 'playwright-core';
import type { Point } from '../../src/wastes/model/grid.ts';
import type { Paint } from '../../src/wastes/model/setup.ts';
import { button, type Device, newPerson } from './browser.ts';
import { foundCampaign, invitationLink, joinCampaign } from './campaign.ts';
import { arrange } from './wastes.ts';

export const sheetOf = (page: Page): Locator => page.getByRole('dialog').last();
export const mapOf = (page: Page): Locator => page.getByRole('application');

/** Sends the open sheet's form, and waits until it has been accepted. */
export async function submit(page: Page, label: string): Promise<void> {
  const open = await page.locator('dialog').count();
  await button(sheetOf(page), label).click();
  await page
    .locator('dialog')
    .nth(open - 1)
    .waitFor({ state: 'detached' });
}

export async function choose(within: Page | Locator, label: string, option: string): Promise<void> {
  await within.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
}

export async function tick(within: Page | Locator, role: 'radio' | 'checkbox' | 'switch', name: string): Promise<void> {
  await within.getByRole(role, { name, exact: role !== 'switch' }).click();
}

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name, exact: true }).click();
}

export async function viewBoxOf(page: Page): Promise<number[]> {
  return (await mapOf(page).locator('svg').getAttribute('viewBox'))!.split(' ').map(Number);
}

export async function tapPlace(page: Page, [x, y]: Point): Promise<void> {
  const [left = 0, top = 0, across = 1] = await viewBoxOf(page);
  const scale = (await mapOf(page).boundingBox())!.width / across;
  await mapOf(page).click({ position: { x: (x * 100 - left) * scale, y: (-y * 100 - top) * scale } });
}

/** Land with nothing in it that the seed could make a danger. */
export function kindLand(points: readonly Point[]): Paint[] {
  return points.map((at) => ({ at, terrain: 'plain', landmark: null, water: true, food: true, cold: false }));
}

/** A Guide's new campaign, in which nothing happens by itself. */
export async function newGuide(browser: Browser, hostLink: string, device?: Device): Promise<Page> {
  const guide = await newPerson(browser, device);
  await foundCampaign(guide, hostLink, 'wastes', () =>
    guide.getByRole('switch', { name: /first three days|Первые три дня/ }).click(),
  );
  await arrange(guide, {
    type: 'paint',
    places: kindLand([
      [0, 0],
      [1, 0],
      [2, 0],
    ]),
  });
  return guide;
}

/** A player who has come by the link, and whose wanderer asks to be admitted. */
export async function newApplicant(browser: Browser, guide: Page, name: string, device?: Device): Promise<Page> {
  const player = await newPerson(browser, device);
  await joinCampaign(player, await invitationLink(guide), name);
  await button(player, /^(Set out|В путь)$/).click();
  await button(guide, new RegExp(`: ${name}$`)).waitFor();
  return player;
}
