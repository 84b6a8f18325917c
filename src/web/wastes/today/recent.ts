import type { JournalLine } from '../../../server/api.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';

type Entries = readonly JournalLine<WastesEvent>[];

function isMoveOf(wanderer: string, { kind, event, undone }: Entries[number]): boolean {
  if (kind !== 'game' || undone) return false;
  if (event.type === 'ordered') return event.wanderer === wanderer;
  if (event.type === 'person-changed') return event.wanderer === wanderer && !!event.changes.destination;
  return (
    event.type === 'prompt-closed' && event.how === 'answered' && event.for.length === 1 && event.for[0] === wanderer
  );
}

/** What a player has not yet read: all that came after their own last order or answer. */
export function sinceLastMove(entries: Entries, wanderer: string): Entries {
  return entries.slice(entries.findLastIndex((entry) => isMoveOf(wanderer, entry)) + 1);
}

const OWN_BUSINESS: readonly string[] = [
  'worked',
  'items-moved',
  'state-changed',
  'risk-checked',
  'seen',
  'moved',
  'kindled',
];
const ROUTINE: readonly string[] = [
  'meal',
  'fire-burned',
  'fire-changed',
  'joined',
  'configured',
  'home-chosen',
  'round-fought',
];
const LOSSES: readonly string[] = ['spoiled', 'theft', 'story', 'death', 'guide', 'handed'];

function isAbout(event: WastesEvent, wanderer: string): boolean {
  if (event.type !== 'items-moved') return 'wanderer' in event && event.wanderer === wanderer;
  const packs = [event.from, event.to].flatMap((holder) => (holder?.kind === 'pack' ? holder.wanderer : []));
  return packs.length > 0 ? packs.includes(wanderer) : [undefined, wanderer].includes(event.wanderer);
}

/** Whether a line belongs in the short telling of a day: not what went as ordered, nor another's own business. */
export function isNews(event: WastesEvent, wanderer: string): boolean {
  if (ROUTINE.includes(event.type)) return false;
  if (event.type === 'acted') return event.wanderer === wanderer && (!!event.failed || event.forced === 'out');
  if (event.type === 'items-moved' && !event.to && !LOSSES.includes(event.cause)) return false;
  return !OWN_BUSINESS.includes(event.type) || isAbout(event, wanderer);
}
