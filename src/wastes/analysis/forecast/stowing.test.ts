import { expect, test } from 'vitest';
import { wordWarning } from '../../../text/wastes/forecast.ts';
import { Names } from '../../../text/wastes/names.ts';
import type { OrderSheet } from '../../model/orders.ts';
import { spareOf } from '../../rules/work/stowing.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, Table } from '../../testing/table.ts';
import { forecastDay } from './day.ts';

function atHome(items: Record<string, number>, skills = 'off') {
  const table = new Table({ options: { skills }, places: [{ ...OASIS, shelter: true }], wanderers: [{ items }] });
  if (!table.body().home) table.do({ type: 'settle', wanderer: 'w1' });
  return table.do({ type: 'add-settler', wanderer: 'w1', name: 'Варя', gender: 'feminine' });
}
const warnings = (table: Table, sheet: OrderSheet) =>
  forecastDay(table.view(player(1)), TEST_PACK, 'w1', sheet).value.warnings.filter(({ kind }) => kind !== 'dark-night');
const stow = (table: Table, items: object) =>
  table.do({ type: 'move-items', wanderer: 'w1', from: 'pack', to: 'store', items });

test('a pack can spare all but its torches, a letter and one of each piece of gear', () => {
  const { items } = atHome({ knife: 1, spear: 2, torch: 2, letter: 1, wood: 3, water: 1 }).body();
  expect(spareOf(items, TEST_PACK)).toEqual({ spear: 1, wood: 3, water: 1 });
});

test('W6.5 what a settler lacks is offered from the pack, even a piece of gear, until the order holds', () => {
  const table = atHome({ knife: 1, stone: 1, water: 2 });
  const sheet: OrderSheet = { settlers: [{ action: { craft: 'axe' } }] };
  const [first] = warnings(table, sheet);
  expect(first.stow).toEqual({ stone: 1, water: 2 });
  expect(wordWarning(first, new Names('en', TEST_PACK))).toMatch(
    /belongs in the store\. It is in your pack: put it in the store\.$/,
  );
  const [second] = warnings(stow(table, first.stow), sheet);
  expect(second.stow).toEqual({ knife: 1 });
  expect(warnings(stow(table, second.stow), sheet)).toEqual([]);
  expect(warnings(atHome({ water: 2 }), sheet).map((warning) => warning.stow)).toEqual([undefined]);
});

test('W6.6 a settler works from the pack of a master who is at home, after the store', () => {
  const home = () => stow(atHome({ wood: 2 }, 'on'), { wood: 1 }).day({ actions: ['scout'] });
  const settlers = [{ action: { craft: 'torch' } }];
  const table = home().day({ settlers });
  expect(table.items()).toEqual({ wood: 1 });
  expect([table.day({ settlers }).items(), table.events('order-failed')]).toEqual([{}, []]);
  const away = home()
    .day({ settlers })
    .day({ actions: [{ sortie: 'north' }, 'rest'], settlers });
  expect([away.items(), away.events('order-failed').length]).toEqual([{ wood: 1 }, 1]);
});

test('W6.5 a repeated order stays on the sheet while the pack could supply it', () => {
  const sheet: OrderSheet = { settlers: [{ action: { craft: 'torch' } }] };
  const repeated = (wood: number) =>
    stow(atHome({ wood }), { wood: 1 }).day(sheet).view(player(1)).wanderers[0]!.proposal;
  expect(repeated(2)).toMatchObject({ sheet, revisions: [] });
  expect(repeated(1).revisions).toEqual(['settlers']);
});

test('W7.7 a load that tires on a sortie may be left at home, but not the provisions of a Leg', () => {
  const table = atHome({ knife: 1, compass: 1, wood: 12 }).day({ actions: ['scout'] });
  const sortie: OrderSheet = { actions: [{ sortie: 'north' }, 'extract'] };
  expect(warnings(table, sortie)).toMatchObject([{ kind: 'heavy-load', stow: { wood: 12 } }]);
  expect(warnings(table, { leg: 'north' }).find(({ kind }) => kind === 'heavy-load')).not.toHaveProperty('stow');
  expect(warnings(stow(table, { wood: 12 }), sortie)).toEqual([]);
});
