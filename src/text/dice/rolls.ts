import type { DeathOutcome } from '../../dice/chance.ts';
import type { Expression, ExpressionOdds, ExpressionRoll } from '../../dice/expression.ts';
import type { Language } from '../../game/language.ts';
import { formatNumber, phrases } from '../phrases.ts';

const words = phrases({
  en: {
    chance: 'Chance',
    d: 'd',
    dice: { battle: 'Battle Die', death: 'Death Die' },
    success: 'Success',
    failure: 'Failure',
    happens: 'It happens',
    passes: 'It does not happen',
    noRoll: 'no roll is needed',
    mean: 'Mean',
    probability: 'Probability',
    death: { dead: 'death', out: 'out for one Action', unharmed: 'unharmed' },
  },
  ru: {
    chance: 'Шанс',
    d: 'к',
    dice: { battle: 'Кость Боя', death: 'Кость Смерти' },
    success: 'Успех',
    failure: 'Неудача',
    happens: 'Событие происходит',
    passes: 'Событие не происходит',
    noRoll: 'бросок не нужен',
    mean: 'В среднем',
    probability: 'Вероятность',
    death: { dead: 'гибель', out: 'без сознания на одно Действие', unharmed: 'обошлось' },
  },
});

/** What was rolled, without its label, as `parseExpression` reads it. */
export function expressionText(expression: Expression, language: Language): string {
  const say = words[language];
  if (expression.kind === 'chance') return `${say.chance} ${expression.thresholds.join(':')}`;
  if (expression.kind === 'added-chance') return `${say.chance} +${expression.total}`;
  if (expression.kind !== 'sum') return say.dice[expression.kind];
  const terms = expression.terms.map(
    ({ sign, count, sides }) => `${sign < 0 ? '-' : '+'}${count}${sides ? say.d + sides : ''}`,
  );
  return terms.join('').replace(/^\+/, '');
}

/** What a roll came to, without its faces. An added Chance (W2.3) is a risk, so it is not called a success. */
export function rollOutcomeText(roll: ExpressionRoll, added: boolean, language: Language): string {
  const say = words[language];
  if ('total' in roll) return roll.outcome ? `${roll.total} — ${say.death[roll.outcome]}` : String(roll.total);
  if (added) return roll.success ? say.happens : say.passes;
  return roll.success ? say.success : say.failure;
}

export function facesText(roll: ExpressionRoll, language: Language): string {
  return roll.dice.length > 0 ? roll.dice.join(', ') : words[language].noRoll;
}

export function expressionOddsText(odds: ExpressionOdds, language: Language): string {
  const say = words[language];
  const percent = (chance: number): string => `${formatNumber(chance * 100, language, 1)}%`;
  if ('probability' in odds) return `${say.probability}: ${percent(odds.probability)}`;
  if (!odds.outcomes) return `${say.mean}: ${formatNumber(odds.mean, language)}`;
  const outcomes = Object.entries(odds.outcomes) as [DeathOutcome, number][];
  return `${say.probability}: ${outcomes.map(([outcome, chance]) => `${say.death[outcome]} — ${percent(chance)}`).join('; ')}`;
}
