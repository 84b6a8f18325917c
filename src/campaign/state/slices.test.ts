import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addPart, isLarge, jsonPieces, partsOf } from './slices.ts';

const long = 'я'.repeat(400_000);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(long, long, 'a"b', 1, null),
    fc.array(tie('tree'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', '7', '"', 'entries', ''), tie('tree'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

test('a value of any shape comes back whole from its parts and from its pieces, none of which is large', () => {
  const values = fc.sample(tree, { seed: 2, numRuns: 50 }).map((value) => ({ absent: undefined, value }));
  expect(values.filter(isLarge).length).toBeGreaterThan(4);
  for (const value of values) {
    const whole = {};
    for (const part of partsOf(value)) {
      expect(isLarge(part.entries)).toBe(false);
      addPart(whole, JSON.parse(JSON.stringify(part)));
    }
    const text = JSON.stringify(value);
    expect([JSON.stringify(whole) === text, [...jsonPieces(value)].join('') === text]).toEqual([true, true]);
  }
});
