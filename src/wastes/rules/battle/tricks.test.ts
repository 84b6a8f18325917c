import { describe, expect, test } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import type { ExchangeOdds } from '../../analysis/forecast/index.ts';
import { foesOf, pickFoes } from '../../day/guide/foes.ts';
import type { Outfit } from '../../model/setup.ts';
import { STANDARD_TERRAINS } from '../../ruleset/index.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, Table } from '../../testing/table.ts';

const { rat, jackal, crow, dog, bear } = standardPack().creatures;
const pack = {
  ...TEST_PACK,
  creatures: { ...TEST_PACK.creatures, rat, jackal, crow, dog, bear },
  structures: { ...TEST_PACK.structures, hut: { ...TEST_PACK.structures.hut, steps: 1, walls: true } },
};
const RATS = ['rat', 'rat', 'rat'];

const camp = (dice: Record<string, number[]>, outfit: Outfit = {}, tricks = 'on') =>
  new Table({ pack, options: { tricks }, places: [OASIS], wanderers: [{ fate: 0, ...outfit }], dice });
const attack = (table: Table, foes: string[]) =>
  table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes } });
const battle = (foes: string[], ...setup: Parameters<typeof camp>) => attack(camp(...setup), foes);
const play = (table: Table, ...moves: string[]) =>
  moves.reduce((next, move) => next.answer({ kind: 'move', move }), table);
const refusal = (table: Table, move: string) =>
  table.refusal({ type: 'answer', prompt: table.prompt?.id, answer: { kind: 'move', move } });
const exits = (table: Table) => table.events('left-battle').map(({ who, exit }) => `${who} ${exit}`);
const totals = (table: Table) => table.events('round-fought').map(({ swings }) => swings.map(({ total }) => total));
function odds(table: Table, move: string) {
  const answer = table.ask('battle-odds', { wanderer: 'w1', battle: table.state.world.battles[0]!.id }, player(1));
  return ((answer.ok ? answer.value : []) as ExchangeOdds[]).find((one) => one.move.move === move)!;
}

