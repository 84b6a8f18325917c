import type { Change } from '../../campaign/live/live-campaign.ts';
import type { Language } from '../../game/language.ts';
import { THE_PUBLIC } from '../../game/people.ts';
import type { Store } from '../../store/store.ts';
import { aside, type Block, heading, line, present } from '../../text/markup/blocks.ts';
import { reportBlocks } from '../../text/markup/wastes.ts';
import { reportOf } from '../../text/wastes/report/index.ts';
import type { EventType } from '../../wastes/model/events.ts';
import { dueLine, type Seat, seatOf } from '../screens/seat.ts';
import { newsWords } from './news.words.ts';
import {
  correctionOf,
  type Entry,
  freshEntries,
  linesOfDay,
  publishedLines,
  standingEntries,
} from './wastes-entries.ts';

/** A group hears of these as they happen, and of all else in one report when the day has ended. */
const AT_ONCE: readonly EventType[] = ['posted', 'taken-back', 'ended', 'reopened'];

export const WASTES_NEWS: readonly EventType[] = [...AT_ONCE, 'day-ended', 'published'];

/** Without this, a party that has split up would seem to have done nothing. */
function untold({ view, names }: Seat, entries: readonly Entry[]): Block[] {
  const told = entries.flatMap(({ event }) => (event.type === 'meal' || event.type === 'died' ? event.wanderer : []));
  const apart = view.roster.filter(
    ({ id, status, alive, shielded }) => status === 'admitted' && alive && !shielded && !told.includes(id),
  );
  return present(apart.length > 0 && aside(newsWords[names.language].apart(names.list(apart.map(({ name }) => name)))));
}

function outlook(seat: Seat, dawn: readonly Entry[]): Block[] {
  const { view, names } = seat;
  const say = newsWords[names.language];
  const awaited = view.phase === 'orders' ? view.roster.filter((entry) => entry.awaited) : [];
  return present(
    heading(say.next(view.day)),
    ...reportOf(dawn, names).map(({ text }) => line(text)),
    awaited.length > 0 && line(say.awaited(names.list(awaited.map(({ name }) => name)))),
    dueLine(seat, view.dueAt),
  );
}

/** Messages for a group or a webhook. Every word comes from the public's own journal and view. */
export async function publicNews(change: Change, language: Language, store: Store): Promise<Block[][]> {
  const { campaign, before, after, lines } = change;
  const seat = seatOf(campaign, after, THE_PUBLIC, language);
  const report = (entries: readonly Entry[]): Block[] =>
    reportBlocks(reportOf(entries, seat.names), seat.names, seat.title);
  const fresh = freshEntries(change, await publishedLines(store, change), THE_PUBLIC);
  const messages: Block[][] = [];
  for (const entry of fresh) {
    const { type, day } = entry.event;
    if (type === 'taken-back') messages.push(correctionOf(day, seat.title, language));
    else if (AT_ONCE.includes(type)) messages.push(report([entry]));
    if (type !== 'day-ended') continue;
    const ofDay = [
      ...(await linesOfDay(store, campaign, before, day)),
      ...lines.filter(({ chapter }) => chapter === day),
    ];
    const entries = standingEntries(campaign, after, THE_PUBLIC, ofDay).filter(
      ({ event }) => !AT_ONCE.includes(event.type),
    );
    const dawn = fresh.filter(({ event }) => event.type === 'day-opened' && event.day === day + 1);
    const isLatest = seat.view.day === day + 1 && !seat.view.ending;
    messages.push([...report(entries), ...untold(seat, entries), ...(isLatest ? outlook(seat, dawn) : [])]);
  }
  return messages;
}
