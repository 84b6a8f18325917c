import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keyedDice } from '../../../dice/keyed.ts';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { DIRECTIONS, keyOf } from '../../model/grid.ts';
import { type OrderSheet, writeAction } from '../../model/orders.ts';
import { SWITCHES } from '../../model/settings.ts';
import { BUILT_IN_ACTIONS, STANDARD_STATES } from '../../ruleset/index.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, type Scenario, Table } from '../../testing/table.ts';
import { atHand, readDay } from './day-run.ts';
import type { Forecast } from './types.ts';

function forecastAt(table: Table, sheet: OrderSheet): Forecast {
  const answer = table.ask('forecast', { wanderer: 'w1', sheet }, player(1));
  if (!answer.ok) throw new Error(answer.refusal.code);
  return answer.value as Forecast;
}

const forecast = (scenario: Scenario, sheet: OrderSheet) => forecastAt(new Table(scenario), sheet);
const risk = ({ risks }: Forecast, kind: string) => risks.find((one) => one.kind === kind)?.probability ?? 0;
const kinds = ({ warnings }: Forecast) => warnings.map(({ kind }) => kind);

describe('the forecast of a day', () => {
  it('W3.4: warns of night work with no light, and gives the States with their causes', () => {
    const seen = forecast({ wanderers: [{ items: { water: 1 } }] }, { actions: ['extract', 'extract', 'gather'] });
    expect(seen.warnings[0]).toMatchObject({
      kind: 'action-fails',
      slot: 'night',
      why: { code: 'no-light' },
      rule: 'W3.4',
      probability: 1,
    });
    expect(seen.did).toEqual(['extract', 'extract', 'sleep']);
    expect(seen.states.fatigue).toMatchObject({
      now: 0,
      likely: 1,
      odds: [0, 1, 0, 0, 0],
      causes: [
        { cause: 'work', by: 2 },
        { cause: 'rest', by: -1 },
      ],
    });
    expect(kinds(seen)).toEqual(['action-fails', 'short-of-food', 'dark-night']);
    expect(seen.items).toEqual([{ item: 'water', least: -1, most: -1, mean: -1 }]);
  });

  it('W5.2, W5.9: follows one die into the next', () => {
    const seen = forecast(
      { wanderers: [{ items: { wood: 2, meat: 2 } }] },
      { actions: [{ kindle: 2 }], eat: ['meat', 'meat'] },
    );
    expect(risk(seen, 'kindle-fails')).toBeCloseTo(2 / 6, 8);
    expect(risk(seen, 'disease')).toBeCloseTo((2 / 6) * (2 / 6), 8);
    expect(seen.warnings.find(({ kind }) => kind === 'raw-food')?.probability).toBeCloseTo(2 / 6, 8);
    expect(seen).toMatchObject({ exact: true, fire: ['out', 'blazing', 'burning'] });
  });

  it('W4.8: counts a Death Die for each State at 4, and a Fate that stands ready', () => {
    const table = new Table({ wanderers: [{ states: { thirst: 3, hunger: 4 } }] });
    const seen = forecastAt(table, {});
    expect(risk(seen, 'death')).toBeCloseTo(11 / 36, 8);
    expect(kinds(seen).filter((kind) => kind === 'death-die')).toHaveLength(2);
    table.do({ type: 'set-standing', wanderer: 'w1', fate: { live: 'Not yet.' } });
    expect(risk(forecastAt(table, {}), 'death')).toBe(0);
  });

  it('W4.8: what is certain stays so on a day that may end in death', () => {
    const table = new Table({ places: [{ at: [0, 0], shelter: true }], wanderers: [{ items: { meat: 2 } }] });
    table.day({}).day({}).set({ type: 'state', wanderer: 'w1', state: 'disease', stage: 4 });
    const seen = forecastAt(table.set({ type: 'state', wanderer: 'w1', state: 'thirst', stage: 4 }), {});
    expect(kinds(seen)).toEqual(expect.arrayContaining(['dark-night', 'death-die', 'spoils', 'short-of-food']));
    expect(seen.warnings.filter(({ probability }) => probability < 1)).toEqual([]);
  });

  it.each<[string, Record<string, number>, OrderSheet]>([
    ['none', {}, {}],
    ['none', {}, { eat: ['meat'] }],
    ['gone', { roots: 2 }, { eat: ['meat'] }],
    ['uncooked', { meat: 2, wood: 3, knife: 1 }, {}],
    ['unfit', { 'spoiled-meat': 1 }, {}],
    ['ordered', { 'dried-meat': 1 }, { eat: [] }],
  ])('W3.6: says that Hunger rises for the cause "%s", with %j and %j', (cause, items, sheet) => {
    const { warnings } = forecast({ wanderers: [{ items }] }, sheet);
    expect(warnings.filter(({ kind }) => kind === 'short-of-food')).toMatchObject([{ cause, probability: 1 }]);
  });

  it.each<[string, number, OrderSheet]>([
    ['none', 0, {}],
    ['ordered', 2, { drink: 0 }],
    ['limit', 6, { leg: 'east', double: true }],
  ])('W3.6: says that Thirst rises for the cause "%s"', (cause, water, sheet) => {
    const places = [0, 1].map((x) => ({ at: [x, 0] as const, terrain: 'swamp' }));
    const table = new Table({ places, wanderers: [{ items: { water, compass: 1, spyglass: 1 } }] });
    expect(forecastAt(table, sheet).warnings).toContainEqual(
      expect.objectContaining({ kind: 'short-of-water', cause }),
    );
  });

  it('W6.5: counts on the settlers’ dice while their master is on a sortie', () => {
    const table = new Table({ places: [{ ...OASIS, shelter: true }] }).day({ actions: ['scout'] });
    table.do({ type: 'add-settler', wanderer: 'w1', name: 'Ждан', gender: 'masculine' });
    const { items } = forecastAt(table, { actions: [{ sortie: 'east' }], settlers: [{ action: 'extract' }] });
    expect(items).toMatchObject([{ item: 'wood', least: 0, most: 2 }]);
  });

  it('W6.1: gives the odds of a Battle, and what work may yield without one', () => {
    const seen = forecast({ places: [OASIS] }, { actions: ['hunt', 'hunt'] });
    expect(risk(seen, 'battle')).toBeCloseTo(11 / 36, 8);
    expect(risk(seen, 'empty-handed')).toBeCloseTo(1 / 4, 8);
    expect(seen.items).toEqual([{ item: 'meat', least: 0, most: 4, mean: 2 }]);
  });

  it('W7.8: gives the odds of straying, and says that the way is unseen', () => {
    const seen = forecast({}, { leg: 'north', double: true });
    expect(risk(seen, 'astray')).toBeCloseTo(5 / 9, 8);
    expect(seen).toMatchObject({ at: [0, 2], did: null, unseen: true });
    expect(risk(forecast({ wanderers: [{ items: { compass: 1 } }] }, { leg: 'north' }), 'astray')).toBe(0);
  });

  it('W5.8: warns of the meat that the next dawn will spoil', () => {
    const table = new Table({ places: [OASIS], wanderers: [{ items: { meat: 2 } }] }).day({});
    expect(kinds(forecastAt(table, {}))).not.toContain('spoils');
    expect(forecastAt(table.day({}), {}).warnings).toContainEqual(
      expect.objectContaining({ kind: 'spoils', item: 'meat', count: 2 }),
    );
  });

  it('W6.2: warns of a craft that names nothing, but not of a build that goes on with what is begun', () => {
    const table = new Table({ places: [{ ...OASIS, shelter: true }], wanderers: [{ items: { wood: 4 } }] }).day({
      actions: [{ build: 'hut' }],
    });
    const { warnings } = forecastAt(table, { actions: ['craft', 'build'] });
    expect(warnings.filter(({ kind }) => kind === 'nothing-named')).toMatchObject([{ slot: 'morning' }]);
  });

  it("W6.3: knows a neighbour's Wounds", () => {
    const seen = forecast({ wanderers: [{}, { states: { wounds: 2 } }] }, { actions: [{ treat: 'w2' }] });
    expect(risk(seen, 'treat-fails')).toBeCloseTo(4 / 6, 8);
  });

  it("W3.7: refuses what would be refused, and another player's wanderer", () => {
    const table = new Table({ wanderers: [{}, {}] });
    const code = (input: object) => {
      const answer = table.ask('forecast', input, player(1));
      return answer.ok ? null : answer.refusal.code;
    };
    expect(code({ wanderer: 'w1', sheet: { drink: 4 } })).toBe('over-daily-limit');
    expect(code({ wanderer: 'w2', sheet: {} })).toBe('not-your-wanderer');
  });
});

