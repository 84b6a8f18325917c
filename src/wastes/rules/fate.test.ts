import { describe, expect, test } from 'vitest';
import { wastes } from '../game.ts';
import { countsOf } from '../model/inventory.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const spend = (use: string, more = {}) => ({
  type: 'spend-fate',
  wanderer: 'w1',
  use,
  text: 'So it was written.',
  ...more,
});
const dying = (face: number, more = {}) =>
  new Table({
    wanderers: [
      { states: { thirst: 4 }, items: { knife: 1 } },
      { at: [9, 9], items: { water: 9, 'dried-meat': 9 } },
    ],
    dice: { death: [face] },
    ...more,
  });

test('W10.1 a wanderer starts with three Fates, and only the Guide grants another', () => {
  const table = new Table();
  const deed = { type: 'happen', wanderers: ['w1'], happening: { kind: 'deed', deed: 'Gave the last water away.' } };
  expect([table.body().fate, table.refusal(deed, player(1)), table.do(deed).body().fate]).toEqual([3, 'forbidden', 4]);
});

test('W10.2 no text, no Fate spent', () => {
  const table = dying(1).begin();
  expect(table.refusal({ type: 'answer', prompt: table.prompt?.id, answer: { kind: 'fate', text: '  ' } })).toBe(
    'fate-needs-words W10.2',
  );
  expect(table.refusal({ type: 'set-standing', wanderer: 'w1', fate: { live: '' } })).toBe('fate-needs-words W10.2');
  expect(table.body().fate).toBe(3);
});

test('W10.3 use 2 buys an Action that a State bars, and is spent only if it does', () => {
  const hunt = (states: object, slot = 0) => {
    const actions = ['sleep', 'rest', 'sleep'].with(slot, {
      action: 'hunt',
      fate: 'Rage carries me.',
    } as never) as never;
    const table = new Table({ places: [OASIS], wanderers: [{ states }] }).day({ actions });
    return [table.did()[slot], table.body().fate];
  };
  expect([hunt({ cold: 3 }), hunt({}), hunt({ cold: 3 }, 2)]).toEqual([
    ['hunt', 2],
    ['hunt', 3],
    ['sleep', 3],
  ]);
  const options = new Table({ wanderers: [{ states: { cold: 3 } }] }).view().wanderers[0]?.options.actions;
  expect(options?.filter(({ fate }) => fate).map(({ action }) => action)).toEqual([
    'hunt',
    'build',
    'extract',
    'fight',
  ]);
});

describe('W10.3 use 3', () => {
  test('a new kind of item is paid for only when the Guide agrees', () => {
    const table = new Table().do(spend('invent'), player(1));
    const judge = (verdict: object) =>
      table.do({ type: 'judge-invention', invention: table.state.inventions[0]?.id, ...verdict });
    expect(wastes.waitingFor(table.state, { member: 'guide', role: 'gm', owner: true })).toEqual(['invention']);
    expect(judge({}).body().fate).toBe(3);
    table
      .do(spend('invent'))
      .do({ type: 'make', making: { part: 'items', id: 'kite', entry: { name: 'kite', weight: 5 } } });
    expect(judge({ item: 'kite' }).body()).toMatchObject({ fate: 2, items: [{ item: 'kite' }] });
  });

  test('with no Guide it is one of the rare recipes', () => {
    const table = new Table({ guided: false, wanderers: [{ items: { stone: 1 } }] });
    expect(table.refusal(spend('invent', { recipe: 'torch' }), player(1))).toBe('nothing-to-invent W10.3');
    expect(
      table
        .do(spend('invent', { recipe: 'lamp' }), player(1))
        .day({ actions: [{ craft: 'lamp' }] })
        .items(),
    ).toEqual({ lamp: 1 });
  });
});

describe('death', () => {
  test.each([1, 2])('W10.3 W10.4 use 7 is offered once a %i is seen, and pauses the day', (face) => {
    const table = dying(face).begin();
    expect(table.view(player(1))).toMatchObject({
      day: 1,
      hour: 'dusk',
      prompts: [{ kind: 'death', face, fate: true }],
    });
    expect(table.answer({ kind: 'fate', text: 'Rain.' }, player(1)).body()).toMatchObject({
      death: null,
      out: false,
      fate: 2,
    });
    expect(table.state.world.day).toBe(2);
  });

  test('W10.4 who dies on day D returns at the dawn of D+2, at their Shelter, well and with nothing', () => {
    const table = dying(1, { places: [{ at: [0, 0], shelter: true }] }).day({ leg: 'east' });
    expect(table.view(player(1)).wanderers[0]?.fate.rebirth).toBe(true);
    table.do(spend('rebirth'), player(1));
    expect(table.refusal(spend('rebirth'))).toBe('fate-not-now W10.4');
    expect(table.body().death?.returnsOn).toBe(3);
    expect(table.day().body()).toMatchObject({
      death: null,
      at: [0, 0],
      items: [],
      fate: 2,
      states: { thirst: 0, hunger: 0 },
    });
    expect(countsOf(table.site([1, 0]).ground)).toEqual({ knife: 1 });
  });

  test('W10.4 one who chooses late returns at the next dawn, and with no Shelter, where they began', () => {
    const table = dying(1).day({ leg: 'east' }).day().day().do(spend('rebirth')).day();
    expect(table.events('reborn')).toMatchObject([{ day: 5, at: [0, 0] }]);
  });

  test('W10.4 with no one else alive, the days until rebirth pass by themselves', () => {
    const table = new Table({ resolveWhenReady: true })
      .set({ type: 'life', wanderer: 'w1', alive: false })
      .do(spend('rebirth'));
    expect([table.state.world.day, table.body().death]).toEqual([3, null]);
  });

  test('the Guide may let days pass with everyone dead', () => {
    expect(new Table().set({ type: 'life', wanderer: 'w1', alive: false }).day().state.world.day).toBe(2);
  });

  test('the dead learn nothing more of the Place where they fell', () => {
    const table = new Table({ places: [{ at: [0, 0], shelter: true }], wanderers: [{}, {}] }).set({
      type: 'life',
      wanderer: 'w1',
      alive: false,
    });
    const before = table.view(player(1));
    table.set({ type: 'items', holder: { kind: 'store', at: [0, 0] }, item: 'water', count: 5 });
    expect(table.set({ type: 'state', wanderer: 'w2', state: 'wounds', stage: 1 }).view(player(1))).toEqual(before);
  });

  test('W10.1 with no Fate left, death is final', () => {
    const table = dying(1).set({ type: 'fate', wanderer: 'w1', fate: 0 }).begin();
    expect([table.events('prompt-opened'), table.refusal(spend('rebirth'))]).toEqual([[], 'no-fate W10.1']);
  });
});
