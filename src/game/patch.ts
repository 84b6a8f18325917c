import { type Fields, isFields } from './fields.ts';

type Key = string | number;
type Path = readonly Key[];

/** Removes a field, sets a value, or splices a list. */
export type Change =
  | readonly [path: Path]
  | readonly [path: Path, value: unknown]
  | readonly [path: Path, start: number, removed: number, inserted: readonly unknown[]];

/** The changes that turn one JSON value into another. As in JSON, a field that is `undefined` is absent. */
export type Patch = readonly Change[];

/** Never reads the prototype: keys may be names that people chose. */
function own(fields: Fields, key: Key): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function definedIn(fields: Fields): number {
  let count = 0;
  for (const key in fields) if (fields[key] !== undefined) count++;
  return count;
}

/** Whether two values would give an empty patch. */
export function sameJson(before: unknown, after: unknown): boolean {
  if (before === after) return true;
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length === after.length && after.every((value, index) => sameJson(before[index], value));
  }
  if (!isFields(before) || !isFields(after)) return false;
  for (const key in after) if (before[key] !== after[key] && !sameJson(own(before, key), after[key])) return false;
  return definedIn(before) === definedIn(after);
}

function compareLists(before: readonly unknown[], after: readonly unknown[], path: Key[], changes: Change[]): void {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  if (before.length !== after.length) {
    while (tail < shorter && sameJson(before[before.length - 1 - tail], after[after.length - 1 - tail])) tail++;
  }
  const paired = shorter - tail;
  for (let index = 0; index < paired; index++) compareAt(index, before[index], after[index], path, changes);
  if (before.length !== after.length) {
    changes.push([[...path], paired, before.length - shorter, after.slice(paired, after.length - tail)]);
  }
}

function compareFields(before: Fields, after: Fields, path: Key[], changes: Change[]): void {
  // No list of keys or values is made: this runs for every member after every command.
  let shared = 0;
  for (const key in after) {
    const value = after[key];
    const old = before[key] === value ? value : own(before, key);
    if (old !== undefined) shared++;
    compareAt(key, old, value, path, changes);
  }
  if (shared === definedIn(before)) return;
  for (const key in before) if (!Object.hasOwn(after, key)) compareAt(key, before[key], undefined, path, changes);
}

function compareAt(key: Key, before: unknown, after: unknown, path: Key[], changes: Change[]): void {
  if (before === after) return;
  path.push(key);
  compare(before, after, path, changes);
  path.pop();
}

function compare(before: unknown, after: unknown, path: Key[], changes: Change[]): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, changes);
  // Two things of different types have too little in common to be worth comparing.
  else if (isFields(before) && isFields(after) && sameJson(before.type, after.type))
    compareFields(before, after, path, changes);
  else if (before !== after) changes.push(after === undefined ? [[...path]] : [[...path], after]);
}

export function makePatch(before: unknown, after: unknown): Patch {
  const changes: Change[] = [];
  compare(before, after, [], changes);
  return changes;
}

function applyChange(target: unknown, change: Change, depth: number): unknown {
  const key = change[0][depth];
  if (key === undefined) {
    return change.length === 4 ? (target as unknown[]).toSpliced(change[1], change[2], ...change[3]) : change[1];
  }
  const value = applyChange(own(target as Fields, key), change, depth + 1);
  if (Array.isArray(target)) return target.with(key as number, value);
  const fields = { ...(target as Fields), [key]: value };
  if (value === undefined) delete fields[key];
  return fields;
}

/** Leaves `before` as it is. What did not change keeps its identity, so a screen redraws only what did. */
export function applyPatch<Value>(before: Value, patch: Patch): Value {
  return patch.reduce<unknown>((value, change) => applyChange(value, change, 0), before) as Value;
}
