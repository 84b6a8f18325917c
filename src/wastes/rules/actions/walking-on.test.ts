import { describe, expect, test } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { rumoursInSight, wordNextSteps } from '../../../text/wastes/hardships.ts';
import { Names } from '../../../text/wastes/names.ts';
import { reportOf } from '../../../text/wastes/report/index.ts';
import { forecastDay } from '../../analysis/forecast/day.ts';
import { haltOf, runFrom } from '../../analysis/forecast/halt.ts';
import { roadWaysIn } from '../../analysis/forecast/ways.ts';
import { keyOf, type Point } from '../../model/grid.ts';
import type { OrderSheet } from '../../model/orders.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { player, type Scenario, Table } from '../../testing/table.ts';
import { followRoad } from '../travel/following.ts';
import { longRoad, placeAt } from '../world/world.ts';

const KIT = { knife: 1, water: 3, 'dried-meat': 6 };
const meOf = (table: Table) => table.view(player(1)).wanderers[0]!;
const proposal = (table: Table) => meOf(table).proposal;
const travels = (...ways: string[]) => ({ actions: ways.map((travel) => ({ travel })) }) as OrderSheet;
const pointsOf = (text: string) => text.split(' ').map((at) => at.split(',').map(Number) as unknown as Point);

/** East for four, north for two, east for four to a fork. */
const WINDING = '0,0 1,0 2,0 3,0 4,0 4,1 4,2 5,2 6,2 7,2 8,2 8,3 8,1';
const onRoad = (road = WINDING, more: Scenario = {}) =>
  new Table({
    wanderers: [{ items: KIT }],
    options: { mileposts: 'on' },
    places: pointsOf(road).map((at) => ({ at, terrain: 'road', water: true, barren: false })),
    ...more,
  });

describe('W7.6 a day on the road', () => {
  test('goes on round the bends, stops at a fork and says so', () => {
    const table = onRoad().day(travels('east', 'east'));
    expect(proposal(table)).toEqual({ sheet: travels('north', 'east'), from: 'yesterday', revisions: ['bend'] });
    table.day(proposal(table).sheet);
    expect(proposal(table)).toMatchObject({ sheet: { actions: [{ travel: 'east' }, 'rest'] }, revisions: ['fork'] });
    table.day(proposal(table).sheet);
    expect([table.body().at, table.failures(), proposal(table).revisions]).toEqual([[8, 2], [], ['fork']]);
  });

  test('keeps its work, and never turns back from a dead end', () => {
    const table = onRoad('0,0 1,0 2,0 2,1').day({ actions: [{ travel: 'east' }, 'gather'] });
    expect(proposal(table).sheet.actions).toEqual([{ travel: 'north' }, 'gather']);
    table.day(proposal(table).sheet);
    expect(proposal(table)).toMatchObject({ sheet: { actions: ['rest', 'gather'] }, revisions: ['dead-end'] });
  });

  test('without mileposts takes the bend that is in sight, and guesses the rest', () => {
    const table = onRoad(WINDING, { options: {} }).day(travels('east', 'east'));
    expect(proposal(table).sheet).toEqual(travels('north', 'north'));
    expect(roadWaysIn(meOf(table), travels('north'), 'day').map(({ direction }) => direction)).toContain('east');
  });

  test.each([
    ['on', 0, 3],
    ['off', 2, 2],
  ])('W7.11 with mileposts %s, water on the way leaves Thirst at %d', (mileposts, thirst, water) => {
    const table = onRoad(WINDING, {
      options: { mileposts },
      wanderers: [{ items: KIT, states: { thirst: 2 } }],
      places: pointsOf(WINDING).map((at) => ({ at, terrain: 'road', water: at[0] === 1 })),
    }).day(travels('east', 'east'));
    expect([table.states().thirst, table.items().water]).toEqual([thirst, water]);
    expect(table.day().items().water).toBe(water - 1);
  });

  test('that never began is not called a walk', () => {
    expect(proposal(new Table().day(travels('east'))).revisions).toEqual(['unmoved']);
  });

  test('offers the ways from where the morning ends, and none off the road', () => {
    const me = meOf(onRoad('0,0 1,0 2,0 2,1 2,2'));
    expect(roadWaysIn(me, travels('east'), 'day')).toMatchObject([
      { direction: 'north', to: { at: [2, 2] } },
      { direction: 'west', lead: 'back' },
    ]);
    expect(roadWaysIn(meOf(new Table()), travels('east'), 'day')).toEqual([]);
  });

  test('W9.1 offers the day’s ways from here when a Story has taken the morning', () => {
    const me = meOf(onRoad('0,0 1,0 2,0 2,1 2,2'));
    const held = { ...me, body: { ...me.body, owes: ['story-simple' as const] } };
    expect(roadWaysIn(held, travels('east'), 'day').map(({ direction }) => direction)).toEqual(['east']);
  });

  test('W7.11 warns of a Travel that would pass the posts’ turn, and turns back to one that was passed', () => {
    const table = onRoad('0,0 1,0 2,0 3,0 1,1');
    const posts = { '0,0': 'east', '1,0': 'north', '2,0': 'west' } as const;
    const me = { ...meOf(table), mileposts: { ways: posts, walked: 1, length: 9 } };
    expect(roadWaysIn(me, {}, 'morning')).toMatchObject([{ direction: 'east', lead: 'overshoots' }]);
    const following = { from: [2, 0] as const, heading: 'east' as const, fixed: false, travels: 2, posts };
    expect(followRoad({ places: me.nearby, whole: true }, following)).toMatchObject({ ways: [], leg: 'west' });
  });

  test('can be carried on, up to the fork', async () => {
    const table = onRoad(WINDING, { resolveWhenReady: true }).order(travels('east'));
    const foresee = (sheet: OrderSheet) => forecastDay(table.view(player(1)), TEST_PACK, 'w1', sheet);
    const { sheet } = proposal(table);
    let run = runFrom(table.view(player(1)), meOf(table), sheet, foresee(sheet).value)!;
    let halt: string | null = null;
    for (; !halt; run = { ...run, day: run.day + 1 }) {
      table.order(proposal(table).sheet);
      halt = await haltOf(run, table.view(player(1)), meOf(table), false, async (next) => foresee(next));
    }
    expect([halt, table.body().at]).toEqual(['revised', [8, 2]]);
  });

  test('is one line of the report, and counts in the chronicle', () => {
    const table = onRoad('0,0 1,0 2,0 2,1').day(travels('east', 'north'));
    const lines = reportOf(table.log, new Names('en', TEST_PACK, table.state.roster)).map(({ text }) => text);
    expect(lines.filter((line) => line.includes('Dusty Road'))).toEqual([
      'W1 followed the Dusty Road 2 Places east, then 1 Place north.',
    ]);
    expect(table.ask('chronicle', {}, player(1))).toMatchObject({ value: { wanderers: [{ roadPlaces: 3 }] } });
  });

  test('W6.1 with work in an unseen Place is not forecast to find nothing', () => {
    const view = onRoad(WINDING, { options: {} }).view(player(1));
    const { risks } = forecastDay(view, TEST_PACK, 'w1', { actions: [{ travel: 'east' }, 'gather'] }).value;
    expect(risks.map(({ kind }) => kind)).not.toContain('empty-handed');
  });
});