describe('W5.5: the forecast of a night with no fire', () => {
  const { wolf } = TEST_PACK.creatures;
  const pacing = { ...TEST_PACK.pacing, dayBattlePercent: 0, nightBattlePercent: 60 };
  const creatures = { rat: { ...wolf!, night: true, toughness: 1 } };
  const outfit = { items: { wood: 2, knife: 1 } };
  const WORK: OrderSheet = { actions: ['extract', 'extract', 'sleep'] };
  const raidOf = (table: Table, sheet: OrderSheet) =>
    forecastAt(table, sheet).warnings.find((warning) => warning.kind === 'dark-night')?.raid;
  function onDay(day: number, more: Scenario = {}) {
    const table = new Table({
      land: 'seeded',
      pack: { ...TEST_PACK, pacing, creatures },
      places: [{ ...OASIS, terrain: 'plain', shelter: true }],
      wanderers: [outfit],
      duties: { creatures: 'auto' },
      ...more,
    });
    while (table.state.world.day < day) table.day({});
    return table;
  }

  it('gives the odds of an attack and its cost, as the night then has them', () => {
    expect(raidOf(onDay(4), WORK)).toEqual({ probability: 0.6, fatigue: 3, otherwise: 1, deathDie: false });
    const ends = (attack: number) =>
      onDay(4, { dice: { attack: [attack], battle: [5, 5], foe: [1, 1] } })
        .day(WORK)
        .states().fatigue;
    expect([ends(60), ends(61)]).toEqual([3, 1]);
  });

  it('is grave when even a victory would call for the Death Die', () => {
    const tired = onDay(4).set({ type: 'state', wanderer: 'w1', state: 'fatigue', stage: 1 });
    expect(forecastAt(tired, WORK).warnings[0]).toMatchObject({ grave: true, raid: { fatigue: 4, deathDie: true } });
  });

  it('gives no odds in the quiet first days, where nothing lives, or where the Guide decides', () => {
    expect(raidOf(onDay(3), WORK)?.probability).toBe(0);
    expect(raidOf(onDay(4, { places: [{ ...OASIS, terrain: 'sands' }] }), {})?.probability).toBe(0);
    expect(raidOf(onDay(4, { duties: {} }), WORK)).toMatchObject({ probability: null, fatigue: 3 });
  });

  it('counts a fire only if it burns as night falls, and where the wanderer then is', () => {
    const table = onDay(3).day({ actions: ['scout'], fire: { morning: 1 } });
    expect(raidOf(table, { fire: { night: 1 } })).toBeUndefined();
    expect(raidOf(table, { actions: ['rest', 'rest', { kindle: 1 }] })?.probability).toBe(0.6);
    expect(raidOf(table, { actions: ['rest', { sortie: 'east' }], fire: { day: 1 } })).toBeDefined();
  });
});

