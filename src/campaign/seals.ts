import type { DiceAudience } from '../dice/dice.ts';
import { commitment, roundSecret } from '../dice/keyed.ts';
import type { Seal } from '../game/audit.ts';
import type { Viewer } from '../game/people.ts';
import type { Identity } from './standing.ts';

export function sealKey({ round, audience }: Pick<Seal, 'round' | 'audience'>): string {
  return `${round} ${audience}`;
}

export function sealFor({ secret }: Identity, round: number, audience: DiceAudience, revealed: boolean): Seal {
  const ofRound = roundSecret(secret, round, audience);
  return { round, audience, commitment: commitment(ofRound), ...(revealed && { secret: ofRound }) };
}

/** The hashes of the round now being played, which every view shows, are worked out once. */
const present = new WeakMap<Identity, Map<DiceAudience, Seal>>();

/** The hashes that a viewer is shown before the round's dice are rolled. */
export function promisedSeals(campaign: Identity, state: unknown, viewer: Viewer): Seal[] {
  const { game } = campaign.hosted;
  const round = game.rounds(state).current;
  const seals = present.get(campaign) ?? new Map<DiceAudience, Seal>();
  present.set(campaign, seals);
  return game.diceAudiences(state, viewer).map((audience) => {
    if (seals.get(audience)?.round !== round) seals.set(audience, sealFor(campaign, round, audience, false));
    return seals.get(audience) as Seal;
  });
}
