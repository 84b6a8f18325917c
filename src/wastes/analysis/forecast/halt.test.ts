import { expect, test } from 'vitest';
import type { OrderSheet } from '../../model/orders.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, type Scenario, Table } from '../../testing/table.ts';
import type { HardshipView } from '../../view/types.ts';
import { forecastDay } from './day.ts';
import { haltOf, mayCarryOn } from './halt.ts';
import type { Forecast } from './types.ts';

/** Repeats a day as the screen does, and tells after how many days it stopped, and why. */
function carryOn(first: OrderSheet, scenario: Scenario, hardships: HardshipView[] = []) {
  const table = new Table({ resolveWhenReady: true, ...scenario });
  const forecast = (sheet: OrderSheet) =>
    (forecastDay(table.view(player(1)), TEST_PACK, 'w1', sheet) as { value: Forecast }).value;
  const seen = forecast(first).warnings;
  for (let days = 1, sheet = first; ; days++) {
    const me = table.order(sheet).view(player(1)).wanderers[0]!;
    sheet = me.proposal.sheet;
    const halt = haltOf({ ...me, hardships }, forecast(sheet), seen, 1, table.state.world.day);
    if (halt) return [days, halt];
  }
}

test('carrying on lasts a week at most, and a warning that was seen at the start does not end it', () => {
  expect(carryOn({ actions: ['rest'] }, { places: [OASIS] })).toEqual([7, 'long']);
});

test('it stops before the first day with no water', () => {
  const wanderers = [{ items: { water: 3, 'dried-meat': 9 } }];
  expect(carryOn({ actions: ['rest'] }, { wanderers })).toEqual([3, 'warning']);
});

test('a thirst that was accepted still stops it before it bars anything', () => {
  expect(carryOn({ actions: ['rest'] }, { wanderers: [{ items: { 'dried-meat': 9 } }] })).toEqual([2, 'warning']);
});

test('W9.5 it leaves two days to prepare for a hardship', () => {
  const frost: HardshipView = { hardship: 'frost', from: 6, to: 7, at: [0, 0], answers: [] };
  expect(carryOn({ actions: ['rest'] }, { places: [OASIS] }, [frost])).toEqual([3, 'hardship']);
});

test('it stops when the work is done', () => {
  const scenario = { places: [OASIS], wanderers: [{ items: { wood: 9 } }] };
  expect(carryOn({ actions: [{ build: 'hut' }] }, scenario)).toEqual([2, 'revised']);
});

test('it is only for one who is alone, stays put, and waits for no Guide', () => {
  const may = (scenario: Scenario, sheet: OrderSheet = {}) => {
    const view = new Table({ resolveWhenReady: true, ...scenario }).view(player(1));
    return mayCarryOn(view, view.wanderers[0]!, sheet);
  };
  expect(may({})).toBe(true);
  expect(may({}, { leg: 'north' })).toBe(false);
  expect([{ wanderers: [{}, {}] }, { resolveWhenReady: false }, { publish: 'draft' }].map((one) => may(one))).toEqual([
    false,
    false,
    false,
  ]);
});
