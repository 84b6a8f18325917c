import { expect, test } from 'vitest';
import { TEST_PACK } from '../../../wastes/testing/pack.ts';
import { Names } from '../names.ts';
import { reportOf } from './index.ts';

const names = new Names('en', TEST_PACK, [{ id: 'w1', name: 'Ash', gender: 'masculine' }]);
const told = (...events: object[]) =>
  reportOf(
    events.map((event, seq) => ({ seq, event: { day: 1, slot: 'day', wanderer: 'w1', ...event } as never })),
    names,
  ).map(({ text }) => text);

test('a Story’s price that is taken in parts is told as one', () => {
  const from = { kind: 'pack', wanderer: 'w1' };
  const paid = (count: number) => ({
    type: 'items-moved',
    cause: 'story',
    from,
    to: null,
    lots: [{ item: 'wood', count }],
  });
  expect(told(paid(1), paid(1))).toEqual([expect.stringContaining('2 bundles of wood')]);
});

test('a landmark by the road is told once if it is then reached', () => {
  const seen = (cause: string, x: number) => ({
    type: 'seen',
    cause,
    places: [{ at: [x, 0], terrain: 'road', landmark: 'well' }],
  });
  expect(told(seen('road', 1), seen('here', 1))).toEqual([expect.stringContaining('came upon')]);
  expect(told(seen('road', 1), seen('here', 2))).toHaveLength(2);
});
