import { expect, test } from 'vitest';
import { isNews, sinceLastMove } from './recent.ts';

const journal = (...events: object[]) =>
  events.map((event, seq) => ({ kind: 'game', seq, event })) as Parameters<typeof sinceLastMove>[0];

test('the news starts after the reader’s own last move, whoever has moved since', () => {
  const entries = journal({ type: 'ordered', wanderer: 'w1' }, { type: 'ordered', wanderer: 'w2' }, { type: 'acted' });
  expect(sinceLastMove(entries, 'w1').map(({ seq }) => seq)).toEqual([1, 2]);
  expect(sinceLastMove(entries, 'w3')).toEqual(entries);
  const setOut = { type: 'person-changed', wanderer: 'w1', changes: { destination: { to: [1, 0] } } };
  expect(sinceLastMove(journal({ type: 'acted' }, setOut, { type: 'moved' }), 'w1')).toHaveLength(1);
});

test('an answer given for a silent player does not mark the news as read', () => {
  const closed = (how: string) =>
    journal({ type: 'acted' }, { type: 'prompt-closed', how, for: ['w1'] }, { type: 'told' });
  expect(sinceLastMove(closed('answered'), 'w1')).toHaveLength(1);
  expect(sinceLastMove(closed('standing'), 'w1')).toHaveLength(3);
});

test('the short telling keeps one’s own gains and failures, and anyone’s death', () => {
  const pack = (wanderer: string) => ({ kind: 'pack', wanderer });
  const news = (event: object) => isNews(event as Parameters<typeof isNews>[0], 'w1');
  expect(news({ type: 'items-moved', cause: 'gather', from: null, to: pack('w1') })).toBe(true);
  expect(news({ type: 'items-moved', cause: 'theft', from: pack('w1'), to: null })).toBe(true);
  expect(news({ type: 'acted', wanderer: 'w1', failed: {} })).toBe(true);
  expect(news({ type: 'died', wanderer: 'w2' })).toBe(true);
  expect(news({ type: 'items-moved', cause: 'gather', from: null, to: pack('w2') })).toBe(false);
  expect(news({ type: 'items-moved', cause: 'meal', from: pack('w1'), to: null })).toBe(false);
  expect(news({ type: 'acted', wanderer: 'w1' })).toBe(false);
});
