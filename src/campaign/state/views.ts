import { memo } from '../../game/memo.ts';
import type { Viewer } from '../../game/people.ts';
import { Recall } from '../../game/recall.ts';
import type { CampaignView, JournalLine, JournalPage } from '../schemas.ts';
import type { Identity, LogLine, Revision } from './revision.ts';
import { promisedSeals, sealsOf } from './seals.ts';

/** Each leaves memory with its campaign. */
export const recallOf: (campaign: Identity) => Recall = memo(() => new Recall());

/** Each commit asks this of every member for the catalogue, and their views then ask it again. */
export function waitingOf(campaign: Identity, { roster, state }: Revision, viewer: Viewer): readonly string[] {
  if (roster.archived) return [];
  const recall = recallOf(campaign);
  return recall.of('waiting', viewer.member, [state, viewer.role, viewer.owner], () =>
    campaign.hosted.game.waitingFor(state, viewer, recall),
  );
}

function build(campaign: Identity, revision: Revision, viewer: Viewer, recall: Recall): CampaignView {
  const { roster, state, quota } = revision;
  const { game } = campaign.hosted;
  const { current: round, settled } = game.rounds(state);
  const audiences = game.diceAudiences(state, viewer);
  return {
    campaign: recall.of('campaign', null, [roster], () => ({ id: campaign.id, game: game.id, ...roster })),
    you: recall.of('you', viewer.member, [viewer.role, viewer.owner], () => viewer),
    waitingFor: waitingOf(campaign, revision, viewer),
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
export function viewOf(campaign: Identity, revision: Revision, viewer: Viewer): CampaignView {
  const recall = recallOf(campaign);
  return recall.of('view', viewer.member, [revision, viewer.role], () => build(campaign, revision, viewer, recall));
}

/** What one viewer may read of some lines of the log, oldest first. */
export function entriesOf(
  campaign: Identity,
  revision: Revision,
  viewer: Viewer,
  lines: readonly LogLine[],
): JournalLine[] {
  const ofGame = campaign.hosted.game.journal(
    revision.state,
    viewer,
    lines.filter((line) => line.kind === 'game'),
  );
  return [
    ...ofGame.map((entry) => ({ kind: 'game' as const, ...entry })),
    ...lines.filter((line) => line.kind === 'campaign'),
  ].sort((a, b) => a.seq - b.seq);
}

/** Those entries, with the seals that check their rolls. Only a settled round's seals are open. */
export function pageOf(
  campaign: Identity,
  revision: Revision,
  viewer: Viewer,
  lines: readonly LogLine[],
): Omit<JournalPage, 'next'> {
  const { game } = campaign.hosted;
  const { settled } = game.rounds(revision.state);
  const allowed = game.diceAudiences(revision.state, viewer);
  const entries = entriesOf(campaign, revision, viewer, lines);
  const rolls = entries.flatMap((line) => (line.kind === 'game' && line.event.rolls) || []);
  const checkable = rolls.filter(({ audience }) => allowed.includes(audience));
  return { entries, seals: sealsOf(campaign, checkable, settled) };
}
