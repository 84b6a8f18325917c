import { expressionOdds, parseExpression, rollExpression } from '../dice/expression.ts';
import { parsePool } from '../feast/model/pool.ts';
import { type Pot, ratingOf, startPot } from '../feast/model/pot.ts';
import { ratingDistribution } from '../feast/odds/distribution.ts';
import { choiceWorth, meanRating } from '../feast/odds/mean.ts';
import { cookBest, cookBySteps } from '../feast/odds/table-steps.ts';
import { playFile } from '../formats/play/play-file.ts';
import { standardPack } from '../formats/wastes-pack/standard.ts';
import { randomFace } from '../random/face.ts';
import type { Result } from '../result/result.ts';
import { diceRefusals } from '../text/dice/refusals.ts';
import { wordRefusal } from '../text/refusal.ts';
import type {
  Cooked,
  CookOptions,
  Odds,
  OddsOptions,
  Options,
  Played,
  Rolled,
  RollOdds,
  RollOptions,
} from './types.ts';

export type * from './types.ts';

/** What every function here throws for input that it refuses. */
export class PrivalError extends Error {
  readonly code: string;
  /** The id of the rule, such as `F6.5`, when a rule refused. */
  readonly rule: string | undefined;

  constructor(refusal: { readonly code: string; readonly message: string; readonly rule?: string }) {
    super(refusal.message);
    this.name = 'PrivalError';
    this.code = refusal.code;
    this.rule = refusal.rule;
  }
}

function orThrow<Value>(result: Result<Value>, { language = 'en' }: Options): Value {
  if (!result.ok) throw new PrivalError(wordRefusal(diceRefusals, result.refusal, language));
  return result.value;
}

function potOf(pool: string, options: Pick<OddsOptions, 'language' | 'tokens' | 'lastDie'>): Pot {
  return orThrow(startPot(orThrow(parsePool(pool), options), options.tokens ?? 0, options.lastDie), options);
}

/** Rolls `2d6+1`, `2к6+1`, `chance 3:5`, `battle` or `death`. */
export function roll(expression: string, options: RollOptions = {}): Rolled {
  return rollExpression(orThrow(parseExpression(expression), options), options.die ?? randomFace);
}

/** The mean of an expression, or the probability of a Chance. */
export function rollOdds(expression: string, options: Options = {}): RollOdds {
  return expressionOdds(orThrow(parseExpression(expression), options));
}

/** Cooks a pot such as `2d4 d6 3d20` to the end. */
export function cook(pool: string, options: CookOptions = {}): Cooked {
  const { rolls, die = randomFace } = options;
  const started = potOf(pool, options);
  const { pot } = orThrow(rolls === undefined ? cookBest(started, die) : cookBySteps(started, rolls), options);
  return { rating: ratingOf(pot), sets: pot.sets };
}

/** What a pot is worth. The largest pots keep the thread busy for seconds. */
export function odds(pool: string, options: OddsOptions = {}): Odds {
  const { policy = 'best', meanOnly } = options;
  const pot = potOf(pool, options);
  const chances = meanOnly ? { exact: true } : ratingDistribution(pot.pool, pot.tokens, policy, 'full', pot);
  return { mean: meanRating(pot.pool, pot.tokens, policy, pot.lastDie), choices: choiceWorth(pot, policy), ...chances };
}

/** Plays the text or the bytes of a play file. */
export function play(file: string | Uint8Array, { language = 'en' }: Options = {}): Played {
  const played = playFile(file, { language, pack: standardPack });
  if (!played.ok) throw new PrivalError(played.error);
  return played.result;
}
