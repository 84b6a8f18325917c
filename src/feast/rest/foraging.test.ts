import { describe, expect, it } from 'vitest';
import { battered, TestTable } from '../testing/table.ts';

const forage = { type: 'forage', character: 'c1' } as const;
const interrupt = { type: 'interrupt-rest', length: 'short' } as const;
const withHope = (hope, more = {}) => new TestTable({ characters: [battered('Ива', { hope })], ...more });

describe('F5.1 foraging', () => {
  it('is done at any time, and comes back when a rest ends', () => {
    const table = withHope(6).do(forage);
    expect([table.view().characters[0]!.forage, table.rest('short').try(forage)?.code]).toEqual([
      'done',
      'already-foraged',
    ]);
    expect(table.end().do(forage).vitals('c1')[3]).toBe(4);
  });

  it('has a die of its own before a rest, in it and after it', () => {
    const table = withHope(6).do(forage).rest('short').end().rest('short').do(forage).end().do(forage);
    const rolls = table.events.flatMap((event) => (event.type === 'foraged' ? event.rolls! : []));
    expect(rolls.map(({ round, counter }) => [round, counter])).toEqual([
      [1, 1],
      [2, 0],
      [2, 3],
    ]);
  });

  it('is never rolled under a secret that is out', () => {
    const table = withHope(6).rest('short').end().rest('short').undo().do(forage);
    expect(table.events.at(-1)!.rolls![0]!.round).toBe(2);
  });
});

describe('F1.7 an interrupted short rest', () => {
  it('takes back a find that was paid for with the Hope that it never gave', () => {
    const table = withHope(0).rest('short').make('c1', 0, 'prepare').do(forage).do(interrupt);
    expect([table.held('c1'), table.vitals('c1')[3]]).toEqual([[], 0]);
  });

  it('leaves a find that was paid for with the forager’s own Hope', () => {
    const table = withHope(1).rest('short').make('c1', 0, 'prepare').do(forage).do(interrupt);
    expect([table.held('c1').length, table.vitals('c1')[3]]).toEqual([1, 0]);
  });

  it('and a corrected dish take back a find that the dish’s Hope paid for', () => {
    const table = withHope(0, { cooking: true }).rest('short').fill(['c1'], { sweet: 2 }).roll(2, 2);
    table
      .do({ type: 'divide', character: 'c1', pot: 1, hope: 2 })
      .do(forage)
      .do({ type: 'correct-pot', pot: 1, rating: 0 });
    expect([table.held('c1'), table.vitals('c1')[3]]).toEqual([[], 0]);
  });
});
