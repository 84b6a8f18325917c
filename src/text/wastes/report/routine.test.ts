import { expect, test } from 'vitest';
import { TEST_PACK } from '../../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../../wastes/testing/table.ts';
import { Names } from '../names.ts';
import { eventsIn, isNews, wordChores } from './routine.ts';

const names = new Names('ru', TEST_PACK);
const CHORES = { actions: ['extract'], fire: { night: 1 } };
const camp = () =>
  new Table({ places: [OASIS], wanderers: [{ items: { knife: 1, wood: 2 } }, { items: { wood: 5 } }] });

function eventful(table: Table) {
  const entries = table.journal(player(1));
  const since = entries.slice(entries.findIndex(({ event }) => event.type === 'ordered'));
  return eventsIn(since, names).map(({ event }) => event.type);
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

test('the short telling keeps one’s own windfalls and failures, and anyone’s death', () => {
  const pack = (wanderer: string) => ({ kind: 'pack', wanderer });
  const news = (event: object) => isNews(event as Parameters<typeof isNews>[0], 'w1');
  expect(news({ type: 'items-moved', cause: 'story', from: null, to: pack('w1') })).toBe(true);
  expect(news({ type: 'items-moved', cause: 'theft', from: pack('w1'), to: null })).toBe(true);
  expect(news({ type: 'acted', wanderer: 'w1', failed: {} })).toBe(true);
  expect(news({ type: 'died', wanderer: 'w2' })).toBe(true);
  expect(news({ type: 'items-moved', cause: 'story', from: null, to: pack('w2') })).toBe(false);
  expect(news({ type: 'items-moved', cause: 'meal', from: pack('w1'), to: null })).toBe(false);
  expect(news({ type: 'acted', wanderer: 'w1' })).toBe(false);
});
