import { expect, test } from 'vitest';
import { wastes } from '../game.ts';
import { OASIS, player, Table } from '../testing/table.ts';
import { nextDeadline } from './deadline.ts';

const at = Date.parse;
const HOUR = 3_600_000;
const timed = (more = {}) =>
  new Table({
    places: [OASIS],
    timeZone: 'Europe/Berlin',
    deadline: { time: '21:00' },
    now: at('2026-03-27T10:00Z'),
    ...more,
  });

test.each([
  ['21:00', 1, '2026-03-28T20:00Z', '2026-03-29T19:00Z'],
  ['21:00', 1, '2026-10-24T19:00Z', '2026-10-25T20:00Z'],
  ['02:30', 1, '2026-03-28T01:30Z', '2026-03-29T01:30Z'],
  ['02:30', 1, '2026-03-29T01:30Z', '2026-03-30T00:30Z'],
  ['02:30', 1, '2026-10-25T00:30Z', '2026-10-26T01:30Z'],
  ['21:00', 3, '2026-03-27T20:00Z', '2026-03-30T19:00Z'],
  ['21:00', 1, '2026-01-10T19:30Z', '2026-01-11T20:00Z'],
])('W3.8 %s in Berlin, every %i days, after %s is %s', (time, everyDays, now, due) => {
  expect(nextDeadline({ time, everyDays }, 'Europe/Berlin', at(now))).toBe(at(due));
});

test('W3.8 the day resolves at its deadline, and not before', () => {
  const table = timed();
  expect(wastes.dueAt(table.state)).toBe(at('2026-03-27T20:00Z'));
  expect(table.tick(at('2026-03-27T19:59Z')).state.world.day).toBe(1);
  expect(table.tick(at('2026-03-27T20:00Z')).state.world.day).toBe(2);
});

test('W3.8 after a week with the server down, one day resolves', () => {
  const table = timed().tick(at('2026-04-04T08:00Z')).tick(at('2026-04-04T08:00Z'));
  expect(table.view()).toMatchObject({ day: 2, dueAt: at('2026-04-04T19:00Z') });
});

test('W3.8 a pause stops the clock, and a new time zone moves the deadline', () => {
  const table = timed().do({ type: 'pause', paused: true });
  expect(wastes.dueAt(table.state)).toBeNull();
  table.tick(at('2026-04-01T08:00Z')).do({ type: 'pause', paused: false });
  expect(table.view()).toMatchObject({ day: 1, dueAt: at('2026-04-01T19:00Z') });
  expect(table.do({ type: 'configure', settings: { timeZone: 'Europe/Moscow' } }).view().dueAt).toBe(
    at('2026-04-01T18:00Z'),
  );
});

test('W3.9 a prompt has its own time, then its standing answer, and a late answer is refused kindly', () => {
  const table = timed({ promptMinutes: 60, dice: { battle: [5, 5], foe: [1, 1] } });
  table.do({ type: 'plan', wanderer: 'w1', slot: 'morning', happening: { kind: 'battle', foes: ['wolf'] } }).begin();
  const { id, dueAt } = table.view(player(1)).prompts[0]!;
  expect([dueAt, wastes.dueAt(table.state)]).toEqual([table.now + HOUR, table.now + HOUR]);
  expect(table.tick(table.now + HOUR).events('round-fought')).toHaveLength(1);
  expect(table.refusal({ type: 'answer', prompt: id, answer: { kind: 'move', move: 'flee' } }, player(1))).toBe(
    'prompt-passed W3.9',
  );
});

test('an unknown time zone is not a setting', () => {
  expect(wastes.setupSchema.safeParse({ timeZone: 'Mars/Olympus' }).success).toBe(false);
});
