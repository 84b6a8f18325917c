import { describe, expect, test } from 'vitest';
import { commitment, keyedDice, roundSecret } from '../../dice/keyed.ts';
import { checkRoll } from '../../game/audit.ts';
import { player, Table } from '../testing/table.ts';

const roll = (dice: string, secret?: boolean) => ({ type: 'roll', dice, secret });
const seen = (table: Table) => table.journal(player(1)).flatMap(({ event }) => (event.type === 'rolled' ? event : []));

describe('W1.4 a loose roll', () => {
  test.each([
    ['шанс 3:5 брод', [3, 4], { success: false, dice: [3, 4] }],
    ['chance +2', [5], { success: true, dice: [5] }],
    ['кость боя', [6, 6, 2], { total: 14, dice: [6, 6, 2] }],
    ['death', [1], { total: 1, dice: [1], outcome: 'dead' }],
    ['2к6-1', [2, 5], { total: 6, dice: [2, 5] }],
  ])('%s enters the journal with its dice, and changes nobody', (dice, loose, result) => {
    const table = new Table({ dice: { loose }, publish: 'draft' });
    const before = table.state.world.wanderers;
    expect(seen(table.do(roll(dice)))).toMatchObject([{ result, rolls: loose.map((face) => ({ face })) }]);
    expect([table.state.world.wanderers, table.state.draft]).toEqual([before, null]);
  });

  test('is checked against its seal, and a secret one leaves no trace for a player', () => {
    const [table, twin] = [1, 2].map(() => new Table({ realDice: keyedDice('secret') })) as [Table, Table];
    table.do(roll('3d6', true)).do(roll('3d6')).do(roll('3d6'));
    twin.do(roll('3d6')).do(roll('3d6'));
    expect([seen(table), table.view(player(1))]).toEqual([seen(twin), twin.view(player(1))]);
    const rolls = table.events('rolled').flatMap((event) => event.rolls ?? []);
    expect(rolls.map(({ audience, counter }) => `${audience} ${counter}`).join()).toBe(
      'gm 0,gm 1,gm 2,all 0,all 1,all 2,all 3,all 4,all 5',
    );
    for (const die of rolls) {
      const secret = roundSecret('secret', 1, die.audience);
      expect(checkRoll(die, { ...die, secret, commitment: commitment(secret) })).toBe('fair');
    }
  });

  test('waits with an open draft, under the draft’s day', () => {
    const table = new Table({ publish: 'draft' }).day().do(roll('chance 4'));
    expect(seen(table)).toEqual([]);
    expect(seen(table.do({ type: 'publish' }))).toMatchObject([{ day: 1, slot: 'dusk' }]);
  });

  test('is the Guide’s alone, and only of the game’s dice', () => {
    const table = new Table();
    expect(table.refusal(roll('1d6'), player(1))).toBe('forbidden');
    expect(['1d20', '31d6', 'chance 7', ''].map((dice) => table.refusal(roll(dice)))).toEqual([
      'not-a-d6 W1.4',
      'dice-too-many W1.4',
      'chance-bad-threshold W2.1',
      'dice-empty',
    ]);
  });
});
