import type { Site, Turn, Wanderer, WastesState, World } from '../../model/campaign.ts';

// These are copied for nearly every event. V8 copies a spelt-out literal several times faster than a spread of an
// object that has itself come from a spread, and the type checker sees to it that no required field is forgotten.

export function stateWith(state: WastesState, world: World, serial: number): WastesState {
  const { seed, land, pack, house, packVersion, settings, guided, roster, orders, painted, plans, inventions } = state;
  const { notes, edits, hidden, draft, checkpoint, undone, circles } = state;
  const { publishedAt, narrated, held, paused, dueAt, clockFrom } = state;
  // biome-ignore format: a line for each field would hide that this is only a copy
  return {
    seed, land, pack, house, packVersion, settings, guided, roster, orders, painted, plans, inventions,
    notes, edits, hidden, world, draft, checkpoint, undone, circles, publishedAt, held, paused, dueAt, clockFrom, serial,
    narrated,
  };
}

export function worldWith(world: World, changes: Partial<World>): World {
  const { day, hour, coldNight, today, wanderers, sites, maps, settlers } = world;
  const { prompts, battles, tellings, annals, milestones, met, counters, ending } = world;
  // biome-ignore format: as above
  const copy: World = {
    day, hour, coldNight, today, wanderers, sites, maps, settlers,
    prompts, battles, tellings, annals, milestones, met, counters, ending,
  };
  return Object.assign(copy, changes);
}

export function bodyWith(body: Wanderer, changes: Partial<Wanderer>): Wanderer {
  const { id, at, began, home, death, states, items, fate, out, owes, strains, risk } = body;
  const { scouted, sortie, route, loadStage, recipes, extraSettlerActions, flags } = body;
  // biome-ignore format: as above
  const copy: Wanderer = {
    id, at, began, home, death, states, items, fate, out, owes, strains, risk,
    scouted, sortie, route, loadStage, recipes, extraSettlerActions, flags,
  };
  const { reputation } = body;
  return Object.assign(copy, reputation === undefined ? undefined : { reputation }, changes);
}

export function siteWith(
  { at, fire, shelter, store, ground, works, structures, wear }: Site,
  changes: Partial<Site>,
): Site {
  return Object.assign({ at, fire, shelter, store, ground, works, structures, wear }, changes);
}

export function turnWith(
  { sheet, did, journey, byFire, blaze = false, woken = false, watered = false }: Turn,
  changes: Partial<Turn>,
): Turn {
  return Object.assign({ sheet, did, journey, byFire, blaze, woken, watered }, changes);
}

/** The keys are ids, never a person's words. A spread that adds a key would give V8 a new shape to learn each time. */
export function recordWith<Value>(
  record: Readonly<Record<string, Value>>,
  key: string,
  value: Value,
): Record<string, Value> {
  const copy: Record<string, Value> = {};
  for (const other in record) copy[other] = record[other] as Value;
  copy[key] = value;
  return copy;
}
