import { MEGABYTE } from '../limits.ts';
import { packLength } from './packs.ts';

// A state may be a hundred megabytes, and JSON is written and read in one go. So a large value is cut into slices.

/** About what a character of JSON takes in memory, once parsed. */
export const WEIGHT_OF_CHARACTER = 3;
/** JSON of this weight is written or read in a few milliseconds. */
const SLICE = 2 * MEGABYTE;

/** About how many bytes a value takes in memory. It stops counting past `most`. The packs that it meets go in `packs`. */
function weightOf(value: unknown, most: number, packs: object[]): number {
  if (typeof value === 'string') return 16 + 2 * value.length;
  if (typeof value !== 'object' || value === null) return 0;
  const length = packLength(value);
  if (length !== undefined) {
    packs.push(value);
    return length * WEIGHT_OF_CHARACTER;
  }
  let weight = 40;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    weight += 8 + weightOf(inner, most - weight, packs);
    if (weight > most) break;
  }
  return weight;
}

export function isLarge(value: unknown): value is object {
  return typeof value === 'object' && weightOf(value, SLICE, []) > SLICE;
}

type Key = string | number;

interface Run {
  /** Some neighbouring entries of a list or an object, in one of the same kind. */
  readonly entries: object;
  readonly weight: number;
  readonly packs: readonly object[];
}

function gathered(like: object, entries: readonly (readonly [Key, unknown])[]): object {
  return Array.isArray(like) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

/** The entries in order: the light ones in runs, and each that is too heavy for a run by itself. */
function* slicesOf(container: object): Generator<Run | { readonly key: Key; readonly large: object }> {
  let run: [Key, unknown][] = [];
  let [weight, packs]: [number, object[]] = [0, []];
  for (const [key, inner] of Array.isArray(container) ? container.entries() : Object.entries(container)) {
    const met: object[] = [];
    const own = 8 + weightOf(inner, SLICE, met);
    const large = own > SLICE && typeof inner === 'object' && packLength(inner) === undefined;
    if (weight + own > SLICE && run.length > 0) {
      yield { entries: gathered(container, run), weight, packs };
      [run, weight, packs] = [[], 0, []];
    }
    if (large) yield { key, large: inner };
    else {
      run.push([key, inner]);
      weight += own;
      packs.push(...met);
    }
  }
  if (run.length > 0) yield { entries: gathered(container, run), weight, packs };
}

export interface Part extends Run {
  /** Where its entries belong. The first part's are the root's own. */
  readonly path: readonly Key[];
}

export function* partsOf(container: object, path: readonly Key[] = []): Generator<Part> {
  for (const slice of slicesOf(container)) {
    if ('entries' in slice) yield { ...slice, path };
    else {
      const empty = gathered(container, [[slice.key, gathered(slice.large, [])]]);
      yield { path, entries: empty, weight: 0, packs: [] };
      yield* partsOf(slice.large, [...path, slice.key]);
    }
  }
}

/** Puts a part back in its place. Parts must come in their order. */
export function addPart(root: object, { path, entries }: Pick<Part, 'path' | 'entries'>): void {
  const place = path.reduce((outer: object, key) => outer[key as keyof object], root);
  if (Array.isArray(place)) for (const inner of entries as unknown[]) place.push(inner);
  else Object.assign(place, entries);
}

/** `JSON.stringify`, in pieces. */
export function* jsonPieces(container: object): Generator<string> {
  const list = Array.isArray(container);
  let comma = '';
  yield list ? '[' : '{';
  for (const slice of slicesOf(container)) {
    if ('entries' in slice) {
      const text = JSON.stringify(slice.entries).slice(1, -1);
      if (text === '') continue;
      yield comma + text;
    } else {
      yield list ? comma : `${comma}${JSON.stringify(slice.key)}:`;
      yield* jsonPieces(slice.large);
    }
    comma = ',';
  }
  yield list ? ']' : '}';
}
