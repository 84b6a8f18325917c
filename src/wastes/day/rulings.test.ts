import { describe, expect, test } from 'vitest';
import { forecastDay } from '../analysis/forecast/index.ts';
import { packFaults } from '../ruleset/check/pack.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { OASIS, player, type Scenario, Table } from '../testing/table.ts';

const WORDS = 'I steal his spear.';
const OWN = { own: WORDS };
const HOUR = 3_600_000;
const pair = (scenario: Scenario = {}) => new Table({ wanderers: [{}, {}], places: [OASIS], ...scenario });
const judge = (ruling: object = {}) => ({ kind: 'judge', ...ruling });
const known = (table: Table, n: number) => JSON.stringify([table.view(player(n)), table.journal(player(n))]);

describe('W3.10 an Action in one’s own words', () => {
  const ruling = {
    effort: 'heavy',
    chance: 4,
    outcome: { text: 'It is yours.', gain: { spear: 1 } },
    failure: { states: { wounds: 1 } },
  };

  test.each([
    [4, { spear: 1 }, 0],
    [3, {}, 1],
  ])('holds the day until the Guide gives an effort, a Chance and an outcome: a %i', (face, items, wounds) => {
    const table = pair({ dice: { ruling: [face] } }).begin({ actions: [OWN, 'guard', 'guard'] });
    expect(table.view().prompts).toMatchObject([{ kind: 'action', by: 'w1', wanderer: null, action: OWN }]);
    expect(table.refusal({ type: 'answer', prompt: table.prompt?.id, answer: judge() }, player(1))).toBe(
      'guide-only W1.1',
    );
    table.answer(judge(ruling));
    expect(table.did()).toEqual(['own-heavy', 'guard', 'guard']);
    expect(table.events('performed')).toMatchObject([{ chance: 4, success: face === 4 }]);
    expect([table.items().spear, table.states().wounds]).toEqual([items.spear, wounds]);
    const fatigue = table
      .events('state-changed')
      .find(({ state, wanderer }) => state === 'fatigue' && wanderer === 'w1');
    expect(fatigue?.causes).toContainEqual(expect.objectContaining({ cause: 'work', by: 1 }));
  });

  test.each([
    ['ruled on', judge(ruling)],
    ['ruled on in the open', judge({ ...ruling, open: true })],
    ['ruled to take no Action', judge({ ...ruling, effort: 'none' })],
    ['declined', { kind: 'decline' }],
    ['left unanswered', { kind: 'standing' }],
  ])('reaches no companion when it is %s', (_how, answer) => {
    const table = pair({ reports: 'open' }).do({
      type: 'add-settler',
      wanderer: 'w1',
      name: 'Ждан',
      gender: 'masculine',
    });
    table.begin({ actions: [OWN], settlers: [{ action: OWN }] });
    expect(known(table, 2)).not.toContain(WORDS);
    table.answer(answer).answer(answer);
    expect(table.state.world.day).toBe(2);
    expect(table.journal(player(1)).filter(({ event }) => event.type === 'declared')).toHaveLength(2);
    expect(known(table, 2)).not.toContain(WORDS);
    expect(known(table, 2).includes('It is yours.')).toBe('open' in answer);
  });

  test('of no effort leaves the slot to Rest, and needs no light', () => {
    const table = pair().begin({ actions: [OWN, 'rest', OWN] });
    const free = judge({ effort: 'none', outcome: { gain: { stone: 1 } } });
    expect([table.answer(free).answer(free).did(), table.items()]).toEqual([['rest', 'rest', 'sleep'], { stone: 2 }]);
  });

  test('needs light and is barred as any Action of its effort, which the Guide is shown', () => {
    const atNight = (items: Record<string, number>) =>
      pair({ wanderers: [{ items, states: { cold: 3 } }] }).begin({ actions: ['sleep', 'rest', OWN] });
    expect(atNight({}).view().prompts).toMatchObject([
      { efforts: { calm: null, simple: { code: 'no-light' }, heavy: { code: 'state-bars' } } },
    ]);
    const dark = atNight({}).answer(judge({ outcome: { gain: { stone: 1 } } }));
    expect([dark.failures(), dark.items()]).toEqual([['no-light W3.4'], {}]);
    const lit = atNight({ torch: 1 }).answer(judge());
    expect([lit.did()[2], lit.items()]).toEqual(['own-simple', {}]);
    expect(
      atNight({ torch: 1 })
        .answer(judge({ effort: 'heavy' }))
        .failures(),
    ).toEqual(['state-bars W4.2']);
  });

  test.each([
    ['heavy', 2],
    ['simple', 3],
  ])('W10.3 spends its Fate only if a State bars the effort: %s', (effort, left) => {
    const table = pair({ wanderers: [{ states: { cold: 3 } }] }).begin({ actions: [{ ...OWN, fate: 'I must.' }] });
    expect([table.answer(judge({ effort })).did()[0], table.body().fate]).toEqual([`own-${effort}`, left]);
  });

  test('has its own time to be ruled on, and then W3.7 applies', () => {
    const table = pair({ promptMinutes: 60 }).begin({ actions: [OWN] });
    expect(table.tick(HOUR - 1).prompt?.kind).toBe('action');
    expect([table.tick(HOUR).did()[0], table.failures()]).toEqual(['rest', ['no-ruling W3.10']]);
  });

  test('W8.1 gives way to a Battle, and is asked about again if Fate escapes that', () => {
    const table = pair({ wanderers: [{}] }).begin({ actions: [OWN] });
    table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: [FOE] } });
    expect(table.state.world.prompts.map(({ kind }) => kind)).toEqual(['move']);
    expect(table.answer({ kind: 'fate', text: 'Gone.' }).prompt?.kind).toBe('action');
  });

  test('is refused with no words, with no human Guide, and with a ruling that names what is not there', () => {
    const handIn = (action: object) => ({ type: 'hand-in', wanderer: 'w1', sheet: { actions: [action] } });
    expect(pair().refusal(handIn({ own: ' ' }))).toBe('needs-words W3.10');
    const alone = pair({ guided: false });
    expect([alone.refusal(handIn(OWN), player(1)), alone.view(player(1)).wanderers[0]?.options.own]).toEqual([
      'no-guide W3.10',
      null,
    ]);
    const table = pair().begin({ actions: [OWN] });
    const answer = judge({ chance: 2, failure: { gain: { unicorn: 1 } } });
    expect(table.refusal({ type: 'answer', prompt: table.prompt?.id, answer })).toBe('broken-reference W3.10');
  });

  test('is kept as an Action in mid-day, which anyone may order from the next day', () => {
    const table = pair({ dice: { ruling: [1] } }).begin({ actions: [OWN, OWN] });
    table.answer(judge({ ...ruling, keep: 'Pilfer' }));
    const again = { type: 'answer', prompt: table.prompt?.id, answer: judge({ keep: 'Pilfer' }) };
    expect([table.refusal(again), table.prompt?.kind]).toEqual(['name-in-use W1.4', 'action']);
    const kept = table.answer({ kind: 'decline' }).view(player(2)).wanderers[0]?.options.actions.at(-1);
    expect(kept).toMatchObject({ effort: 'heavy' });
    expect(table.day(null, { actions: [kept?.action ?? ''] }).items('w2')).toEqual({ spear: 1 });
  });

  test('is a mild warning in the forecast, and is not proposed again', () => {
    const table = pair();
    const forecast = forecastDay(table.view(player(1)), TEST_PACK, 'w1', { actions: [OWN] });
    expect(forecast.ok && forecast.value.warnings).toContainEqual(
      expect.objectContaining({ kind: 'awaits-ruling', grave: false }),
    );
    expect(table.day({ actions: [OWN] }).view().wanderers[0]?.proposal.sheet.actions).toEqual(['rest']);
  });
});

