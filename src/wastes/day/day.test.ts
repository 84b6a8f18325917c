import { describe, expect, test } from 'vitest';
import { wastes } from '../game.ts';
import { countsOf } from '../model/inventory.ts';
import { GUIDE, OASIS, player, Table } from '../testing/table.ts';

const carrying = (items: Record<string, number>) => new Table({ places: [OASIS], wanderers: [{ items }] });
const pair = (more = {}) => new Table({ places: [OASIS], wanderers: [{}, {}], ...more });

test('the three days of the sample end as written', () => {
  const table = new Table({
    places: [{ at: [0, 0], terrain: 'slopes', water: true, cold: true }],
    wanderers: [{ items: { 'damp-wood': 3, knife: 1, meat: 2, 'dried-meat': 1, water: 2, compass: 1 } }],
    dice: { kindle: [2, 5], disease: [6] },
  });
  expect(table.day({ actions: ['hunt', { kindle: 2 }, 'sleep'], eat: ['meat'] }).states()).toMatchObject({
    cold: 1,
    disease: 1,
    fatigue: 0,
  });
  expect(table.day({ actions: [{ kindle: 2 }, 'rest', 'gather'], eat: ['meat'] }).states()).toMatchObject({
    fatigue: 1,
    cold: 0,
    disease: 1,
  });
  expect(table.fires()).toEqual(['out', 'blazing', 'burning']);
  expect(table.day({ leg: 'north' }).body()).toMatchObject({
    at: [0, 1],
    states: { fatigue: 2, thirst: 0, hunger: 0 },
  });
  expect(table.items()).toEqual({ 'damp-wood': 1, knife: 1, compass: 1 });
});

describe('orders', () => {
  test('W3.1 missing Actions are Rest, and Sleep at night', () => {
    expect(
      carrying({})
        .day({ actions: ['gather'] })
        .did(),
    ).toEqual(['gather', 'rest', 'sleep']);
  });

  test.each([
    [{ actions: ['rest', 'rest', 'rest', 'rest'] }, 'too-many-actions W3.1'],
    [{ leg: 'north', actions: ['rest'] }, 'leg-and-actions W7.2'],
    [{ double: true }, 'double-without-leg W7.4'],
    [{ leg: 'north', fire: { day: 1 } }, 'camp-fire-at-night W7.2'],
    [{ actions: ['rest', 'rest', { sortie: 'east' }] }, 'sortie-at-night W7.9'],
    [{ actions: ['travel'] }, 'needs-direction W7.1'],
    [{ actions: [{ craft: 'constructor' }] }, 'unknown W6.2'],
    [{ actions: [{ build: '__proto__' }] }, 'unknown W6.2'],
    [{ actions: [{ treat: 'w9' }] }, 'unknown-wanderer W6.3'],
    [{ actions: [{ fight: 'w1' }] }, 'bad-target W8.1'],
    [{ actions: [{ action: 'hunt', fate: ' ' }] }, 'fate-needs-words W10.2'],
    [{ eat: ['stone'] }, 'not-food W3.6'],
    [{ eat: ['toString'] }, 'unknown W3.6'],
    [{ settlers: [{ action: 'sleep' }] }, 'settler-cannot W6.5'],
  ])('W3.7 %j can never be legal, and changes nothing', (sheet, why) => {
    const table = carrying({});
    const before = table.state;
    expect(table.refusal({ type: 'hand-in', wanderer: 'w1', sheet })).toBe(why);
    expect(table.refusal({ type: 'set-standing', wanderer: 'w1', sheet })).toBe(why);
    expect(table.state).toBe(before);
  });

  test('W3.7 what is not possible when its time comes is Rest, or Sleep at night, and the report says why', () => {
    const table = carrying({ wood: 1 }).day({ actions: [{ craft: 'torch' }, { craft: 'torch' }, { build: 'hut' }] });
    expect(table.did()).toEqual(['craft', 'rest', 'sleep']);
    expect(table.failures()).toEqual(['lacks W6.2', 'lacks W6.2']);
    expect(table.items()).toEqual({ torch: 2 });
  });

  test('a sheet written for a day that has passed is refused', () => {
    expect(carrying({}).day({}).refusal({ type: 'hand-in', wanderer: 'w1', day: 1, sheet: {} })).toBe('wrong-day W3.8');
  });
});

describe('light', () => {
  const night = (table: Table, fire = {}) => table.day({ actions: ['sleep', 'rest', 'gather'], fire }).did()[2];

  test('W3.4 night work needs a fire that burns, and embers will not do', () => {
    expect(night(carrying({ wood: 1, knife: 1 }), { night: 1 })).toBe('gather');
    const embers = carrying({ wood: 1, knife: 1 });
    expect(night(embers, { day: 1 })).toBe('sleep');
    expect(embers.failures()).toEqual(['no-light W3.4']);
  });

  test('W3.4 one Action uses up a torch, unless there is other light', () => {
    const [torch, lamp] = [carrying({ torch: 2 }), carrying({ torch: 2, lamp: 1 })];
    expect([night(torch), night(lamp)]).toEqual(['gather', 'gather']);
    expect([torch.items().torch, lamp.items().torch]).toEqual([1, 2]);
  });

  test('W3.4 the view bars night work that the fire will not last for, and never a Calm Action or kindling', () => {
    const table = carrying({ wood: 1 }).set({ type: 'fire', at: [0, 0], wood: 2 });
    const dark = table
      .view(player(1))
      .wanderers[0]?.options.actions.filter(({ bars }) => bars.night?.code !== 'no-light');
    expect(dark?.map(({ action }) => action)).toEqual(['sleep', 'rest', 'guard', 'kindle']);
  });
});