describe('W8.8', () => {
  test('dropped food is a sure way out, at the price of the greediest foe, up to half of it in spoiled meat', () => {
    const table = battle(['rat', 'bear'], { foe: [5, 5] }, { items: { 'dried-meat': 4, 'spoiled-meat': 3 } });
    expect(odds(table, 'bait')).toMatchObject({ flees: 1, wounded: 0 });
    play(table, 'bait');
    expect([exits(table), table.items(), table.states().wounds]).toEqual([
      ['w1 fled'],
      { 'dried-meat': 1, 'spoiled-meat': 1 },
      0,
    ]);
    expect(refusal(battle(RATS, {}, { items: { 'spoiled-meat': 9 } }), 'bait')).toBe('no-bait W8.8');
  });

  test.each([
    [
      { wood: 3, water: 3, knife: 1 },
      { water: 3, knife: 1 },
    ],
    [{}, {}],
  ])('a dash always gets away, for Fatigue and the heaviest bundle of %j', (items, left) => {
    const table = battle(['bear', 'venom'], { foe: [5, 5] }, { items });
    expect(odds(table, 'dash')).toMatchObject({ flees: 1, wounded: 0 });
    expect([exits(play(table, 'dash')), table.items(), table.states().wounds]).toEqual([['w1 fled'], left, 0]);
    expect(table.body().strains).toMatchObject([{ state: 'fatigue', by: 1, rule: 'W8.8' }]);
    expect(refusal(battle(['bear'], {}, { items }, 'off'), 'dash')).toBe('no-such-trick W8.8');
  });

  test('a dash at a spring costs something other than water', () => {
    const table = battle(['bear'], {}, { items: { water: 9, wood: 1 } });
    table.do({ type: 'paint', places: [{ at: [0, 0], water: true }] });
    expect(play(table, 'dash').items()).toEqual({ water: 9 });
  });

  test.each([
    ['on', 1],
    ['off', 3],
  ])('with tricks %s, three rats at their luckiest leave Wounds %i', (tricks, wounds) => {
    const table = battle(RATS, { battle: [1], foe: [2, 2, 2] }, {}, tricks);
    expect(odds(table, 'strike').crippled > 0).toBe(tricks === 'off');
    expect(play(table, 'strike').states().wounds).toBe(wounds);
  });

  test('a weak foe’s exploding die deals no more than its worst degree', () => {
    expect(play(battle(['jackal'], { battle: [1], foe: [6, 6, 1] }), 'strike').states().wounds).toBe(2);
  });

  test.each([
    ['felled', 'on', [5], ['throw'], 1],
    ['scared off', 'on', [1], ['throw'], 0],
    ['scared off', 'off', [1], ['throw'], 1],
    ['fled from', 'on', [1], ['throw', 'flee'], 0],
  ])('a spear thrown at a jackal that is %s, with tricks %s', (_, tricks, own, moves, left) => {
    const dice = { battle: own, foe: [moves.length > 1 ? 5 : 3], flee: [6] };
    const table = play(battle(['jackal'], dice, { items: { spear: 1 } }, tricks), ...moves);
    expect([table.state.world.battles, table.items().spear ?? 0]).toEqual([[], left]);
  });

  test('the odds tell a foe that only runs from one that falls, and a theft from a Wound', () => {
    const { hits, fells, scares = 0 } = odds(battle(['jackal'], {}), 'strike');
    expect([fells, scares > 0, scares < fells]).toEqual([hits, true, true]);
    expect(odds(battle(RATS, {}), 'strike').scares).toBeUndefined();
    const thief = (items: object) => odds(battle(['crow'], {}, { items }), 'strike');
    expect(thief({ meat: 1 })).toMatchObject({ wounded: 0, robbed: thief({}).wounded });
  });

  test('at home, settlers add to the Battle Die, two at most, and the store gives the bait', () => {
    const home = (settlers: number, tricks = 'on') => {
      const places = [{ ...OASIS, shelter: true }];
      const wanderers = [{ fate: 0, items: { meat: 1 } }];
      const table = new Table({ pack, options: { tricks }, places, wanderers, dice: { battle: [3], foe: [1, 1, 1] } });
      table.do({ type: 'move-items', wanderer: 'w1', from: 'pack', to: 'store', items: { meat: 1 } });
      for (let more = 0; more < settlers; more++)
        table.do({ type: 'add-settler', wanderer: 'w1', name: 'Ида', gender: 'feminine' });
      return attack(table, RATS);
    };
    const struck = [home(0), home(1), home(3), home(3, 'off')].map((table) => totals(play(table, 'strike'))[0]![0]);
    expect(struck).toEqual([3, 4, 5, 3]);
    expect(odds(home(2), 'strike').fells).toBeGreaterThan(odds(home(0), 'strike').fells);
    expect(exits(play(home(0), 'bait'))).toEqual(['w1 fled']);
  });

  test('a trick is refused without the means, against the wrong foe, and with the switch off', () => {
    const items = { meat: 2, torch: 1 };
    expect(refusal(battle(['bear'], {}, { items }), 'bait')).toBe('no-bait W8.8');
    expect(refusal(battle(RATS, {}), 'torch')).toBe('no-torch W8.8');
    expect(refusal(battle(['bear'], {}, { items }), 'torch')).toBe('no-such-trick W8.8');
    expect(refusal(battle(['rat', 'venom'], {}, { items }), 'bait')).toBe('no-such-trick W8.8');
    expect(refusal(battle(RATS, {}, { items }, 'off'), 'bait')).toBe('no-such-trick W8.8');
  });

  test('a torch is spent once, and drives off those who roll lower, with their loot', () => {
    const table = battle(RATS, { battle: [1, 5], foe: [1, 5, 2, 1] }, { items: { torch: 2 } });
    expect(exits(play(table, 'torch'))).toEqual(['f1 ran', 'f3 ran']);
    play(table, 'torch');
    expect([table.events('battle-ended')[0]?.result, table.items()]).toEqual(['won', { torch: 1 }]);
  });

  test('the odds of a torch are those of a defence by its light, which wins if it is the higher', () => {
    const torch = odds(battle(['rat'], {}, { items: { torch: 1 } }), 'torch');
    const lit = (items: object) => battle(['rat'], {}, { items: { lamp: 1, ...items } });
    // An axe adds as much as a defence does.
    expect([torch.routs, torch.wounded]).toEqual([
      odds(lit({ axe: 1 }), 'strike').hits,
      odds(lit({}), 'defend').wounded,
    ]);
  });

  test.each([
    ['on', 2],
    ['off', 0],
  ])('with tricks %s, a rat rolls %i against an unlit torch', (tricks, total) => {
    expect(totals(play(battle(['rat'], {}, { items: { torch: 1 } }, tricks), 'defend'))[0]?.[1]).toBe(total);
  });

  test.each([
    ['on', ['f1 fell', 'f2 ran', 'f3 ran']],
    ['off', ['f1 fell']],
  ])('with tricks %s, the fall of one rat ends in %j', (tricks, left) => {
    expect(exits(play(battle(RATS, { battle: [5] }, {}, tricks), 'strike'))).toEqual(left);
  });

  test('one Wound sends both dogs off', () => {
    expect(exits(play(battle(['dog', 'dog'], { battle: [4], foe: [1, 1] }), 'strike'))).toEqual(['f1 ran', 'f2 ran']);
  });

  test('only a defence that held opens the foe to the next strike', () => {
    const next = (foe: number, tricks = 'on') =>
      totals(play(battle(['wolf'], { battle: [1, 3], foe: [foe] }, {}, tricks), 'defend', 'strike'))[1]?.[0];
    expect([next(3), next(4), next(3, 'off')]).toEqual([5, 3, 3]);
  });

  test('each failed flight makes the next easier, and only the nearest foe can catch', () => {
    const table = battle(RATS, { flee: [2, 1], foe: [2, 5, 5, 5, 5, 5] });
    expect(play(table, 'flee').states().wounds).toBe(0);
    expect(odds(table, 'flee').flees).toBeCloseTo(5 / 6, 5);
    expect(play(table, 'flee').states().wounds).toBe(1);
    expect(odds(table, 'flee').flees).toBe(1);
  });

  test('to flee from one rat at Wounds 3 seldom calls for the Death Die', () => {
    const risk = (tricks: string) => odds(battle(['rat'], {}, { states: { wounds: 3 } }, tricks), 'flee').deathDie;
    expect(risk('off')).toBeCloseTo(4 / 6, 5);
    expect(risk('on')).toBeCloseTo((3 + 2 + 1 + 1) / 36, 5);
  });

  test.each([
    ['on', false],
    ['off', true],
  ])('with tricks %s, a sleeper in a hut is surprised: %s', (tricks, surprised) => {
    const table = camp({}, { items: { wood: 2 } }, tricks);
    table.do({ type: 'plan', wanderer: 'w1', slot: 'night', happening: { kind: 'battle', foes: ['ambush'] } });
    table.day({ actions: [{ build: 'hut' }, 'rest', 'sleep'] });
    expect(table.events('battle-began')[0]?.battle.fighters[0]?.surprised).toBe(surprised);
  });

  test.each([
    [{ move: 'strike', tricks: true }, 'torch'],
    [{ move: 'flee', tricks: true }, 'bait'],
    [{ move: 'flee' }, 'flee'],
  ])('standing tactics %j begin with %s', (tactics, move) => {
    const table = camp({}, { items: { torch: 1, meat: 1 } });
    attack(table.do({ type: 'set-standing', wanderer: 'w1', tactics: { ...tactics, auto: true } }), RATS);
    expect(table.events('round-fought')[0]?.swings[0]?.move).toBe(move);
  });

  test('the standard pack never has to send the same foe twice running', () => {
    const standard = standardPack();
    for (const terrain of STANDARD_TERRAINS) {
      for (const night of [false, true]) {
        for (const [last] of foesOf(terrain, night, 1, standard)) {
          for (const draw of [() => 1, (_: string, sides: number) => sides]) {
            const [foe = last] = pickFoes({ terrain } as never, night, 1, standard, draw, { lastFoe: last });
            expect(foe, terrain).not.toBe(last);
          }
        }
      }
    }
    expect(battle(RATS, {}).state.world.annals.w1?.lastFoe).toBe('rat');
  });
});
