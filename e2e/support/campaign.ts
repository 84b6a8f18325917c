import type { Page } from 'playwright-core';
import { button } from './browser.ts';

/** From the host's link to a new campaign, whose address it returns. `prepare` fills in the game's own fields. */
export async function foundCampaign(
  host: Page,
  hostLink: string,
  game: 'feast' | 'wastes',
  prepare?: () => Promise<unknown>,
): Promise<string> {
  await host.goto(hostLink);
  await host.locator(`a[href="/new/${game}"]`).click();
  await host.getByLabel(/^(Your name|Ваше имя)$/).fill('Host');
  await prepare?.();
  await button(host, /^(Start|Начать)$/).click();
  await host.waitForURL(/\/c\//);
  return host.url();
}

/** The invitation that the campaign's menu gives, at the address that the keeper is using. */
export async function invitationLink(keeper: Page): Promise<string> {
  await button(keeper, /^(Menu|Меню)$/).click();
  await button(keeper.getByRole('dialog'), /^(Invite players|Пригласить игроков)$/).click();
  const link = new URL(await keeper.getByRole('textbox', { name: /^(Link|Ссылка)$/ }).inputValue());
  await closeSheet(keeper);
  await closeSheet(keeper);
  return new URL(link.pathname + link.hash, keeper.url()).href;
}

export async function joinCampaign(player: Page, link: string, name: string): Promise<void> {
  await player.goto(link);
  await player.getByLabel(/^(Your name|Ваше имя)$/).fill(name);
  await button(player, /^(Join|Присоединиться)$/).click();
  await player.waitForURL(/\/c\//);
}

export async function closeSheet(page: Page): Promise<void> {
  await button(page.getByRole('dialog').last(), /^(Close|Закрыть)$/)
    .first()
    .click();
}

export async function openFromMenu(page: Page, label: string): Promise<void> {
  await button(page, /^(Menu|Меню)$/).click();
  await page.getByRole('dialog').getByRole('link', { name: label, exact: true }).click();
}

/** The Feast demo: three cooks in a long rest at tier 2, with a known recipe of 3d4 2d6 d8 2d10 d12 in the pot. */
export async function openFeastDemo(page: Page, hostLink: string): Promise<Page> {
  await page.goto(hostLink);
  await button(page, /^(See a demo|Посмотреть пример)$/)
    .first()
    .click();
  await page.waitForURL(/\/c\//);
  return page;
}
