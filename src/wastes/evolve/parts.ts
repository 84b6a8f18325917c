import type { EventOf, EventType } from '../events.ts';
import { keyOf, type Point } from '../grid.ts';
import { siteOf } from '../land.ts';
import type { Annals, Milestone, Site, Turn, Wanderer, WandererId, World } from '../state.ts';

export type Folds<Types extends EventType> = {
  readonly [Type in Types]: (world: World, event: EventOf<Type>) => World;
};

type Edit<Part> = Partial<Part> | ((part: Part) => Partial<Part>);

function edited<Part extends object>(part: Part, edit: Edit<Part>): Part {
  return { ...part, ...(typeof edit === 'function' ? edit(part) : edit) };
}

export function unchanged(world: World): World {
  return world;
}

export function withBody(world: World, id: WandererId, edit: Edit<Wanderer>): World {
  const body = world.wanderers[id];
  return body ? { ...world, wanderers: { ...world.wanderers, [id]: edited(body, edit) } } : world;
}

export function withSite(world: World, at: Point, edit: Edit<Site>): World {
  return { ...world, sites: { ...world.sites, [keyOf(at)]: edited(siteOf(world, at), edit) } };
}

export function withTurn(world: World, id: WandererId, edit: Edit<Turn>): World {
  const { today } = world;
  const turn = today?.turns[id];
  return today && turn ? { ...world, today: { ...today, turns: { ...today.turns, [id]: edited(turn, edit) } } } : world;
}

export function withAnnals(world: World, id: WandererId, edit: Edit<Annals>): World {
  const annals = world.annals[id];
  return annals ? { ...world, annals: { ...world.annals, [id]: edited(annals, edit) } } : world;
}

export function withMilestone(world: World, milestone: Milestone): World {
  return { ...world, milestones: [...world.milestones, milestone] };
}

export function without<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  const { [key]: _dropped, ...rest } = record;
  return rest;
}

/** Replaces the entry with the same id, or adds it. */
export function upserted<Entry extends { readonly id: string }>(entries: readonly Entry[], entry: Entry): Entry[] {
  const found = entries.some(({ id }) => id === entry.id);
  return found ? entries.map((other) => (other.id === entry.id ? entry : other)) : [...entries, entry];
}

export function withoutId<Entry extends { readonly id: unknown }>(entries: readonly Entry[], id: Entry['id']): Entry[] {
  return entries.filter((entry) => entry.id !== id);
}
