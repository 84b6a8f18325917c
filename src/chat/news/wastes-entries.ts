import type { Change } from '../../campaign/live/live-campaign.ts';
import { readLines } from '../../campaign/state/replay.ts';
import type { Identity, LogLine, Revision } from '../../campaign/state/revision.ts';
import { entriesOf } from '../../campaign/state/views.ts';
import type { JournalEntry } from '../../game/game.ts';
import type { Language } from '../../game/language.ts';
import type { Viewer } from '../../game/people.ts';
import type { Store } from '../../store/store.ts';
import { type Block, line, title } from '../../text/markup/blocks.ts';
import type { WastesEvent } from '../../wastes/model/events.ts';
import { newsWords } from './news.words.ts';

export type Entry = JournalEntry<WastesEvent>;

/** More rows than a day of the largest party comes to. */
const LONGEST_DAY = 50_000;

/** What a viewer may read of some lines, and still stands. */
export function standingEntries(
  campaign: Identity,
  revision: Revision,
  viewer: Viewer,
  lines: readonly LogLine[],
): Entry[] {
  const entries = entriesOf(campaign, revision, viewer, lines);
  return entries.filter((entry) => entry.kind === 'game' && !entry.undone) as unknown as Entry[];
}

export function linesOfDay(store: Store, campaign: Identity, { seq }: Revision, day: number): Promise<LogLine[]> {
  return readLines(store, campaign, { chapter: day, before: seq + 1, limit: LONGEST_DAY });
}

/** The earlier lines that this commit publishes. */
export async function publishedLines(store: Store, { campaign, before, lines }: Change): Promise<LogLine[]> {
  const events = lines.flatMap(({ kind, event }) => (kind === 'game' ? (event as WastesEvent) : []));
  const from = events.find((event) => event.type === 'published')?.from;
  if (from === undefined) return [];
  return readLines(store, campaign, { after: from - 1, before: before.seq + 1, limit: LONGEST_DAY });
}

/** What this commit lets a viewer read for the first time. */
export function freshEntries(change: Change, published: readonly LogLine[], viewer: Viewer): Entry[] {
  const { campaign, before, after, lines } = change;
  const known = new Set(standingEntries(campaign, before, viewer, published).map(({ seq }) => seq));
  return standingEntries(campaign, after, viewer, [...published, ...lines]).filter(({ seq }) => !known.has(seq));
}

export function correctionOf(day: number, campaign: string, language: Language): Block[] {
  const say = newsWords[language];
  return [title(say.correction(campaign)), line(say.takenBack(day))];
}
