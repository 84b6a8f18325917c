import { describe, expect, it } from 'vitest';
import { feast } from '../game.ts';
import type { MoveKind } from '../model/state.ts';
import { ANNA, BORIS, battered, TestTable } from '../testing/table.ts';

const choose = (slot: number, kind: MoveKind, more = {}) =>
  ({ type: 'choose-move', character: 'c1', slot, move: { kind, ...more } }) as const;
const offers = (table: TestTable, slot = 0) =>
  table.view(ANNA).rest!.resting[0]!.slots[slot]!.offers.map(({ kind, length }) => `${length} ${kind}`);

describe('F1.3 moves', () => {
  it('are two, may be the same, and can be changed until they are made', () => {
    const table = new TestTable().rest('short').do(choose(0, 'prepare'), ANNA).do(choose(0, 'tend'), ANNA);
    table.do({ type: 'resolve-move', character: 'c1', slot: 0, face: 1 }, ANNA).make('c1', 1, 'tend', { face: 2 });
    expect(table.vitals('c1')).toEqual([3, 8, 8, 2]);
    expect(table.try(choose(0, 'repair'))).toMatchObject({ code: 'move-resolved', rule: 'F1.3' });
    expect(table.try({ type: 'resolve-move', character: 'c1', slot: 0 })?.code).toBe('move-resolved');
    expect(table.try(choose(2, 'repair'))).toMatchObject({ code: 'no-such-move', rule: 'F1.3' });
    expect([ANNA, BORIS].map((viewer) => feast.waitingFor(table.state, viewer))).toEqual([[], ['rest']]);
  });

  it('may be three, with one of them a long-rest move in a short rest', () => {
    const table = new TestTable({ characters: [battered('Ива', { moves: 3, longMoves: 1 })] }).rest('short');
    expect(offers(table)).toContain('long project');
    table.make('c1', 0, 'tend', { long: true }).make('c1', 2, 'clear-stress', { face: 4 });
    expect(table.vitals('c1')).toEqual([0, 3, 8, 2]);
    expect(offers(table, 1)).toEqual(['short tend', 'short clear-stress', 'short repair', 'short prepare']);
    expect(table.try(choose(1, 'repair', { long: true }))).toMatchObject({
      code: 'move-needs-long-rest',
      rule: 'F1.3',
    });
  });

  it('keep a rest from ending until they are made, or settled', () => {
    const table = new TestTable().rest('long').do(choose(0, 'tend'));
    expect(table.try({ type: 'end-rest' })?.code).toBe('rest-unfinished');
    expect(table.end().vitals('c1')).toEqual([0, 8, 8, 2]);
  });

  it('are not for those who are away', () => {
    const table = new TestTable().rest('long').do(choose(0, 'tend', { target: 'c2' }));
    table.do({ type: 'correct-character', character: 'c2', changes: { away: true } });
    expect(table.state.table.rest!.moves).toEqual([]);
    expect(table.try({ ...choose(0, 'tend'), character: 'c2' })?.code).toBe('character-away');
    expect(table.end(1).view().fear).toBe(3);
  });
});

describe('F1.4 a short rest', () => {
  it('clears 1d4 + tier: wounds and armor for anyone, Stress for oneself', () => {
    const table = new TestTable().do({ type: 'correct-table', tier: 3 }).rest('short');
    table
      .make('c1', 0, 'tend', { target: 'c2', face: 4 })
      .make('c1', 1, 'repair', { target: 'c2', face: 1 })
      .make('c2', 0, 'clear-stress', { face: 2 });
    expect([table.vitals('c1'), table.vitals('c2')]).toEqual([
      [8, 8, 8, 2],
      [1, 3, 4, 2],
    ]);
    expect(table.try({ ...choose(0, 'clear-stress', { target: 'c1' }), character: 'c3' })).toMatchObject({
      code: 'move-is-personal',
      rule: 'F1.4',
    });
    expect(table.try({ ...choose(0, 'tend'), character: 'c3', resolve: true, face: 5 })?.code).toBe('bad-face');
  });

  it('gives 1 Hope for preparing alone and 2 each together, whoever is first', () => {
    const table = new TestTable().rest('short');
    const hopes = () => ['c1', 'c2', 'c3'].map((id) => table.vitals(id)[3]);
    table.make('c1', 0, 'prepare');
    expect(hopes()).toEqual([3, 2, 2]);
    table.make('c1', 1, 'prepare');
    expect(hopes()).toEqual([4, 2, 2]);
    table.make('c2', 1, 'prepare').make('c3', 0, 'prepare');
    expect(hopes()).toEqual([5, 4, 4]);
  });
});

