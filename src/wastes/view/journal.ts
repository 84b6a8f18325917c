import type { JournalEntry, Logged } from '../../game/game.ts';
import type { Viewer } from '../../game/people.ts';
import { isWorldEvent } from '../engine/evolve/evolve.ts';
import type { Undone, WandererId, WastesState } from '../model/campaign.ts';
import type { EventOf, EventType, WastesEvent } from '../model/events.ts';
import { disclosed } from './disclosure.ts';
import { hearsayOf } from './hearsay.ts';
import { eyesOf } from './seeing.ts';

type Entry = JournalEntry<WastesEvent>;

/** What goes on around the table while a draft is open. All else in a draft waits for its publishing. */
const BESIDE_A_DRAFT: ReadonlySet<EventType> = new Set<EventType>([
  'joined',
  'person-changed',
  'ordered',
  'configured',
  'guide-changed',
  'paused',
  'deadline-set',
  'taken-back',
  'posted',
]);

/** The seed is no one's to read, not even the Guide's, who may yet hand the role over and play. */
const UNREAD: ReadonlySet<EventType> = new Set<EventType>(['founded', 'post-edited', 'post-hidden']);

function latestTexts(state: WastesState, logged: readonly Logged<WastesEvent>[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { event } of logged) if (event.type === 'post-edited') texts.set(event.post, event.text);
  for (const { id, text } of state.edits) texts.set(id, text);
  return texts;
}

function undoingOf({ undone }: WastesState, { event, seq }: Entry): Undone | undefined {
  if (isWorldEvent(event)) return undone.find(({ from, to }) => from <= seq && seq < to);
  if (event.type !== 'posted' || !event.draft) return undefined;
  return undone.find(({ discardedFrom, to }) => discardedFrom !== undefined && discardedFrom <= seq && seq < to);
}

function postAsItStands(
  state: WastesState,
  { draft, ...post }: EventOf<'posted'>,
  text: string | undefined,
  unpublished: boolean,
): WastesEvent {
  return {
    ...post,
    ...(draft && unpublished && { draft }),
    ...(text && { text, edited: true }),
    ...(state.hidden.includes(post.post) && { hidden: true }),
  };
}

/** The log as the Guide reads it. */
function wholeJournal(state: WastesState, logged: readonly Logged<WastesEvent>[]): Entry[] {
  const texts = latestTexts(state, logged);
  return logged.flatMap((line): Entry[] => {
    const { event, seq } = line;
    if (UNREAD.has(event.type)) return [];
    const undone = undoingOf(state, line) !== undefined;
    const entry: Entry = undone ? { ...line, undone } : line;
    if (event.type === 'posted')
      return [
        { ...entry, event: postAsItStands(state, event, texts.get(event.post), undone || seq > state.publishedAt) },
      ];
    if (event.type !== 'pack-changed') return [entry];
    const { pack: _large, ...named } = event;
    return [{ ...entry, event: named }];
  });
}

function isPublished(state: WastesState, entry: Entry): boolean {
  const { event, seq } = entry;
  if (event.type === 'posted' && event.draft) return false;
  if (BESIDE_A_DRAFT.has(event.type)) return true;
  const unseenFrom = entry.undone ? undoingOf(state, entry)?.unseenFrom : state.draft?.seq;
  return unseenFrom === undefined || seq < unseenFrom;
}

/** An event as these wanderers read it; with none, as anyone may. */
export function readBy(eyes: readonly WandererId[], event: WastesEvent): WastesEvent | null {
  const sees = (ids: readonly (WandererId | null)[]): boolean => eyes.some((id) => ids.includes(id));
  const witnessed = event.audience === 'all' || (event.audience !== 'gm' && sees(event.audience));
  if (!witnessed) return event.heard ? hearsayOf(event) : null;
  if (event.type === 'posted' && event.hidden && !sees([event.wanderer])) return null;
  // W1.5: anyone can see that a companion is tired, but not that something private tired them.
  if (event.type === 'state-changed' && !sees([event.wanderer]))
    return disclosed({ ...event, causes: event.causes.filter((strain) => !strain.private) });
  return disclosed(event);
}

export function journal(state: WastesState, viewer: Viewer, logged: readonly Logged<WastesEvent>[]): Entry[] {
  const entries = wholeJournal(state, logged);
  if (viewer.role === 'gm') return entries;
  const eyes = eyesOf(state, viewer);
  return entries.flatMap((entry) => {
    const event = isPublished(state, entry) && readBy(eyes, entry.event);
    return event ? [{ ...entry, event }] : [];
  });
}
