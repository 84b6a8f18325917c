import type { ChoiceAdvice, SeasonedPot } from '../../../feast/advice/outlook.ts';
import { useAdvice } from './use-advice.ts';

/** The worth of each choice for this very pot: nothing until it is known, and nothing is asked without a pot. */
export function useChoiceWorth(pot: SeasonedPot | undefined): ChoiceAdvice | undefined {
  const asked = pot && { pool: pot.pool, tokens: pot.tokens, sets: pot.sets, properties: pot.properties };
  const { answer, fresh } = useAdvice('choice', asked);
  return fresh ? answer : undefined;
}
