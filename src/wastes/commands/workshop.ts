import { LANGUAGES } from '../../game/language.ts';
import { foldLetters } from '../../game/letters.ts';
import type { Decision } from '../engine/decision.ts';
import type { Place, WastesState, World } from '../model/campaign.ts';
import type { CommandOf, Making } from '../model/commands.ts';
import { keyOf } from '../model/grid.ts';
import { known, packOf } from '../model/house.ts';
import { reject } from '../model/refusals.ts';
import { personOf } from '../model/roster.ts';
import { patched } from '../model/settings.ts';
import type { Paint } from '../model/setup.ts';
import { rejectFaults } from '../rules/content-faults.ts';
import { placeOf } from '../rules/land.ts';
import { holdStages } from '../rules/rulebook.ts';
import { packFaults, storyFaults } from '../ruleset/check/pack.ts';
import { entryOf, type Noun, nameIn, type Pack } from '../ruleset/index.ts';
import { LIMITS } from '../ruleset/schema/limits.ts';
import { requireHelm } from './authority.ts';

export function requireRoom(kept: number): void {
  if (kept >= LIMITS.kept) reject('too-many', undefined, { limit: LIMITS.kept });
}

function painted(d: Decision, under: Place, { at: _at, landmark, name, ...stroke }: Paint): Place {
  const { terrain: id } = stroke;
  if (id !== undefined && !d.ruleset.terrains.get(id)) reject('unknown', 'W7.1', { what: 'terrain', id });
  const features = landmark ? known(d.pack.landmarks, landmark, 'landmark') : undefined;
  const {
    landmark: oldLandmark,
    name: oldName,
    ...ground
  } = patched(patched(under, { water: features?.water, food: features?.food }), stroke);
  const mark = landmark === undefined ? oldLandmark : landmark;
  // A name belongs to the landmark that it was made for.
  const called = name === undefined ? landmark === undefined && oldName : name;
  return { ...ground, ...(mark && { landmark: mark }), ...(called && { name: called }) };
}

/** Wanderers learn of it when they next look. */
export function paint(d: Decision, strokes: readonly Paint[]): void {
  const places: Record<string, Place> = {};
  for (const stroke of strokes) {
    const key = keyOf(stroke.at);
    places[key] = painted(d, places[key] ?? placeOf(d.state, stroke.at), stroke);
  }
  d.emit('painted', 'gm', 'W7.1', { places });
}

export function note(d: Decision, { id, text, at, wanderer }: CommandOf<'note'>): void {
  const { notes } = d.state;
  if (id === undefined) requireRoom(notes.length);
  else if (!notes.some((other) => other.id === id)) reject('unknown', undefined, { what: 'note', id });
  if (wanderer !== undefined) personOf(d.state, wanderer);
  d.emit('noted', 'gm', null, {
    note: { id: id ?? d.newId('n'), text, ...(at && { at }), ...(wanderer && { wanderer }) },
  });
}

function namesOf(noun: Noun): string[] {
  return LANGUAGES.map((language) => nameIn(noun, language));
}

/** Orders and lists know a thing by its name. One that was shared already does not stand in the way of an edit. */
function requireOwnName(entries: Readonly<Record<string, { readonly name: Noun }>>, id: string, wanted: Noun): void {
  const folded = (entry?: { readonly name: Noun }): string[] => (entry ? namesOf(entry.name).map(foldLetters) : []);
  const taken = new Set(Object.values(entries).flatMap(folded));
  for (const own of folded(entryOf(entries, id))) taken.delete(own);
  const name = namesOf(wanted).find((name) => taken.has(foldLetters(name)));
  if (name) reject('name-in-use', 'W1.4', { name });
}

/** The pack is checked once, however many things are made. */
export function makeAll(d: Decision, makings: readonly Making[]): void {
  for (const making of makings) {
    requireRoom(Object.keys(d.state.house[making.part]).filter((id) => id !== making.id).length);
    if (making.part !== 'recipes' && making.part !== 'stories')
      requireOwnName(d.pack[making.part], making.id, making.entry.name);
    d.emit('made', 'gm', 'W1.4', { making });
  }
  rejectFaults(packFaults(d.pack), 'W1.4');
}

