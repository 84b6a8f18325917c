import { rollChance } from '../dice/chance.ts';
import type { Decision } from './decision.ts';
import type { WandererId } from './state.ts';

/** W2.1, or W2.2 with two thresholds. The next event records the dice. */
export function tryChance(
  d: Decision,
  wanderer: WandererId,
  purpose: string,
  thresholds: readonly number[],
  actor?: string,
): boolean {
  const waiting = [...thresholds];
  return rollChance(thresholds, () => {
    const least = waiting.shift() ?? 1;
    return d.d6(wanderer, purpose, (face) => face >= least, actor);
  }).success;
}
