import { BLANK_SHEET } from './model/character.ts';
import type { FeastEvent } from './model/events.ts';

/** A sheet of version 1 lacks the fields that came later, and has them as a blank one does. */
export function upcast(stored: unknown): FeastEvent {
  const event = stored as FeastEvent;
  return 'character' in event ? { ...event, character: { ...BLANK_SHEET, ...event.character } } : event;
}
