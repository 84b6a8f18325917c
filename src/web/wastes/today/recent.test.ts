import { expect, test } from 'vitest';
import { sinceLastMove } from './recent.ts';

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
