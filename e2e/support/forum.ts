import type { Locator, Page } from 'playwright-core';
import { button } from './browser.ts';
import { sheetOf } from './desk.ts';

/** From the Desk. Gives the open sheet, which then has a card for each author. */
export async function pasteThread(guide: Page, thread: string): Promise<Locator> {
  await button(guide, /^(Вставить посты|Paste posts)$/).click();
  await sheetOf(guide)
    .getByLabel(/^(Тема или один пост|A thread, or one post)/)
    .fill(thread);
  return sheetOf(guide);
}

export async function confirmAll(guide: Page): Promise<void> {
  await button(sheetOf(guide), /^(Подтвердить все|Confirm all)$/).click();
  await guide.getByLabel(/^(Тема или один пост|A thread, or one post)/).waitFor({ state: 'detached' });
}

/** Opens the last report on the screen for copying. Gives a way to read what would be copied. */
export async function openForumReport(guide: Page): Promise<() => Promise<string>> {
  await button(guide, /^(Скопировать как…|Copy as…)$/)
    .last()
    .click();
  return () => guide.getByLabel(/^(Что будет скопировано|What will be copied)/).inputValue();
}
