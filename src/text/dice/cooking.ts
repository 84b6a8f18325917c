import type { Cooking } from '../../feast/odds/table-steps.ts';
import { formatDie, formatPool } from '../../feast/pool.ts';
import { type Choice, dieOf, ratingOf } from '../../feast/pot.ts';
import type { Language } from '../../game/language.ts';
import { formatList, phrases } from '../phrases.ts';

const words = phrases({
  en: {
    drop: (die: string): string => `Drop a ${die}`,
    token: 'Spend a token',
    noMatch: 'no match',
    recorded: (faces: string): string => `${faces} recorded`,
    rating: 'Meal Rating',
  },
  ru: {
    drop: (die: string): string => `Убрать ${die}`,
    token: 'Потратить токен',
    noMatch: 'совпадений нет',
    recorded: (faces: string): string => `записано ${faces}`,
    rating: 'Рейтинг Блюда',
  },
});

export function choiceText(choice: Choice, language: Language): string {
  const die = dieOf(choice);
  return die ? words[language].drop(formatDie(die, language)) : words[language].token;
}

/** A line for each step, and one for the rating. */
export function cookingText({ pot, steps }: Cooking, language: Language): string {
  const say = words[language];
  const lines = steps.map((step) => {
    if ('choice' in step) return `  ${choiceText(step.choice, language)}`;
    const faces = step.matched.map(({ face }) => String(face));
    const outcome = faces.length > 0 ? say.recorded(formatList(faces, language)) : say.noMatch;
    return `${formatPool(step.pool, language)}: ${step.faces.join(' ')} — ${outcome}`;
  });
  return [...lines, `${say.rating}: ${ratingOf(pot)}`].join('\n');
}
