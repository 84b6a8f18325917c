import type { Browser, Page } from 'playwright-core';
import type { WastesCommand } from '../../src/wastes/model/commands.ts';
import type { WastesView } from '../../src/wastes/view/types.ts';
import { button, type Device, newPerson, see } from './browser.ts';
import { foundCampaign } from './campaign.ts';

/** Asks the API from inside the page, as whoever is signed in there. */
async function request(page: Page, path: string, body?: unknown) {
  const answer = await page.evaluate(
    async ([suffix, json]) => {
      const init = json ? { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: json } : {};
      return (await fetch(`/api/campaigns/${location.pathname.split('/')[2]}${suffix}`, init)).json();
    },
    [path, JSON.stringify(body)],
  );
  if (answer.error) throw new Error(JSON.stringify(answer.error));
  return answer;
}

export async function viewOf(page: Page): Promise<WastesView> {
  return (await request(page, '')).view.game;
}

export async function eventsOf(page: Page): Promise<{ type: string }[]> {
  return (await request(page, '/journal?limit=500')).entries.map(({ event }: { event: unknown }) => event);
}

/** Sets a scene behind the screens' back, for what a test is not about. */
export async function arrange(page: Page, command: WastesCommand): Promise<void> {
  await request(page, '/commands', { id: crypto.randomUUID(), command });
}

/** Picks a slot's Action on the order sheet; `picks` go through the picker's lists in turn. */
export async function chooseAction(page: Page, slot: string, ...picks: string[]): Promise<void> {
  await button(page, new RegExp(`^${slot} `, 'i')).click();
  for (const pick of picks) await button(page.getByRole('dialog').last(), new RegExp(`^${pick}( |$)`)).click();
}

export async function seeDay(page: Page, day: number): Promise<void> {
  await page
    .getByRole('heading', { name: new RegExp(`^(Day|День) ${day}$`) })
    .first()
    .waitFor();
}

/** A Guide who plays one wanderer, at the order sheet of a day in which nothing will interrupt. */
export async function atTheSheet(browser: Browser, hostLink: string, device?: Device): Promise<Page> {
  const page = await newPerson(browser, device);
  const address = await foundCampaign(page, hostLink, 'wastes', () =>
    page.getByRole('switch', { name: /first three days/ }).click(),
  );
  await arrange(page, {
    type: 'join',
    name: 'Ash',
    gender: 'masculine',
    outfit: { items: { water: 3, 'dried-meat': 3 } },
  });
  await page.goto(`${address}/today`);
  await see(page, 'Orders for day 1');
  return page;
}

/** From the first page to day 1 of a lone game, by the labels of the page's language. */
export async function startAlone(page: Page, hostLink: string, playAlone: string, name: string): Promise<void> {
  await page.goto(hostLink);
  await button(page, playAlone).click();
  await page.getByLabel(name).fill('Ива');
  await page.keyboard.press('Enter');
  await seeDay(page, 1);
}