const pack = standardPack();
const some = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const action = fc
  .tuple(
    fc.constantFrom(...BUILT_IN_ACTIONS, 'rest', 'sleep', 'craft', 'build', 'guard', 'rest'),
    fc.constantFrom(...DIRECTIONS),
    fc.constantFrom('torch', 'bandage', 'dried-meat', 'club', 'wood'),
    fc.constantFrom('hut', 'drying-rack', 'woodshed'),
  )
  .map(([id, way, recipe, structure]) =>
    writeAction({
      id,
      direction: id === 'travel' || id === 'sortie' ? way : undefined,
      target: { craft: recipe, build: structure }[id as string],
    }),
  );
const meals = {
  drink: some(fc.nat(3)),
  medicine: some(fc.nat(1)),
  eat: some(fc.array(fc.constantFrom('meat', 'dried-meat', 'spoiled-meat'), { maxLength: 3 })),
};
const sheets: fc.Arbitrary<OrderSheet> = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      actions: fc.array(action, { maxLength: 3 }),
      fire: fc.record({ morning: some(fc.nat(2)), night: some(fc.nat(3)) }),
      ...meals,
    }),
  },
  fc.record({
    leg: fc.constantFrom(...DIRECTIONS),
    double: fc.boolean(),
    fire: some(fc.constant({ night: 1 })),
    ...meals,
  }),
);
const ITEMS = [
  'wood',
  'damp-wood',
  'fibre',
  'water',
  'meat',
  'dried-meat',
  'medicine',
  'bandage',
  'torch',
  'furs',
  'knife',
  'compass',
  'spyglass',
];
const scenarios = fc.record({
  seed: fc.string(),
  options: fc.record({
    fatigue: fc.constantFrom(...SWITCHES.fatigue),
    fuel: fc.constantFrom(...SWITCHES.fuel),
    risk: fc.constantFrom(...SWITCHES.risk),
    sortie: fc.constantFrom(...SWITCHES.sortie),
  }),
  outfit: fc.record({
    items: fc.record(
      Object.fromEntries(ITEMS.map((item) => [item, fc.nat(item === 'water' || item === 'dried-meat' ? 12 : 4)])),
    ),
    states: fc.dictionary(fc.constantFrom(...STANDARD_STATES), fc.nat(3), { maxKeys: 2 }),
  }),
  shelter: fc.boolean(),
});

