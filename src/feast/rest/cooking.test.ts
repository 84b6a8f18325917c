import { describe, expect, it } from 'vitest';
import type { RestLength } from '../model/state.ts';
import { cookbookOf } from '../table/cookbook.ts';
import { ANNA, BORIS, battered, TestTable } from '../testing/table.ts';

const resting = (length: RestLength = 'short') => new TestTable({ cooking: true }).rest(length);

it('cooks the worked example', () => {
  const table = resting('long').do({ type: 'import', recipes: [{ profile: [1, 2, 1, 0, 0, 1] }] });
  table.fill(['c1', 'c2'], { sweet: 1, salty: 2 }, { bitter: 1, weird: 1 }).roll(1, 2, 3, 7, 15);
  expect(table.pot).toMatchObject({ next: 'choose', tokens: 1 });
  expect(table.remove('token').roll(2, 5, 1, 5, 5).pot).toMatchObject({ pool: [1, 1, 0, 0, 0, 0], sets: [5] });
  expect(table.roll(3, 3).pot).toMatchObject({ next: 'done', rating: 8, cooks: [{ points: 10 }, { points: 10 }] });
});

describe('F6.1 the pot', () => {
  it('takes the cooks’ ingredients at the first roll, and gives anything back until then', () => {
    const table = resting();
    const [honey, root, salt] = [
      table.give({ sweet: 2 }, 'c1'),
      table.give({ bitter: 1 }, 'c1'),
      table.give({ salty: 1 }, 'c3'),
    ];
    table.do({ type: 'join-pot', characters: ['c1', 'c2'] }).do({ type: 'fill-pot', add: [honey, root] }, ANNA);
    expect(table.try({ type: 'fill-pot', add: [salt] })).toMatchObject({ code: 'not-a-cook', rule: 'F6.1' });
    expect(table.try({ type: 'fill-pot', remove: [root] }, BORIS)?.code).toBe('not-your-character');
    expect(table.try({ type: 'pass-ingredient', ingredient: root, from: 'c1', to: 'c2' })?.code).toBe(
      'ingredient-in-pot',
    );
    table.do({ type: 'fill-pot', remove: [root] }, ANNA).roll(1, 2);
    expect(table.held('c1')).toEqual([root]);
    expect(table.pot).toMatchObject({ profile: [2, 0, 0, 0, 0, 0], cooks: [{ character: 'c1' }, { character: 'c2' }] });
    expect(table.try({ type: 'fill-pot', add: [root] })?.code).toBe('pot-on-fire');
    expect(table.try({ type: 'choose-move', character: 'c2', slot: 0, move: null })?.code).toBe('move-resolved');
    expect(table.try({ type: 'end-rest', settle: true })?.code).toBe('pot-on-fire');
  });

  it('returns the ingredients of one who stops cooking, and of a pot that was never rolled', () => {
    const table = resting();
    const add = [table.give({ sweet: 2 }, 'c1'), table.give({ sour: 1 }, 'c2')];
    const inPot = () => table.view().portions.map((portion) => portion.inPot);
    table
      .do({ type: 'join-pot', characters: ['c1', 'c2'] })
      .do({ type: 'fill-pot', add })
      .make('c1', 0, 'repair');
    expect(inPot()).toEqual([false, true]);
    table.end();
    expect(inPot()).toEqual([false, false]);
  });

  it('holds 120 dice at most', () => {
    const table = resting().fill(['c1'], ...Array(13).fill({ sweet: 3, salty: 3, sour: 3 }), { weird: 3 });
    expect(table.try({ type: 'fill-pot', add: [table.give({ sweet: 1 })] })?.code).toBe('pool-too-large');
  });
});

