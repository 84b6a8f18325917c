import { extraRating, hasLastDie, type Outcome, outcomeOf, propertyOf } from '../model/effects.ts';
import { diceOf, type Pool, withDice } from '../model/pool.ts';
import { type Choice, choicesOf, chooseInPot, dieOf, type Pot, ratingOf } from '../model/pot.ts';
import type { Property } from '../model/property.ts';
import { type Effort, type RatingDistribution, ratingDistribution } from '../odds/distribution.ts';
import { bestChoice, type ChoiceWorth, choiceWorth, meanRating } from '../odds/mean.ts';
import { noSetChance } from '../odds/no-set.ts';

/** A pot, and the properties that act in it (F8.1). Its tokens already count theirs. */
export interface SeasonedPot extends Pick<Pot, 'pool' | 'tokens'>, Partial<Pick<Pot, 'sets' | 'next'>> {
  readonly properties?: readonly Property[] | undefined;
}

/** One way for a dish to turn out. `chances[r]` is the probability of it, together with the rating r. */
export interface Ending extends Outcome {
  readonly chances: readonly number[];
}

export interface Endings extends RatingDistribution {
  /** Their chances add up to `distribution`. */
  readonly endings: readonly Ending[];
}

/** How a dish will end under best play, counting what it has recorded already. */
export interface Outlook extends Endings {
  readonly mean: number;
}

export interface ChoiceAdvice {
  /** After each choice: the dish's mean rating with what it has recorded already, or by F8.4 its chance of no set. */
  readonly worth: ChoiceWorth;
  readonly best: Choice;
  readonly measure?: 'no-set';
}

function potOf({ pool, tokens, sets = [], next = 'roll', properties = [] }: SeasonedPot): Pot {
  return { pool, tokens, sets, next, ...(hasLastDie(properties) && { lastDie: true }) };
}

function isGamble({ properties = [] }: SeasonedPot): boolean {
  return propertyOf(properties, 'all-or-nothing') !== undefined;
}

/** What the dish is sure of, unless F8.4 ruins it. */
function scoredBy({ sets = [], properties = [] }: SeasonedPot): number {
  return ratingOf({ sets }) + extraRating(properties);
}

function raised(chances: readonly number[], by: number): number[] {
  return [...Array<number>(by).fill(0), ...chances];
}

/** The pot as its next roll finds it. */
function readyToRoll(seasoned: SeasonedPot): Pot {
  const pot = potOf(seasoned);
  const chosen = pot.next === 'choose' ? chooseInPot(pot, adviseChoice(seasoned).best) : undefined;
  return chosen?.ok ? chosen.value : pot;
}

/** F8.4. Dropping the smallest die each time leaves the largest for F8.2. */
function gambleEndings(seasoned: SeasonedPot, hope: number): Endings {
  const { pool, sets, lastDie } = readyToRoll(seasoned);
  const won = sets.length > 0 ? 0 : noSetChance(pool);
  const last = lastDie && diceOf(pool).at(-1);
  const chances =
    won === 0 ? [0] : raised(last ? [0, ...Array<number>(last).fill(won / last)] : [won], scoredBy(seasoned));
  return {
    distribution: chances.with(0, (chances[0] ?? 0) + 1 - won),
    exact: true,
    endings: [
      { windfall: hope, chances },
      { ruined: true, chances: [1 - won] },
    ],
  };
}

export function endingsOf(seasoned: SeasonedPot, effort: Effort): Endings {
  const { properties = [] } = seasoned;
  const gamble = propertyOf(properties, 'all-or-nothing');
  if (gamble) return gambleEndings(seasoned, gamble.hope);

  const { pool, tokens, sets, lastDie } = readyToRoll(seasoned);
  const chancesOf = (setsBelow?: number): RatingDistribution => {
    const { distribution, exact } = ratingDistribution(pool, tokens, 'best', effort, { lastDie, setsBelow });
    return { distribution: raised(distribution, scoredBy(seasoned)), exact };
  };
  const all = chancesOf();
  const tooStrong = propertyOf(properties, 'too-strong');
  const settled = outcomeOf(properties, Math.max(0, ...sets));
  if (!tooStrong || settled.barred) return { ...all, endings: [{ ...settled, chances: all.distribution }] };

  const mild = chancesOf(tooStrong.from).distribution;
  const strong = all.distribution.map((chance, rating) => Math.max(0, chance - (mild[rating] ?? 0)));
  return { ...all, endings: [{ chances: mild }, { barred: tooStrong.track, chances: strong }] };
}

/** Always exact. */
export function meanOf(seasoned: SeasonedPot): number {
  if (isGamble(seasoned))
    return endingsOf(seasoned, 'quick').distribution.reduce((sum, chance, rating) => sum + chance * rating, 0);
  const { pool, tokens, lastDie } = readyToRoll(seasoned);
  return scoredBy(seasoned) + meanRating(pool, tokens, 'best', lastDie);
}

export function outlookOf(seasoned: SeasonedPot, effort: Effort): Outlook {
  return { mean: meanOf(seasoned), ...endingsOf(seasoned, effort) };
}

export function adviseChoice(seasoned: SeasonedPot): ChoiceAdvice {
  const pot = potOf(seasoned);
  if (!isGamble(seasoned)) {
    const worth = Object.entries(choiceWorth(pot)).map(([choice, mean]) => [choice, scoredBy(seasoned) + mean]);
    return { worth: Object.fromEntries(worth), best: bestChoice(pot) };
  }
  const after = (choice: Choice): Pool => {
    const die = dieOf(choice);
    return die ? withDice(pot.pool, die, -1) : pot.pool;
  };
  const choices = choicesOf(pot);
  const worth = choices.map((choice) => [choice, pot.sets.length > 0 ? 0 : noSetChance(after(choice))]);
  return { worth: Object.fromEntries(worth), best: choices[0] ?? 'token', measure: 'no-set' };
}
