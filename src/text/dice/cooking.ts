import { formatDie, formatPool } from '../../feast/model/pool.ts';
import { type Choice, dieOf, ratingOf } from '../../feast/model/pot.ts';
import type { Cooking, CookingStep } from '../../feast/odds/table-steps.ts';
import type { Language } from '../../game/language.ts';
import { formatList, phrases } from '../phrases.ts';

const words = phrases({
  en: {
    drop: (die: string): string => `Drop a ${die}`,
    token: 'Spend a token',
    noMatch: 'no match',
    recorded: (faces: string): string => `${faces} recorded`,
    lastDie: 'the last die is added',
    rating: 'Meal Rating',
  },
  ru: {
    drop: (die: string): string => `Убрать ${die}`,
    token: 'Потратить токен',
    noMatch: 'совпадений нет',
    recorded: (faces: string): string => `записано ${faces}`,
    lastDie: 'последняя кость прибавляется',
    rating: 'Рейтинг Блюда',
  },
});

export function choiceText(choice: Choice, language: Language): string {
  const die = dieOf(choice);
  return die ? words[language].drop(formatDie(die, language)) : words[language].token;
}

/** The choice that a step made, or what its roll recorded. */
export function stepOutcomeText(step: CookingStep, language: Language): string {
  if ('choice' in step) return choiceText(step.choice, language);
  if (step.faces.length === 1) return words[language].lastDie;
  const faces = step.matched.map(({ face }) => String(face));
  return faces.length > 0 ? words[language].recorded(formatList(faces, language)) : words[language].noMatch;
}

export function ratingText(rating: number, language: Language): string {
  return `${words[language].rating}: ${rating}`;
}

/** A line for each step, and one for the rating. */
export function cookingText({ pot, steps }: Cooking, language: Language): string {
  const lines = steps.map((step) => {
    const roll = 'faces' in step ? `${formatPool(step.pool, language)}: ${step.faces.join(' ')} — ` : '  ';
    return roll + stepOutcomeText(step, language);
  });
  return [...lines, ratingText(ratingOf(pot), language)].join('\n');
}