describe('rolling', () => {
  it('F6.2: rolls every die, once for two cooks who tap together, and only for a cook', () => {
    const table = resting().fill(['c1', 'c3'], { sweet: 3, weird: 3 });
    const roll = { type: 'roll-pot', step: table.step } as const;
    expect(table.try(roll, BORIS)?.code).toBe('not-your-pot');
    expect(table.try({ ...roll, faces: [1, 2] })).toMatchObject({ code: 'pot-face-count', rule: 'F6.2' });
    expect(table.try({ ...roll, faces: [5, 1, 1, 1, 1, 1] })?.code).toBe('pot-bad-face');
    expect(table.do(roll, ANNA).try(roll)?.code).toBe('pot-moved-on');
    const rolled = table.events.filter(({ type }) => type === 'pot-rolled');
    expect(rolled.map(({ rolls }) => rolls!.map(({ sides }) => sides))).toEqual([[4, 4, 4, 20, 20, 20]]);
  });

  it('F6.3: records each matched number once, and again in a later roll', () => {
    const table = resting().fill(['c1'], { sweet: 3, salty: 3, weird: 1 }).roll(3, 3, 1, 3, 4, 2, 4);
    expect(table.pot).toMatchObject({ sets: [3, 4], pool: [1, 1, 0, 0, 0, 0], next: 'roll' });
    expect(table.roll(3, 3).pot.rating).toBe(10);
  });

  it('F6.4: removes the cooks’ choice of die after no match, and only then', () => {
    const table = resting().fill(['c1'], { sweet: 2, weird: 2 });
    const remove = (choice: 'd6' | 'd20' | 'token') => table.try({ type: 'remove-from-pot', step: table.step, choice });
    expect(remove('d20')).toMatchObject({ code: 'pot-needs-roll', rule: 'F6.4' });
    expect(table.roll(1, 2, 3, 4).try({ type: 'roll-pot', step: table.step })?.code).toBe('pot-needs-choice');
    expect([remove('d6')?.code, remove('token')?.code]).toEqual(['pot-no-such-die', 'pot-no-token']);
    table.do({ type: 'remove-from-pot', step: table.step, choice: 'd20', roll: true });
    expect(table.pot.lastRoll.map(({ sides }) => sides)).toEqual([4, 4, 20]);
  });

  it('F6.5: one die is no dish, and spends nothing', () => {
    const table = resting().fill(['c1'], { weird: 1 });
    expect(table.view().rest!.nextPot!.ready).toBe(false);
    expect(table.try({ type: 'roll-pot', step: table.step })).toMatchObject({ code: 'pot-too-few-dice', rule: 'F6.5' });
    expect(table.make('c1', 0, 'repair').held(null)).toHaveLength(1);
  });
});

