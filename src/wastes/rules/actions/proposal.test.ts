import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findsFor, withChosen } from '../../analysis/forecast/finds.ts';
import type { Route } from '../../analysis/forecast/types.ts';
import type { Point } from '../../model/grid.ts';
import type { OrderSheet, Slot } from '../../model/orders.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, type Scenario, Table } from '../../testing/table.ts';
import { checkSheet } from './sheet.ts';

const KIT = { compass: 1, knife: 1, wood: 3, water: 6, 'dried-meat': 6 };
const carrying = (items: Record<string, number>, more: Scenario = {}) => new Table({ wanderers: [{ items }], ...more });
const meOf = (table: Table) => table.view(player(1)).wanderers[0]!;
const proposal = (table: Table) => meOf(table).proposal;
const routeTo = (table: Table, to: Point, more = {}) =>
  (table.ask('route', { wanderer: 'w1', to, ...more }, player(1)) as { value: Route }).value;
const setOut = (table: Table, to: Point, more = {}) =>
  table.do({ type: 'set-destination', wanderer: 'w1', destination: routeTo(table, to, more).destination });

describe('W7.1 a journey', () => {
  test('has a fire each night while the wood lasts, whether the player is silent or goes on by hand', () => {
    for (const silent of [true, false]) {
      const table = carrying(KIT);
      expect(routeTo(table, [4, 0]).fires).toEqual({ nights: 3, sure: true });
      setOut(table, [4, 0]);
      const nights = [1, 2, 3, 4].map(() => table.day(silent ? null : proposal(table).sheet).fires()[2]);
      expect(nights).toEqual(['burning', 'burning', 'burning', 'out']);
      expect([table.body().at, table.failures()]).toEqual([[4, 0], []]);
    }
  });

  test('keeps the wood that the player chose, and burns none if they set out without a fire', () => {
    const table = setOut(carrying({ ...KIT, wood: 5 }), [4, 0]).day({ leg: 'east', fire: { night: 2 } });
    expect(proposal(table)).toEqual({ sheet: { leg: 'east', fire: { night: 2 } }, from: 'journey', revisions: [] });
    const cold = setOut(carrying(KIT), [4, 0], { fire: 0 });
    expect([proposal(cold).sheet, cold.day().items().wood]).toEqual([{ leg: 'east' }, 3]);
  });

  test('whose destination names no fire goes by the standing sheet, as a play file’s does', () => {
    const table = carrying(KIT).do({ type: 'set-destination', wanderer: 'w1', destination: { to: [2, 0] } });
    expect(table.day().items().wood).toBe(3);
  });

  test('W5.2 tries for a fire without iron at a camp, but not on a day of the road', () => {
    const ironless = { ...KIT, knife: 0 };
    expect(routeTo(carrying(ironless), [1, 0]).fires).toEqual({ nights: 1, sure: false });
    const places = [0, 1, 2].map((x) => ({ at: [x, 0], terrain: 'road' }));
    const byRoad = (items: typeof KIT) => proposal(setOut(carrying(items, { places }), [2, 0])).sheet;
    expect(byRoad(ironless)).toEqual({ actions: [{ travel: 'east' }] });
    expect(byRoad(KIT)).toEqual({ actions: [{ travel: 'east' }], fire: { night: 1 } });
  });

  test('is not walked on from once it has ended, by arrival or by being called off', () => {
    const arrived = setOut(carrying(KIT), [1, 0]).day({ leg: 'east' });
    expect(proposal(arrived)).toEqual({ sheet: { fire: { night: 1 } }, from: 'yesterday', revisions: ['moved'] });
    expect(proposal(setOut(carrying(KIT), [1, 0]).day()).sheet).toEqual({ fire: { night: 1 } });
    const ironless = setOut(carrying({ ...KIT, knife: 0 }), [1, 0]).day({ leg: 'east', fire: { night: 1 } });
    expect(proposal(ironless.day({ leg: 'north' })).sheet).toEqual({ actions: ['rest', { kindle: 1 }, 'sleep'] });
    const halted = setOut(carrying(KIT), [3, 0]).day({ leg: 'east', double: true });
    expect(
      proposal(halted.do({ type: 'set-destination', wanderer: 'w1', destination: null })).sheet.leg,
    ).toBeUndefined();
  });

  test('W7.10 that an event cut short is offered again, until it is given up', () => {
    const table = setOut(carrying(KIT, { dice: { battle: [5, 5], foe: [1, 1] } }), [3, 0]);
    table.do({ type: 'plan', wanderer: 'w1', slot: 'morning', happening: { kind: 'battle', foes: ['wolf'] } }).day();
    expect(meOf(table)).toMatchObject({ travelling: false, interrupted: true });
    expect(meOf(table.do({ type: 'set-destination', wanderer: 'w1', destination: null })).interrupted).toBe(false);
    expect(meOf(setOut(table, [2, 0]).day().day({ leg: 'west' })).interrupted).toBe(false);
  });

  test.each([
    ['a lone wanderer', 1, true, true],
    ['one whose companion has yet to order', 2, true, false],
    ['a game whose days wait for the Guide', 1, false, false],
  ])('says whether setting out plays the day: %s', (_name, count, resolveWhenReady, atOnce) => {
    const table = new Table({ wanderers: Array.from({ length: count }, () => ({ items: KIT })), resolveWhenReady });
    for (const day of [2, 3]) {
      expect(routeTo(table, [5, day]).atOnce).toBe(atOnce);
      expect(setOut(table, [5, day]).state.world.day).toBe(atOnce ? day : 1);
    }
  });
});

