import { describe, expect, test } from 'vitest';
import type { Outfit } from '../../model/setup.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, Table } from '../../testing/table.ts';
import { degreeOf } from './exchange.ts';

const STRIKE = { kind: 'move', move: 'strike' };
const FATE = { kind: 'fate', text: 'By a hair.' };

/** A Battle at dawn, for one wanderer with no Fate unless the outfit gives some. */
function battle(foes: string[], dice: Record<string, number[]>, outfit: Outfit = {}) {
  const table = new Table({ places: [OASIS], wanderers: [{ fate: 0, ...outfit }], dice });
  return table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes } });
}

const taken = (table: Table) => table.events('foe-changed').at(-1)?.taken ?? 0;
const totals = (table: Table) =>
  table
    .events('round-fought')
    .at(-1)
    ?.swings.map(({ total }) => total);
const result = (table: Table) => table.events('battle-ended').at(-1)?.result;
const planned = (table: Table, slot: string) =>
  table.do({ type: 'plan', wanderer: 'w1', slot, happening: { kind: 'battle', foes: ['wolf'] } });
const WIN = { battle: [6, 1, 1], foe: [1] };

describe('what a Battle costs', () => {
  test('W8.1 it is Heavy, and replaces the Action of its slot, also for a companion', () => {
    const table = planned(new Table({ places: [OASIS], wanderers: [{}, {}], dice: WIN }), 'day');
    table.day({ actions: ['gather', 'gather', 'guard'] }, { actions: ['guard', 'extract'] });
    expect([table.did(), table.did('w2')]).toEqual([
      ['gather', 'fight', 'guard'],
      ['guard', 'fight', 'sleep'],
    ]);
    expect([table.states().fatigue, table.items('w2')]).toEqual([2, {}]);
  });

  test.each([
    ['sleep', 3, 0],
    ['rest', 4, 1],
  ] as const)('W8.1 W4.4 hunt, extract and a Battle in place of %s make Fatigue %i', (night, fatigue, deathDice) => {
    const table = new Table({ places: [OASIS], dice: { battle: [5, 5, 5], foe: [1, 1, 1] } });
    table.do({ type: 'plan', wanderer: 'w1', slot: 'night', happening: { kind: 'battle', foes: ['wolf'] } });
    expect(table.day({ actions: ['hunt', 'extract', night] }).did()).toEqual(['hunt', 'extract', 'fight']);
    expect(table.states()).toMatchObject({ fatigue, wounds: 0 });
    expect(table.events('death-die')).toHaveLength(deathDice);
  });

  test('W8.1 W2.5 nor is a day sleepless when the Battle wakes one who is out', () => {
    const dice = { battle: [5, 5, 5], foe: [1, 1, 1], death: [2] };
    const table = new Table({ places: [OASIS], wanderers: [{ states: { disease: 4 }, fate: 0 }], dice });
    table.day({ actions: ['gather'] }).set({ type: 'state', wanderer: 'w1', state: 'disease', stage: 0 });
    table.do({ type: 'plan', wanderer: 'w1', slot: 'morning', happening: { kind: 'battle', foes: ['wolf'] } });
    expect(table.day({ actions: ['guard', 'guard', 'guard'] }).did()).toEqual(['fight', 'guard', 'guard']);
    expect(table.events('acted', 2)[0]).toMatchObject({ deed: 'sleep', forced: 'out' });
    expect(table.states().fatigue).toBe(1);
  });

  test('W8.1 between days it takes the next Action', () => {
    expect(
      battle(['wolf'], WIN)
        .answer(STRIKE)
        .day({ actions: ['gather', 'gather'] })
        .did(),
    ).toEqual(['fight', 'gather', 'sleep']);
  });

  test("W8.1 W6.1 a hunt's Battle is that same Action, and yields only if won", () => {
    const hunt = (dice: object, move: string) =>
      new Table({ places: [OASIS], wanderers: [{ fate: 0 }], dice: { encounter: [6], ...dice } })
        .begin({ actions: ['hunt'] })
        .answer({ kind: 'accept' })
        .answer({ kind: 'move', move });
    const [won, fled] = [hunt(WIN, 'strike'), hunt({}, 'flee')];
    expect([won.did(), won.items()]).toEqual([['hunt', 'rest', 'sleep'], { bandage: 1, meat: 2 }]);
    expect([fled.did(), fled.items()]).toEqual([['hunt', 'rest', 'sleep'], {}]);
  });

  test("W8.1 a hunter's companions join if awake and willing", () => {
    const table = new Table({ places: [OASIS], wanderers: [{}, {}, {}, {}], dice: { encounter: [6] } });
    table.do({ type: 'set-standing', wanderer: 'w2', tactics: { join: false } });
    table.begin({ actions: ['gather'] }, { actions: ['gather'] }, { actions: ['sleep'] }, { actions: ['hunt'] });
    table.answer({ kind: 'accept' });
    expect(table.state.world.battles[0]?.fighters.map(({ id }) => id)).toEqual(['w4', 'w1']);
    expect(table.events('worked').map(({ wanderer }) => wanderer)).toEqual(['w4']);
  });

  test('W8.1 on a Leg it adds 1 Fatigue; winners arrive, and those who flee go back', () => {
    const leg = (move: string) =>
      planned(new Table({ wanderers: [{ fate: 0 }], dice: WIN }), 'morning')
        .begin({ leg: 'north' })
        .answer({ kind: 'move', move })
        .body();
    expect(leg('strike')).toMatchObject({ at: [0, 1], states: { fatigue: 1 } });
    expect(leg('flee')).toMatchObject({ at: [0, 0], states: { fatigue: 1 } });
  });

  test("W8.1 attacking a wanderer needs the Guide's consent", () => {
    const attack = () =>
      new Table({ wanderers: [{ fate: 0 }, { fate: 0 }], dice: { battle: [1, 5] } }).begin({
        actions: [{ fight: 'w2' }],
      });
    expect(
      attack().refusal({ type: 'answer', prompt: attack().prompt?.id, answer: { kind: 'accept' } }, player(1)),
    ).toBe('guide-only W1.1');
    expect(attack().answer({ kind: 'decline' }).failures()).toEqual(['no-consent W8.1']);
    expect(attack().answer({ kind: 'accept' }).do({ type: 'move-on' }).states('w2').wounds).toBe(2);
    expect(
      new Table({ guided: false, wanderers: [{}, {}] }).refusal({
        type: 'hand-in',
        wanderer: 'w1',
        sheet: { actions: [{ fight: 'w2' }] },
      }),
    ).toBe('no-consent W8.1');
  });
});