describe('F1.5 a long rest', () => {
  it('clears everything, and alone offers a project', () => {
    const table = new TestTable()
      .rest('long')
      .make('c1', 0, 'tend')
      .make('c1', 1, 'clear-stress')
      .make('c2', 0, 'repair', { target: 'c1' });
    table.make('c2', 1, 'project').make('c3', 0, 'prepare');
    expect([table.vitals('c1'), table.vitals('c3')]).toEqual([
      [0, 0, 0, 2],
      [8, 8, 8, 3],
    ]);
    expect(table.end().rest('short').try(choose(0, 'project'))).toMatchObject({
      code: 'move-needs-long-rest',
      rule: 'F1.5',
    });
  });
});

describe('F1.6 Fear', () => {
  it('is 1d4, and one more for each character in a long rest, up to 12', () => {
    const table = new TestTable();
    expect(table.rest('short').end(3).view().fear).toBe(3);
    expect(table.rest('long').end(4).view().fear).toBe(10);
    expect(table.rest('long').end(1).view().fear).toBe(12);
  });
});

describe('F1.7', () => {
  it('wants a long rest after three short ones, unless that is waived', () => {
    const table = new TestTable().rest('short').end().rest('short').end().rest('short').end();
    expect(table.try({ type: 'begin-rest', length: 'short' })).toMatchObject({ code: 'long-rest-due', rule: 'F1.7' });
    expect(table.do({ type: 'begin-rest', length: 'short', waive: true }).end().view().longRestDue).toBe(true);
    expect(table.rest('long').end().view()).toMatchObject({ shortRests: 0, longRestDue: false });
  });

  it('takes back all that an interrupted short rest gave, and nothing that was spent', () => {
    const table = new TestTable({ cooking: true }).rest('short').do({ type: 'forage', character: 'c1' });
    table
      .make('c1', 1, 'repair')
      .fill(['c1'], { sweet: 2 })
      .roll(4, 4)
      .do({ type: 'divide', character: 'c1', pot: 1, hp: 2, hope: 2 });
    table.fill(['c2'], { salty: 2 }).roll(1, 2).do({ type: 'interrupt-rest', length: 'short' });
    expect(table.vitals('c1')).toEqual([8, 8, 8, 1]);
    expect(table.view()).toMatchObject({ rest: null, fear: 0, shortRests: 0, portions: [{ holder: 'c1' }] });
  });

  it('makes an interrupted long rest a short one, once', () => {
    const table = new TestTable().rest('long').make('c1', 0, 'tend').make('c1', 1, 'project').make('c2', 0, 'prepare');
    table.do({ type: 'interrupt-rest', length: 'long' });
    expect(table.try({ type: 'interrupt-rest', length: 'long' })?.code).toBe('rest-changed');
    expect(table.view().rest!.resting[0]!.slots.map(({ move }) => move?.kind)).toEqual(['tend', undefined]);
    table.do({ type: 'resolve-move', character: 'c1', slot: 0, face: 2 }).end(2);
    expect([table.vitals('c1'), table.vitals('c2')]).toEqual([
      [5, 8, 8, 2],
      [8, 8, 8, 3],
    ]);
    expect(table.view()).toMatchObject({ fear: 2, shortRests: 1 });
  });

  it('takes the long rest’s 2 points from an interrupted meal, except for one who may have them in a short rest', () => {
    const table = new TestTable({ cooking: true, characters: [battered('Ива'), battered('Брам', { longMoves: 1 })] });
    table.rest('long').fill(['c1', 'c2'], { sweet: 2 }).roll(3, 3);
    for (const character of ['c1', 'c2']) table.do({ type: 'divide', character, pot: 1, hp: 5 });
    table.do({ type: 'interrupt-rest', length: 'long' }).end();
    expect([table.vitals('c1')[0], table.vitals('c2')[0]]).toEqual([5, 3]);
  });
});

