import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './json.ts';
import { LIMITS } from './limits.ts';

const refusalOf = (text) => parseJson(text).catch((error) => error.worded('en'));

test('fuzzing: JSON within the limits reads as JSON.parse reads it, and anything else is refused', async () => {
  const scraps = fc.string({ unit: fc.constantFrom(...'[]{}",:\\1 a') });
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.json({ maxDepth: 5 }), scraps), async (text) => {
      let expected;
      try {
        expected = JSON.parse(text);
      } catch {
        return void expect((await refusalOf(text)).code).toBe('not-json');
      }
      expect(await parseJson(text)).toEqual(expected);
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test('nesting and the count of values are limited, and brackets in text are only text', async () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(await parseJson(nested(LIMITS.jsonDepth))).toHaveLength(1);
  expect((await refusalOf(nested(LIMITS.jsonDepth + 1))).code).toBe('too-deep');
  expect((await refusalOf(`[${'0,'.repeat(LIMITS.jsonValues)}0]`)).code).toBe('too-many-values');
  expect(await parseJson(JSON.stringify(`\\"${'['.repeat(500)}`))).toHaveLength(502);
});

test('an object with too many fields is refused by name, before it is parsed', async () => {
  const fields = (count) => Array.from({ length: count }, (_, at) => `"K${at}":{"a":1}`).join();
  expect(await parseJson(`[{${fields(LIMITS.jsonFields)}},{${fields(1)}}]`)).toHaveLength(2);
  expect((await refusalOf(`{"command":{"items": {${fields(LIMITS.jsonFields + 1)} cut short`)).message).toBe(
    'Field “items”: too many entries, the most is 10000.',
  );
});
