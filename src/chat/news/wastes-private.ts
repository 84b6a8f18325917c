import type { Campaigns } from '../../campaign/live/campaigns.ts';
import type { Change } from '../../campaign/live/live-campaign.ts';
import { findViewer } from '../../campaign/state/revision.ts';
import type { Operation } from '../../store/tables.ts';
import { aside, type Block, heading, line, present, title } from '../../text/markup/blocks.ts';
import { reportBlocks } from '../../text/markup/wastes.ts';
import { wordChores } from '../../text/wastes/report/chores.ts';
import { reportOf } from '../../text/wastes/report/index.ts';
import { haltWords, isNews } from '../../text/wastes/report/routine.ts';
import type { Halt } from '../../wastes/analysis/forecast/halt.ts';
import type { Forecast } from '../../wastes/analysis/forecast/index.ts';
import type { EventType } from '../../wastes/model/events.ts';
import { post } from '../delivery/letters.ts';
import type { Reader } from '../delivery/links.ts';
import { type Cue, cuesOf, newCues } from '../screens/cues.ts';
import { cardOf } from '../screens/index.ts';
import { postCard } from '../screens/menus.ts';
import { type Player, playing, type Seat, seatOf } from '../screens/seat.ts';
import { warningLines } from '../screens/sheet.ts';
import { newsWords } from './news.words.ts';
import { correctionOf, type Entry, freshEntries, publishedLines } from './wastes-entries.ts';

/** Most commits are only these, and tell nobody anything. */
const SILENT: readonly string[] = ['ordered', 'deadline-set', 'noted', 'painted'] satisfies EventType[];

export function isPrivateNews({ lines }: Change): boolean {
  return lines.some(({ kind, event }) => kind === 'game' && !SILENT.includes(event.type));
}

/** Not one's own posts, nor the scene that is being asked about, which comes on its own card with its buttons. */
function untold({ viewer }: Seat, entries: readonly Entry[], cues: readonly Cue[]): Entry[] {
  const asked = cues.map(({ telling }) =>
    entries.findLast(({ event }) => event.type === 'scene-shown' && event.telling === telling),
  );
  return entries.filter((entry) => {
    const { type } = entry.event;
    return type !== 'taken-back' && !asked.includes(entry) && !(type === 'posted' && entry.by === viewer.member);
  });
}

export interface Carried {
  /** The last day that was played, and those before it. */
  readonly last: readonly Entry[];
  readonly earlier: readonly Entry[];
  readonly halt: Halt;
  /** Of the day that was not played, if it came to one. */
  readonly forecast: Forecast | undefined;
}

/** The days that a wanderer carried on through: their chores in one line, the news of the last, and why it ended. */
export function carriedReport(seat: Player, { earlier, last, halt, forecast }: Carried): Block[] {
  const { me, names } = seat;
  const events = [...earlier, ...last].map(({ event }) => event);
  const chores = wordChores(events, me.person.id, names);
  const news = reportOf(untold(seat, last, cuesOf(seat)), names).filter(({ event }) => isNews(event, me.person.id));
  return present(
    title(seat.title),
    chores && line(chores),
    ...reportBlocks(news, names),
    heading(`⏸ ${haltWords[names.language][halt]}`),
    ...(halt === 'warning' && forecast ? warningLines(forecast, names) : []),
    events[0] && aside(newsWords[names.language].whole(events[0].day)),
  );
}

function reportFor(seat: Seat, entries: readonly Entry[], cues: readonly Cue[]): Block[] {
  const { names } = seat;
  return [
    ...entries.flatMap(({ event }) =>
      event.type === 'taken-back' ? correctionOf(event.day, seat.title, names.language) : [],
    ),
    ...reportBlocks(reportOf(untold(seat, entries, cues), names), names, seat.title),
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
    const entries = change.told.includes(person) ? [] : freshEntries(change, published, viewer);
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
