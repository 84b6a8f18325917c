import { HOPE_PREPARED_TOGETHER, LONG_REST_BONUS, MAX_TIER, RECOVERY_DIE } from '../numbers.ts';
import { type Effort, expectation, ratingDistribution } from '../odds/distribution.ts';
import type { Pool } from '../pool.ts';

/** What one character lacks, of the three things that a meal can give. */
export interface Lack {
  readonly hp: number;
  readonly stress: number;
  readonly hope: number;
}

export interface BalanceCase {
  readonly lack: Lack;
  /** The moves spent on recovery. Each Cook move is a pot of its own (F6.8). */
  readonly moves: number;
  readonly pool: Pool;
  /** The recipe is in the Cookbook, so the tier gives tokens (F7.2). */
  readonly known: boolean;
}

/** The mean points that the character puts to use in a short rest and in a long one. */
export interface RestPair {
  readonly short: number;
  readonly long: number;
}

export interface TierBalance {
  readonly tier: number;
  readonly classic: RestPair;
  readonly cooking: RestPair;
  /** Cooking as it would be without F6.7. */
  readonly withoutBonus: RestPair;
  readonly exact: boolean;
}

export function compareRests({ lack, moves, pool, known }: BalanceCase, effort: Effort): TierBalance[] {
  const need = lack.hp + lack.stress + lack.hope;
  const unknown = known ? undefined : ratingDistribution(pool, 0, 'best', effort);
  return Array.from({ length: MAX_TIER }, (_, index): TierBalance => {
    const tier = index + 1;
    const { distribution, exact } = unknown ?? ratingDistribution(pool, tier, 'best', effort);
    const rolled = Array.from({ length: RECOVERY_DIE }, (_, face) => face + 1 + tier);
    const plain = byCooking(need, moves, distribution, 0);
    return {
      tier,
      classic: { short: byClassicMoves(lack, moves, rolled), long: byClassicMoves(lack, moves, [Infinity]) },
      cooking: { short: plain, long: byCooking(need, moves, distribution, LONG_REST_BONUS) },
      withoutBonus: { short: plain, long: plain },
      exact,
    };
  });
}

/** Each move is chosen for the highest mean, after the one before it is rolled (F1.3). `clears` are equally likely. */
function byClassicMoves(lack: Lack, moves: number, clears: readonly number[]): number {
  if (moves === 0) return 0;
  const worth = (track: keyof Lack, offers: readonly number[]): number =>
    offers.reduce((sum, offered) => {
      const used = Math.min(lack[track], offered);
      return sum + used + byClassicMoves({ ...lack, [track]: lack[track] - used }, moves - 1, clears);
    }, 0) / offers.length;
  return Math.max(worth('hp', clears), worth('stress', clears), worth('hope', [HOPE_PREPARED_TOGETHER]));
}

function byCooking(need: number, pots: number, distribution: readonly number[], bonus: number): number {
  if (pots === 0 || need === 0) return 0;
  return expectation(distribution, (rating) => {
    const used = Math.min(need, rating + bonus);
    return used + byCooking(need - used, pots - 1, distribution, bonus);
  });
}
