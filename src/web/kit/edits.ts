/** One changed field of a form: what stood there when it was changed, and what was put in its place. */
export interface Edit {
  readonly path: readonly string[];
  readonly from?: unknown;
  readonly to?: unknown;
}

/** Only the changed fields of a value, at any depth. A list is one field. */
export type Changes<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { readonly [Key in keyof Value]?: Changes<Value[Key]> }
    : Value;

type Fields = Readonly<Record<string, unknown>>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function editsBetween(from: unknown, to: unknown, path: readonly string[] = []): Edit[] {
  if (!hasFields(from) || !hasFields(to))
    return JSON.stringify(from) === JSON.stringify(to) ? [] : [{ path, from, to }];
  return Object.keys({ ...from, ...to }).flatMap((key) => editsBetween(from[key], to[key], [...path, key]));
}

export const isSame = (one: unknown, other: unknown): boolean => editsBetween(one, other).length === 0;

export function valueAt(whole: unknown, path: readonly string[]): unknown {
  return path.reduce((part, key) => (hasFields(part) ? part[key] : undefined), whole);
}

function withEdit(whole: unknown, { path: [key, ...path], to }: Edit): unknown {
  if (key === undefined) return to;
  const fields = hasFields(whole) ? whole : {};
  const changed = Object.entries({ ...fields, [key]: withEdit(fields[key], { path, to }) });
  return Object.fromEntries(changed.filter(([, value]) => value !== undefined));
}

export function withEdits<Value>(whole: Value, edits: readonly Edit[]): Value {
  return edits.reduce<unknown>(withEdit, whole) as Value;
}

/** An edit is spent once the thing itself says the same, or has lost the part that was edited. */
export function isPending(live: unknown, { path, to }: Edit): boolean {
  return (path.length === 0 || hasFields(valueAt(live, path.slice(0, -1)))) && !isSame(valueAt(live, path), to);
}

/** Somebody else has changed the same field since. */
export const clashes = (live: unknown, { path, from }: Edit): boolean => !isSame(valueAt(live, path), from);

/** One of the two fields is the other, or lies within it. */
export const overlap = (one: Edit, other: Edit): boolean =>
  one.path.every((key, index) => index >= other.path.length || other.path[index] === key);
