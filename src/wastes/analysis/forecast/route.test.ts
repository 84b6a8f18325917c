import { describe, expect, it } from 'vitest';
import type { Point } from '../../model/grid.ts';
import { player, Table } from '../../testing/table.ts';
import type { Route } from './types.ts';

function explored(items: Record<string, number>, places: { at: Point; [more: string]: unknown }[], open: Point[] = []) {
  const table = new Table({ wanderers: [{ items }], places });
  return table.do({ type: 'reveal', wanderers: ['w1'], places: [...places.map(({ at }) => at), ...open] });
}

function route(table: Table, to: Point, double = false): Route {
  const answer = table.ask('route', { wanderer: 'w1', to, double }, player(1));
  if (!answer.ok) throw new Error(answer.refusal.code);
  return answer.value as Route;
}

const row = (y: number, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, step): Point => [from + step, y]);

describe('W7.1: a route', () => {
  it('is not mistaken for a journey that has already ended', () => {
    const table = explored({ water: 9, 'dried-meat': 9, compass: 1 }, [], row(0, 1, 3));
    table.do({ type: 'set-destination', wanderer: 'w1', destination: { to: [1, 0] } }).day();
    expect(route(table, [3, 0]).days.map(({ at }) => at)).toEqual(row(0, 2, 3));
  });

  it('W7.5: counts days, water, food and Fatigue as the journey then does', () => {
    const table = explored(
      { water: 9, 'dried-meat': 5, compass: 1 },
      [
        { at: [1, 0], terrain: 'swamp' },
        { at: [3, 0], water: true },
      ],
      row(0, 1, 4),
    );
    const planned = route(table, [4, 0]);
    expect(planned).toMatchObject({
      path: row(0, 1, 4),
      water: { needed: 4, carried: 9 },
      food: { needed: 4, carried: 5 },
      fatigue: 1,
      enough: true,
      astray: 0,
      unseen: 0,
      deadly: null,
    });
    table.do({ type: 'set-destination', wanderer: 'w1', destination: planned.destination });
    expect(planned.days.map(() => ({ at: table.day().body().at, states: table.states() }))).toEqual(planned.days);
    expect(table.items()).toEqual({ water: 5, 'dried-meat': 1, compass: 1 });
  });

  it('W4.8, W7.8: says when the pack is not enough, when that turns deadly, and how likely straying is', () => {
    const planned = route(explored({ water: 1, 'dried-meat': 9 }, [], row(0, 1, 3)), [6, 0]);
    expect(planned).toMatchObject({
      water: { needed: 6, carried: 1 },
      enough: false,
      deadly: { day: 5, state: 'thirst' },
      unseen: 3,
    });
    expect(planned.astray).toBeCloseTo(1 - (2 / 3) ** 6, 8);
  });

  it('goes around a wide swamp', () => {
    const swamp = row(0, 1, 4).map((at) => ({ at, terrain: 'swamp' }));
    expect(route(explored({}, swamp, [...row(1, 0, 5), [5, 0]]), [5, 0]).path).toEqual([...row(1, 0, 5), [5, 0]]);
  });

  it('W7.4, W7.6: is shorter by double Legs, and shorter still by road', () => {
    const supplies = { water: 12, 'dried-meat': 9, compass: 1 };
    expect(route(explored(supplies, [], row(0, 1, 4)), [4, 0], true)).toMatchObject({
      days: { length: 2 },
      water: { needed: 4 },
      fatigue: 2,
    });
    expect(
      route(
        explored(
          supplies,
          row(0, 0, 8).map((at) => ({ at, terrain: 'road' })),
        ),
        [8, 0],
      ).days,
    ).toHaveLength(2);
  });

  it('W7.7: is blocked by too great a load, empty where one stands, and refused past the limit', () => {
    const table = explored({ stone: 26 }, [], row(0, 1, 2));
    expect(route(table, [2, 0])).toMatchObject({ days: [], blocked: { code: 'overloaded' } });
    expect(route(table, [0, 0])).toMatchObject({ days: [], path: [], blocked: null, enough: true });
    expect(() => route(table, [900_000, 0])).toThrow('too-many');
  });
});
