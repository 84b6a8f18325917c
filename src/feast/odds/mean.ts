import { type Pool, withDice } from '../model/pool.ts';
import { type Choice, choicesOf, dieOf, type Pot } from '../model/pot.ts';
import { MeanTable } from './mean-table.ts';
import type { Policy } from './policy.ts';

export type ChoiceWorth = Readonly<Partial<Record<Choice, number>>>;

/** Means this close are one mean and its rounding, and must not be told apart by it. */
const TIE = 1e-10;

/** What a choice depends on. */
export type Choosing = Pick<Pot, 'pool' | 'tokens' | 'lastDie'>;

const tables: Record<'plain' | 'lastDie', Record<Policy, MeanTable[]>> = {
  plain: { best: [], largest: [] },
  lastDie: { best: [], largest: [] },
};

function tableFor(policy: Policy, tokens: number, lastDie: boolean): MeanTable {
  const byTokens = tables[lastDie ? 'lastDie' : 'plain'][policy];
  byTokens[tokens] ??= new MeanTable(policy, tokens > 0 ? tableFor(policy, tokens - 1, lastDie) : undefined, lastDie);
  return byTokens[tokens];
}

/** The exact mean rating of a pool that `startPot` accepts. Fewer than two dice are worth 0, or by F8.2 their face. */
export function meanRating(pool: Pool, tokens: number, policy: Policy = 'best', lastDie: boolean = false): number {
  // The last digits are noise, which would print 0.625 as 0.6250000000000002.
  return Math.round(tableFor(policy, tokens, lastDie).meanOf(pool) * 1e12) / 1e12;
}

function meanAfter({ pool, tokens, lastDie }: Choosing, choice: Choice, policy: Policy): number {
  const die = dieOf(choice);
  return meanRating(die ? withDice(pool, die, -1) : pool, die ? tokens : tokens - 1, policy, lastDie);
}

/** The mean of what is still to be recorded after each choice on a roll with no match. */
export function choiceWorth(pot: Choosing, policy: Policy = 'best'): ChoiceWorth {
  return Object.fromEntries(choicesOf(pot).map((choice) => [choice, meanAfter(pot, choice, policy)]));
}

/** The choice with the highest mean. Of equals it takes a token, then the larger die. */
export function bestChoice(pot: Choosing): Choice {
  return choicesOf(pot).reduce((best, choice) =>
    meanAfter(pot, choice, 'best') > meanAfter(pot, best, 'best') - TIE ? choice : best,
  );
}

export function policyChoice(pot: Choosing, policy: Policy): Choice {
  // The choices rise by size, and end with the token.
  return policy === 'best' ? bestChoice(pot) : choicesOf(pot).reduce((_, later) => later);
}
