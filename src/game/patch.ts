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

function same(before: unknown, after: unknown): boolean {
  return before === after || makePatch(before, after).length === 0;
}

function compareLists(before: readonly unknown[], after: readonly unknown[], path: Key[], changes: Change[]): void {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  if (before.length !== after.length) {
    while (tail < shorter && same(before[before.length - 1 - tail], after[after.length - 1 - tail])) tail++;
  }
  const paired = shorter - tail;
  for (let index = 0; index < paired; index++) compareAt(index, before[index], after[index], path, changes);
  if (before.length !== after.length) {
    changes.push([[...path], paired, before.length - shorter, after.slice(paired, after.length - tail)]);
  }
}

function compareFields(before: Fields, after: Fields, path: Key[], changes: Change[]): void {
  // Two views of one game nearly always have the same fields in the same order, and then no field is looked up by name.
  const [oldKeys, newKeys] = [Object.keys(before), Object.keys(after)];
  const [oldValues, newValues] = [Object.values(before), Object.values(after)];
  let aligned = oldKeys.length === newKeys.length;
  for (let index = 0; index < newKeys.length; index++) {
    const key = newKeys[index] as string;
    aligned &&= key === oldKeys[index];
    compareAt(key, aligned ? oldValues[index] : own(before, key), newValues[index], path, changes);
  }
  if (aligned) return;
  for (const key of oldKeys) if (!Object.hasOwn(after, key)) compareAt(key, before[key], undefined, path, changes);
}

function compareAt(key: Key, before: unknown, after: unknown, path: Key[], changes: Change[]): void {
  if (before === after) return;
  path.push(key);
  compare(before, after, path, changes);
  path.pop();
}

function compare(before: unknown, after: unknown, path: Key[], changes: Change[]): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, changes);
  else if (isFields(before) && isFields(after)) compareFields(before, after, path, changes);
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
