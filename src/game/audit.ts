import type { DiceAudience, Roll } from '../dice/dice.ts';
import { commitment, faceFrom } from '../dice/keyed.ts';

/** One audience's secret for one round: its hash from the start, and the secret once the round is settled. */
export interface Seal {
  readonly round: number;
  readonly audience: DiceAudience;
  readonly commitment: string;
  readonly secret?: string;
}

/**
 * `fair`: the secret fits its hash and gives this face. `false`: it does not. `sealed`: the round can still be taken
 * back, so its secret is not out. `typed`: the table's own die. `hidden`: made from a secret that is not the reader's.
 */
export type Verdict = 'fair' | 'false' | 'sealed' | 'typed' | 'hidden';

export function sealOf(roll: Pick<Roll, 'round' | 'audience'>, seals: readonly Seal[]): Seal | undefined {
  return seals.find((seal) => seal.round === roll.round && seal.audience === roll.audience);
}

export function checkRoll(roll: Roll, seal: Seal | undefined): Verdict {
  if (roll.typed) return 'typed';
  if (!seal) return 'hidden';
  if (seal.secret === undefined) return 'sealed';
  const fair = commitment(seal.secret) === seal.commitment && faceFrom(seal.secret, roll, roll.sides) === roll.face;
  return fair ? 'fair' : 'false';
}