describe('yesterday’s orders', () => {
  const after = (items: Record<string, number>, sheet: OrderSheet, states = {}) =>
    proposal(new Table({ places: [{ ...OASIS, food: false }], wanderers: [{ items, states }] }).day(sheet));

  test('come back as they were, and the first day starts from the standing sheet', () => {
    const sheet: OrderSheet = { actions: ['hunt', { gather: 'roots' }], fire: { night: 1 }, eat: ['dried-meat'] };
    expect(after(KIT, sheet)).toEqual({ sheet, from: 'yesterday', revisions: [] });
    expect(proposal(carrying(KIT))).toEqual({ sheet: {}, from: 'standing', revisions: [] });
  });

  test('W10.2 come back without their Fates', () => {
    expect(after(KIT, { actions: [{ action: 'hunt', fate: 'Once more' }] }).sheet).toEqual({ actions: ['hunt'] });
  });

  test('W3.6 leave out a food that is gone, so that what there is gets eaten', () => {
    const table = carrying({ ...KIT, 'dried-meat': 1, roots: 3 }).day({ eat: ['dried-meat'], fire: { night: 1 } });
    expect(proposal(table)).toMatchObject({ sheet: { fire: { night: 1 } }, revisions: ['food'] });
    expect(table.day(proposal(table).sheet).states().hunger).toBe(0);
  });

  test('do not waste food, water or medicine on a State that is gone', () => {
    const cure = { eat: ['dried-meat', 'dried-meat', 'dried-meat'], drink: 3, medicine: 1 };
    expect(after({ ...KIT, medicine: 3 }, cure, { hunger: 2, thirst: 2, disease: 1 })).toEqual({
      sheet: { eat: ['dried-meat'] },
      from: 'yesterday',
      revisions: ['food', 'water', 'medicine'],
    });
  });

  test('W6.2 leave out work that is done or has no materials, unless earlier work may bring them', () => {
    expect(after({ wood: 2 }, { actions: [{ build: 'palisade' }, { craft: 'torch' }] }).sheet.actions).toEqual([
      'rest',
      'rest',
    ]);
    const supplied: OrderSheet = { actions: ['extract', { build: 'hut' }] };
    expect(after({}, supplied).sheet).toEqual(supplied);
  });

  test('W6.2 do not make a second of a lasting thing, but do make more torches', () => {
    expect(after({ knife: 1, stone: 2, wood: 2 }, { actions: [{ craft: 'axe' }, { craft: 'torch' }] })).toMatchObject({
      sheet: { actions: ['rest', { craft: 'torch' }] },
      revisions: ['made'],
    });
  });

  test('W6.1 give up a search once no roll could find what is sought', () => {
    const table = carrying(KIT, { places: [OASIS] });
    const sheet: OrderSheet = { actions: [{ gather: 'roots' }, { gather: 'water' }] };
    const wear = () => table.view(player(1)).places[0]!.wear.gather;
    // Roots take a total of 5, and water of 3.
    while (wear() < 2) {
      expect(proposal(table).revisions).toEqual([]);
      table.day(sheet);
    }
    expect(proposal(table)).toMatchObject({
      sheet: { actions: ['rest', { gather: 'water' }] },
      revisions: ['hopeless'],
    });
  });

  test('W7.9 give up a sortie to a Place that one has worn out, unless others may have worn it unseen', () => {
    const sheet: OrderSheet = { actions: [{ sortie: 'north' }, { gather: 'roots' }] };
    const afterSorties = (days: number, others: object[] = []) => {
      const places = [
        { ...OASIS, shelter: true },
        { at: [0, 1], barren: false },
      ];
      const table = new Table({ places, wanderers: [{ items: KIT }, ...others] }).day({ actions: ['scout'] });
      for (let day = 0; day < days; day++) table.day(sheet);
      return proposal(table);
    };
    expect(afterSorties(2)).toMatchObject({ sheet, revisions: [] });
    expect(afterSorties(10)).toMatchObject({ sheet: { actions: ['rest', 'rest'] }, revisions: ['hopeless'] });
    expect(afterSorties(10, [{}])).toMatchObject({ sheet, revisions: [] });
  });

  test('W6.5 leave out a settler’s finished work, and keep the rest on a journey', () => {
    const table = carrying(KIT, { places: [OASIS] });
    for (const name of ['Ждан', 'Тихон']) table.do({ type: 'add-settler', wanderer: 'w1', name, gender: 'masculine' });
    table.day({ settlers: [{ action: { build: 'palisade' } }, { action: 'gather' }] });
    expect(proposal(setOut(table, [2, 0])).sheet.settlers).toEqual([{ action: 'rest' }, { action: 'gather' }]);
  });

  test('always make a sheet that can be handed in, that moves only along the road, and that names only food at hand', () => {
    const food = fc.constantFrom('meat', 'roots', 'dried-meat');
    const action = fc.constantFrom<NonNullable<OrderSheet['actions']>[number]>(
      'hunt',
      'gather',
      'treat',
      { craft: 'torch' },
      { build: 'hut' },
      { travel: 'east' },
    );
    const day = fc.oneof(
      fc.record({ actions: fc.array(action, { maxLength: 3 }) }),
      fc.constant({ leg: 'east' as const }),
    );
    const stock = fc.record({
      meat: fc.nat(3),
      roots: fc.nat(3),
      'dried-meat': fc.nat(3),
      wood: fc.nat(4),
      knife: fc.nat(1),
    });
    const places = [0, 1, 2, 3, 4, 5, 6].map((x) => ({ at: [x, 0], terrain: 'road', water: true, barren: false }));
    fc.assert(
      fc.property(stock, day, fc.array(food, { maxLength: 3 }), (items, orders, eat) => {
        const table = carrying(items, { places }).day({ ...orders, eat });
        const [{ sheet }, { at }, held] = [proposal(table), table.body(), table.items()];
        expect(checkSheet(table.state, 'w1', sheet)).toBeNull();
        for (const item of sheet.eat ?? [])
          expect(sheet.eat?.filter((each) => each === item).length).toBeLessThanOrEqual(held[item] ?? 0);
        const travels = (day: OrderSheet) => JSON.stringify(day).split('travel').length - 1;
        expect([sheet.leg, travels(sheet) <= travels(orders)]).toEqual([undefined, true]);
        expect(table.day(sheet).body().at[0]).toBeGreaterThanOrEqual(at[0]);
      }),
      { seed: 3, numRuns: 80 },
    );
  });
});