describe('the switch to cooking', () => {
  it('F2.1: is off at first, and loses nothing when it is turned off again', () => {
    const table = new TestTable().rest('short');
    expect(table.try(choose(0, 'cook'))).toMatchObject({ code: 'cooking-off', rule: 'F2.1' });
    const kept = table.give({ sour: 1 }, 'c1');
    table.do({ type: 'set-cooking', on: true }).fill(['c1'], { sweet: 2 }).roll(1, 1).end();
    table.do({ type: 'set-cooking', on: false }).do({ type: 'set-cooking', on: true });
    expect(table.held('c1')).toEqual([kept]);
    expect(table.rest('short').fill(['c1'], { sweet: 2 }).view().rest!.nextPot!.tokens).toBe(1);
  });

  it('F2.2: puts Cook in the place of three moves, even if they were chosen', () => {
    const table = new TestTable()
      .rest('long')
      .do(choose(0, 'tend'))
      .do(choose(1, 'repair'))
      .do({ type: 'set-cooking', on: true });
    expect(table.state.table.rest!.moves.map(({ kind }) => kind)).toEqual(['repair']);
    expect(offers(table)).toEqual(['long cook', 'long repair', 'long project']);
    expect(table.try(choose(0, 'prepare'))).toMatchObject({ code: 'move-replaced', rule: 'F2.2' });
  });
});

describe('foraging', () => {
  const forage = { type: 'forage', character: 'c1' } as const;

  it('F5.1: costs 1 Hope and no move, once in a rest, and can be cooked at once', () => {
    const table = new TestTable({ cooking: true });
    table.rest('short').do({ ...forage, face: 1 }, ANNA);
    expect(table.try(forage)).toMatchObject({ code: 'already-foraged', rule: 'F5.1' });
    expect(table.state.table.rest!.moves).toEqual([]);
    table
      .fill(['c1'], { sweet: 1 })
      .do({ type: 'fill-pot', add: table.held('c1') })
      .roll(1, 2)
      .remove('d4')
      .end();
    expect(table.rest('short').do(forage).end().rest('long').try(forage)).toMatchObject({
      code: 'no-hope',
      rule: 'F5.1',
    });
  });

  it('F5.2: finds a larger die on a higher face', () => {
    const found = Array.from(
      { length: 12 },
      (_, index) =>
        new TestTable()
          .rest('short')
          .do({ ...forage, face: index + 1 })
          .view().portions[0]!.flavors,
    );
    expect(found).toEqual(
      ['sweet', 'salty', 'bitter', 'sour', 'savory', 'weird'].flatMap((flavor) => [{ [flavor]: 1 }, { [flavor]: 1 }]),
    );
  });

  it('F5.2: lets only the game master name the flavor, and leaves what does not fit in the spoils', () => {
    const table = new TestTable({ characters: [{ name: 'Ива' }] }).rest('short');
    expect(table.try({ ...forage, flavor: 'weird' }, ANNA)).toMatchObject({ code: 'flavor-is-for-gm', rule: 'F5.2' });
    expect(table.do({ ...forage, flavor: 'sour' }).view().portions).toMatchObject([
      { flavors: { sour: 1 }, holder: null },
    ]);
  });
});
