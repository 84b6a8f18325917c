import { describe, expect, it } from 'vitest';
import { THE_PUBLIC } from '../../game/people.ts';
import { feast } from '../game.ts';
import { ANNA, BORIS, battered, MEMBERS, TestTable } from '../testing/table.ts';

describe('F1.1 a sheet', () => {
  it('starts with 2 Hope, and may have negative traits', () => {
    const table = new TestTable({ characters: [{ name: 'Ива', traits: { strength: -1 } }] });
    expect(table.view().characters[0]).toMatchObject({ level: 1, hope: 2, hopeLimit: 6, traits: { strength: -1 } });
  });

  it('refuses a number past its limit, and changes nothing', () => {
    const table = new TestTable();
    const before = table.state;
    const mark = (track: 'hp' | 'hope', by: number) => table.try({ type: 'mark', character: 'c1', track, by });
    expect(mark('hp', 2)).toMatchObject({ code: 'track-out-of-range', rule: 'F1.1' });
    expect(mark('hp', -9)).toMatchObject({ code: 'track-out-of-range' });
    expect(mark('hope', 5)).toMatchObject({ code: 'hope-out-of-range', rule: 'F1.1' });
    expect(mark('hope', -3)).toMatchObject({ code: 'hope-out-of-range' });
    expect(table.state).toBe(before);
    for (const sheet of [{ level: 11 }, { level: 0 }, { hp: { max: 13 } }])
      expect(feast.commandSchema.safeParse({ type: 'add-character', sheet: { name: 'A', ...sheet } }).success).toBe(
        false,
      );
  });

  it('loses a Hope slot to each scar, and the journal shows all that went with a correction', () => {
    const table = new TestTable({ characters: [battered('Ива', { hope: 6 })] });
    table.do({ type: 'correct-character', character: 'c1', changes: { scars: 2, hp: { max: 5 } } });
    expect(table.events.at(-1)).toMatchObject({
      changes: [
        { field: 'hope', from: 6, to: 4 },
        { field: 'scars', from: 0, to: 2 },
        { field: 'hp.max', from: 9, to: 5 },
        { field: 'hp.marked', from: 8, to: 5 },
      ],
    });
  });

  it('has a name that no other has', () => {
    const table = new TestTable({ characters: [{ name: 'Пётр' }, { name: '__proto__' }] });
    expect(table.try({ type: 'add-character', sheet: { name: 'петр' } })?.code).toBe('name-taken');
    expect(table.try({ type: 'correct-character', character: 'c2', changes: { name: 'Пётр' } })?.code).toBe(
      'name-taken',
    );
  });
});

describe('F1.2 the tier', () => {
  it.each([
    [1, 1],
    [2, 2],
    [4, 2],
    [5, 3],
    [7, 3],
    [8, 4],
    [10, 4],
  ])('of a party whose highest level is %i is %i', (level, tier) => {
    expect(new TestTable({ characters: [{ name: 'A' }, { name: 'B', level }] }).view().tier).toBe(tier);
  });

  it('is the game master’s to set and to let go, and leaves out those who are away', () => {
    const table = new TestTable({
      characters: [
        { name: 'A', level: 2 },
        { name: 'B', level: 9, away: true },
      ],
    });
    expect(table.do({ type: 'correct-table', tier: 3 }).view().tier).toBe(3);
    expect(table.do({ type: 'correct-table', tier: null }).view().tier).toBe(2);
  });
});

describe('who acts', () => {
  const hurt = (character: string) => ({ type: 'mark', character, track: 'hp', by: 1 }) as const;

  it('a player only for their own characters, the game master for anyone, and a spectator for nobody', () => {
    const table = new TestTable();
    expect(table.try(hurt('c2'), ANNA)?.code).toBe('not-your-character');
    expect(table.try(hurt('c3'), THE_PUBLIC)?.code).toBe('forbidden');
    expect(table.try({ type: 'begin-rest', length: 'long' }, ANNA)?.code).toBe('forbidden');
    table
      .do(hurt('c1'), ANNA)
      .do(hurt('c2'))
      .do({ type: 'add-character', sheet: { name: 'Пёс' } }, ANNA);
    expect(table.view(ANNA).characters.map(({ mine }) => mine)).toEqual([true, false, false, true]);
    expect(table.view(THE_PUBLIC).characters.some(({ mine }) => mine)).toBe(false);
  });

  it('a character is claimed once, handed over by the game master, and freed when the player leaves', () => {
    const table = new TestTable();
    expect(table.try({ type: 'claim-character', character: 'c1' }, BORIS)?.code).toBe('character-taken');
    expect(table.try({ type: 'assign-character', character: 'c1', member: 'm9' })?.code).toBe('no-such-player');
    table.do({ type: 'assign-character', character: 'c1', member: 'm3' }).do(hurt('c1'), BORIS);
    const freed = feast.tick(table.state, { ...table.context, members: MEMBERS.slice(0, 2) });
    expect(freed).toMatchObject([
      { who: { id: 'c2' }, member: null },
      { who: { id: 'c1' }, member: null },
    ]);
    expect(feast.tick(table.state, table.context)).toEqual([]);
  });
});

describe('F1.1 Hope above 6', () => {
  it('is held up to a maximum that a feature raised, less the scars', () => {
    const table = new TestTable().do({ type: 'correct-character', character: 'c1', changes: { maxHope: 8, scars: 1 } });
    const gain = (by) => table.try({ type: 'mark', character: 'c1', track: 'hope', by });
    expect([gain(5), gain(1)?.params]).toEqual([undefined, { name: 'Ива', max: 7 }]);
    expect(table.do({ type: 'correct-character', character: 'c1', changes: { maxHope: 6 } }).vitals('c1')[3]).toBe(5);
  });

  it('on a new or imported sheet raises the maximum', () => {
    const table = new TestTable({ characters: [{ name: 'Orla', hope: 7 }] });
    expect(table.view().characters[0]).toMatchObject({ hope: 7, hopeLimit: 7 });
    table.do({ type: 'import', characters: [{ name: 'Orla', hope: 8, scars: 1 }] });
    expect(table.view().characters[0]).toMatchObject({ hope: 8, maxHope: 9, hopeLimit: 8 });
  });
});
