import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf, dragged, fitted, LEAST_SCALE, MOST_SCALE, placeUnder, showing, zoomed } from './camera.ts';

const size = { width: 360, height: 400 };
const point = fc.tuple(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -300, max: 300 }));
const camera = fc.record({
  x: fc.integer({ min: -99, max: 99 }),
  y: fc.integer({ min: -99, max: 99 }),
  scale: fc.integer({ min: LEAST_SCALE, max: MOST_SCALE }),
});

test('W7.1: east is to the right and north is up, and the land follows the finger', () => {
  const start = { x: 0, y: 0, scale: 50 };
  expect(placeUnder(start, [100, -50])).toEqual([2, 1]);
  expect(placeUnder(start, [-10, 10])).toEqual([0, 0]);
  expect(placeUnder(dragged(start, [100, -50]), [100, -50])).toEqual([0, 0]);
});

test('zooming keeps the land under the fingers still, within the limits of scale', () => {
  fc.assert(
    fc.property(camera, point, fc.double({ min: 0.01, max: 100, noNaN: true }), (before, [right, down], factor) => {
      const after = zoomed(before, factor, [right, down]);
      expect(after.scale).toBeGreaterThanOrEqual(LEAST_SCALE);
      expect(after.scale).toBeLessThanOrEqual(MOST_SCALE);
      expect(after.x + right / after.scale).toBeCloseTo(before.x + right / before.scale);
      expect(after.y - down / after.scale).toBeCloseTo(before.y - down / before.scale);
    }),
    { seed: 1 },
  );
});

test('a Place that is shown lies within the bounds that are asked for', () => {
  fc.assert(
    fc.property(camera, point, (before, [x, y]) => {
      const { from, to } = boundsOf(showing(before, size, [x, y]), size, 6);
      expect([from[0] < x, x < to[0], from[1] < y, y < to[1]]).toEqual([true, true, true, true]);
    }),
    { seed: 1 },
  );
});

test('a fitted window holds every Place whole', () => {
  fc.assert(
    fc.property(fc.array(point, { minLength: 1 }), (points) => {
      const { camera, size } = fitted(points, 700);
      for (const [x, y] of points) {
        expect((Math.abs(x - camera.x) + 0.5) * camera.scale).toBeLessThan(size.width / 2);
        expect((Math.abs(y - camera.y) + 0.5) * camera.scale).toBeLessThan(size.height / 2);
      }
    }),
    { seed: 1 },
  );
});
