import { describe, expect, it } from 'vitest';
import { battleDieAtLeast } from '../../../dice/chance.ts';
import { decide } from '../../commands/decide.ts';
import type { Outfit } from '../../model/setup.ts';
import { GUIDE, player, Table } from '../../testing/table.ts';
import { chosenDice, seededFaces } from './practice-dice.ts';
import type { ExchangeOdds } from './types.ts';

function facing(foes: string[], ...wanderers: Outfit[]) {
  const table = new Table({ wanderers: wanderers.map((outfit) => ({ fate: 0, ...outfit })) });
  table.do({
    type: 'happen',
    wanderers: wanderers.map((_, index) => `w${index + 1}`),
    happening: { kind: 'battle', foes },
  });
  const answer = table.ask('battle-odds', { wanderer: 'w1', battle: table.state.world.battles[0]!.id }, player(1));
  const odds = (answer.ok ? answer.value : []) as ExchangeOdds[];
  return { table, odds, of: (move: string) => odds.find((one) => one.move.move === move)! };
}

/** That one Battle Die beats another by `margin` or more. */
function beatsBy(margin: number): number {
  const totals = Array.from({ length: 80 }, (_, index) => index + 1);
  return totals.reduce(
    (sum, total) => sum + (battleDieAtLeast(total) - battleDieAtLeast(total + 1)) * battleDieAtLeast(total + margin),
    0,
  );
}

describe('W8.2: the odds of the next exchange', () => {
  it('are those of two Battle Dice', () => {
    const { odds, of } = facing(['wolf'], { items: { dart: 1 } });
    expect(odds.map(({ move }) => move.move)).toEqual(['strike', 'throw', 'defend', 'flee']);
    expect(of('strike').hits).toBeCloseTo(3 / 7, 5);
    expect(of('strike').wounded).toBeCloseTo(3 / 7, 5);
    expect(of('strike').fells).toBeCloseTo(beatsBy(5), 5);
    expect(of('defend').wounded).toBeCloseTo(beatsBy(3), 5);
    expect(of('throw').wounded).toBe(0);
    expect(of('flee')).toMatchObject({ flees: 0.5, wounded: 0.5, hits: 0, deathDie: 0 });
  });

  it('W4.2: tell how likely the Wound is to bar Heavy work, which hangs on the Wounds already borne', () => {
    expect(facing(['wolf'], {}).of('defend').crippled).toBeCloseTo(beatsBy(7), 5);
    expect(facing(['wolf'], {}).of('flee').crippled).toBe(0);
    // Any Wound is one stage more, and two of them take 1 off the roll.
    expect(facing(['wolf'], { states: { wounds: 2 } }).of('strike').crippled).toBeCloseTo(beatsBy(0), 5);
  });

  it('W8.3: hold a Death Die from a deadly foe alone', () => {
    expect(facing(['bear'], {}).of('strike').deathDie).toBeCloseTo(beatsBy(8), 5);
    expect(facing(['wolf'], {}).of('strike').deathDie).toBe(0);
  });

  it('match rounds really fought against several foes', () => {
    const { table, odds } = facing(['wolf', 'armoured', 'thief'], {
      items: { axe: 1, water: 1 },
      states: { wounds: 1 },
    });
    const chosen = odds.find(({ move }) => move.target === 'f2')!;
    const faces = seededFaces(3);
    const rounds = Array.from({ length: 4000 }, () => {
      const command = { type: 'answer', prompt: table.prompt!.id, answer: { kind: 'move', ...chosen.move } } as const;
      const decided = decide(table.state, command, { ...table.context(GUIDE), dice: chosenDice(faces) });
      return decided.ok ? decided.value : [];
    });
    const share = (shows) => rounds.filter((events) => events.some(shows)).length / rounds.length;
    const real = {
      hits: share((event) => event.type === 'foe-changed'),
      fells: share((event) => event.type === 'left-battle' && event.exit === 'fell'),
      wounded: share((event) => event.type === 'state-changed' && event.state === 'wounds'),
      crippled: share((event) => (event.type === 'state-changed' && event.to >= 3) || event.type === 'death-die'),
      deathDie: share((event) => event.type === 'death-die'),
    };
    for (const [name, seen] of Object.entries(real)) {
      expect(seen, name).toBeGreaterThan(0);
      expect(Math.abs(chosen[name] - seen), name).toBeLessThan(0.025);
    }
  });

  it('leave out the foe that is busy with a companion', () => {
    const { odds } = facing(['wolf', 'wolf'], {}, {});
    expect(odds.slice(0, 2).map(({ wounded }) => wounded.toFixed(4))).toEqual(['0.4286', '0.4286']);
  });
});
