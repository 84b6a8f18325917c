import type { Deed } from '../../../wastes/model/campaign.ts';
import type { EventType, WastesEvent } from '../../../wastes/model/events.ts';

interface Entry {
  readonly event: WastesEvent;
}

/** The event that tells an Action better than its bare name does. */
const TOLD_BY: Readonly<Partial<Record<Deed, EventType>>> = {
  gather: 'worked',
  hunt: 'worked',
  extract: 'worked',
  build: 'built',
  treat: 'treated',
  kindle: 'kindled',
  travel: 'moved',
  sortie: 'moved',
  scout: 'seen',
};

/** The log spends materials before it records what they were spent on. */
const SPENT_ON: Readonly<Record<string, EventType>> = { fire: 'fire-changed', treat: 'treated', build: 'built' };

const LOOK_AHEAD = 8;

function isAction(event: WastesEvent): event is Extract<WastesEvent, { type: 'acted' | 'settler-acted' }> {
  return event.type === 'acted' || event.type === 'settler-acted';
}

function isToldLater(event: WastesEvent, later: readonly Entry[]): boolean {
  if (!isAction(event)) return false;
  if (event.type === 'acted' && event.forced === 'battle') return true;
  const teller = TOLD_BY[event.type === 'acted' ? event.deed : event.action.id];
  const next = later.find((entry) => entry.event.type === teller || isAction(entry.event))?.event;
  // What a settler scouted is only shown to their wanderer.
  if (next?.type === 'seen' && next.cause === 'shown') return false;
  return teller !== undefined && next?.type === teller && next.slot === event.slot;
}

/** To found a Shelter redraws its Place on the map, but nobody has come upon it anew. */
function isRedrawn(event: WastesEvent, before: WastesEvent | undefined): boolean {
  return event.type === 'seen' && event.cause === 'here' && before?.type === 'home-chosen';
}

/** Entries as a storyteller would give them: nothing said twice, and a deed before its cost. */
export function inTellingOrder<Told extends Entry>(entries: readonly Told[]): Told[] {
  const told: Told[] = [];
  let costs: Told[] = [];
  for (const [index, entry] of entries.entries()) {
    const { event } = entry;
    const later = entries.slice(index + 1, index + 1 + LOOK_AHEAD);
    if (isToldLater(event, later) || isRedrawn(event, entries[index - 1]?.event)) continue;
    const purpose = event.type === 'items-moved' && event.to === null && SPENT_ON[event.cause];
    if (purpose && later.some((next) => next.event.type === purpose)) costs.push(entry);
    else {
      told.push(entry, ...costs);
      costs = [];
    }
  }
  return told;
}