export function make(d: Decision, { making }: CommandOf<'make'>): void {
  makeAll(d, [making]);
}

export function nameFlag(d: Decision, { flag, name }: CommandOf<'name-flag'>): void {
  requireRoom(Object.keys(d.state.house.flags ?? {}).filter((id) => id !== flag).length);
  requireOwnName(d.pack.flags ?? {}, flag, name);
  d.emit('flag-named', 'gm', 'W9.2', { flag, name });
}

/** Whether the pack has all that it refers to itself, and all that is being told, suggested or planned. */
function isWhole({ plans, world }: WastesState, pack: Pack): boolean {
  const coming = [
    ...plans.filter(({ day }) => day >= world.day).map(({ happening }) => happening),
    ...world.prompts.flatMap((prompt) => (prompt.kind === 'suggestion' ? [prompt.happening] : [])),
  ];
  const told = [...world.tellings, ...coming.filter((happening) => happening.kind === 'scenes')];
  return (
    packFaults(pack).length === 0 &&
    told.every(({ scenes }) => storyFaults(pack, scenes).every(({ code }) => code !== 'broken-reference')) &&
    coming.every((happening) => happening.kind !== 'story' || pack.stories[happening.story]) &&
    coming.every((happening) => happening.kind !== 'battle' || happening.foes.every((foe) => pack.creatures[foe]))
  );
}

export function unmake(d: Decision, { part, id }: CommandOf<'unmake'>): void {
  if (!Object.hasOwn(d.state.house[part], id)) reject('not-made', 'W1.4');
  d.emit('unmade', 'gm', 'W1.4', { part, id });
  // A take-back would bring the last day's world back, and players see a draft's.
  const worlds = [d.world, d.state.checkpoint?.world, d.state.draft?.world];
  if (worlds.some((world) => world && lackedBy(d.pack, world)?.id === id)) reject('in-play', 'W1.4');
  if (!isWhole(d.state, d.pack)) reject('still-needed', 'W1.4');
}

export function setNumbers(d: Decision, { rules }: CommandOf<'set-numbers'>): void {
  d.emit('numbers-set', 'all', 'W1.4', { rules: patched({}, rules) });
  rejectFaults(packFaults(d.pack), 'W1.4');
}

/** The first thing that is in play and not in the pack. */
function lackedBy(pack: Pack, { wanderers, sites, battles }: World): { what: string; id: string } | null {
  const carried = Object.values(wanderers).flatMap(({ items }) => items);
  const kept = Object.values(sites).flatMap(({ store, ground }) => [...store, ...ground]);
  const inPlay = [
    { what: 'item', entries: pack.items, ids: [...carried, ...kept].map(({ item }) => item) },
    {
      what: 'structure',
      entries: pack.structures,
      ids: Object.values(sites).flatMap(({ works }) => Object.keys(works)),
    },
    {
      what: 'creature',
      entries: pack.creatures,
      ids: battles.flatMap(({ foes }) => foes.map(({ creature }) => creature)),
    },
  ];
  for (const { what, entries, ids } of inPlay) {
    const id = ids.find((id) => !entries[id]);
    if (id) return { what, id };
  }
  return null;
}

/** The campaign keeps the pack that it had, unless the new one is sound and has all that is in play. */
export function changePack(d: Decision, { pack }: CommandOf<'change-pack'>): void {
  requireHelm(d);
  const next = packOf({ pack, house: d.state.house });
  rejectFaults(packFaults(next), 'W1.4');
  const lacked = lackedBy(next, d.world);
  if (lacked) reject('pack-lacks', undefined, lacked);
  // Places already seen stay as they are, although the new pack would have made them otherwise.
  const seen = Object.values(d.world.maps).flatMap((map) => Object.values(map));
  const places = Object.fromEntries(seen.map(({ at }) => [keyOf(at), placeOf(d.state, at)]));
  if (d.state.land === 'seeded') d.emit('painted', 'gm', 'W7.1', { places });
  d.emit('pack-changed', 'all', null, { name: pack.name, pack });
  holdStages(d);
}
