import type { DiceAudience } from '../dice/dice.ts';
import { commitment, roundSecret } from '../dice/keyed.ts';
import type { Seal } from '../game/audit.ts';
import type { Viewer } from '../game/people.ts';
import type { CampaignView, JournalLine } from './schemas.ts';
import type { Identity, LogLine, Standing } from './standing.ts';

export function sealFor({ secret }: Identity, round: number, audience: DiceAudience, revealed: boolean): Seal {
  const ofRound = roundSecret(secret, round, audience);
  return { round, audience, commitment: commitment(ofRound), ...(revealed && { secret: ofRound }) };
}

const presentSeals = new WeakMap<Identity, Map<DiceAudience, Seal>>();

function presentSeal(campaign: Identity, round: number, audience: DiceAudience): Seal {
  const seals = presentSeals.get(campaign) ?? new Map<DiceAudience, Seal>();
  const kept = seals.get(audience);
  if (kept?.round === round) return kept;
  const seal = sealFor(campaign, round, audience, false);
  presentSeals.set(campaign, seals.set(audience, seal));
  return seal;
}

/** A view is built once for a standing, and is forgotten with it. */
const views = new WeakMap<Standing, Map<string, CampaignView>>();

export function viewOf(campaign: Identity, standing: Standing, viewer: Viewer): CampaignView {
  const built = views.get(standing) ?? new Map<string, CampaignView>();
  const key = `${viewer.member} ${viewer.role} ${viewer.owner}`;
  const kept = built.get(key);
  if (kept) return kept;
  const { game } = campaign.hosted;
  const { roster, state } = standing;
  const { current, settled } = game.rounds(state);
  const seals = game.diceAudiences(state, viewer).map((audience) => presentSeal(campaign, current, audience));
  const view = {
    campaign: { id: campaign.id, game: game.id, ...roster },
    you: viewer,
    waitingFor: roster.archived ? [] : game.waitingFor(state, viewer),
    dice: { round: current, settled, seals },
    game: game.view(state, viewer),
  };
  views.set(standing, built.set(key, view));
  return view;
}

/** What one viewer may read of some lines of the log, oldest first. */
export function entriesOf(
  campaign: Identity,
  standing: Standing,
  viewer: Viewer,
  lines: readonly LogLine[],
): JournalLine[] {
  const ofGame = campaign.hosted.game.journal(
    standing.state,
    viewer,
    lines.filter((line) => line.kind === 'game'),
  );
  return [
    ...ofGame.map((entry) => ({ ...entry, kind: 'game' as const })),
    ...lines.filter((line) => line.kind === 'campaign'),
  ].sort((a, b) => a.seq - b.seq);
}

/** The seals of these entries' rolls, as far as they are the viewer's to check. Only a settled round's is open. */
export function sealsOf(
  campaign: Identity,
  { state }: Standing,
  viewer: Viewer,
  entries: readonly JournalLine[],
): Seal[] {
  const { game } = campaign.hosted;
  const audiences = game.diceAudiences(state, viewer);
  const { settled } = game.rounds(state);
  const seals = new Map<string, Seal>();
  for (const { round, audience } of entries.flatMap((entry) => (entry.kind === 'game' && entry.event.rolls) || [])) {
    const key = sealKey({ round, audience });
    if (!seals.has(key) && audiences.includes(audience))
      seals.set(key, sealFor(campaign, round, audience, round <= settled));
  }
  return [...seals.values()];
}

export function sealKey({ round, audience }: Pick<Seal, 'round' | 'audience'>): string {
  return `${round} ${audience}`;
}
