import { expect, test } from 'vitest';
import { wordHindrance, wordLostSlot } from '../../../text/wastes/forecast.ts';
import { Names } from '../../../text/wastes/names.ts';
import type { OrderSheet } from '../../model/orders.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, Table } from '../../testing/table.ts';
import { forecastDay } from './day.ts';
import { pickingsFor } from './finds.ts';
import { hindrancesOf, troublesOf } from './reading.ts';

const names = new Names('en', TEST_PACK);
const camp = (outfit = {}) => new Table({ places: [OASIS], wanderers: [outfit] });
const forecast = (table: Table, sheet: OrderSheet) => forecastDay(table.view(player(1)), TEST_PACK, 'w1', sheet).value;

test('W4.2 a State that rises to its penalty is told, unless it is there already or a warning says worse', () => {
  const told = (fatigue: number) =>
    hindrancesOf(forecast(camp({ states: { fatigue } }), { actions: ['extract', 'extract'] }), names.ruleset).map(
      (hindrance) => wordHindrance(hindrance, names),
    );
  expect([0, 1, 2].map(told)).toEqual([[], ['Fatigue will reach 2, which makes rolls harder.'], []]);
});

test('the warnings that hang on one die are one trouble, led by the gravest', () => {
  const table = camp({ items: { wood: 2 }, states: { fatigue: 1 } });
  const seen = forecast(table, { actions: ['rest', { kindle: 1 }, 'gather'] });
  const uncertain = seen.warnings.filter(({ probability }) => probability < 0.5);
  expect(uncertain.map(({ kind }) => kind)).toEqual(['action-fails', 'dark-night']);
  expect(troublesOf(seen)).toContainEqual({ gravest: uncertain[0], rest: [uncertain[1]] });

  const sure = ['short-of-water', 'short-of-food'].map((kind) => ({ kind, probability: 1 }));
  const [weakened, deadly] = ['weakened', 'death-die'].map((kind) => ({ kind, probability: 0.17 }));
  expect(troublesOf({ warnings: [weakened, deadly, ...sure] }).map(({ gravest }) => gravest)).toEqual([
    deadly,
    ...sure,
  ]);
});

test('W6.1 the wanderer’s search and a settler’s have odds of their own', () => {
  const table = camp().do({ type: 'add-settler', wanderer: 'w1', name: 'Варя', gender: 'feminine' });
  const { risks } = forecast(table, { actions: ['extract'], settlers: [{ action: 'gather' }] });
  expect(risks.map(({ kind, probability }) => [kind, probability.toFixed(3)])).toEqual([
    ['empty-handed', '0.167'],
    ['settlers-empty-handed', '0.333'],
  ]);
});

test('W9.1 a slot that a Story has taken says so', () => {
  const possibilities = [
    { text: 'Dig.', action: 'simple', outcome: { text: 'Done.' } },
    { text: 'Pass.', outcome: { text: 'Gone.' } },
  ];
  const happening = { kind: 'scenes', title: 'A Ditch', scenes: { start: { text: 'Help?', possibilities } } };
  const table = camp()
    .do({ type: 'happen', wanderers: ['w1'], happening })
    .answer({ kind: 'choose', index: 0 });
  const seen = forecast(table, { actions: ['guard', 'guard'] });
  expect([wordLostSlot(seen, 'morning', 'en'), wordLostSlot(seen, 'day', 'en')]).toEqual([
    'This time goes on the Story',
    undefined,
  ]);
});

test('W6.1 what a search can bring follows the Place’s wear', () => {
  const table = camp();
  const pickings = () => {
    const view = table.view(player(1));
    return pickingsFor(view, view.wanderers[0]!, TEST_PACK, 'gather', {}, 'morning')!;
  };
  expect(pickings()).toEqual({ found: ['water', 'roots'], beyond: [], wear: 0 });
  for (const _day of [1, 2, 3]) table.day({ actions: ['gather', 'gather'] });
  expect(pickings()).toEqual({ found: ['water'], beyond: ['roots'], wear: 2 });
});