const [FOE = ''] = Object.keys(TEST_PACK.creatures);

describe('W3.10 a pack’s Action that is always ruled on', () => {
  const pray = { name: 'Pray', effort: 'calm', spend: { water: 1 }, ruling: true } as const;
  const pack = { ...TEST_PACK, actions: { pray } };

  test('keeps its own effort and price, and comes to what the Guide says, for all to see', () => {
    const table = pair({ pack, wanderers: [{ items: { water: 1 } }, {}] }).begin({ actions: ['pray', 'pray'] });
    expect(table.view().prompts).toMatchObject([{ efforts: null }]);
    table.answer(judge({ effort: 'heavy', outcome: { text: 'It rains.' } }));
    expect([table.did(), table.failures()]).toEqual([['pray', 'rest', 'sleep'], ['lacks W3.2']]);
    expect(known(table, 2)).toContain('It rains.');
  });

  test('is not offered with no human Guide, and cannot also have a roll', () => {
    const offered = (guided: boolean) =>
      pair({ pack, guided })
        .view(player(1))
        .wanderers[0]?.options.actions.some(({ action }) => action === 'pray');
    expect([offered(true), offered(false)]).toEqual([true, false]);
    expect(packFaults({ ...pack, actions: { pray: { ...pray, outcome: {} } } })).toMatchObject([
      { code: 'ruled-and-written' },
    ]);
  });
});

