import { type Fields, isFields } from '../../game/fields.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';

/** Sections that hold entries by id. */
export const COLLECTIONS = [
  'items',
  'terrains',
  'states',
  'actions',
  'chapters',
  'recipes',
  'structures',
  'creatures',
  'landmarks',
  'epithets',
  'settlers',
  'stories',
  'flags',
  'hardships',
  'opportunities',
  'aims',
  'deeds',
  'epilogues',
] as const satisfies readonly (keyof Pack)[];

export const NUMBER_SECTIONS = ['rules', 'world', 'pacing'] as const satisfies readonly (keyof Pack)[];

/** A section whose keys may be spread over several files, and changed one by one. */
export function isSection(key: string): boolean {
  return [...COLLECTIONS, ...NUMBER_SECTIONS].some((section) => section === key);
}

/** Lays fields over others, `depth` levels down. A null takes away what was there. */
function overlay(under: unknown, over: unknown, depth: number): unknown {
  if (depth === 0 || !isFields(under) || !isFields(over)) return over;
  const fields = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) {
    // A null with nothing under it stays, so that the schema reports the misspelt id.
    if (value === null && fields.has(key)) fields.delete(key);
    else fields.set(key, overlay(fields.get(key), value, depth - 1));
  }
  return Object.fromEntries(fields);
}

/** An extension adds entries, changes the fields that it names in those that exist, and removes those set to null. */
export function extendPack(base: Pack, extension: Fields): Fields {
  const under = new Map<string, unknown>(Object.entries(base));
  const changed = Object.entries(extension).map(([key, value]) => [
    key,
    overlay(under.get(key), value, isSection(key) || key === 'options' ? 2 : 0),
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** What `overlay` must be given to turn `under` into `wanted`; undefined when they are the same. */
function difference(under: unknown, wanted: unknown, depth: number): unknown {
  if (JSON.stringify(under) === JSON.stringify(wanted)) return undefined;
  if (depth === 0 || !isFields(under) || !isFields(wanted)) return wanted ?? null;
  const fields = Object.keys({ ...under, ...wanted }).map((key) => [
    key,
    difference(under[key], wanted[key], depth - 1),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The extension that `extendPack` turns into `pack`. */
export function extensionOf(base: Pack, pack: Pack): Fields {
  const under = new Map<string, unknown>(Object.entries(base));
  const changed = Object.entries(pack).map(([key, value]) => [
    key,
    difference(under.get(key), value, isSection(key) ? 2 : 0),
  ]);
  return Object.fromEntries(changed.filter(([, value]) => value !== undefined));
}
