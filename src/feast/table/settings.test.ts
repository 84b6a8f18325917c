import { describe, expect, it } from 'vitest';
import { ANNA, BORIS, TestTable } from '../testing/table.ts';
import { cookbookOf } from './cookbook.ts';

const rate = (table, rating) => ({ type: 'enter-rating', step: table.step, rating }) as const;
const points = (table) => table.pot.cooks.map((cook) => cook.points);

describe('F9.1 the table’s numbers', () => {
  it('set the long rest’s points and a recipe’s tokens by tier, from the next rest', () => {
    const table = new TestTable({ cooking: true }).do({ type: 'correct-table', tier: 2 }).rest('long');
    table.do({ type: 'set-numbers', longRestBonus: [3, 5, 7, 9], recipeTokens: 0 });
    expect(points(table.fill(['c1'], { sweet: 2 }).roll(1, 1))).toEqual([3]);
    expect(table.fill(['c2'], { sweet: 2 }).view().rest!.nextPot!.tokens).toBe(2);
    table.end().rest('long').fill(['c1'], { sweet: 2 }).roll(1, 1);
    expect([points(table), table.pot.startingTokens]).toEqual([[6], 0]);
  });

  it('set the carrying limit and the harvest', () => {
    const table = new TestTable();
    const limit = (base, amount) =>
      table.do({ type: 'set-numbers', carry: { base, amount } }).view().characters[0]!.carryLimit;
    expect([limit('trait', 2), limit('trait', -5), limit('fixed', 7)]).toEqual([5, 0, 7]);
    const harvest = {
      type: 'harvest',
      creature: { name: 'Rat', hp: 3 },
      ingredients: Array(3).fill({ name: '', flavors: { sweet: 1 } }),
    } as const;
    expect(table.try(harvest)?.code).toBe('harvest-too-large');
    expect(table.do({ type: 'set-numbers', harvestBands: [2, 3, 9] }).try(harvest)).toBeUndefined();
    expect(table.try({ type: 'set-numbers', harvestBands: [5, 4, 9] })?.code).toBe('bands-out-of-order');
    expect(table.try({ type: 'set-numbers', longRestBonus: 9 }, ANNA)?.code).toBe('forbidden');
  });
});

describe('F9.2 own sheets', () => {
  const own = () =>
    new TestTable({
      cooking: true,
      ownSheets: true,
      characters: [{ name: 'Ива', carry: 4, hope: 0 }, { name: 'Брам' }],
    });

  it('tell each cook their points, and wait for nobody to divide them', () => {
    const table = own().rest('long').fill(['c1', 'c2'], { sweet: 2 });
    table.do(rate(table, 9), ANNA);
    expect(table.events.at(-1)).toMatchObject({ type: 'points-told', servings: [{ points: 11 }, { points: 11 }] });
    expect(table.view().rest!.waitingOn).toEqual([]);
    expect(table.try({ type: 'end-rest' })).toBeUndefined();
  });

  it('let no track limit a forage or a division, and leave the tracks alone', () => {
    const table = own().do({ type: 'forage', character: 'c1' }).rest('short').fill(['c1'], { sweet: 2 }).roll(4, 4);
    table.do({ type: 'divide', character: 'c1', pot: 1, hp: 2, hope: 2 });
    expect(table.pot.cooks[0]!.taken).toEqual({ hp: 2, stress: 0, armor: 0, hope: 2 });
    expect([table.vitals('c1'), table.view().characters[0]!.room]).toEqual([[0, 0, 0, 0], 3]);
  });

  it('are switched between rests, and offer no move but Cook', () => {
    const table = own().rest('short');
    expect(table.view().rest!.resting[0]!.slots[0]!.offers).toEqual([{ kind: 'cook', length: 'short' }]);
    expect(table.try({ type: 'set-own-sheets', on: false })?.code).toBe('not-in-a-rest');
    expect(table.end().do({ type: 'set-own-sheets', on: false }).view().characters[0]!.forage).toBe('no-hope');
  });
});

describe('F9.3 a rating that is not rolled here', () => {
  it('is entered by a cook, once, and spends the ingredients and writes the recipe', () => {
    const table = new TestTable({ cooking: true }).rest('short').fill(['c1'], { sweet: 2 });
    const command = rate(table, 7);
    expect(table.try(command, BORIS)?.code).toBe('not-your-pot');
    expect(table.do(command, ANNA).try(command, ANNA)?.code).toBe('pot-moved-on');
    expect([table.held(null), cookbookOf(table.state)[0]!.cookings[0]!.rating]).toEqual([[], 7]);
    expect(table.end().vitals('c1')[0]).toBe(1);
  });

  it('does not replace the app’s roll, or uncover a hidden ingredient', () => {
    const table = new TestTable({ cooking: true }).rest('short').fill(['c1'], { weird: 2 }).roll(1, 2);
    expect(table.try(rate(table, 20), ANNA)?.code).toBe('pot-on-fire');
    table.undo().do({ type: 'grant', hidden: true, ingredients: [{ name: 'Odd', flavors: { sweet: 1 } }] });
    expect(table.do({ type: 'fill-pot', add: ['i5'] }).try(rate(table, 20), ANNA)?.code).toBe('flavors-hidden');
  });

  it('is the game master’s for a bought meal, which takes a move and writes no recipe', () => {
    const table = new TestTable({ cooking: true }).rest('long').fill(['c1', 'c3'], { sweet: 2 });
    const meal = () =>
      ({ type: 'serve-meal', step: table.step, characters: ['c1', 'c2'], rating: 4, name: 'Pie' }) as const;
    const first = meal();
    expect(table.try(first, ANNA)?.code).toBe('forbidden');
    expect(table.do(first).try(first)?.code).toBe('pot-moved-on');
    expect([points(table), table.pot.recipe.name, cookbookOf(table.state)]).toEqual([[6, 6], 'Pie', []]);
    expect(table.view().rest!.nextPot).toMatchObject({ cooks: [{ character: 'c3' }], ready: true });
    expect(table.do(meal()).try(meal())?.code).toBe('no-free-move');
  });
});

it('F1.1 the whole party’s tracks are set in one step, or not at all', () => {
  const table = new TestTable();
  const set = (hp) =>
    ({
      type: 'set-tracks',
      characters: [
        { character: 'c1', hp: 1, hope: 5 },
        { character: 'c2', hp },
      ],
    }) as const;
  expect([table.try(set(10))?.code, table.vitals('c1')]).toEqual(['track-out-of-range', [8, 8, 8, 2]]);
  expect([table.do(set(0)).vitals('c1'), table.vitals('c2')]).toEqual([
    [1, 8, 8, 5],
    [0, 8, 8, 2],
  ]);
  expect(table.undo().vitals('c1')).toEqual([8, 8, 8, 2]);
});
