import type { FirePhase, Stages, Wanderer, WastesState } from '../../wastes/model/campaign.ts';
import type { WastesEvent } from '../../wastes/model/events.ts';
import { keyOf, type Point } from '../../wastes/model/grid.ts';
import { rulesetIn } from '../../wastes/model/house.ts';
import { countsOf } from '../../wastes/model/inventory.ts';
import { SLOTS } from '../../wastes/model/orders.ts';
import { stageOf } from '../../wastes/rules/states.ts';
import type { Counts, StandardState } from '../../wastes/ruleset/index.ts';
import { STANDARD_STATES } from '../../wastes/ruleset/index.ts';

export interface PlayedWanderer {
  readonly alive: boolean;
  readonly at: Point;
  /** What really happened in each slot, or `["leg"]`. */
  readonly did: readonly string[];
  readonly fate: number;
  readonly items: Counts;
  /** The six standard States, whether or not they are in play, and then the pack's own. */
  readonly states: Stages & Readonly<Record<StandardState, number>>;
  readonly settlers?: number;
}

export interface PlayedShelter {
  readonly store: Counts;
  readonly structures: readonly string[];
}

/** A day as it ended. Places are keyed as `x,y`. */
export interface PlayedDay {
  readonly day: number;
  readonly wanderers: Readonly<Record<string, PlayedWanderer>>;
  readonly fires: Readonly<Record<string, readonly FirePhase[]>>;
  readonly shelters?: Readonly<Record<string, PlayedShelter>>;
}

function playedWanderer({ id, death, at, fate, items, ...body }: Wanderer, state: WastesState): PlayedWanderer {
  const { world } = state;
  const ids = [...STANDARD_STATES, ...rulesetIn(state).states.all.map((each) => each.id)];
  const states = Object.fromEntries(ids.map((each) => [each, stageOf(body.states, each)])) as PlayedWanderer['states'];
  const turn = world.today?.turns[id];
  const did = turn?.journey ? ['leg'] : SLOTS.flatMap((slot) => turn?.did[slot] ?? []);
  const settlers = world.settlers.filter(({ master }) => master === id).length;
  return { alive: !death, at, did, fate, items: countsOf(items), states, ...(settlers > 0 && { settlers }) };
}

function firesOf(events: readonly WastesEvent[]): PlayedDay['fires'] {
  const fires: Record<string, FirePhase[]> = {};
  for (const event of events) {
    if (event.type !== 'fire-burned') continue;
    const phases = fires[keyOf(event.at)] ?? ['out', 'out', 'out'];
    fires[keyOf(event.at)] = phases.map((phase, index) => (SLOTS[index] === event.slot ? event.phase : phase));
  }
  return fires;
}

/** `state` is the one just before the day's last event, and `events` are that day's. */
export function playedDay(state: WastesState, events: readonly WastesEvent[]): PlayedDay {
  const { world, roster } = state;
  const wanderers = roster.flatMap(({ id, name }) => {
    const body = world.wanderers[id];
    return body ? [[name, playedWanderer(body, state)] as const] : [];
  });
  const shelters = Object.entries(world.sites)
    .filter(([, site]) => site.shelter && site.store.length + site.structures.length > 0)
    .map(([key, { store, structures }]) => [key, { store: countsOf(store), structures }] as const);
  return {
    day: world.day,
    wanderers: Object.fromEntries(wanderers),
    fires: firesOf(events),
    ...(shelters.length > 0 && { shelters: Object.fromEntries(shelters) }),
  };
}
