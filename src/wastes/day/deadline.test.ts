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

const SCENE = { start: { text: 'Someone calls.', possibilities: [{ text: 'Go on.', outcome: {} }] } };
const TELL = { type: 'happen', wanderers: ['w1'], happening: { kind: 'scenes', title: 'A call', scenes: SCENE } };
const YEAR = 365 * 24 * HOUR;

test('W1.4 a day that was taken back waits for the Guide, and has no deadline until it is played again', () => {
  const table = timed().tick(at('2026-03-27T20:00Z')).do({ type: 'take-back' });
  expect([wastes.dueAt(table.state), table.view(player(1)).dueAt]).toEqual([null, null]);
  expect(table.tick(at('2026-04-20T08:00Z')).view()).toMatchObject({ day: 1, desk: { held: true } });
  expect(table.do({ type: 'resolve-day' }).view()).toMatchObject({ day: 2, dueAt: at('2026-04-20T19:00Z') });
});

test('W1.4 a deadline that a stored log set on a taken-back day resolves nothing', () => {
  const table = timed().day().do({ type: 'take-back' });
  table.record([{ type: 'deadline-set', audience: 'all', day: 1, slot: 'dawn', dueAt: table.now + HOUR }]);
  expect(table.tick(table.now + HOUR).view()).toMatchObject({ day: 1, dueAt: null });
});

test.each([
  [720, '2026-03-27T20:00Z'],
  [null, '2026-03-27T20:00Z'],
  [60, '2026-03-27T11:00Z'],
])(
  'W3.9 with %s minutes to answer, a Story before the day is answered at %s, as its card says',
  (promptMinutes, due) => {
    const table = timed({ promptMinutes }).do(TELL);
    expect(table.view(player(1)).prompts).toMatchObject([{ dueAt: at(due) }]);
    expect(table.tick(at(due) - 1).events('chose')).toHaveLength(0);
    expect(table.tick(at(due)).events('chose')).toHaveLength(1);
  },
);

test('W3.9 a deadline that passed during a draft does not answer what the draft asks', () => {
  const next = { start: { text: 'A door.', possibilities: [{ text: 'In.', outcome: { next: 'hall' } }] } };
  const happening = { ...TELL.happening, scenes: { ...next, hall: SCENE.start } };
  const table = timed({ publish: 'draft' }).do({ ...TELL, happening });
  table.answer({ kind: 'choose', index: 0 }, player(1)).tick(at('2026-03-27T22:00Z'));
  table.do({ type: 'publish' }).tick(table.now);
  expect(table.view(player(1))).toMatchObject({
    day: 1,
    dueAt: at('2026-03-28T20:00Z'),
    prompts: [{ dueAt: table.now + 12 * HOUR }],
  });
});

test('W3.8 after the clock jumps a year and is put right, the deadline is the next one again', () => {
  const table = timed();
  const { now } = table;
  expect(
    table
      .tick(now + YEAR)
      .tick(now)
      .view(),
  ).toMatchObject({ day: 2, dueAt: at('2026-03-27T20:00Z') });
});

test('W3.9 so is the time of a prompt that was opened, or a pause that was ended, in the wrong year', () => {
  const table = timed({ deadline: null, promptMinutes: 60 });
  const { now } = table;
  table
    .tick(now + YEAR)
    .do({ type: 'pause', paused: false })
    .do(TELL);
  expect(wastes.dueAt(table.tick(now).state)).toBe(now + HOUR);
  expect(table.tick(now + HOUR).events('chose')).toHaveLength(1);
});

test('W3.8 a clock that is only trimmed moves no deadline', () => {
  const table = timed({ now: at('2026-03-27T14:00:01Z') });
  expect(table.tick(at('2026-03-27T13:59:00Z')).view().dueAt).toBe(at('2026-03-28T20:00Z'));
});
