import { type Pool, withDice } from '../pool.ts';
import { type Choice, choicesOf, dieOf, type Pot } from '../pot.ts';
import { MeanTable } from './mean-table.ts';
import type { Policy } from './policy.ts';

export type ChoiceWorth = Readonly<Partial<Record<Choice, number>>>;

/** Means this close are one mean and its rounding, and must not be told apart by it. */
const TIE = 1e-10;

const tables: Record<Policy, MeanTable[]> = { best: [], largest: [] };

function tableFor(policy: Policy, tokens: number): MeanTable {
  tables[policy][tokens] ??= new MeanTable(policy, tokens > 0 ? tableFor(policy, tokens - 1) : undefined);
  return tables[policy][tokens];
}

/** The exact mean rating of a pool that `startPot` accepts, or 0 for fewer than two dice. */
export function meanRating(pool: Pool, tokens: number, policy: Policy = 'best'): number {
  // The last digits are noise, which would print 0.625 as 0.6250000000000002.
  return Math.round(tableFor(policy, tokens).meanOf(pool) * 1e12) / 1e12;
}

function meanAfter({ pool, tokens }: Pick<Pot, 'pool' | 'tokens'>, choice: Choice, policy: Policy): number {
  const die = dieOf(choice);
  return die ? meanRating(withDice(pool, die, -1), tokens, policy) : meanRating(pool, tokens - 1, policy);
}

/** The mean of what is still to be recorded after each choice on a roll with no match. */
export function choiceWorth(pot: Pick<Pot, 'pool' | 'tokens'>, policy: Policy = 'best'): ChoiceWorth {
  return Object.fromEntries(choicesOf(pot).map((choice) => [choice, meanAfter(pot, choice, policy)]));
}

/** The choice with the highest mean. Of equals it takes a token, then the larger die. */
export function bestChoice(pot: Pick<Pot, 'pool' | 'tokens'>): Choice {
  return choicesOf(pot).reduce((best, choice) =>
    meanAfter(pot, choice, 'best') > meanAfter(pot, best, 'best') - TIE ? choice : best,
  );
}

export function policyChoice(pot: Pick<Pot, 'pool' | 'tokens'>, policy: Policy): Choice {
  // The choices rise by size, and end with the token.
  return policy === 'best' ? bestChoice(pot) : choicesOf(pot).reduce((_, later) => later);
}
