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

/** Whether that last move was an answer, whose outcome is to be read before any new question. */
export function answeredLast(entries: Entries, wanderer: string): boolean {
  return entries.findLast((entry) => isMoveOf(wanderer, entry))?.event.type === 'prompt-closed';
}
