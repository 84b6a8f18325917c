import { describe, expect, it } from 'vitest';
import type { Flavors } from '../model/flavors.ts';
import { profileOf } from '../model/ingredient.ts';
import { ANNA, BORIS, battered, TestTable } from '../testing/table.ts';

const parts = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ name: `Part ${index}`, flavors: { savory: 2 } }));

describe('F3.1 an ingredient', () => {
  it('gives as many dice of each flavor as its strength', () => {
    expect(
      profileOf([
        { flavors: { sweet: 2, weird: 1 } },
        { flavors: { salty: 1, bitter: 2, sour: 3 } },
        { flavors: { sweet: 1, savory: 1 } },
      ]),
    ).toEqual([3, 1, 2, 3, 1, 1]);
  });

  it.each<Flavors>([{}, { sweet: 1, salty: 1, bitter: 1, sour: 1 }])(
    'has one to three flavors, unlike %o',
    (flavors) => {
      expect(new TestTable().try({ type: 'grant', ingredients: [{ name: 'X', flavors }] })).toMatchObject({
        code: 'bad-flavors',
        rule: 'F3.1',
      });
    },
  );
});

describe('F3.2 the carry limit', () => {
  it('is the highest trait, and never below 0', () => {
    const low = { agility: -1, strength: -2, finesse: -1, instinct: -1, presence: -1, knowledge: -1 };
    const table = new TestTable({
      characters: [
        { name: 'A', traits: { finesse: 1, knowledge: 4 } },
        { name: 'B', traits: low },
      ],
    });
    expect(table.view().characters.map(({ carryLimit }) => carryLimit)).toEqual([4, 0]);
    const ingredient = table.give({ sweet: 1 });
    expect(table.try({ type: 'pass-ingredient', ingredient, from: null, to: 'c2' })).toMatchObject({
      code: 'cannot-carry',
      rule: 'F3.2',
    });
  });
});

describe('F3.3 the spoils', () => {
  it('get what does not fit, which can be swapped for', () => {
    const table = new TestTable().do({ type: 'grant', to: 'c1', ingredients: parts(4) });
    expect([table.held('c1'), table.held(null)]).toEqual([['i4', 'i5', 'i6'], ['i7']]);
    table.do({ type: 'pass-ingredient', ingredient: 'i7', from: null, to: 'c1', swapFor: 'i4' }, ANNA);
    expect([table.held('c1'), table.held(null)]).toEqual([['i5', 'i6', 'i7'], ['i4']]);
  });

  it('go to the first of two who reach for them', () => {
    const table = new TestTable();
    const take = { type: 'pass-ingredient', ingredient: table.give({ sweet: 1 }), from: null } as const;
    table.do({ ...take, to: 'c1' }, ANNA);
    expect(table.try({ ...take, to: 'c2' }, BORIS)?.code).toBe('ingredient-gone');
  });

  it('let a player give, but not take from another’s bag or swap it away', () => {
    const table = new TestTable();
    const [mine, theirs] = [table.give({ sweet: 1 }, 'c1'), table.give({ sour: 1 }, 'c2')];
    expect(table.try({ type: 'pass-ingredient', ingredient: theirs, from: 'c2', to: 'c1' }, ANNA)?.code).toBe(
      'not-your-character',
    );
    const gift = { type: 'pass-ingredient', ingredient: mine, from: 'c1', to: 'c2' } as const;
    expect(table.try({ ...gift, swapFor: theirs }, ANNA)?.code).toBe('not-your-character');
    expect(table.do(gift, ANNA).held('c2')).toEqual([mine, theirs]);
  });

  it('take nothing from one whose limit falls, who then takes no more', () => {
    const table = new TestTable({ characters: [battered('Ива')] }).do({
      type: 'grant',
      to: 'c1',
      ingredients: parts(2),
    });
    table.do({ type: 'correct-character', character: 'c1', changes: { traits: { agility: 1 } } });
    table.give({ sweet: 1 }, 'c1');
    expect([table.held('c1').length, table.held(null).length]).toEqual([2, 1]);
  });

  it('are left behind only when the game master has seen them all', () => {
    const table = new TestTable();
    const [seen, late, carried] = [table.give({ sweet: 1 }), table.give({ sour: 1 }), table.give({ weird: 1 }, 'c1')];
    expect(table.try({ type: 'move-on', leaving: [seen] })).toMatchObject({ code: 'spoils-left', rule: 'F3.3' });
    table.do({ type: 'move-on', leaving: [seen, late, carried] });
    expect([table.held(null), table.held('c1')]).toEqual([[], [carried]]);
  });

  it('get the bag of a character who is removed', () => {
    const table = new TestTable();
    const ingredient = table.give({ sweet: 1 }, 'c3');
    expect(table.do({ type: 'remove-character', character: 'c3' }).held(null)).toEqual([ingredient]);
  });
});

describe('hunting', () => {
  it.each([
    [1, 1],
    [4, 1],
    [5, 2],
    [7, 2],
    [8, 3],
    [11, 3],
    [12, 4],
    [40, 4],
  ])('F4.1: %i maximum Hit Points yield %i', (hp, count) => {
    const table = new TestTable();
    const harvest = { type: 'harvest', creature: { name: 'Boar', hp } } as const;
    expect(table.try({ ...harvest, ingredients: parts(count + 1) })).toMatchObject({
      code: 'harvest-too-large',
      rule: 'F4.1',
    });
    expect(table.do({ ...harvest, ingredients: parts(count) }).held(null)).toHaveLength(count);
  });

  it('F4.2: the bestiary remembers a harvest, even when the creature is imported again', () => {
    const table = new TestTable().do({ type: 'harvest', creature: { name: 'Ёж', hp: 5 }, ingredients: parts(1) });
    table.do({ type: 'import', creatures: [{ name: 'еж', hp: 6, tier: 1 }] });
    expect(table.state.shelf.bestiary).toEqual([{ name: 'еж', hp: 6, tier: 1, harvest: parts(1) }]);
  });

  it('F4.2: hidden flavors show when the ingredient is taken', () => {
    const table = new TestTable().do({
      type: 'harvest',
      creature: { name: 'Boar', hp: 5 },
      ingredients: parts(2),
      hidden: true,
    });
    const flavorsFor = (viewer?: typeof ANNA) => table.view(viewer).portions.map(({ flavors }) => flavors);
    expect([flavorsFor(ANNA), flavorsFor()]).toEqual([
      [{}, {}],
      [{ savory: 2 }, { savory: 2 }],
    ]);
    table.do({ type: 'pass-ingredient', ingredient: 'i4', from: null, to: 'c2' }, BORIS);
    expect(flavorsFor(ANNA)).toEqual([{ savory: 2 }, {}]);
  });
});
