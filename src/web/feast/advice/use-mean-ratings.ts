import type { Pot } from '../../../feast/pot.ts';
import { useAdvice } from './use-advice.ts';

/** The mean rating of each pot under best play, in their order; nothing until they are known. */
export function useMeanRatings(pots: readonly Pick<Pot, 'pool' | 'tokens'>[]): readonly number[] | undefined {
  const { answer, fresh } = useAdvice(
    'means',
    pots.length > 0 ? pots.map(({ pool, tokens }) => ({ pool, tokens })) : undefined,
  );
  if (pots.length === 0) return [];
  return fresh ? answer : undefined;
}
