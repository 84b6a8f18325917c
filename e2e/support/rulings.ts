import type { Locator, Page } from 'playwright-core';
import { button } from './browser.ts';

const EFFORTS = {
  none: /^(None|Пустяк)$/,
  calm: /^(Calm|Спокойное)$/,
  simple: /^(Simple|Простое)$/,
  heavy: /^(Heavy|Тяжёлое)$/,
};

export interface UsualRuling {
  readonly effort: keyof typeof EFFORTS;
  readonly chance?: number;
  readonly text: string;
  /** Those nearby see what comes of it. */
  readonly open?: boolean;
}

/** The first card on the Guide's desk that quotes these words of a player's. */
export function rulingCard(guide: Page, words: string | RegExp): Locator {
  return guide.locator('.judging').filter({ hasText: words }).first();
}

/**
 * Rules on an Action in a player's own words, in either language: three taps and a sentence. `beforeSending` may look at
 * the card, or fill in more.
 */
export async function ruleOn(
  guide: Page,
  words: string | RegExp,
  { effort, chance, text, open }: UsualRuling,
  beforeSending?: (card: Locator) => Promise<unknown>,
): Promise<void> {
  const card = rulingCard(guide, words);
  await card.getByRole('radio', { name: EFFORTS[effort] }).click();
  await card.getByRole('radio', { name: chance ? `${chance}` : /^(No|Нет)$/, exact: true }).click();
  await card.getByRole('textbox').first().fill(text);
  await card.getByRole('switch').setChecked(!!open);
  await beforeSending?.(card);
  // The same words may be waiting in the next slot, on a card that looks the same.
  const sent = await card.elementHandle();
  await button(card, /^(So be it|Так тому и быть)$/).click();
  await sent?.waitForElementState('hidden');
}
