import { LIMITS } from './limits.ts';
import { pacer } from './pacing.ts';
import { deny } from './refusals.ts';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_FIELDS, CLOSE_FIELDS] = new TextEncoder().encode(
  '"\\,:[]{}',
);

export interface JsonBounds {
  readonly values: number;
  /** Of any one object. */
  readonly fields: number;
}

const OF_REQUEST: JsonBounds = { values: LIMITS.jsonValues, fields: LIMITS.jsonFields };

/** The key under which the value at `start` stands, if it has one. */
function keyBefore(text: string, start: number): string {
  return /"([^"]*)"\s*:\s*$/.exec(text.slice(Math.max(0, start - 100), start))?.[1] ?? '';
}

/** Measures the text before parsing it: a few megabytes of brackets would otherwise fill the heap or the stack. */
function measureJson(text: string, bounds: JsonBounds = OF_REQUEST): void {
  // For each level: where its list or object starts, and the fields that it has so far.
  const [starts, fields] = [[0], [0]];
  let depth = 0;
  let values = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) quoted = !quoted;
    else if (quoted) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_LIST || code === CLOSE_FIELDS) depth = Math.max(0, depth - 1);
    else if (code === COLON) {
      const count = (fields[depth] ?? 0) + 1;
      fields[depth] = count;
      if (count > bounds.fields) {
        deny('too-many-fields', { limit: bounds.fields, field: keyBefore(text, starts[depth] ?? 0) });
      }
    } else if (code === COMMA || code === OPEN_LIST || code === OPEN_FIELDS) {
      if (++values > bounds.values) deny('too-many-values', { limit: bounds.values });
      if (code === COMMA) continue;
      if (++depth > LIMITS.jsonDepth) deny('too-deep', { limit: LIMITS.jsonDepth });
      starts[depth] = index;
      fields[depth] = 0;
    }
  }
}

export async function parseJson(text: string, bounds?: JsonBounds): Promise<unknown> {
  const pause = text.length > LIMITS.bodyBytes ? pacer() : undefined;
  measureJson(text, bounds);
  await pause?.();
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return deny('not-json');
  }
  await pause?.();
  return value;
}