describe('W7.11 mileposts', () => {
  test.each([
    ['on', travels('east', 'north'), [1, 2]],
    ['off', { leg: 'east' }, [1, 0]],
  ])('%s: a destination round a near bend is %j', (mileposts, sheet, at) => {
    const table = onRoad('0,0 1,0 1,1 1,2', { options: { mileposts } });
    table.do({ type: 'set-destination', wanderer: 'w1', destination: { to: [1, 2], via: pointsOf('1,0 1,1') } });
    expect([meOf(table).fallback, table.day().body().at]).toEqual([sheet, at]);
  });

  test.each([
    ['on', [1, 0]],
    ['off', [0, 1]],
  ])('%s: a Leg to the road with a 1 on the course die ends at %j', (mileposts, at) => {
    const table = onRoad('1,0', { options: { mileposts }, dice: { course: [1] } });
    expect(table.day({ leg: 'east' }).body().at).toEqual(at);
  });

  const pack = standardPack();
  const seeds = Array.from({ length: 12 }, (_, index) => `road ${index}`);

  test.each(seeds)('lead to the end of %s by the proposed orders alone, and the count never falls', (seed) => {
    const table = new Table({ land: 'seeded', seed, pack, tutorial: false });
    const possibilities = [{ text: 'Go', outcome: { set: ['aim-road'] } }];
    const happening = { kind: 'scenes', title: 'Aim', scenes: { start: { text: 'Where?', possibilities } } };
    table.do({ type: 'happen', wanderers: ['w1'], happening }).answer({ kind: 'choose', index: 0 });
    const names = new Names('en', pack, table.state.roster);
    const road = longRoad(seed, pack);
    const [, leg] = /one Place to the (\w+)/.exec(wordNextSteps(meOf(table), names)[0]!)!;
    let sheet = { leg } as OrderSheet;
    for (let walked = 0; walked < road.length; sheet = proposal(table).sheet) {
      table.day(sheet);
      const well = { fatigue: 0, thirst: 0, hunger: 0, cold: 0 };
      Object.assign(table.state.world.wanderers.w1!, { states: { ...table.body().states, ...well } });
      expect(meOf(table).mileposts!.walked).toBeGreaterThan(walked);
      ({ walked } = meOf(table).mileposts!);
    }
    expect(placeAt(seed, table.body().at, pack).landmark).toBe('road-end');
    expect(wordNextSteps(meOf(table), names)[0]).toMatch(/Reach the end of the road \(you are there\)$/);
  });

  test('do not let the proposed orders lead one who is bound for the end away along a side road', () => {
    const [start] = longRoad('road 0', pack);
    const side = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((step) => ({
      at: [start[0] + 200 + step, 200],
      terrain: 'road',
    }));
    const revisionsAfter = (way: string) => {
      const table = new Table({ land: 'seeded', seed: 'road 0', pack, tutorial: false, places: side });
      table.set({ type: 'flag', wanderer: 'w1', flag: 'aim-road', set: true });
      table.set({ type: 'place', wanderer: 'w1', at: side[5].at });
      return proposal(table.day(travels(way))).revisions;
    };
    expect([revisionsAfter('east'), revisionsAfter('west')]).toEqual([['off-road'], []]);
  });

  test('no name comes twice along the long road, and a pack that does not ask keeps its names', () => {
    const repeats = (of: typeof pack) =>
      seeds.filter((seed) => {
        const epithets = longRoad(seed, of).flatMap((at) => placeAt(seed, at, of).epithet ?? []);
        return new Set(epithets).size < epithets.length;
      });
    expect(repeats(pack)).toEqual([]);
    expect(repeats({ ...pack, world: { ...pack.world, freshNames: undefined } })).not.toEqual([]);
  });
});

test('W9.6 a rumour leaves the day’s plan after three days', () => {
  const table = onRoad();
  const me = meOf(table);
  const heard = (rumourAge: number) =>
    rumoursInSight({ ...me, rumours: [me.nearby[keyOf([2, 0])]!], rumourAge }, new Names('en', TEST_PACK, []));
  expect([heard(3).length, heard(4).length]).toEqual([1, 0]);
});
