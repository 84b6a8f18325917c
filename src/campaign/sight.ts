import type { Viewer } from '../game/people.ts';
import type { CampaignView } from './schemas.ts';
import { promisedSeals } from './seals.ts';
import type { Identity, Standing } from './standing.ts';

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
  const view = {
    campaign: last?.standing.roster === roster ? last.view.campaign : { id: campaign.id, game: game.id, ...roster },
    you: viewer,
    waitingFor: roster.archived ? [] : game.waitingFor(state, viewer),
    dice: { round: current, settled, seals: promisedSeals(campaign, state, viewer) },
    game: game.view(state, viewer),
  };
  views.set(viewer.member, { standing, view });
  return view;
}
