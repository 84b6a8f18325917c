import type { Deed } from '../../../wastes/model/campaign.ts';
import type { EventType, WastesEvent } from '../../../wastes/model/events.ts';
import { samePoint } from '../../../wastes/model/grid.ts';

interface Entry {
  readonly event: WastesEvent;
  readonly undone?: boolean | undefined;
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

/** What was made out by the road is not told apart when all of it is come upon straight after. */
function isReachedLater(event: WastesEvent, later: readonly Entry[]): boolean {
  if (event.type !== 'seen' || event.cause !== 'road') return false;
  const reached = later.flatMap(({ event: next }) =>
    next.type === 'seen' && next.cause === 'here' && next.wanderer === event.wanderer ? next.places : [],
  );
  return event.places.every(
    ({ at, name, landmark }) => !(name || landmark) || reached.some((to) => samePoint(to.at, at)),
  );
}

/** A Story's price or a thief's haul may go in parts, which are one loss to a reader. */
function paidTogether(first: WastesEvent | undefined, next: WastesEvent): WastesEvent | undefined {
  if (first?.type !== 'items-moved' || next.type !== 'items-moved' || first.wanderer !== next.wanderer)
    return undefined;
  const paid =
    [first, next].every(({ cause, to }) => cause === first.cause && to === null) &&
    (first.cause === 'story' || next.rule === 'W6.4');
  return paid ? { ...first, lots: [...first.lots, ...next.lots] } : undefined;
}

/** Entries as a storyteller would give them: nothing said twice, and a deed before its cost. */
export function inTellingOrder<Told extends Entry>(entries: readonly Told[]): Told[] {
  const told: Told[] = [];
  let costs: Told[] = [];
  for (const [index, entry] of entries.entries()) {
    const { event } = entry;
    const later = entries.slice(index + 1, index + 1 + LOOK_AHEAD);
    if (isToldLater(event, later) || isRedrawn(event, entries[index - 1]?.event) || isReachedLater(event, later))
      continue;
    const last = told.at(-1);
    const payment = last?.undone === entry.undone && paidTogether(last?.event, event);
    if (last && payment) {
      told[told.length - 1] = { ...last, event: payment };
      continue;
    }
    const purpose = event.type === 'items-moved' && event.to === null && SPENT_ON[event.cause];
    if (purpose && later.some((next) => next.event.type === purpose)) costs.push(entry);
    else {
      told.push(entry, ...costs);
      costs = [];
    }
  }
  return told;
}
