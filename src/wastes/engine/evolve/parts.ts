import type { Annals, Milestone, Site, Turn, Wanderer, WandererId, World } from '../../model/campaign.ts';
import type { EventOf, EventType } from '../../model/events.ts';
import { keyOf, type Point } from '../../model/grid.ts';
import { siteOf } from '../../model/sites.ts';
import { bodyWith, recordWith, siteWith, turnWith, worldWith } from './copies.ts';

export type Folds<Types extends EventType> = {
  readonly [Type in Types]: (world: World, event: EventOf<Type>) => World;
};

type Edit<Part> = Partial<Part> | ((part: Part) => Partial<Part>);

function changesOf<Part extends object>(part: Part, edit: Edit<Part>): Partial<Part> {
  return typeof edit === 'function' ? edit(part) : edit;
}

export function unchanged(world: World): World {
  return world;
}

export function withBody(world: World, id: WandererId, edit: Edit<Wanderer>): World {
  const body = world.wanderers[id];
  if (!body) return world;
  return worldWith(world, { wanderers: recordWith(world.wanderers, id, bodyWith(body, changesOf(body, edit))) });
}

export function withSite(world: World, at: Point, edit: Edit<Site>): World {
  const site = siteOf(world, at);
  return worldWith(world, { sites: recordWith(world.sites, keyOf(at), siteWith(site, changesOf(site, edit))) });
}

export function withNewTurn(world: World, id: WandererId, turn: Turn): World {
  if (!world.today) return world;
  const { step, order, turns } = world.today;
  return worldWith(world, { today: { step, order, turns: recordWith(turns, id, turn) } });
}

export function withTurn(world: World, id: WandererId, edit: Edit<Turn>): World {
  const turn = world.today?.turns[id];
  return turn ? withNewTurn(world, id, turnWith(turn, changesOf(turn, edit))) : world;
}

export function withAnnals(world: World, id: WandererId, edit: Edit<Annals>): World {
  const annals = world.annals[id];
  return annals
    ? worldWith(world, { annals: { ...world.annals, [id]: { ...annals, ...changesOf(annals, edit) } } })
    : world;
}

export function withMilestone(world: World, milestone: Milestone): World {
  return worldWith(world, { milestones: [...world.milestones, milestone] });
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
