import type { Page } from 'playwright-core';
import { button } from './browser.ts';

/** From the home page to the Desk of `examples/party.csv`, on day 47, on a blank map. */
export async function moveIn(guide: Page, hostLink: string, atPreview?: () => Promise<unknown>): Promise<void> {
  await guide.goto(hostLink);
  await guide.getByRole('link', { name: /^(Bring a running campaign|Перенести свою кампанию)$/ }).click();
  const [chooser] = await Promise.all([
    guide.waitForEvent('filechooser'),
    button(guide, /^(Or choose a file|Или выберите файл)$/).click(),
  ]);
  await chooser.setFiles('examples/party.csv');
  await button(guide, /^(1 question left to answer|Ещё 1 вопрос)$/).waitFor();
  await atPreview?.();
  await guide.getByRole('radio', { name: /^(It is: waterskin|Это бурдюк)$/ }).check();
  await guide.getByRole('radio', { name: /^(Blank|Чистая)/ }).check();
  await button(guide, /^(Move in on day 47|Продолжить с 47-го дня)$/).click();
  await guide.waitForURL(/\/c\//);
}