describe('the meal', () => {
  const divide = (character: string, shares: object, pot = 1) =>
    ({ type: 'divide', character, pot, ...shares }) as const;

  it('F6.6: gives each cook the whole rating, loses what does not fit, and gives others nothing', () => {
    const table = resting().fill(['c1', 'c2'], { bitter: 2 }).roll(7, 7);
    expect(table.try(divide('c1', { hp: 4, stress: 4 }))).toMatchObject({ code: 'too-many-points', rule: 'F6.6' });
    table.do(divide('c1', { hp: 4, stress: 2, hope: 1 }), ANNA).do(divide('c2', { hope: 7 }), BORIS);
    expect([table.vitals('c1'), table.vitals('c2')]).toEqual([
      [4, 6, 8, 3],
      [8, 8, 8, 6],
    ]);
    expect(table.try(divide('c3', { hp: 1 }))).toMatchObject({ code: 'no-serving', rule: 'F6.6' });
  });

  it('F6.7: adds 2 points for a long-rest move, even to a rating of 0, and keeps them out of the Cookbook', () => {
    const table = new TestTable({
      cooking: true,
      characters: [battered('Ива', { longMoves: 1 }), battered('Брам')],
    }).rest('short');
    table.make('c1', 0, 'cook', { long: true }).fill(['c2'], { sweet: 2 }).roll(1, 2).remove('d4');
    expect(table.pot.cooks.map(({ points }) => points)).toEqual([2, 0]);
    expect(table.end().vitals('c1')).toEqual([6, 8, 8, 2]);
    expect(cookbookOf(table.state)[0]!.cookings[0]!.rating).toBe(0);
  });

  it('F6.8: makes a second pot of second Cook moves, and feeds nobody twice from one', () => {
    const table = resting()
      .make('c1', 0, 'cook')
      .make('c1', 1, 'cook')
      .make('c2', 1, 'cook')
      .fill(['c1'], { sweet: 2 })
      .roll(1, 1);
    expect(table.pot.cooks.map(({ character }) => character)).toEqual(['c1', 'c2']);
    expect(table.do(divide('c1', { hp: 1 })).try(divide('c1', { hp: 1 }))).toMatchObject({
      code: 'already-divided',
      rule: 'F6.8',
    });
    table.fill(['c3'], { salty: 2 }).roll(5, 5);
    expect(table.pot).toMatchObject({
      number: 2,
      profile: [0, 2, 0, 0, 0, 0],
      cooks: [{ character: 'c3' }, { character: 'c1' }],
    });
    expect(table.do(divide('c1', { hp: 5 }, 2)).vitals('c1')[0]).toBe(2);
  });

  it('is divided again when the game master corrects its rating', () => {
    const table = resting()
      .fill(['c1'], { sweet: 2 })
      .roll(4, 4)
      .do(divide('c1', { hp: 4 }))
      .do({ type: 'correct-pot', pot: 1, rating: 6 });
    expect(table.vitals('c1')[0]).toBe(8);
    expect(table.end().vitals('c1')[0]).toBe(2);
    expect(cookbookOf(table.state)[0]!.cookings[0]!.rating).toBe(6);
  });
});

describe('the Cookbook', () => {
  it('F7.1: gets a dish when it is done, in time for the second pot, with its name, cooks and every rating', () => {
    const table = resting().fill(['c1', 'c2'], { sweet: 2 }).roll(1, 2);
    const naming = { type: 'name-recipe', profile: [2, 0, 0, 0, 0, 0], name: 'Jam', method: 'Boil.' } as const;
    expect(table.try(naming)).toMatchObject({ code: 'no-such-recipe', rule: 'F7.1' });
    table.remove('d4').do(naming, ANNA).fill(['c1'], { sweet: 2 }).roll(4, 4).end().rest('long');
    expect(cookbookOf(table.state)).toMatchObject([
      {
        name: 'Jam',
        method: 'Boil.',
        cookings: [
          { rating: 0, tokens: 0, cooks: ['Ива', 'Брам'] },
          { rating: 4, tokens: 1, cooks: ['Ива'] },
        ],
      },
    ]);
    expect(cookbookOf(table.do({ type: 'forget-recipe', profile: naming.profile }).state)).toEqual([]);
  });

  it('F7.2: gives the tier in tokens for the same dice, whatever the ingredients', () => {
    const table = resting().do({ type: 'correct-table', tier: 3 }).fill(['c1'], { sweet: 2, sour: 1 }).roll(1, 1, 1);
    const next = () => table.view().rest!.nextPot!;
    table.fill(['c1'], { sweet: 1, sour: 1 });
    expect(next()).toMatchObject({ tokens: 0, recipe: null });
    table.fill(['c1'], { sweet: 1 });
    expect(next()).toMatchObject({ tokens: 3, recipe: '' });
  });

  it('F7.3: lets a token save a die, but not keep a pot going or outlive it', () => {
    const table = resting()
      .do({ type: 'correct-table', tier: 2 })
      .do({ type: 'import', recipes: [{ profile: [3, 0, 0, 0, 0, 0] }] });
    table.fill(['c1'], { sweet: 3 }).roll(1, 2, 3).remove('token');
    expect(table.pot).toMatchObject({ pool: [3, 0, 0, 0, 0, 0], tokens: 1 });
    expect(table.roll(2, 2, 3).pot).toMatchObject({ next: 'done', tokens: 0, rating: 2 });
    expect(table.fill(['c1'], { salty: 2 }).view().rest!.nextPot!.tokens).toBe(0);
  });
});
