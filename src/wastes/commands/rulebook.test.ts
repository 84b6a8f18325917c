import { describe, expect, test } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { Names } from '../../text/wastes/names.ts';
import { wordBar } from '../../text/wastes/refusals.ts';
import { packOf, rulesetIn } from '../model/house.ts';
import { falloutOf } from '../ruleset/check/fallout.ts';
import { packFaults } from '../ruleset/check/pack.ts';
import { type Pack, packSchema } from '../ruleset/index.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { randomCommand, randomOf } from '../testing/random-play.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const set = (part: string, id: string, entry: unknown) => ({
  type: 'amend',
  amendment: { step: 'set', part, id, entry },
});
const step = (step: string, part: string, id: string) => ({ type: 'amend', amendment: { step, part, id } });
const SANITY = { name: 'Sanity', stages: 4, influences: [{ on: 'dusk', when: { nightFire: false }, by: 1 }] };
const sanity = (more = {}) => set('states', 'sanity', { ...SANITY, ...more });
const FISH = set('actions', 'fish', { name: 'Fish', effort: 'simple', outcome: { gain: { wood: 1 } } });
const GLASS = { name: 'Glass', work: {}, recoveryDays: 3, share: 50, hardCampPercent: 0 };
const SHORT_FATIGUE = { name: 'Fatigue', stages: 2 };
const camp = (states = {}, more = {}) => new Table({ places: [OASIS], wanderers: [{ states }], ...more });
const told = (table: Table) =>
  table.journal(player(1)).flatMap(({ event }) => (event.type === 'amended' ? [event] : []));

describe('W1.4 amending the rulebook', () => {
  test('a new State and a new Action are played from the next day, and all are told', () => {
    const table = camp().do(sanity()).do(FISH);
    table.day({ actions: ['fish'] });
    expect([table.states().sanity, table.items().wood]).toEqual([1, 1]);
    expect(told(table).map(({ change, name }) => `${change} ${name}`)).toEqual(['added Sanity', 'added Fish']);
    expect(told(table)[0]).not.toHaveProperty('amendment');
    expect(table.refusal(FISH, player(1))).not.toBeNull();
  });

  test('players are not told of a hidden State until it is shown', () => {
    const table = camp().do(sanity({ shown: 'hidden' }));
    expect(told(table.do(step('leave-out', 'states', 'sanity')).do(step('bring-back', 'states', 'sanity')))).toEqual(
      [],
    );
    expect(told(table.do(sanity()))).toMatchObject([{ change: 'added' }]);
  });

  test('an entry is put back, left out and brought back, once each', () => {
    const table = camp()
      .do(set('states', 'fatigue', SHORT_FATIGUE))
      .do(sanity());
    expect(rulesetIn(table.do(step('put-back', 'states', 'fatigue')).state).tops.fatigue).toBe(4);
    expect(table.refusal(step('put-back', 'states', 'fatigue'))).toBe('as-in-pack W1.4');
    expect(table.refusal(step('put-back', 'states', 'sanity'))).toBe('not-in-pack W1.4');
    expect(table.refusal(step('bring-back', 'states', 'cold'))).toBe('not-left-out W1.4');
    expect(table.do(step('leave-out', 'states', 'cold')).refusal(step('leave-out', 'states', 'cold'))).toBe(
      'left-out W1.4',
    );
    expect(table.refusal(step('leave-out', 'actions', 'fly'))).toBe('unknown W1.4');
    expect(packOf(table.do(set('chapters', 'W8', 'Ours.')).state).chapters).toEqual({ W8: 'Ours.' });
    expect(packOf(table.do(step('put-back', 'chapters', 'W8')).state).chapters).toEqual({});
    expect(packSchema.safeParse(packOf(table.state)).success).toBe(true);
  });

  test('what the Guide left out lies over what a pack leaves out', () => {
    const table = camp().do(step('leave-out', 'states', 'hunger'));
    table.do({ type: 'change-pack', pack: { ...TEST_PACK, without: { states: ['cold', 'disease'] } } });
    table.do(step('bring-back', 'states', 'disease'));
    expect(Object.keys(rulesetIn(table.state).tops)).toEqual(['fatigue', 'thirst', 'disease', 'wounds']);
  });

  test('stages are held to a shorter or a missing State, after a take-back too', () => {
    const table = camp({ fatigue: 3, wounds: 2 }).day({ actions: ['guard', 'guard', 'guard'] });
    table.do(set('states', 'fatigue', SHORT_FATIGUE)).do(step('leave-out', 'states', 'wounds'));
    expect(table.states()).toMatchObject({ fatigue: 1, wounds: 0 });
    table.do({ type: 'join', name: 'Late', member: 'm2', outfit: { states: { thirst: 3 } } });
    table.do(set('states', 'thirst', { name: 'Thirst', stages: 3 })).do({ type: 'take-back' });
    expect([table.states(), table.states('w2')]).toMatchObject([{ fatigue: 1, wounds: 0 }, { thirst: 2 }]);
  });

  test('a new pack holds stages in the same way, and opens no draft by it', () => {
    const pack = { ...TEST_PACK, states: { fatigue: SHORT_FATIGUE } };
    const table = camp({ fatigue: 3 }, { publish: 'draft' }).do({ type: 'change-pack', pack });
    expect([table.states().fatigue, table.state.draft]).toEqual([1, null]);
  });

  test('an order for an Action that was left out since comes to nothing', () => {
    const table = camp()
      .do(FISH)
      .order({ actions: ['fish'] });
    expect(
      table
        .do(step('leave-out', 'actions', 'fish'))
        .day()
        .did()[0],
    ).toBe('rest');
    expect(table.items().wood).toBeUndefined();
  });

  test('a terrain added in mid-campaign takes no share of the land', () => {
    expect(packOf(camp().do(set('terrains', 'glass', GLASS)).state).terrains.glass?.share).toBe(0);
  });

  test('whatever is amended in random play, nobody is past a last stage, and the rules make a sound pack', () => {
    const amendments = ['fatigue', 'thirst', 'wounds'].flatMap((id) => [
      ...[2, 7].map((stages) => set('states', id, { ...SANITY, name: id, stages })),
      ...['leave-out', 'bring-back', 'put-back'].map((each) => step(each, 'states', id)),
      ...['leave-out', 'bring-back'].map((each) => step(each, 'actions', 'gather')),
    ]);
    let made = 0;
    for (const seed of [1, 2, 3]) {
      const [random, table] = [randomOf(seed), new Table({ pack: standardPack(), wanderers: [{}, {}, {}] })];
      for (let turn = 0; turn < 150; turn++) {
        const [command, actor] = random(4) ? randomCommand(table, random) : [amendments[random(amendments.length)]];
        table.try(JSON.parse(JSON.stringify(command)), actor);
        const { tops } = rulesetIn(table.state);
        const stages = Object.values(table.state.world.wanderers).flatMap(({ states }) => Object.entries(states));
        expect(stages.filter(([id, stage]) => stage > (tops[id] ?? 0))).toEqual([]);
      }
      made += table.events('amended').length;
      expect(packFaults(packOf(table.state))).toEqual([]);
    }
    expect(made).toBeGreaterThan(20);
  });

  const battle = { kind: 'battle', foes: ['wolf'] };
  test.each([
    ['battle', () => camp().do({ type: 'happen', wanderers: ['w1'], happening: battle })],
    ['draft', () => camp({}, { publish: 'draft' }).day()],
  ])('waits for a %s to end, unless it only adds an Action', (by, under) => {
    expect(under().try(sanity())).toMatchObject({ refusal: { code: 'rules-in-use', params: { by } } });
    expect(under().do(FISH).refusal(FISH)).toBe('rules-in-use W1.4');
  });

  test.each([
    [
      sanity({ effects: [{ from: 4, deathDie: true }] }),
      '“Sanity”: one of its effects begins at a stage past its last',
    ],
    [sanity({ effects: [{ from: 1, bars: ['sleep'] }] }), '“Sanity”: a stage bars Sleep'],
    [
      sanity({ influences: [{ on: 'dusk', by: 1, when: { fromDay: 5, toDay: 2 } }] }),
      '“Sanity”: it asks for conditions',
    ],
    [sanity({ name: 'жажда' }), 'The name “жажда” is taken'],
    [step('leave-out', 'actions', 'rest'), '“Rest”: Sleep and Rest must stay'],
    [step('leave-out', 'terrains', 'plain'), 'this terrain must stay'],
  ])('names the rule that contradicts itself, and the cause (%#)', (command, cause) => {
    const decision = camp().try(command);
    expect(decision.ok || wordBar(decision.refusal as never, new Names('en', TEST_PACK))).toContain(cause);
  });
});