describe('a round', () => {
  test('W2.4 a 6 is rolled again, as often as it comes', () => {
    expect(totals(battle(['bear'], { battle: [6, 6, 2], foe: [6, 1] }).answer(STRIKE))).toEqual([14, 7]);
  });

  test('W8.2 W4.2 the weapon and the States are added, and a tie does nothing', () => {
    const table = battle(
      ['wolf'],
      { battle: [3], foe: [4] },
      { items: { axe: 1, knife: 1 }, states: { cold: 3 } },
    ).answer(STRIKE);
    expect([totals(table), taken(table), table.states().wounds]).toEqual([[4, 4], 0, 0]);
  });

  test('W8.2 foes get 1 for each other foe on the same fighter, who wounds only the one chosen', () => {
    const table = battle(['bear', 'bear', 'bear'], { battle: [5], foe: [1, 1, 1] }).answer({ ...STRIKE, target: 'f2' });
    expect(totals(table)).toEqual([5, 3, 3, 3]);
    expect(table.events('foe-changed')).toMatchObject([{ foe: 'f2', taken: 1 }]);
  });

  test("W8.2 a round waits for every fighter, and no one sees another's move", () => {
    const table = new Table({ wanderers: [{}, {}] }).do({
      type: 'happen',
      wanderers: ['w1'],
      happening: { kind: 'battle', foes: ['wolf', 'wolf'] },
    });
    table.answer({ kind: 'move', move: 'defend' }, player(1));
    expect(table.view(player(2)).battles[0]?.fighters.map(({ move }) => move)).toEqual([null, null]);
    expect(table.refusal({ type: 'answer', prompt: table.prompt?.id, answer: STRIKE }, player(1))).toBe(
      'not-your-wanderer W1.1',
    );
    expect(
      table
        .answer(STRIKE, player(2))
        .events('round-fought')[0]
        ?.swings.slice(2)
        .map(({ target }) => target),
    ).toEqual(['w1', 'w2']);
  });

  test('W8.3 the margin gives the degree, and only the deadly reach 4', () => {
    const margins = [1, 2, 3, 4, 5, 7, 8, 30];
    expect(margins.map((margin) => degreeOf(margin, true, TEST_PACK.rules))).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
    expect(margins.map((margin) => degreeOf(margin, false, TEST_PACK.rules))).toEqual([1, 1, 2, 2, 3, 3, 3, 3]);
  });

  test('W8.4 W4.1 Wounds at once become the degree, or one more than they were', () => {
    const table = battle(['wolf'], { battle: [1, 1], foe: [4, 2] });
    expect([table.answer(STRIKE).states().wounds, table.answer(STRIKE).states().wounds]).toEqual([2, 3]);
  });

  test('W8.4 a foe falls when its degrees reach its toughness, and leaves its loot', () => {
    const table = battle(['wolf'], { battle: [4, 2], foe: [1, 1] }).answer(STRIKE);
    expect(result(table)).toBeUndefined();
    expect([result(table.answer(STRIKE)), table.items()]).toEqual(['won', { bandage: 1 }]);
  });

  test('W8.4 Wounds at 4 call for the Death Die, and only a deadly foe strikes one who is out', () => {
    const down = (foe: string) =>
      battle([foe], { battle: [1, 1], foe: [2, 5], death: [3, 1] }, { states: { wounds: 3 } }).answer(STRIKE);
    expect([result(down('wolf')), down('wolf').body()]).toMatchObject(['lost', { out: true, death: null }]);
    expect(down('bear').body().death).toMatchObject({ cause: 'wounds' });
  });

  test('W8.5 defending adds 2 and wounds no one', () => {
    const table = battle(['wolf'], { battle: [5], foe: [1] }).answer({ kind: 'move', move: 'defend' });
    expect([totals(table), taken(table)]).toEqual([[7, 1], 0]);
  });

  test('W8.5 a throw gives up the weapon until the Battle ends, and risks no Wound in the first round', () => {
    const throwing = { kind: 'move', move: 'throw' };
    const table = battle(['wolf'], { battle: [1, 1, 6, 5], foe: [5, 3, 1] }, { items: { dart: 2 } });
    expect([table.answer(throwing).states().wounds, table.answer(throwing).states().wounds]).toEqual([0, 1]);
    expect(table.refusal({ type: 'answer', prompt: table.prompt?.id, answer: throwing })).toBe('nothing-to-throw W8.5');
    expect(table.answer(STRIKE).items().dart).toBe(2);
  });

  test("W8.5 a bola that hits takes 2 off the foe's next roll, and only that one", () => {
    const table = battle(['bear'], { battle: [5, 5, 5], foe: [4, 4, 4] }, { items: { bola: 1 } }).answer({
      kind: 'move',
      move: 'throw',
    });
    expect([totals(table.answer(STRIKE))?.[1], totals(table.answer(STRIKE))?.[1]]).toEqual([2, 4]);
  });

  test('W8.5 fleeing is Chance 4, and a failure is a Wound of degree 1', () => {
    const table = battle(['bear'], { flee: [3, 4], foe: [5, 5] }).answer({ kind: 'move', move: 'flee' });
    expect([table.states().wounds, table.rolls('battle')]).toEqual([1, []]);
    expect([result(table.answer({ kind: 'move', move: 'flee' })), table.states().wounds]).toEqual(['lost', 1]);
  });

  test('W8.6 standing tactics fight it out unasked, and flee at the Wounds that they name', () => {
    const table = new Table({ dice: { battle: [1, 1], foe: [2, 2], flee: [6] } });
    table.do({ type: 'set-standing', wanderer: 'w1', tactics: { auto: true, fleeAt: 2 } }, player(1));
    table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['wolf'] } });
    expect(table.events('move-chosen').map(({ move }) => move.move)).toEqual(['strike', 'strike', 'flee']);
    expect(table.events('prompt-opened')).toEqual([]);
  });

  test('W8.6 after 20 rounds the sides break off', () => {
    expect(battle(['wolf'], {}).day().events('battle-ended')).toMatchObject([{ result: 'broken-off', rounds: 20 }]);
  });
});

