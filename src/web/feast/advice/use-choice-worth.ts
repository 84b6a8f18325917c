import type { ChoiceAdvice } from '../../../feast/advice/outlook.ts';
import type { Pot } from '../../../feast/pot.ts';
import { useAdvice } from './use-advice.ts';

/** The worth of each choice for this very pot: nothing until it is known, and nothing is asked without a pot. */
export function useChoiceWorth(pot: Pick<Pot, 'pool' | 'tokens' | 'sets'> | undefined): ChoiceAdvice | undefined {
  const { answer, fresh } = useAdvice('choice', pot && { pool: pot.pool, tokens: pot.tokens, sets: pot.sets });
  return fresh ? answer : undefined;
}
