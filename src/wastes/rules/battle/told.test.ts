import { describe, expect, test } from 'vitest';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, type Scenario, Table } from '../../testing/table.ts';

const pack = {
  ...TEST_PACK,
  options: { battles: 'told' },
  creatures: {
    ...TEST_PACK.creatures,
    bear: {
      ...Object.values(TEST_PACK.creatures)[0],
      name: 'bear',
      toughness: 2,
      deadly: true,
      traits: [],
      loot: { meat: 2 },
    },
  },
};
const BEAR = { kind: 'battle', foes: ['bear'] };
const say = (text: string) => ({ kind: 'say', text });
const tell = (round: object) => ({ kind: 'tell', ...round });

/** A Battle in the morning, up to the first move. */
const attacked = (scenario: Scenario = {}, sheet = {}) =>
  new Table({ pack, places: [OASIS], wanderers: [{ fate: 0 }], ...scenario })
    .do({ type: 'plan', wanderer: 'w1', slot: 'morning', happening: BEAR })
    .begin(sheet);
const spoken = (scenario?: Scenario, sheet?: object) => attacked(scenario, sheet).answer(say('I climb a tree.'));

describe('W8.7 a told Battle', () => {
  test('is the pack’s default, which the campaign may switch back, and needs a human Guide', () => {
    const told = (table: Table) => table.state.world.battles[0]?.told;
    expect([told(attacked()), told(attacked({ options: { battles: 'rolled' } }))]).toEqual([true, undefined]);
    const alone = attacked({ guided: false });
    expect([alone.prompt?.kind, told(alone)]).toEqual(['move', undefined]);
  });

  test('asks each fighter, whose words only the Guide reads, and then the Guide', () => {
    const table = attacked({ wanderers: [{}, {}] }).answer(say('I trip him.'), player(1));
    expect(table.prompt).toMatchObject({ kind: 'move', for: ['w2'] });
    table.answer({ kind: 'standing' }, player(2));
    expect(table.view().prompts).toMatchObject([{ kind: 'round' }]);
    expect(table.view().battles[0]?.fighters.map(({ move }) => move)).toMatchObject([
      { own: 'I trip him.' },
      { move: 'strike' },
    ]);
    expect(JSON.stringify([table.view(player(2)), table.journal(player(2))])).not.toContain('trip him');
  });

  test('rolls only the dice that the Guide calls for, and they change nothing', () => {
    const table = spoken({ dice: { battle: [6, 2], foe: [1], ruling: [3] } })
      .answer({ kind: 'call', die: 'battle', who: ['w1', 'f1'] })
      .answer({ kind: 'call', die: 4, who: ['w1'] });
    expect(table.view(player(1)).battles[0]?.called).toEqual([
      { who: 'w1', faces: [6, 2] },
      { who: 'f1', faces: [1] },
      { who: 'w1', faces: [3], chance: 4, success: false },
    ]);
    expect([table.prompt?.kind, table.events('round-fought'), table.events('blow-landed')]).toEqual(['round', [], []]);
  });

  test('adds up the Wounds that are given, with no fall and no Death Die of W8.4', () => {
    const wounds = [
      { on: 'w1', degree: 2 },
      { on: 'f1', degree: 2 },
    ];
    const table = spoken().answer(tell({ text: 'It claws.', wounds }));
    expect(table.view(player(1)).battles).toMatchObject([{ round: 2, lastWord: 'It claws.', called: [] }]);
    table.answer(say('Again.')).answer(tell({ wounds }));
    expect([table.states().wounds, table.events('death-die')]).toEqual([4, []]);
    expect(table.state.world.battles[0]?.foes).toMatchObject([{ taken: 4, exit: null }]);
    expect(table.log.filter(({ event }) => /^W8\.[3-6]/.test(event.rule ?? ''))).toEqual([]);
  });

  test.each([
    ['won', { result: 'won' }, { meat: 2 }],
    ['fled', { result: 'lost', gotAway: true }, {}],
    ['lost', { result: 'lost' }, {}],
    ['broken-off', { result: 'broken-off' }, {}],
  ])('ends when the Guide says that it is %s, and takes its Action', (end, ended, items) => {
    const table = spoken().answer(tell({ wounds: [{ on: 'w1', degree: 1 }], end }));
    expect(table.events('battle-ended').map(({ result, gotAway }) => ({ result, gotAway }))).toEqual([ended]);
    expect([table.did(), table.items(), table.states().wounds]).toEqual([['fight', 'rest', 'sleep'], items, 1]);
  });

  test('sends back those who flee on a Leg, and leaves one who falls out for an Action', () => {
    expect(
      spoken({}, { leg: 'north' })
        .answer(tell({ fled: ['w1'] }))
        .body().at,
    ).toEqual([0, 0]);
    expect(
      spoken({}, { actions: ['rest', 'gather'] })
        .answer(tell({ fell: ['w1'] }))
        .did(),
    ).toEqual(['fight', 'sleep', 'sleep']);
  });

  test('W10.3 Fate makes a Wound worse or lighter, ignores a Death Die, and escapes', () => {
    const fate = { kind: 'fate', text: 'By a thread.' };
    const table = spoken({ wanderers: [{ fate: 4 }], dice: { death: [1] } });
    table
      .answer(
        tell({
          wounds: [
            { on: 'f1', degree: 2 },
            { on: 'w1', degree: 2 },
          ],
        }),
      )
      .answer(fate)
      .answer(fate);
    expect([table.state.world.battles[0]?.foes[0]?.taken, table.states().wounds]).toEqual([3, 1]);
    table
      .answer(say('I stand.'))
      .answer({ kind: 'call', die: 'death', who: ['w1'] })
      .answer(fate);
    expect([table.body().death, table.prompt?.kind]).toEqual([null, 'round']);
    table.do({ type: 'spend-fate', wanderer: 'w1', use: 'escape', text: 'Gone.' });
    expect([table.did(), table.body().fate]).toEqual([['rest', 'rest', 'sleep'], 0]);
  });

  test('breaks off unharmed when the Guide does not tell it, and refuses one who is not in it', () => {
    const table = spoken();
    const answer = tell({ wounds: [{ on: 'f2', degree: 1 }] });
    expect(table.refusal({ type: 'answer', prompt: table.prompt?.id, answer })).toBe('bad-target W8.7');
    table.do({ type: 'move-on' });
    expect([table.events('battle-ended')[0]?.result, table.states().wounds]).toEqual(['broken-off', 0]);
  });
});
