import type { DiceAudience, Roll } from '../../dice/dice.ts';
import { commitment, roundSecret } from '../../dice/keyed.ts';
import type { Seal } from '../../game/audit.ts';
import type { Recall } from '../../game/recall.ts';
import type { Identity } from './revision.ts';

export function sealKey({ round, audience }: Pick<Seal, 'round' | 'audience'>): string {
  return `${round} ${audience}`;
}

function sealFor({ secret }: Identity, round: number, audience: DiceAudience, revealed: boolean): Seal {
  const ofRound = roundSecret(secret, round, audience);
  return { round, audience, commitment: commitment(ofRound), ...(revealed && { secret: ofRound }) };
}

/** One seal for each secret behind these rolls. Those of the rounds up to `lastOpen` come with the secret. */
export function sealsOf(campaign: Identity, rolls: readonly Roll[], lastOpen: number): Seal[] {
  const distinct = new Map(rolls.map((roll) => [sealKey(roll), roll]));
  return [...distinct.values()].map(({ round, audience }) => sealFor(campaign, round, audience, round <= lastOpen));
}

/** The hashes that are shown before a round's dice are rolled. Each is worked out once for all viewers. */
export function promisedSeals(
  campaign: Identity,
  round: number,
  audiences: readonly DiceAudience[],
  recall: Recall,
): Seal[] {
  return audiences.map((audience) =>
    recall.of('seal', audience, [round], () => sealFor(campaign, round, audience, false)),
  );
}
