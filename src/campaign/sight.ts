import type { DiceAudience } from '../dice/dice.ts';
import { commitment, roundSecret } from '../dice/keyed.ts';
import type { Seal } from '../game/audit.ts';
import { THE_APP, type Viewer } from '../game/people.ts';
import type { CampaignView, JournalLine } from './schemas.ts';
import type { Identity, LogLine, Standing } from './standing.ts';

export function sealFor({ secret }: Identity, round: number, audience: DiceAudience, revealed: boolean): Seal {
  const ofRound = roundSecret(secret, round, audience);
  return { round, audience, commitment: commitment(ofRound), ...(revealed && { secret: ofRound }) };
}

/** The hashes of the round now being played, which every view shows, are worked out once. */
const presentSeals = new WeakMap<Identity, Map<DiceAudience, Seal>>();

function presentSeal(campaign: Identity, round: number, audience: DiceAudience): Seal {
  const seals = presentSeals.get(campaign) ?? new Map<DiceAudience, Seal>();
  const kept = seals.get(audience);
  if (kept?.round === round) return kept;
  const seal = sealFor(campaign, round, audience, false);
  presentSeals.set(campaign, seals.set(audience, seal));
  return seal;
}

interface Built {
  readonly standing: Standing;
  readonly view: CampaignView;
}

/** Each member's last view, which their next patch starts from. They leave memory with their campaign. */
const lastViews = new WeakMap<Identity, Map<string | null, Built>>();

export function viewOf(campaign: Identity, standing: Standing, viewer: Viewer): CampaignView {
  if (!lastViews.has(campaign)) lastViews.set(campaign, new Map());
  const views = lastViews.get(campaign) as Map<string | null, Built>;
  const last = views.get(viewer.member);
  if (last?.standing === standing && last.view.you.role === viewer.role) return last.view;
  const { game } = campaign.hosted;
  const { roster, state } = standing;
  const { current, settled } = game.rounds(state);
  // A hash tells nothing, so everyone is shown those of their companions too, whose rolls they may come to check.
  const seals = game
    .diceAudiences(state, THE_APP)
    .filter((audience) => audience !== 'gm' || viewer.role === 'gm')
    .map((audience) => presentSeal(campaign, current, audience));
  const view = {
    campaign: last?.standing.roster === roster ? last.view.campaign : { id: campaign.id, game: game.id, ...roster },
    you: viewer,
    waitingFor: roster.archived ? [] : game.waitingFor(state, viewer),
    dice: { round: current, settled, seals },
    game: game.view(state, viewer),
  };
  views.set(viewer.member, { standing, view });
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
    ...ofGame.map((entry) => ({ kind: 'game' as const, ...entry })),
    ...lines.filter((line) => line.kind === 'campaign'),
  ].sort((a, b) => a.seq - b.seq);
}

export function sealKey({ round, audience }: Pick<Seal, 'round' | 'audience'>): string {
  return `${round} ${audience}`;
}