describe('W3.10 a move in one’s own words', () => {
  const fighting = (scenario: Scenario = {}) =>
    pair({ wanderers: [{ fate: 0 }, { fate: 0 }], ...scenario })
      .do({ type: 'happen', wanderers: ['w1', 'w2'], happening: { kind: 'battle', foes: [FOE] } })
      .answer({ kind: 'say', text: WORDS }, player(1))
      .answer({ kind: 'move', move: 'defend' }, player(2));

  test.each([
    [5, [{ by: 'w1', on: 'f1', degree: 1 }]],
    [4, []],
  ])('holds the round for the Guide, and deals its Wound if its Chance comes up: a %i', (face, blows) => {
    const table = fighting({ dice: { ruling: [face] } });
    expect([table.prompt, table.events('round-fought')]).toMatchObject([{ kind: 'feat', text: WORDS }, []]);
    table.answer(judge({ chance: 5, wound: { on: 'f1', degree: 1 }, outcome: { text: 'It is blinded.' } }));
    const [round] = table.events('round-fought');
    expect([round?.swings[0]?.move, round?.blows.filter(({ by }) => by === 'w1')]).toMatchObject(['defend', blows]);
    expect([known(table, 2).includes(WORDS), known(table, 2).includes('It is blinded.')]).toEqual([false, face === 5]);
  });

  test('is chosen again when declined, and falls back on the tactics in silence', () => {
    expect(fighting().answer({ kind: 'decline' }).prompt).toMatchObject({ kind: 'move', for: ['w1'] });
    expect(fighting().answer({ kind: 'standing' }).events('round-fought')[0]?.swings[0]?.move).toBe('strike');
  });
});

describe('W6.5 a settler', () => {
  const home = (items: Record<string, number> = {}, dice = {}) =>
    new Table({ wanderers: [{ items }], places: [{ ...OASIS, shelter: true }], dice, options: { skills: 'off' } })
      .do({ type: 'overrule', change: { type: 'fire', at: [0, 0], wood: 0 }, reason: 'Cold.' })
      .do({ type: 'add-settler', wanderer: 'w1', name: 'Ждан', gender: 'masculine' });
  const stocked = (table: Table, item: string, count: number) =>
    table.set({ type: 'items', holder: { kind: 'store', at: [0, 0] }, item, count });

  test('kindles from the store, by a die of their own, for the night', () => {
    const table = stocked(home({ knife: 1 }), 'wood', 3).day({ settlers: [{ action: { kindle: 2 } }] });
    expect(table.events('kindled')).toMatchObject([
      { settler: { name: 'Ждан' }, chance: 3, rolls: [{ actor: expect.stringMatching(/^s/) }] },
    ]);
    expect([table.fires(), table.site().store]).toEqual([['out', 'out', 'blazing'], [{ item: 'wood', count: 1 }]]);
    expect(
      home({ wood: 3 })
        .day({ settlers: [{ action: 'kindle' }] })
        .failures(),
    ).toEqual(['no-fuel W5.2']);
  });

  test('scouts, so that their wanderer may make a sortie', () => {
    const table = home().day({ settlers: [{ action: 'scout' }] });
    expect(Object.keys(table.state.world.maps.w1 ?? {})).toHaveLength(5);
    expect(table.day({ actions: [{ sortie: 'north' }] }).did()[0]).toBe('sortie');
  });

  test('does what the wanderer asks in their own words, and brings it to the store', () => {
    const table = home().begin({ settlers: [{ action: OWN }] });
    expect(table.view().prompts).toMatchObject([{ kind: 'action', settler: expect.any(String), efforts: null }]);
    table.answer(judge({ outcome: { gain: { stone: 2 } } }));
    expect([table.state.world.day, table.site().store]).toEqual([2, [{ item: 'stone', count: 2 }]]);
  });
});

describe('W1.1 where a Leg with no compass ends', () => {
  const options = { course: 'told' };
  const north = { leg: 'north' } as const;

  test('is the Guide’s to say, for each Leg and for all who walk together', () => {
    const double = { ...north, double: true };
    const table = pair({ options, dice: { course: [1] } }).begin(double, double);
    expect(table.prompt).toMatchObject({ kind: 'course', group: ['w1', 'w2'], meant: 'north' });
    table.answer({ kind: 'lead', direction: 'east' }).answer({ kind: 'accept' });
    expect(table.events('course').map(({ went, named }) => [went, named])).toEqual([
      ['east', true],
      ['west', undefined],
    ]);
    expect([table.state.world.day, table.rolls('course'), table.body('w2').at]).toEqual([2, [1], [0, 0]]);
  });

  test('is not asked with a compass, and is rolled in the Guide’s silence', () => {
    expect(
      pair({ options, wanderers: [{ items: { compass: 1 } }] })
        .begin(north)
        .body().at,
    ).toEqual([0, 1]);
    expect(
      pair({ options, dice: { course: [2] } })
        .day(north)
        .body().at,
    ).toEqual([1, 0]);
  });
});
