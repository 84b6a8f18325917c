import { describe, expect, test } from 'vitest';
import type { Viewer } from '../../game/people.ts';
import { countsOf } from '../model/inventory.ts';
import { GUIDE, OASIS, player, Table } from '../testing/table.ts';
import { Decision } from './decision.ts';

const drafting = () => new Table({ places: [OASIS], wanderers: [{}, {}], publish: 'draft' });
const posts = (table: Table, viewer: Viewer) =>
  table.journal(viewer).flatMap(({ event }) => (event.type === 'posted' ? [event] : []));
const texts = (table: Table, viewer = player(1)) => posts(table, viewer).map(({ text }) => text);
const known = (table: Table) => [table.view(player(1)), table.journal(player(1)), table.ask('pack', {}, player(1))];
const PUBLISH = { type: 'publish' };
const STORY = {
  type: 'happen',
  wanderers: ['w1'],
  happening: {
    kind: 'scenes',
    title: 'Fork',
    scenes: { start: { text: 'A fork.', possibilities: [{ text: 'On.', outcome: { text: 'A coin.' } }] } },
  },
};

test('a change to the world opens a draft without being asked to', () => {
  const table = drafting();
  const d = new Decision(table.state, table.context(GUIDE));
  d.emit('night-changed', 'all', null, { cold: true });
  expect(d.events.map(({ type }) => type)).toEqual(['draft-opened', 'night-changed']);
});

test('what a player or the Guide simply does between days opens none', () => {
  const table = drafting().set({ type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item: 'wood', count: 2 });
  table.do({ type: 'move-items', wanderer: 'w1', from: 'pack', to: 'w2', items: { wood: 1 } }, player(1));
  table.do(STORY).answer({ kind: 'say', text: 'I sing.' }, player(1)).answer({ kind: 'decline' });
  expect([table.events('draft-opened'), table.view(player(1)).prompts.length]).toEqual([[], 1]);
});

test.each([
  ['a painted name', { type: 'paint', places: [{ at: [0, 0], name: 'Hush' }] }],
  ["narration in a wanderer's voice", { type: 'write', wanderer: 'w1', text: 'Hush' }],
  ['a new item', { type: 'make', making: { part: 'items', id: 'hush', entry: { name: 'Hush', weight: 1 } } }],
  ['new numbers', { type: 'set-numbers', rules: { dailyThirst: 2 } }],
])('%s waits for the publishing of a draft', (_, command) => {
  const table = drafting().day();
  const before = known(table);
  expect(known(table.do(command))).toEqual(before);
  expect(JSON.stringify(known(table.do(PUBLISH)))).toMatch(/Hush|"dailyThirst":2/);
});

test('the answers given for the silent as a day begins are drafted too, and stay so if the day is taken back', () => {
  const table = drafting().do(STORY).day();
  const told = () => JSON.stringify(table.journal(player(1))).includes('A coin.');
  expect([told(), table.do({ type: 'take-back' }) && told(), table.do(PUBLISH) && told()]).toEqual([
    false,
    false,
    true,
  ]);
  expect(table.view(player(1)).day).toBe(1);
});

