import type { Campaigns } from '../../campaign/live/campaigns.ts';
import type { Change } from '../../campaign/live/live-campaign.ts';
import { findViewer } from '../../campaign/state/revision.ts';
import type { Operation } from '../../store/tables.ts';
import type { Block } from '../../text/markup/blocks.ts';
import { reportBlocks } from '../../text/markup/wastes.ts';
import { reportOf } from '../../text/wastes/report/index.ts';
import type { EventType } from '../../wastes/model/events.ts';
import { post } from '../delivery/letters.ts';
import type { Reader } from '../delivery/links.ts';
import { type Cue, newCues } from '../screens/cues.ts';
import { cardOf } from '../screens/index.ts';
import { postCard } from '../screens/menus.ts';
import { playing, type Seat, seatOf } from '../screens/seat.ts';
import { correctionOf, type Entry, freshEntries, publishedLines } from './wastes-entries.ts';

/** Most commits are only these, and tell nobody anything. */
const SILENT: readonly string[] = ['ordered', 'deadline-set', 'noted', 'painted'] satisfies EventType[];

export function isPrivateNews({ lines }: Change): boolean {
  return lines.some(({ kind, event }) => kind === 'game' && !SILENT.includes(event.type));
}

function reportFor({ viewer, names, title }: Seat, entries: readonly Entry[], cues: readonly Cue[]): Block[] {
  // The scene that is being asked about comes on its own card, with its buttons.
  const asked = cues.map(({ telling }) =>
    entries.findLast(({ event }) => event.type === 'scene-shown' && event.telling === telling),
  );
  const told = entries.filter((entry) => {
    const { type } = entry.event;
    return type !== 'taken-back' && !asked.includes(entry) && !(type === 'posted' && entry.by === viewer.member);
  });
  return [
    ...entries.flatMap(({ event }) =>
      event.type === 'taken-back' ? correctionOf(event.day, title, names.language) : [],
    ),
    ...reportBlocks(reportOf(told, names), names, title),
  ];
}

/** For each linked member: what they may newly read, then a card for each thing that now waits for them. */
export async function privateNews(
  { store, now }: Campaigns,
  change: Change,
  readers: readonly Reader[],
): Promise<Operation[]> {
  if (readers.length === 0) return [];
  const { campaign, before, after } = change;
  const published = await publishedLines(store, change);
  return readers.flatMap(({ person, chat, language }) => {
    const viewer = findViewer(after, person);
    if (!viewer) return [];
    const seat = seatOf(campaign, after, viewer, language);
    const cues = newCues(seatOf(campaign, before, findViewer(before, person) ?? viewer, language), seat);
    const entries = freshEntries(change, published, viewer);
    const loud = entries.some(({ event }) => event.type === 'day-ended' || event.type === 'taken-back');
    const to = { channel: 'telegram', recipient: chat, campaign: campaign.id } as const;
    return [
      post(to, reportFor(seat, entries, cues), { silent: !loud || cues.length > 0 }),
      ...cues.flatMap(({ screen, wanderer }) =>
        postCard(chat, cardOf(playing(seat, wanderer), screen), { campaign: campaign.id, wanderer }, now()),
      ),
    ];
  });
}
