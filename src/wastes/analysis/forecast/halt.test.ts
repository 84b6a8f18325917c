import { expect, test } from 'vitest';
import type { OrderSheet } from '../../model/orders.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, type Scenario, Table } from '../../testing/table.ts';
import type { HardshipView } from '../../view/types.ts';
import { forecastDay } from './day.ts';
import { haltOf, runFrom } from './halt.ts';

/** Repeats a day as the screens do, and tells after how many days it stopped, and why. */
async function carryOn(first: OrderSheet, scenario: Scenario, hardships: HardshipView[] = [], fails = false) {
  const table = new Table({ resolveWhenReady: true, ...scenario });
  const forecast = (sheet: OrderSheet) => forecastDay(table.view(player(1)), TEST_PACK, 'w1', sheet);
  const foresee = async (sheet: OrderSheet) => (fails ? Promise.reject(new Error('too costly')) : forecast(sheet));
  const seen = forecast(first).value.warnings.map(({ kind }) => kind);
  for (let day = 1, sheet = first; ; day++) {
    const view = table.order(sheet).view(player(1));
    const me = { ...view.wanderers[0]!, hardships };
    sheet = me.proposal.sheet;
    const halt = await haltOf({ from: 1, day, seen }, view, me, false, foresee);
    if (halt) return [day, halt];
  }
}

test('carrying on lasts a week at most, and a warning that was seen at the start does not end it', async () => {
  expect(await carryOn({ actions: ['rest'] }, { places: [OASIS] })).toEqual([7, 'long']);
});

test('it stops before the first day with no water', async () => {
  const wanderers = [{ items: { water: 3, 'dried-meat': 9 } }];
  expect(await carryOn({ actions: ['rest'] }, { wanderers })).toEqual([3, 'warning']);
});

test('a thirst that was accepted still stops it before it bars anything', async () => {
  expect(await carryOn({ actions: ['rest'] }, { wanderers: [{ items: { 'dried-meat': 9 } }] })).toEqual([2, 'warning']);
});

test('W9.5 it leaves two days to prepare for a hardship', async () => {
  const frost: HardshipView = { hardship: 'frost', from: 6, to: 7, at: [0, 0], answers: [] };
  expect(await carryOn({ actions: ['rest'] }, { places: [OASIS] }, [frost])).toEqual([3, 'hardship']);
});

test('it stops when the work is done', async () => {
  const scenario = { places: [OASIS], wanderers: [{ items: { wood: 9 } }] };
  expect(await carryOn({ actions: [{ build: 'hut' }] }, scenario)).toEqual([2, 'revised']);
});

test('it stops when what is sought can no longer be found, and when the thing is made', async () => {
  expect((await carryOn({ actions: [{ gather: 'roots' }, { gather: 'roots' }] }, { places: [OASIS] }))[1]).toBe(
    'revised',
  );
  const smith = { places: [OASIS], wanderers: [{ items: { knife: 1, stone: 5 } }] };
  expect(await carryOn({ actions: [{ craft: 'axe' }] }, smith)).toEqual([1, 'revised']);
});

test('no day is played blind', async () => {
  expect(await carryOn({ actions: ['rest'] }, { places: [OASIS] }, [], true)).toEqual([1, 'unforeseen']);
});

test('it is offered from the second day, to one who is alone, stays put, and waits for no Guide', () => {
  const offer = (table: Table, sheet: OrderSheet = {}) => {
    const view = table.view(player(1));
    return runFrom(view, view.wanderers[0]!, sheet, forecastDay(view, TEST_PACK, 'w1', sheet).value);
  };
  const first = (scenario: Scenario = {}) => new Table({ resolveWhenReady: true, places: [OASIS], ...scenario });
  const set = (settings: object) => first().order({}).do({ type: 'configure', settings });
  expect(offer(first().order({}))).toEqual({ from: 2, day: 2, seen: ['dark-night'] });
  expect([
    offer(first()),
    offer(first().order({}), { leg: 'north' }),
    offer(first({ wanderers: [{}, {}] }).order({}, {})),
    offer(set({ resolveWhenReady: false })),
    offer(set({ publish: 'draft' })),
  ]).toEqual([null, null, null, null, null]);
});
