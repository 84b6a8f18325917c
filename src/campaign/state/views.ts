import type { Viewer } from '../../game/people.ts';
import { Recall } from '../../game/recall.ts';
import type { CampaignView } from '../schemas.ts';
import { promisedSeals } from './seals.ts';
import type { Identity, Standing } from './revision.ts';

/** Each leaves memory with its campaign. */
const recalls = new WeakMap<Identity, Recall>();

export function recallOf(campaign: Identity): Recall {
  const recall = recalls.get(campaign) ?? new Recall();
  recalls.set(campaign, recall);
  return recall;
}

function build(campaign: Identity, { roster, state, quota }: Standing, viewer: Viewer, recall: Recall): CampaignView {
  const { game } = campaign.hosted;
  const { current: round, settled } = game.rounds(state);
  const audiences = game.diceAudiences(state, viewer);
  return {
    campaign: recall.of('campaign', null, [roster], () => ({ id: campaign.id, game: game.id, ...roster })),
    you: recall.of('you', viewer.member, [viewer.role, viewer.owner], () => viewer),
    waitingFor: roster.archived ? [] : game.waitingFor(state, viewer, recall),
    dice: recall.of('dice', viewer.member, [round, settled, ...audiences], () => ({
      round,
      settled,
      seals: promisedSeals(campaign, round, audiences, recall),
    })),
    game: game.view(state, viewer, recall),
    ...(quota && { quota }),
  };
}

/** A member's latest view is kept, as their next patch starts from it. */
export function viewOf(campaign: Identity, standing: Standing, viewer: Viewer): CampaignView {
  const recall = recallOf(campaign);
  return recall.of('view', viewer.member, [standing, viewer.role], () => build(campaign, standing, viewer, recall));
}
