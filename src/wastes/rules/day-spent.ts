import type { Deed } from '../model/campaign.ts';
import type { DaySpent, Ruleset } from '../ruleset/index.ts';
import { effortOf } from './states.ts';

/** A day of these deeds, as conditions ask about it. `rest` is what the deeds alone do not tell. */
export function spentOn(
  ruleset: Ruleset,
  did: readonly Deed[],
  rest: Partial<Omit<DaySpent, 'did' | 'calm'>>,
): DaySpent {
  const calm = did.filter((deed) => effortOf(ruleset, deed) === 'calm').length;
  return {
    did,
    calm,
    slept: did.includes('sleep'),
    leg: false,
    nightFire: false,
    blaze: false,
    exposed: false,
    ...rest,
  };
}
