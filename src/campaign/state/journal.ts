import type { Viewer } from '../../game/people.ts';
import type { JournalLine, JournalPage } from '../schemas.ts';
import { sealsOf } from './seals.ts';
import type { Identity, LogLine, Standing } from './revision.ts';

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

/** Those entries, with the seals that check their rolls. Only a settled round's seals are open. */
export function pageOf(
  campaign: Identity,
  standing: Standing,
  viewer: Viewer,
  lines: readonly LogLine[],
): Omit<JournalPage, 'next'> {
  const { game } = campaign.hosted;
  const { settled } = game.rounds(standing.state);
  const allowed = game.diceAudiences(standing.state, viewer);
  const entries = entriesOf(campaign, standing, viewer, lines);
  const rolls = entries.flatMap((line) => (line.kind === 'game' && line.event.rolls) || []);
  const checkable = rolls.filter(({ audience }) => allowed.includes(audience));
  return { entries, seals: sealsOf(campaign, checkable, settled) };
}
