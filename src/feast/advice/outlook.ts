import { type Effort, type RatingDistribution, ratingDistribution } from '../odds/distribution.ts';
import { bestChoice, type ChoiceWorth, choiceWorth, meanRating } from '../odds/mean.ts';
import { type Choice, chooseInPot, type Pot, ratingOf } from '../pot.ts';

/** How a dish will end under best play, counting what it has recorded already. */
export interface Outlook extends RatingDistribution {
  readonly mean: number;
}

export interface ChoiceAdvice {
  /** The dish's mean rating after each choice, counting what it has recorded already. */
  readonly worth: ChoiceWorth;
  readonly best: Choice;
}

export function outlookOf(pot: Pot, effort: Effort): Outlook {
  const chosen = pot.next === 'choose' ? chooseInPot(pot, bestChoice(pot)) : undefined;
  const { pool, tokens } = chosen?.ok ? chosen.value : pot;
  const scored = ratingOf(pot);
  const { distribution, exact } = ratingDistribution(pool, tokens, 'best', effort);
  return {
    mean: scored + meanRating(pool, tokens),
    distribution: [...Array<number>(scored).fill(0), ...distribution],
    exact,
  };
}

export function adviseChoice(pot: Pick<Pot, 'pool' | 'tokens' | 'sets'>): ChoiceAdvice {
  const worth = Object.entries(choiceWorth(pot)).map(([choice, mean]) => [choice, ratingOf(pot) + mean]);
  return { worth: Object.fromEntries(worth), best: bestChoice(pot) };
}
