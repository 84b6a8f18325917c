import { expect, test } from 'vitest';
import { sameSheet, withAction, withLeg, withPortions, withWood } from './sheet-edits.ts';

test('W3.7: choosing one Action leaves the others as a missing one would be', () => {
  expect(withAction({}, 'day', { id: 'craft', target: 'torch' })).toEqual({
    actions: ['rest', { craft: 'torch' }, 'sleep'],
  });
});

test('wood put on and taken off again leaves the sheet as it was', () => {
  const sheet = { actions: ['hunt' as const] };
  expect(sameSheet(withWood(sheet, 'night', 2), sheet)).toBe(false);
  expect(sameSheet(withWood(withWood(sheet, 'night', 2), 'night', 0), sheet)).toBe(true);
});

test('W7.2: a Leg drops the Actions and the daytime fire, and keeps the camp fire and the meal', () => {
  const leg = withLeg({ actions: ['hunt'], fire: { morning: 2, night: 1 }, drink: 2 }, 'east');
  expect(leg).toEqual({ leg: 'east', fire: { night: 1 }, drink: 2 });
  expect(withLeg({ ...leg, double: true, fate: 'By will alone' }, undefined)).toEqual({ fire: { night: 1 }, drink: 2 });
});

test('W3.6: no portions of anything is a fast, not the automatic meal', () => {
  expect(withPortions({ eat: ['meat', 'roots'] }, 'meat', 2).eat).toEqual(['roots', 'meat', 'meat']);
  expect(withPortions({ eat: ['meat'] }, 'meat', 0).eat).toEqual([]);
});
