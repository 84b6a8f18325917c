import { HOPE_PREPARED_TOGETHER, MAX_LONG_REST_BONUS, MAX_TIER, RECOVERY_DIE } from '../model/numbers.ts';
import type { Pool } from '../model/pool.ts';
import { type TableNumbers, USUAL_NUMBERS } from '../model/table-numbers.ts';
import { type Effort, expectation, ratingDistribution } from '../odds/distribution.ts';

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
  /** The recipe is in the Cookbook, so it has tokens (F7.2). */
  readonly known: boolean;
  /** F9.1: the numbers on trial. */
  readonly numbers?: Pick<TableNumbers, 'longRestBonus' | 'recipeTokens'>;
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
  /** The bonus that comes closest to classic rests: in what a long rest gives over a short one, or in all it gives. */
  readonly closest: { readonly gap: number; readonly long: number };
  readonly exact: boolean;
}

const UNNOTICED = 0.05;

export function compareRests(
  { lack, moves, pool, known, numbers = USUAL_NUMBERS }: BalanceCase,
  effort: Effort,
): TierBalance[] {
  const need = lack.hp + lack.stress + lack.hope;
  const unknown = known ? undefined : ratingDistribution(pool, 0, 'best', effort);
  return Array.from({ length: MAX_TIER }, (_, index): TierBalance => {
    const tier = index + 1;
    const { distribution, exact } =
      unknown ?? ratingDistribution(pool, numbers.recipeTokens[index] ?? 0, 'best', effort);
    const rolled = Array.from({ length: RECOVERY_DIE }, (_, face) => face + 1 + tier);
    const classic = { short: byClassicMoves(lack, moves, rolled), long: byClassicMoves(lack, moves, [Infinity]) };
    const byBonus = Array.from({ length: MAX_LONG_REST_BONUS + 1 }, (_, bonus) =>
      byCooking(need, moves, distribution, bonus),
    );
    const [plain = 0] = byBonus;
    return {
      tier,
      classic,
      cooking: { short: plain, long: byBonus[numbers.longRestBonus[index] ?? 0] ?? plain },
      withoutBonus: { short: plain, long: plain },
      closest: {
        gap: closestTo(plain + classic.long - classic.short, byBonus),
        long: closestTo(classic.long, byBonus),
      },
      exact,
    };
  });
}

/** The smallest bonus that no other beats by as much as the page can show. */
function closestTo(wanted: number, byBonus: readonly number[]): number {
  const misses = byBonus.map((points) => Math.abs(points - wanted));
  return misses.findIndex((miss) => miss < Math.min(...misses) + UNNOTICED);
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
