import type { EventType, WastesEvent } from '../model/events.ts';
import { picked } from './disclosure.ts';

/** What may be passed on of each deed that names a Point. No sentence of a report needs more. */
const RETOLD: Readonly<Partial<Record<EventType, readonly string[]>>> = {
  moved: ['wanderer', 'cause'],
  built: ['wanderer', 'structure', 'steps', 'of', 'settler'],
  'shelter-founded': ['wanderer', 'name'],
  'fire-changed': ['wanderer', 'fire', 'cause', 'wood', 'settler'],
};

/** A deed that is `heard` of, for someone who did not see it: what was done, but not where or which way (W7.1). */
export function hearsayOf(event: WastesEvent): WastesEvent {
  const kept = ['type', 'day', 'slot', 'rule', 'heard', ...(RETOLD[event.type] ?? [])];
  const told = { ...picked(event, kept), audience: 'all' };
  if (event.type !== 'battle-began') return told as WastesEvent;
  const { id, cause, fighters, foes } = event.battle;
  return { ...told, battle: { id, cause, fighters, foes } } as WastesEvent;
}
