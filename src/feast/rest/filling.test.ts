import { describe, expect, it } from 'vitest';
import { ANNA, BORIS, TestTable } from '../testing/table.ts';

/** Anna's c1 carries i4, Boris's c2 carries i5, and i6 lies in the spoils. */
function twoCooks(): TestTable {
  const table = new TestTable({ cooking: true });
  for (const holder of ['c1', 'c2', undefined]) table.give({ sweet: 2 }, holder);
  return table.rest('short').do({ type: 'join-pot', characters: ['c1', 'c2'] });
}
const inPot = (table) => table.view().portions.flatMap(({ id, inPot }) => (inPot ? id : []));
const proposal = (table) => table.view(BORIS).rest.nextPot.proposal;
const propose = (...ingredients) => ({ type: 'propose-pot', ingredients }) as const;

describe('F6.1 a proposed pot', () => {
  it('is filled at once when it moves nothing of another’s', () => {
    const table = twoCooks()
      .do({ type: 'fill-pot', add: ['i6'] })
      .do(propose('i4'), ANNA);
    expect([inPot(table), proposal(table)]).toEqual([['i4'], null]);
    expect(inPot(table.do(propose('i4', 'i5')))).toEqual(['i4', 'i5']);
  });

  it('asks the cook whose ingredient it needs, and is filled whole when they agree', () => {
    const table = twoCooks().do(propose('i4', 'i5', 'i6'), ANNA);
    expect([inPot(table), proposal(table).asked]).toEqual([[], ['c2']]);
    expect(table.journal(BORIS).at(-1)!.event).toMatchObject({ type: 'pot-proposed', asked: [{ name: 'Брам' }] });
    table.do(propose('i6', 'i5', 'i4'), BORIS);
    expect([inPot(table), proposal(table)]).toEqual([['i4', 'i5', 'i6'], null]);
  });

  it('is filled when that cook puts the ingredient in by hand', () => {
    const table = twoCooks()
      .do(propose('i4', 'i5'), ANNA)
      .do({ type: 'fill-pot', add: ['i5'] }, BORIS);
    expect([inPot(table), proposal(table)]).toEqual([['i4', 'i5'], null]);
  });

  it.each([
    { type: 'decline-pot' },
    { type: 'choose-move', character: 'c2', slot: 0, move: null },
    { type: 'pass-ingredient', ingredient: 'i5', from: 'c2', to: 'c3' },
  ])('moves nothing after $type', (command) => {
    const table = twoCooks().do(propose('i4', 'i5'), ANNA).do(command, BORIS);
    expect([inPot(table), proposal(table)]).toEqual([[], null]);
  });

  it('lapses when another pot is rolled', () => {
    const table = twoCooks()
      .do({ type: 'fill-pot', add: ['i6'] })
      .do(propose('i4', 'i5'), ANNA)
      .roll();
    expect([inPot(table), table.state.table.rest!.proposal]).toEqual([[], null]);
  });
});

it('F6.2 own dice belong to the table, and then no cook’s tap makes the app roll', () => {
  const table = twoCooks().do(propose('i4', 'i5')).do({ type: 'set-own-dice', on: true }, ANNA);
  expect(table.view(BORIS).ownDice).toBe(true);
  expect(table.do({ type: 'light-pot', step: 0 }, BORIS).pot.diceRolled).toBe(0);
  expect(table.try({ type: 'roll-pot', step: 0 }, BORIS)?.code).toBe('faces-needed');
  table.roll(1, 2, 3, 4).do({ type: 'remove-from-pot', step: 1, choice: 'd4', roll: true }, BORIS);
  expect(table.pot).toMatchObject({ next: 'roll', diceRolled: 4 });
});
