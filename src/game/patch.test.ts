import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch, sameJson } from './patch.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null, true),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'type', '__proto__', 'constructor'), tie('json')),
  ),
}));

test('a patch turns any JSON value into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(json.map(overTheWire), json.map(overTheWire), (before, after) => {
      const written = JSON.stringify(before);
      expect(applyPatch(before, overTheWire(makePatch(before, after)))).toEqual(after);
      expect(JSON.stringify(before)).toBe(written);
      expect(sameJson(before, after)).toBe(isDeepStrictEqual(before, after));
      expect(makePatch(before, JSON.parse(written))).toEqual([]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('an item put into or taken from the middle of a list is one change', () => {
  const [a, b, c] = [{ id: 'a' }, { id: 'b' }, { id: 'c' }];
  expect(makePatch([a, c], [a, b, c])).toEqual([[[], 1, 0, [b]]]);
  expect(makePatch([a, b, c], [b, c])).toEqual([[[], 0, 1, []]]);
});

test('a field that becomes undefined is removed, and what did not change keeps its identity', () => {
  const before = { pot: { dice: 3 }, cooks: ['Ива'] };
  const after = applyPatch(before, overTheWire(makePatch(before, { pot: undefined, cooks: ['Ива'] })));
  expect(Object.keys(after)).toEqual(['cooks']);
  expect(after.cooks).toBe(before.cooks);
});
