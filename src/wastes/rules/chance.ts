import { rollChance } from '../../dice/chance.ts';
import type { Audience } from '../../game/game.ts';
import type { Decision } from '../engine/decision.ts';

/** W2.1, or W2.2 with two thresholds. The next event records the dice. */
export function tryChance(
  d: Decision,
  seenBy: Audience,
  actor: string,
  purpose: string,
  thresholds: readonly number[],
): boolean {
  const waiting = [...thresholds];
  return rollChance(thresholds, () => {
    const least = waiting.shift() ?? 1;
    return d.d6(seenBy, actor, purpose, (face) => face >= least);
  }).success;
}
