import type { Choice } from '../../feast/model/pot.ts';
import { chanceOfAtLeast, quantile, type RatingDistribution, SAMPLED_GAMES } from '../../feast/odds/distribution.ts';
import type { ChoiceWorth } from '../../feast/odds/mean.ts';
import type { Language } from '../../game/language.ts';
import { choiceText } from '../../text/dice/cooking.ts';
import { formatNumber } from '../../text/phrases.ts';
import { diceCommandWords } from './dice.words.ts';

const LONGEST_BAR = 30;

/** The chart leaves out this much of each tail. */
const TAIL = 0.0005;

export function meanText(mean: number, choices: ChoiceWorth, language: Language): string {
  const say = diceCommandWords[language];
  const highest = Math.max(...Object.values(choices));
  const lines = Object.entries(choices).map(([choice, worth]) => {
    const name = choiceText(choice as Choice, language).padEnd(16);
    return `  ${name}${fixed(worth, 4, language).padStart(9)}${worth === highest ? `  ${say.best}` : ''}`;
  });
  return [`${say.mean}: ${fixed(mean, 4, language)}`, '', say.choices, ...lines].join('\n');
}

export function distributionText({ distribution, exact }: RatingDistribution, language: Language): string {
  const say = diceCommandWords[language];
  const row = (cells: readonly string[]): string => cells.map((cell) => cell.padStart(9)).join('');
  const percent = (chance: number): string => `${fixed(chance * 100, 2, language)}%`;
  const tallest = Math.max(...distribution);
  const lines = [exact ? say.exact : say.sampled(formatNumber(SAMPLED_GAMES, language)), row(say.columns)];
  for (let rating = quantile(distribution, TAIL); rating <= quantile(distribution, 1 - TAIL); rating++) {
    const chance = distribution[rating] ?? 0;
    const cells = row([String(rating), percent(chance), percent(chanceOfAtLeast(distribution, rating))]);
    lines.push(`${cells}  ${'█'.repeat(Math.round((LONGEST_BAR * chance) / tallest))}`.trimEnd());
  }
  return lines.join('\n');
}

function fixed(value: number, digits: number, language: Language): string {
  return value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
