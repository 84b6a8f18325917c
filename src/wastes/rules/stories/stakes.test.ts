import { describe, expect, it } from 'vitest';
import { Names } from '../../../text/wastes/names.ts';
import { joinStake, stakeParts, wordStakes } from '../../../text/wastes/stakes.ts';
import { packSchema } from '../../ruleset/index.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, Table } from '../../testing/table.ts';

const possibilities = [
  {
    text: 'Climb',
    chance: 4,
    outcome: { text: 'A nest.', gain: { meat: 2 }, reputation: -1, set: ['robbed-the-nest'] },
    failure: { text: 'A fall.', states: { wounds: 1 } },
  },
  { text: 'Call', bold: true, outcome: { battle: ['wolf'], victory: { settler: 'tihon' } } },
  { text: 'Open it', blind: true, outcome: { gain: { lens: 1 } } },
  { text: 'Wish', fate: true, outcome: { grantFate: true } },
  { text: 'Leave', outcome: {} },
];
const story = { title: 'Tree', trigger: 'day', scenes: { start: { text: 'A tree.', possibilities } } };
const pack = packSchema.parse({ ...TEST_PACK, options: { stakes: 'on' }, stories: { tree: story } });

const tableOf = (more = {}) => new Table({ pack, places: [OASIS], duties: { stories: 'auto' }, ...more });
function scene(table: Table) {
  table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: 'tree' } });
  const [prompt] = table.view(player(1)).prompts;
  if (prompt?.kind !== 'scene') throw new Error('No scene');
  return [...prompt.possibilities, ...(prompt.forFate ?? [])];
}

describe('W9.7 what is at stake', () => {
  it('is shown for each way that a possibility can go, a Fate’s too, but not for a blind one', () => {
    const worded = (language: 'ru' | 'en') =>
      scene(tableOf()).map(
        ({ stakes }) =>
          stakes && wordStakes(stakes, new Names(language, pack)).map(({ label, parts }) => [label, joinStake(parts)]),
      );
    expect(worded('en')).toEqual([
      [
        ['Success', 'meat +2, reputation −1, will be remembered'],
        ['Failure', 'Wounds +1'],
      ],
      [
        ['', 'Battle: 1 beast (toughness 3, weapon +0)'],
        ['Victory', 'Тихон joins you'],
      ],
      undefined,
      [],
      [['', 'a Fate +1']],
    ]);
    expect(worded('ru')[0]![0]).toEqual(['Удача', 'мясо +2, Молва −1, это запомнится']);
  });

  it('counts only what there is to lose, names a promise, and tells which answers to a hardship it changes', () => {
    const answer = (text: string, needs: object) => ({ text, needs, outcome: { text } });
    const answers = [
      {
        ...answer('Hide', { flags: ['dug'] }),
        spend: { wood: 3 },
        outcome: { text: 'Hid.', gain: { wood: 1 }, diseaseRisk: 3 },
      },
      answer('Run', { notFlags: ['dug'] }),
    ];
    const hardships = { gale: { title: 'Gale', warning: 3, answers, otherwise: { text: 'Ouch.', food: 1 } } };
    const outcomes = [
      { food: 9, lose: { wood: 5, lens: 1 }, set: ['dug'] },
      { set: ['owed'], promise: 'he will come back' },
    ];
    const possibilities = [
      ...outcomes.map((outcome) => ({ text: 'Go', outcome })),
      { text: 'Feast', needs: { food: 6 }, fate: true, outcome: {} },
      { text: 'Snack', needs: { food: 5 }, fate: true, outcome: {} },
    ];
    const tree = { ...story, announces: 'gale', scenes: { start: { text: 'Wind.', possibilities } } };
    const own = packSchema.parse({ ...pack, hardships, stories: { tree } });
    const table = tableOf({ pack: own, wanderers: [{ items: { wood: 2, roots: 2, 'dried-meat': 3 } }] });
    const shown = scene(table);
    expect(shown.map(({ text }) => text)).toEqual(['Go', 'Go', 'Snack']);
    expect(shown.slice(0, 2).map(({ stakes }) => joinStake(stakeParts(stakes!.success, new Names('en', own))))).toEqual(
      [
        'wood −2, food −5, Gale: one more way through it, “Hide” (wood −3, wood +1, 50% risk of Disease), Gale: rules out “Run”',
        'he will come back',
      ],
    );
    expect(table.answer({ kind: 'choose', index: 0 }).items()).toEqual({});
  });

  it('tells the whole price of a way that needs more food than there is', () => {
    const possibilities = [
      { text: 'Feast', needs: { food: 8 }, outcome: { food: 8 } },
      { text: 'Share', needs: { food: 6 }, outcome: { food: 9 } },
      { text: 'Go', outcome: {} },
    ];
    const tree = { ...story, scenes: { start: { text: 'Guests.', possibilities } } };
    const table = tableOf({
      pack: packSchema.parse({ ...pack, stories: { tree } }),
      wanderers: [{ items: { roots: 4 } }],
    });
    expect(scene(table).map(({ stakes }) => stakes?.success.food)).toEqual([8, 6, undefined]);
  });

  it('W9.3 tells only so much of reputation as there is left to lose', () => {
    const possibilities = [{ text: 'Rob', outcome: { reputation: -4 } }];
    const tree = { ...story, scenes: { start: { text: 'Guests.', possibilities } } };
    const table = tableOf({ pack: packSchema.parse({ ...pack, stories: { tree } }) });
    table.set({ type: 'reputation', wanderer: 'w1', reputation: -3 });
    expect(scene(table)[0]!.stakes).toEqual({ success: { reputation: -2 } });
  });

  it('gives away neither the outcome’s words nor its marks', () => {
    expect(JSON.stringify(scene(tableOf()))).not.toMatch(/nest|fall|lens/);
  });

  it.each([
    ['a person leads', () => tableOf({ duties: { stories: 'suggest' } })],
    ['it is switched off', () => tableOf({ options: { stakes: 'off' } })],
    ['the pack is of format 1', () => tableOf({ pack: { ...pack, format: 1 } })],
    ['the Guide wrote it', () => tableOf().do({ type: 'make', making: { part: 'stories', id: 'tree', entry: story } })],
  ])('is not shown when %s', (_, table) => {
    expect(scene(table()).map(({ stakes }) => stakes)).toEqual(Array(5).fill(undefined));
  });
});
