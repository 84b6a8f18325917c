import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clashes, editsBetween, isPending, withEdits } from './edits.ts';

const { thing } = fc.letrec((tie) => ({
  thing: fc.dictionary(
    fc.constantFrom('a', 'b', 'c'),
    fc.oneof({ maxDepth: 3 }, fc.constantFrom(0, 1, '', 'x', null, [], [1]), tie('thing')),
    { noNullPrototype: true },
  ),
}));

test('stored edits turn the thing into what was typed, and are then spent', () => {
  fc.assert(
    fc.property(thing, thing, (live, typed) => {
      const edits = JSON.parse(JSON.stringify(editsBetween(live, typed)));
      expect(withEdits(live, edits)).toEqual(typed);
      expect(edits.filter((edit) => isPending(typed, edit) || clashes(live, edit))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('an edit leaves the fields beside it to others, and clashes only on its own', () => {
  const [edit] = editsBetween({ hp: { max: 6, marked: 0 } }, { hp: { max: 7, marked: 0 } });
  expect(withEdits({ hp: { max: 6, marked: 5 } }, [edit])).toEqual({ hp: { max: 7, marked: 5 } });
  expect([clashes({ hp: { max: 6, marked: 5 } }, edit), clashes({ hp: { max: 8 } }, edit)]).toEqual([false, true]);
  expect(isPending({ hp: null }, edit)).toBe(false);
});
