import { capitalised } from '../../../../game/letters.ts';
import type { Names } from '../../../../text/wastes/names.ts';
import type { Shifts } from '../../../../wastes/ruleset/index.ts';
import type { WastesView } from '../../../../wastes/view/types.ts';
import type { Option } from '../../../kit/index.ts';

export type Part = 'items' | 'creatures' | 'structures' | 'recipes' | 'stories' | 'settlers' | 'landmarks';

export function entryName(part: Part, id: string, names: Names): string {
  const { stories, settlers, recipes } = names.pack;
  if (part === 'stories') return names.text(stories[id]?.title ?? id);
  if (part === 'settlers') return names.text(settlers[id]?.name ?? id);
  // Several recipes may make the same thing.
  if (part === 'recipes') return `${capitalised(names.recipe(id))} ← ${names.counts(recipes[id]?.from ?? {})}`;
  return capitalised(names.thing(part, id));
}

/** A part of the pack, in the order of the reader's alphabet. */
export function optionsOf(part: Part, names: Names): Option<string>[] {
  return Object.keys(names.pack[part])
    .map((value) => ({ value, label: entryName(part, value, names) }))
    .sort((one, other) => one.label.localeCompare(other.label, names.language));
}

export function rareRecipes(names: Names): Option<string>[] {
  return optionsOf('recipes', names).filter(({ value }) => names.pack.recipes[value]?.rare);
}

/** W6.6: a Story can ask for, or send away, only a settler whom the pack has made somebody. */
export function knownSettlers(names: Names): Option<string>[] {
  const { settlers } = names.pack;
  return optionsOf('settlers', names).filter(({ value }) => settlers[value]?.skill || settlers[value]?.wish);
}

export function wandererOptions(wanderers: WastesView['wanderers']): Option<string>[] {
  return wanderers.map(({ person }) => ({ value: person.id, label: person.name }));
}

export function labelled<Value extends string>(
  values: readonly Value[],
  labels: Readonly<Record<Value, string>>,
): Option<Value>[] {
  return values.map((value) => ({ value, label: labels[value] }));
}

/** The props of a field that edits one value. */
export interface Editing<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A stepper that passes through 0 keeps its line, but a change of 0 stages is none. */
export function withoutZeros(shifts: Shifts = {}): Shifts | undefined {
  return orNothing(Object.fromEntries(Object.entries(shifts).filter(([, by]) => by !== 0)));
}

/** The pack's schemas take a missing part, but not an empty one. */
export function orNothing<Value extends object | string>(value: Value | undefined): Value | undefined {
  const given = typeof value === 'object' ? Object.values(value).some((part) => part !== undefined) : value?.trim();
  return given ? value : undefined;
}