function start(
  { seed, options, outfit, shelter }: typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never,
  more: Scenario = {},
) {
  const table = new Table({
    land: 'seeded',
    pack,
    seed,
    options,
    realDice: keyedDice(seed),
    wanderers: [outfit],
    places: [{ at: [0, 0], shelter }],
    ...more,
  });
  return shelter ? table.do({ type: 'add-settler', wanderer: 'w1', name: 'Ждан', gender: 'masculine' }) : table;
}

describe('the forecast against the day itself', () => {
  it('equals the result where no die, secret or other order comes in, and allows for it where a die does', () => {
    const compared = { certain: 0, diced: 0 };
    fc.assert(
      fc.property(scenarios, fc.array(sheets, { minLength: 6, maxLength: 6 }), (scenario, days) => {
        const table = start(scenario);
        for (const sheet of days) {
          if (table.try({ type: 'hand-in', wanderer: 'w1', sheet }).ok === false) continue;
          const seen = forecastAt(table, sheet);
          const before = table.state;
          const decided = table.try({ type: 'resolve-day', force: true });
          const real = readDay(before, decided.ok ? decided.value : [], 'w1');
          // What has become of a Place since the wanderer left it is a secret too.
          const returns = real.own.some(
            (event) =>
              event.type === 'moved' &&
              keyOf(event.to) !== keyOf(real.before.at) &&
              before.world.sites[keyOf(event.to)],
          );
          if (real.body.death) return;
          if (seen.unseen || returns || !seen.exact || real.events.some(({ type }) => type === 'battle-began'))
            continue;

          const certain = !real.events.some(({ rolls }) => rolls);
          compared[certain ? 'certain' : 'diced']++;
          const had = atHand(before.world, real.before, real.before);
          const has = atHand(real.ended.world, real.body, real.before);
          for (const item of Object.keys(pack.items)) {
            const change = (has.get(item) ?? 0) - (had.get(item) ?? 0);
            const { least, most } = seen.items.find((one) => one.item === item) ?? { least: 0, most: 0 };
            expect(certain ? least === change && most === change : least <= change && change <= most, item).toBe(true);
          }
          for (const state of STANDARD_STATES) {
            expect(seen.states[state].odds[real.body.states[state]], state).toBeGreaterThan(certain ? 0.999_999 : 0);
          }
          if (certain) expect(seen).toMatchObject({ did: real.did, fire: real.fire, at: real.body.at });
        }
      }),
      { seed: 11, numRuns: 100 },
    );
    expect(compared.certain).toBeGreaterThan(150);
    expect(compared.diced).toBeGreaterThan(80);
  }, 60_000);

  it("does not change with the dice, the unseen land, the Guide's plans or another's orders", () => {
    fc.assert(
      fc.property(scenarios, sheets, (scenario, sheet) => {
        const wanderers = [scenario.outfit, { items: { wood: 5, knife: 1 } }];
        const plain = start(scenario, { wanderers });
        const secretive = start(scenario, { wanderers, realDice: keyedDice('another secret') });
        const known = plain.state.world.maps.w1!;
        const unseen = [-2, -1, 0, 1, 2]
          .flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y] as const))
          .filter((at) => !known[keyOf(at)]);
        secretive
          .do({ type: 'paint', places: unseen.map((at) => ({ at, terrain: 'sands', water: true, food: true })) })
          .do({ type: 'plan', wanderer: 'w1', slot: 'day', happening: { kind: 'battle', foes: ['bear'] } })
          .do({ type: 'configure', settings: { duties: { stories: 'auto', camps: 'auto' } } })
          .order(null, { fire: { morning: 5 } });
        secretive.state = {
          ...secretive.state,
          seed: 'another world',
          painted: { ...known, ...secretive.state.painted },
        };
        const ask = (table: Table) => table.ask('forecast', { wanderer: 'w1', sheet }, player(1));
        expect(ask(secretive)).toEqual(ask(plain));
      }),
      { seed: 12, numRuns: 40 },
    );
  }, 60_000);
});
