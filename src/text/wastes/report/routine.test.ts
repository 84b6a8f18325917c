import { expect, test } from 'vitest';
import { TEST_PACK } from '../../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../../wastes/testing/table.ts';
import { Names } from '../names.ts';
import { reportOf } from './index.ts';
import { isEventful, wordChores } from './routine.ts';

const names = new Names('ru', TEST_PACK);
const CHORES = { actions: ['extract'], fire: { night: 1 } };
const camp = () =>
  new Table({ places: [OASIS], wanderers: [{ items: { knife: 1, wood: 2 } }, { items: { wood: 5 } }] });

function eventful(table: Table) {
  const entries = table.journal(player(1));
  const since = entries.slice(entries.findIndex(({ event }) => event.type === 'ordered'));
  return reportOf(since, names).flatMap(({ event, minor }) => (!minor && isEventful(event) ? event.type : []));
}

test('days of chores fold into one line, which counts nobody else’s pack', () => {
  const table = camp()
    .day(CHORES, { actions: ['extract'] })
    .day(CHORES);
  const events = table.journal(player(1)).map(({ event }) => event);
  expect(table.items().wood).toBe(4);
  expect(wordChores(events, 'w1', names)).toBe('Дни 1–2: Добыча. Прибавилось: 2 вязанки дров.');
  expect(eventful(table)).toEqual([]);
});

test('a theft, a failed order and a finished structure are no chores', () => {
  const robbed = new Table({ places: [OASIS], wanderers: [{ items: { water: 3 } }] });
  robbed.do({ type: 'plan', wanderer: 'w1', slot: 'night', happening: { kind: 'theft', units: 1 } });
  expect(eventful(robbed.day({}))).toEqual(['items-moved']);
  expect(eventful(camp().day({ actions: [{ craft: 'axe' }] }))).toEqual(['acted']);
  expect(eventful(camp().day({ actions: [{ build: 'palisade' }] }))).toEqual(['built']);
});