describe('what a rulebook does to Stories and creatures', () => {
  const story = (when: object, possibility: object = {}) => ({
    title: 'A Story',
    trigger: 'day',
    when,
    scenes: { start: { text: '…', possibilities: [{ text: 'Go', outcome: {}, ...possibility }] } },
  });
  const before: Pack = packSchema.parse({
    ...TEST_PACK,
    stories: {
      frost: story({ atLeast: { cold: 1 } }, { outcome: { states: { cold: 1 } } }),
      chill: story({}, { outcome: { states: { cold: 1 } } }),
      weary: story({ atLeast: { fatigue: 3 } }),
      bog: story({ terrain: ['swamp'] }),
      wade: story({}, { needs: { terrain: ['swamp'] } }),
      calm: story({ atLeast: { thirst: 1 } }),
    },
  });

  test('each is named, as adapted or left out', () => {
    const without = { states: ['cold', 'disease'], terrains: ['swamp'] };
    const after = { ...before, states: { fatigue: SHORT_FATIGUE }, without };
    const lines = falloutOf(after).map(({ id, leftOut, mismatches }) => [
      id,
      leftOut,
      mismatches.map(({ how }) => how),
    ]);
    expect(lines).toEqual([
      ['frost', true, ['never-comes']],
      ['chill', false, ['effect-dropped']],
      ['weary', false, ['last-stage']],
      ['bog', true, ['never-comes']],
      ['wade', false, ['choice-closed']],
      ['venom', false, ['effect-dropped']],
    ]);
    expect(falloutOf(after, { ...after, states: {} }).map(({ id }) => id)).toEqual(['weary']);
  });

  test('the standard rules touch none', () => {
    expect(falloutOf(standardPack())).toEqual([]);
  });
});
