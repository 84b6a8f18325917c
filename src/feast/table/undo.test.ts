import { describe, expect, it } from 'vitest';
import { feast } from '../game.ts';
import { ANNA, BORIS, TestTable } from '../testing/table.ts';
import { cookbookOf } from './cookbook.ts';

const hurt = { type: 'mark', character: 'c1', track: 'hp', by: 1 } as const;

describe('an undo', () => {
  it('takes back a whole command, and the journal shows everyone both', () => {
    const table = new TestTable({ cooking: true }).rest('short').fill(['c1'], { sweet: 2 });
    const before = table.state.table;
    table.roll(2, 2).undo();
    expect(table.state.table).toEqual(before);
    expect(cookbookOf(table.state)).toEqual([]);
    expect(
      table
        .journal(ANNA)
        .slice(-5)
        .map(({ event, undone }) => [event.type, undone]),
    ).toEqual([
      ['pot-filled', undefined],
      ['pot-started', true],
      ['pot-rolled', true],
      ['dish-done', true],
      ['undone', undefined],
    ]);
  });

  it('names every event of its step', () => {
    const { undo } = new TestTable({ cooking: true }).rest('short').fill(['c1'], { sweet: 2 }).roll(2, 2).view();
    expect(undo!.events.map(({ type }) => type)).toEqual(['pot-started', 'pot-rolled', 'dish-done']);
  });

  it('gives the same faces for the same choices', () => {
    const table = new TestTable({ cooking: true }).rest('short').fill(['c1'], { weird: 3 }, { savory: 3 });
    const first = table.roll().pot.lastRoll;
    expect(table.undo().do(hurt).roll().pot.lastRoll).toEqual(first);
  });

  it('is the game master’s, and acts once on the step that it names', () => {
    const table = new TestTable().do({ type: 'set-cooking', on: true }).do(hurt, ANNA);
    const undo = { type: 'undo', step: table.view().undo!.step } as const;
    expect(table.view(ANNA).undo).toBeNull();
    expect(table.try(undo, ANNA)?.code).toBe('forbidden');
    expect(table.do(undo).try(undo)?.code).toBe('undo-moved-on');
    expect(table.view().cooking).toBe(true);
  });

  it('goes back no further than the start of the latest rest, whose dice stay secret', () => {
    const table = new TestTable({ cooking: true })
      .rest('short')
      .fill(['c1'], { sweet: 2 })
      .roll(1, 1)
      .end()
      .rest('long')
      .end();
    table.undo().undo();
    expect(table.try({ type: 'undo', step: 1 })?.code).toBe('nothing-to-undo');
    expect(feast.rounds(table.state)).toEqual({ current: 2, settled: 1 });
    expect(table.rest('short').view().rest!.number).toBe(2);
    expect(cookbookOf(table.state)[0]!.cookings).toHaveLength(1);
  });

  it('leaves the books, and who plays whom, as they are', () => {
    const table = new TestTable().do(hurt).do({ type: 'claim-character', character: 'c3' }, BORIS);
    table.do({ type: 'import', pantry: [{ name: 'Salt', flavors: { salty: 1 } }] }).undo();
    expect([table.vitals('c1')[0], table.view().characters[2]!.player, table.state.shelf.pantry.length]).toEqual([
      8,
      'm3',
      1,
    ]);
    expect(
      table
        .journal()
        .filter(({ undone }) => undone)
        .map(({ event }) => event.type),
    ).toEqual(['character-corrected']);
  });
});