describe('what to look for', () => {
  const finding = (item: string) => ({ gather: { finds: [{ from: 1, items: { [item]: 1 } }] } });
  const { terrains } = TEST_PACK;
  const only = (terrain: keyof typeof terrains, item: string) => ({
    ...terrains[terrain],
    work: { ...terrains[terrain].work, ...finding(item) },
  });
  const pack = {
    ...TEST_PACK,
    terrains: { ...terrains, road: only('road', 'fibre'), swamp: only('swamp', 'herbs') },
    landmarks: { well: { ...TEST_PACK.landmarks.well!, terrain: ['road' as const], work: finding('stone') } },
  };
  const places = [
    { at: [0, 0], terrain: 'road', shelter: true, barren: false },
    { at: [0, 1], terrain: 'swamp', barren: false },
    { at: [1, 0], terrain: 'road', barren: false },
    { at: [2, 0], terrain: 'road', landmark: 'well', barren: false },
  ];
  const table = new Table({ pack, places }).do({
    type: 'reveal',
    wanderers: ['w1'],
    places: places.map(({ at }) => at),
  });

  test.each<[OrderSheet['actions'], Slot | undefined, string[]]>([
    [[{ sortie: 'north' }], 'morning', ['fibre']],
    [[{ sortie: 'north' }], 'day', ['herbs']],
    [[{ sortie: 'north' }], 'night', ['fibre']],
    [['rest', { sortie: 'north' }], 'night', ['herbs']],
    [[{ sortie: 'north' }], undefined, ['fibre']],
    [[{ travel: 'east' }], 'night', ['stone']],
    [[{ travel: 'west' }], 'day', ['fibre']],
    [[{ sortie: 'south' }], 'day', ['water', 'roots', 'fibre', 'herbs']],
  ])('W7.6 W7.9 after %j, in the slot %s, is %j', (actions, slot, finds) => {
    expect(findsFor(meOf(table), pack, 'gather', { actions }, slot)).toEqual(finds);
  });
});

test('W5.5 work that can get the missing wood orders the night’s fire, if that would light', () => {
  const choosing = (items: Record<string, number>) => {
    const table = carrying(items, { places: [OASIS], dice: { extract: [6] } });
    return {
      table,
      sheet: withChosen(table.view(player(1)), meOf(table), TEST_PACK, {}, 'morning', { id: 'extract' }),
    };
  };
  const { table, sheet } = choosing({ knife: 1 });
  expect(sheet.fire).toEqual({ night: 1 });
  expect([table.day(sheet).fires()[2], table.failures()]).toEqual(['burning', []]);
  expect([choosing({}).sheet.fire, choosing({ knife: 1, wood: 2 }).sheet.fire]).toEqual([undefined, undefined]);

  const walker = carrying(
    { compass: 1, knife: 1 },
    { places: [OASIS, { ...OASIS, at: [1, 0] }], dice: { extract: [1] } },
  );
  walker.day({ actions: ['extract', { travel: 'east' }] });
  expect([walker.items().wood, proposal(walker).sheet.fire]).toEqual([undefined, { night: 1 }]);
});