describe('traits', () => {
  const hit = { battle: [4], foe: [1] };
  const bitten = { battle: [1], foe: [2] };

  test('each changes the fight in its own way', () => {
    expect(battle(['ambush'], {}).events('move-chosen')[0]?.move).toEqual({ move: 'defend' });
    expect(battle(['venom'], bitten).answer(STRIKE).body().risk).toBe(2);
    expect(taken(battle(['armoured'], hit).answer(STRIKE))).toBe(1);
    expect(
      battle(['swift'], { flee: [4] })
        .answer({ kind: 'move', move: 'flee' })
        .states().wounds,
    ).toBe(1);
    expect(battle(['timid'], hit).answer(STRIKE).events('left-battle')).toMatchObject([{ exit: 'ran' }]);
    expect(
      battle(['thief'], bitten, { items: { roots: 1 } })
        .answer(STRIKE)
        .body(),
    ).toMatchObject({ items: [], states: { wounds: 0 } });
    expect(totals(battle(['frenzied'], hit).answer(STRIKE).answer(STRIKE))).toEqual([4, 6]);
    expect(totals(battle(['fire-shy'], {}, { items: { torch: 1 } }).answer(STRIKE))).toEqual([4, 2]);
  });
});

describe('Fate in Battle', () => {
  test('W10.3 W10.4 use 5 is offered after the roll, and adds 1 to the degree dealt', () => {
    const table = battle(['wolf'], { battle: [4], foe: [1] }, { fate: 1 }).answer(STRIKE);
    expect(table.view(player(1)).prompts).toMatchObject([
      { kind: 'blow', use: 'worsen', leaves: 2, leavesWithFate: 3, fate: true },
    ]);
    expect([result(table.answer(FATE, player(1))), table.body().fate]).toEqual(['won', 0]);
  });

  test('W10.4 use 5 takes 1 off the Wounds that the blow would leave', () => {
    const table = battle(['wolf'], { battle: [1], foe: [2] }, { fate: 1, states: { wounds: 3 } })
      .answer(STRIKE)
      .answer(FATE);
    expect([table.states().wounds, table.rolls('death')]).toEqual([3, []]);
  });

  test('W10.3 use 6 escapes at any moment, with no Wound, no Fatigue and no lost Action', () => {
    const table = planned(new Table({ places: [OASIS], dice: { battle: [1], foe: [5] } }), 'morning')
      .begin({ actions: ['gather'] })
      .answer(STRIKE);
    table.do({ type: 'spend-fate', wanderer: 'w1', use: 'escape', text: 'The ground gives way.' }, player(1));
    expect([table.did(), table.states().wounds, table.body().fate]).toEqual([['gather', 'rest', 'sleep'], 0, 2]);
    expect(table.refusal({ type: 'spend-fate', wanderer: 'w1', use: 'escape', text: 'Again.' })).toBe(
      'not-in-battle W10.3',
    );
  });

  test('W8.6 W10.2 standing orders spend Fate to live, with the words that they carry', () => {
    const table = new Table({
      wanderers: [{ states: { wounds: 3 } }],
      dice: { battle: [1, 1, 1], foe: [5, 5, 5], death: [1] },
    });
    table.do({
      type: 'set-standing',
      wanderer: 'w1',
      tactics: { auto: true, fleeAt: 4 },
      fate: { live: 'Not today.', escape: 'Into the fog.' },
    });
    table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['wolf'] } });
    expect(table.events('fate-spent')).toMatchObject([
      { use: 'ignore-death', text: 'Not today.' },
      { use: 'escape', text: 'Into the fog.' },
    ]);
  });
});

test('W1.4 the Guide may fell a foe or call a Battle off', () => {
  const felled = battle(['wolf'], {});
  expect(result(felled.set({ type: 'foe', battle: felled.state.world.battles[0]?.id, foe: 'f1', taken: 3 }))).toBe(
    'won',
  );
  const ended = battle(['wolf'], {});
  expect(
    ended.set({ type: 'battle', battle: ended.state.world.battles[0]?.id, result: 'broken-off' }).state.world,
  ).toMatchObject({ prompts: [], battles: [] });
});
