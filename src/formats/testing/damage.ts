import fc from 'fast-check';
import { parse } from 'yaml';

/** A YAML file with a stretch of it cut out or replaced by a piece of syntax. */
export function withTextDamaged(text: string) {
  const insert = fc.constantFrom('', ':', '\n', '  ', '- ', '{', ']', '*a', '&a ', '"', '9', 'null', '\t', '<<: ');
  return fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.nat(30), insert)
    .map(([at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));
}

function partsOf(node: unknown, path: string[] = []): { path: string[]; node: unknown }[] {
  const inner = typeof node === 'object' && node !== null ? Object.entries(node) : [];
  return [{ path, node }, ...inner.flatMap(([key, part]) => partsOf(part, [...path, key]))];
}

function changed(node: unknown, [key, ...rest]: string[], to: unknown): unknown {
  if (key === undefined) return to;
  const copy = Object.assign(Array.isArray(node) ? [] : {}, node) as Record<string, unknown>;
  return Object.assign(copy, { [key]: changed(copy[key], rest, to) });
}

/** The same data with one value changed: to junk, or to another part of the file, which often gets past the schema. */
export function withValueChanged(text: string) {
  const data = parse(text);
  const parts = partsOf(data);
  const value = fc.oneof(
    fc.constantFrom(undefined, null, 0, -1, 1.5, 2, 4, 99, 'start', 'water', 'constructor', '__proto__', [], {}),
    fc.constantFrom(...parts.map(({ node }) => node)),
    fc.jsonValue({ maxDepth: 2 }),
  );
  return fc
    .tuple(fc.noBias(fc.constantFrom(...parts.slice(1))), value)
    .map(([{ path }, to]) => JSON.stringify(changed(data, path, to)));
}
