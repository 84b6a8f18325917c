import { describe, expect, test } from 'vitest';
import { OASIS, player, Table } from '../../testing/table.ts';

const PACK = { knife: 1, water: 2, meat: 1 };
const life = (alive: boolean) => ({ type: 'life', wanderer: 'w1', alive });
const take = (wanderer: string, items: object) => ({ type: 'move-items', wanderer, from: 'ground', to: 'pack', items });
const fallen = () => new Table({ places: [OASIS], wanderers: [{ items: PACK }, { items: { water: 3 } }] });

describe('W1.4 overruling a death', () => {
  test('gives the pack back, and nothing else that lies there', () => {
    const table = fallen().do({ type: 'move-items', wanderer: 'w2', from: 'pack', to: 'ground', items: { water: 3 } });
    const { items } = table.body();
    expect(table.set(life(false)).set(life(true)).body().items).toEqual(items);
    expect(table.site().ground).toEqual([{ item: 'water', count: 3 }]);
  });

  test('leaves with a companion what they took, and meat that has spoiled is spoiled', () => {
    const table = fallen()
      .set(life(false))
      .do(take('w2', { knife: 1 }))
      .day()
      .day()
      .day();
    expect(table.set(life(true)).items()).toEqual({ water: 2, 'spoiled-meat': 1 });
    expect(table.items('w2')).toMatchObject({ knife: 1 });
  });

  test('gives back a Fate spent on rebirth', () => {
    const table = fallen().set(life(false)).do({ type: 'spend-fate', wanderer: 'w1', use: 'rebirth', text: 'Back.' });
    expect([table.body().fate, table.set(life(true)).body().fate]).toEqual([2, 3]);
  });
});

test('W10.4 the map marks where the things lie, until their owner has them or sees that they are gone', () => {
  const marks = (table: Table, n = 1) => (table.ask('map', {}, player(n)) as { value }).value.remains;
  const goTo = (wanderer: string, at: number[]) => ({ type: 'place', wanderer, at });
  const reborn = () =>
    fallen()
      .set(goTo('w1', [2, 0]))
      .set(life(false))
      .do({ type: 'spend-fate', wanderer: 'w1', use: 'rebirth', text: 'Back.' })
      .day()
      .day();
  const table = reborn();
  expect([table.body().at, marks(table), marks(table, 2)]).toEqual([[0, 0], [[2, 0]], undefined]);
  expect(marks(table.set(goTo('w1', [2, 0])).do(take('w1', { knife: 1 })))).toEqual([[2, 0]]);
  expect(marks(table.do(take('w1', { water: 2, meat: 1 })))).toBeUndefined();
  expect(marks(table.day({ leg: 'north' }))).toBeUndefined();

  const robbed = reborn()
    .set(goTo('w2', [2, 0]))
    .do(take('w2', PACK));
  expect(marks(robbed)).toEqual([[2, 0]]);
  expect(marks(robbed.set(goTo('w1', [2, 0])))).toBeUndefined();
});
