import { expect, test } from 'vitest';
import { withRunsJoined } from './runs.ts';

const tap = (id, from, more = {}) => ({
  kind: 'game',
  at: 0,
  by: id,
  chapter: 0,
  event: { type: 'character-corrected', character: { id }, changes: [{ field: 'hope', from, to: from + 1 }] },
  ...more,
});
const read = (...lines) =>
  withRunsJoined(lines).map(
    ({ event }) => event.changes?.map(({ from, to }) => `${event.character.id} ${from}-${to}`)[0],
  );

test('two people tapping at once get a line each', () => {
  expect(read(tap('a', 0), tap('b', 3), tap('a', 1), tap('b', 4), tap('a', 2))).toEqual(['b 3-5', 'a 0-3']);
});

test.each([
  ['a pause', { at: 60_000 }],
  ['another hand', { by: 'gm' }],
  ['an undo', { undone: true }],
])('%s ends a run', (_, more) => {
  expect(read(tap('a', 0), tap('a', 1, more))).toEqual(['a 0-1', 'a 1-2']);
});

test('anything else that happens ends a run', () => {
  expect(read(tap('a', 0), { kind: 'game', event: { type: 'rest-begun' } }, tap('a', 1))).toHaveLength(3);
});