describe('handling things', () => {
  const move = (from: string, to: string, count = 1, wanderer = 'w1') => ({
    type: 'move-items',
    wanderer,
    from,
    to,
    items: { wood: count },
  });

  test('W3.3 giving, dropping and taking cost no Action', () => {
    const table = pair({ wanderers: [{ items: { wood: 3 } }, {}] })
      .do(move('pack', 'w2'))
      .do(move('pack', 'ground', 2))
      .do(move('ground', 'pack', 1, 'w2'));
    expect([table.items(), table.items('w2'), countsOf(table.site().ground)]).toEqual([{}, { wood: 2 }, { wood: 1 }]);
    expect(table.day({ actions: ['guard', 'guard', 'guard'] }).did()).toEqual(['guard', 'guard', 'guard']);
  });

  test('W3.3 only what there is, and only to what is here', () => {
    const table = pair({ wanderers: [{ items: { wood: 1 } }, { at: [1, 0] }] });
    const refusals = [move('pack', 'ground', 2), move('pack', 'w2'), move('pack', 'store'), move('pack', 'w1')].map(
      (command) => table.refusal(command),
    );
    expect(refusals).toEqual(['lacks W3.3', 'not-here W3.3', 'not-at-shelter W5.5', 'same-holder W3.3']);
  });
});

describe('the calendar', () => {
  test('W3.8 the day resolves when the last order is in', () => {
    const table = pair({ resolveWhenReady: true }).order({});
    expect(table.view().roster.map(({ awaited }) => awaited)).toEqual([false, true]);
    expect(table.order(null, {}).state.world.day).toBe(2);
  });

  test('W3.8 a silent wanderer follows standing orders, and no one waits for an absent one', () => {
    const table = pair({ resolveWhenReady: true });
    table.do({ type: 'set-standing', wanderer: 'w2', sheet: { actions: ['gather'] } }, player(2));
    table.do({ type: 'set-absence', wanderer: 'w2', absent: true }, player(2)).order({});
    expect(table.did('w2')).toEqual(['gather', 'rest', 'sleep']);
    expect(table.do({ type: 'set-absence', wanderer: 'w1', absent: true }).state.world.day).toBe(2);
  });

  test('W3.8 an absent wanderer fights by their tactics unasked, but is asked about their death', () => {
    const table = pair({ wanderers: [{ states: { wounds: 3 } }], dice: { flee: [1], death: [1] } });
    table.do({ type: 'set-absence', wanderer: 'w1', absent: true });
    table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['wolf'] } });
    expect(table.state.world.prompts).toMatchObject([{ kind: 'death' }]);
  });

  test('W3.8 one whose player has left is absent, and one whose player hands in is back', () => {
    const table = pair({ resolveWhenReady: true }).order({});
    const { players } = table;
    table.players = players.filter(({ id }) => id !== 'm2');
    expect(table.tick(1).view()).toMatchObject({ day: 2, roster: [{ absent: false }, { absent: true }] });
    table.players = players;
    expect(table.do({ type: 'hand-in', wanderer: 'w2', sheet: {} }, player(2)).view().roster[1]?.absent).toBe(false);
  });

  test('W3.8 the Guide is told when only their word is missing', () => {
    const table = pair().order({});
    const waits = () => wastes.waitingFor(table.state, GUIDE);
    expect([waits(), table.order(null, {}) && waits()]).toEqual([[], ['resolve']]);
  });

  test('W3.8 only the Guide shields, and then nothing changes', () => {
    const table = new Table({ wanderers: [{}, { items: { meat: 1 }, states: { fatigue: 2 } }] });
    const shield = { type: 'set-absence', wanderer: 'w2', absent: true, shielded: true };
    expect(table.refusal(shield, player(2))).toBe('guide-only W1.1');
    const before = table.do(shield).body('w2');
    expect(table.day().day().day().body('w2')).toBe(before);
  });

  test('W3.8 one who joins late shares the calendar', () => {
    const table = carrying({})
      .day()
      .day()
      .do({ type: 'join', name: 'Late', outfit: { items: { meat: 1 } } });
    expect(table.body('w2')).toMatchObject({ began: { day: 3 }, items: [{ got: 3 }] });
  });

  test('W3.9 the roster order turns by one each day, and decides who gets the last of the store', () => {
    const table = new Table({ places: [{ at: [0, 0], shelter: true }], wanderers: [{}, {}, {}] });
    for (let day = 0; day < 3; day++)
      table.set({ type: 'items', holder: { kind: 'store', at: [0, 0] }, item: 'water', count: 1 }).day();
    expect(
      table
        .events('meal')
        .filter(({ water }) => water > 0)
        .map(({ wanderer }) => wanderer),
    ).toEqual(['w1', 'w2', 'w3']);
  });

  test("W3.9 a slot's fires are lit before anyone acts in it", () => {
    const table = pair({ wanderers: [{}, { items: { wood: 1, knife: 1 } }] });
    expect(table.day({ actions: ['sleep', 'rest', 'gather'] }, { fire: { night: 1 } }).did()[2]).toBe('gather');
  });

  test("W3.9 while one wanderer's Battle waits, another writes and hands in for tomorrow", () => {
    const table = pair({ wanderers: [{}, { at: [5, 5] }] });
    table.do({ type: 'plan', wanderer: 'w1', slot: 'day', happening: { kind: 'battle', foes: ['wolf'] } }).begin();
    table.do({ type: 'write', wanderer: 'w2', text: 'Quiet here.' }, player(2));
    table.do({ type: 'hand-in', wanderer: 'w2', day: 2, sheet: { actions: ['scout'] } }, player(2));
    expect(table.view(player(2))).toMatchObject({ phase: 'resolving', orderDay: 2, prompts: [], battles: [] });
    expect(table.day().day().did('w2')[0]).toBe('scout');
  });
});
