import { describe, expect, test } from 'vitest';
import { THE_PUBLIC, type Viewer } from '../../game/people.ts';
import { GUIDE, OASIS, player, Table } from '../testing/table.ts';

const pair = (more = {}) => new Table({ places: [OASIS], wanderers: [{ items: { knife: 1 } }, {}], ...more });
const read = (table: Table, viewer: Viewer, from = 0) =>
  table.journal(viewer).flatMap(({ seq, event }) => (seq > from ? [event] : []));
const story = (possibility: object, more = {}) => ({
  kind: 'scenes',
  title: 'Whisper',
  scenes: { start: { text: 'A voice.', possibilities: [possibility, { text: 'Leave.', outcome: {} }] } },
  ...more,
});
const AMBUSH = story(
  { text: 'Fight.', outcome: { battle: ['wolf'], victory: { gain: { wood: 7 } } } },
  { private: true },
);
const WOLF = { kind: 'battle', foes: ['wolf'] };
const WINNING = { battle: [5, 5, 5, 5], foe: [1, 1, 1, 1] };
const happen = (happening: object, wanderers = ['w1']) => ({ type: 'happen', wanderers, happening });

function fightItOut(table: Table, afterEach = () => {}) {
  while (table.prompt) {
    table.answer(table.prompt.kind === 'move' ? { kind: 'move', move: 'strike' } : { kind: 'standing' }, player(1));
    afterEach();
  }
}

describe.each(['witnessed', 'open'])('with %s reports', (reports) => {
  test.each([
    ['a private Story that starts a Battle', AMBUSH],
    ['a private Battle', { ...WOLF, private: true }],
  ])('W1.5 of %s, a companion and the public learn nothing', (_, happening) => {
    const table = pair({ reports, dice: WINNING });
    const outside = () => [player(2), THE_PUBLIC].map((viewer) => [table.view(viewer), read(table, viewer)]);
    const before = outside();
    table.do(happen(happening));
    if (happening === AMBUSH) table.answer({ kind: 'choose', index: 0 }, player(1));
    expect(table.view(player(1)).battles).toMatchObject([{ private: true, fighters: [{ id: 'w1' }] }]);
    expect(outside()).toEqual(before);
    fightItOut(table, () => expect(outside()).toEqual(before));
    expect(read(table, player(1))).toContainEqual(expect.objectContaining({ type: 'battle-ended', result: 'won' }));
  });
});

test('W1.5 the Action that a private Battle cost, and the count of its dice, are private too', () => {
  const table = pair({ dice: WINNING }).do(happen({ ...WOLF, private: true }));
  fightItOut(table);
  table.do({ type: 'plan', wanderer: 'w1', slot: 'day', happening: WOLF }).day();
  const owed = (viewer: Viewer) => read(table, viewer).filter((event) => 'forced' in event && event.forced === 'owed');
  expect([owed(player(1)).length, owed(player(2)).length]).toEqual([1, 0]);
  const rolls = read(table, player(2)).flatMap((event) => event.rolls ?? []);
  expect(rolls.find(({ actor, purpose }) => actor === 'w1' && purpose === 'battle')?.counter).toBe(0);
  expect(table.state.world.annals.w1?.owesInPrivate).toBe(false);
});

test('W1.5 a companion sees the Wound and the Fatigue, but not what gave them', () => {
  const toil = story({ text: 'Dig.', action: 'heavy', outcome: { states: { wounds: 1 } } }, { private: true });
  const table = pair({ wanderers: [{ items: { compass: 1 } }, { items: { compass: 1 } }] });
  table.do({ type: 'plan', wanderer: 'w1', slot: 'night', happening: toil }).begin({ leg: 'north' }, { leg: 'north' });
  table.answer({ kind: 'choose', index: 0 }, player(1));
  const tiredByStory = (viewer: Viewer) => JSON.stringify(read(table, viewer)).includes('"cause":"story"');
  expect([tiredByStory(player(1)), tiredByStory(player(2))]).toEqual([true, false]);
  expect(table.view(player(2)).roster[0]?.sight?.states).toEqual({ ...table.states(), wounds: 1 });
});

test("W1.5 an escape, an overruling and the Guide's own creature stay inside a private Battle", () => {
  const table = pair().do({
    type: 'make',
    making: { part: 'creatures', id: 'worm', entry: { name: 'worm', toughness: 9 } },
  });
  const from = table.log.length;
  table.do(happen({ kind: 'battle', foes: ['worm'], private: true }));
  table.set({ type: 'foe', battle: table.state.world.battles[0]?.id, foe: 'f1', taken: 1 });
  table.set({ type: 'fate', wanderer: 'w1', fate: 5 });
  table.do({ type: 'spend-fate', wanderer: 'w1', use: 'escape', text: 'Gone.' }, player(1));
  expect(read(table, player(2), from)).toEqual([]);
  const knows = (viewer: Viewer) => JSON.stringify(table.ask('pack', {}, viewer)).includes('"worm"');
  expect([knows(player(1)), knows(player(2))]).toEqual([true, false]);
});

test('W1.5 the chronicle of an ended campaign keeps a private victory for the victor', () => {
  const table = pair({ dice: WINNING }).do(happen({ ...WOLF, private: true }));
  fightItOut(table);
  table.do({ type: 'end' });
  const tells = (viewer: Viewer) => JSON.stringify(table.ask('chronicle', {}, viewer)).includes('victory');
  expect([GUIDE, player(1), player(2)].map(tells)).toEqual([true, true, false]);
});

test.each([
  [{}, ['w1', 'w2']],
  [{ private: true }, ['w1']],
])('W8.1 the Guide is told beforehand whom a Battle %o draws in', (switches, fighters) => {
  const table = pair({ wanderers: [{}, {}, {}, { at: [4, 4] }] });
  table.do({ type: 'set-standing', wanderer: 'w3', tactics: { join: false } });
  expect(table.ask('drawn-in', { wanderers: ['w1'], ...switches })).toEqual({ ok: true, value: fighters });
  const planned = table.ask('drawn-in', { wanderers: ['w1'], planned: true, ...switches });
  expect(planned).toEqual({ ok: true, value: 'private' in switches ? ['w1'] : ['w1', 'w2', 'w3'] });
  table.do(happen({ ...WOLF, ...switches }));
  expect(table.state.world.battles[0]?.fighters.map(({ id }) => id)).toEqual(fighters);
  expect(table.ask('drawn-in', { wanderers: ['w9'] })).toMatchObject({ refusal: { code: 'unknown-wanderer' } });
});

test.each([
  ['in another Place', [5, 5], 'm2', false],
  ['in the same Place', [0, 0], 'm2', true],
  ['whose player plays the living one too', [5, 5], 'm1', true],
])('W1.5 with a dead wanderer %s, whether a Story is told to all', (_, at, member, told) => {
  const table = pair({ wanderers: [{}, { at }] }).do({ type: 'assign', wanderer: 'w2', member });
  table.set({ type: 'life', wanderer: 'w2', alive: false });
  const from = table.log.length;
  table.do(happen(story({ text: 'Listen.', outcome: { text: 'Hush.' } }))).answer({ kind: 'choose', index: 0 });
  table.do(happen(WOLF));
  const types = read(table, player(2), from).map(({ type }) => type);
  expect(types).toEqual(told ? ['scene-shown', 'chose', 'told', 'battle-began'] : []);
});