describe('W1.2 narration in a draft', () => {
  const narrated = () => drafting().day().do({ type: 'write', text: 'Dust.' });

  test('is marked as a draft only until it is published', () => {
    const table = narrated();
    expect([posts(table, GUIDE)[0]?.draft, table.view().desk?.narrated]).toEqual([true, 1]);
    table.do(PUBLISH);
    expect([GUIDE, player(1)].map((viewer) => posts(table, viewer).map(({ draft }) => draft))).toEqual([
      [undefined],
      [undefined],
    ]);
  });

  test("is a player's own to publish at once", () => {
    const table = drafting().day().do({ type: 'write', wanderer: 'w2', text: 'Waiting.' }, player(2));
    expect(texts(table)).toEqual(['Waiting.']);
  });

  test('is discarded with the result if the Guide says so, in any voice and even after being kept once', () => {
    const table = narrated().do({ type: 'take-back', narration: 'keep' }).day();
    table.do({ type: 'write', wanderer: 'w1', text: 'I fell.' }).do({ type: 'take-back', narration: 'discard' });
    table.day().do({ type: 'write', text: 'Rain.' }).do(PUBLISH);
    expect(texts(table)).toEqual(['Rain.']);
    const undone = table.journal().flatMap(({ event, undone }) => (event.type === 'posted' ? [undone] : []));
    expect(undone).toEqual([true, true, undefined]);
  });

  test.each(['draft', 'auto'])('if kept, is published with the new result, with publishing set to %s', (publish) => {
    const table = narrated().do({ type: 'take-back' }).do({ type: 'configure', settings: { publish } });
    expect(texts(table)).toEqual([]);
    if (table.day().state.draft) table.do(PUBLISH);
    expect(texts(table)).toEqual(['Dust.']);
    const written = table.log.find(({ event }) => event.type === 'posted');
    expect(table.events('published')).toMatchObject([{ from: written?.seq }]);
  });
});

describe('W1.3 a latecomer', () => {
  const outfit = { at: [2, 2], items: { wood: 5 }, states: { wounds: 1 }, fate: 7 };
  const admitted = (table: Table) =>
    table.do({ type: 'join', name: 'Late' }, player(3)).do({ type: 'admit', wanderer: 'w3', outfit });
  const outfitSeen = (table: Table) => {
    const { at, items, states, fate } = table.view(player(3)).wanderers[0]!.body;
    return { at, items: countsOf(items), states: { wounds: states.wounds }, fate };
  };

  test('admitted during a draft has their wanderer at once, and can order the next day', () => {
    const painting = { type: 'paint', places: [{ at: outfit.at, name: 'Hush' }] };
    const table = admitted(drafting().day().do(painting));
    expect(Object.values(table.view(player(3)).wanderers[0]!.nearby)).toMatchObject([{ at: outfit.at }]);
    expect(JSON.stringify(table.view(player(3)))).not.toContain('Hush');
    expect([outfitSeen(table), table.view(player(3)).day]).toEqual([outfit, 1]);
    table.do({ type: 'hand-in', wanderer: 'w3', day: 2, sheet: {} }, player(3));
    expect(outfitSeen(table.do(PUBLISH))).toEqual(outfit);
  });

  test('keeps their Outfit when the day is taken back, whether or not it was published', () => {
    for (const table of [drafting().day(), drafting().day().do(PUBLISH)])
      expect(outfitSeen(admitted(table).do({ type: 'take-back' }))).toEqual(outfit);
  });
});

describe('the day that a thing is filed under', () => {
  test('a draft begun by a Story is of the day of that Story', () => {
    const table = drafting().day().do(PUBLISH).do(STORY).answer({ kind: 'choose', index: 0 }, player(1));
    expect(table.view()).toMatchObject({ desk: { draftDay: 2 }, can: { takeBack: 1 } });
  });

  test("W1.4 an overruling in a day's draft is of that day, and one after publishing is of the next", () => {
    const wound = (stage: number) => ({ type: 'state', wanderer: 'w1', state: 'wounds', stage });
    const table = drafting().day();
    const from = table.log.length;
    table.set(wound(1));
    expect(table.log.slice(from)).toMatchObject([
      { chapter: 1, event: { type: 'overruled', slot: 'dusk' } },
      { chapter: 1, event: { type: 'state-changed' } },
    ]);
    expect(table.do(PUBLISH).set(wound(2)).log.at(-1)?.chapter).toBe(2);
  });

  test('what happens around the table does not tell how far a draft has got', () => {
    const table = drafting().day().do({ type: 'describe', wanderer: 'w1', about: 'Tall.' }, player(1));
    expect(table.journal(player(2)).at(-1)).toMatchObject({ chapter: 1, event: { day: 1, slot: 'dawn' } });
  });
});
