import { describe, expect, test } from 'vitest';
import type { Forecast } from '../analysis/forecast/types.ts';
import { countsOf } from '../model/inventory.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const carrying = (items: Record<string, number>, dice = {}) =>
  new Table({ places: [OASIS], wanderers: [{ items }], dice });

describe('lighting', () => {
  test('W5.1 dry wood and iron light a fire with no Action and no roll, from that slot', () => {
    const table = carrying({ wood: 3, knife: 1 }).day({ fire: { day: 1 } });
    expect(table.fires()).toEqual(['out', 'burning', 'smouldering']);
    expect(table.did()).toEqual(['rest', 'rest', 'sleep']);
    expect(table.items()).toEqual({ wood: 2, knife: 1 });
    expect(table.rolls('kindle')).toEqual([]);
  });

  test.each([
    [{ wood: 1 }, 'no-iron W5.1'],
    [{ 'damp-wood': 1, knife: 1 }, 'damp-fuel W5.1'],
    [{ knife: 1 }, 'no-fuel W5.2'],
  ])('W5.1 %o lights nothing without an Action, and the report says why', (items, why) => {
    const table = carrying(items).day({ fire: { night: 1 } });
    expect(table.failures()).toEqual([why]);
    expect(table.items()).toEqual(items);
  });

  test.each([
    [{ wood: 1 }, 3],
    [{ 'damp-wood': 1, knife: 1 }, 3],
    [{ 'damp-wood': 1 }, 6],
  ])(
    'W5.2 W2.1 %o needs Chance %i; a failure keeps the fuel, and a success burns from the next slot',
    (items, chance) => {
      const table = carrying(items, { kindle: [chance - 1, chance] }).day({ actions: ['kindle'] });
      expect(table.items()).toEqual(items);
      expect(table.did()[0]).toBe('kindle');
      expect(table.day({ actions: ['kindle'] }).fires()).toEqual(['out', 'burning', 'smouldering']);
    },
  );

  test('W5.2 W4.2 States do not hinder a Chance of the original', () => {
    const table = new Table({
      wanderers: [{ items: { wood: 1 }, states: { cold: 2, wounds: 2 } }],
      dice: { kindle: [3] },
    });
    expect(table.day({ actions: ['kindle'] }).fires()[1]).toBe('burning');
  });

  test('W5.2 a fire kindled at night burns the next morning, and does not warm that night', () => {
    const table = new Table({ places: [{ ...OASIS, cold: true }], wanderers: [{ items: { wood: 1 } }] });
    expect(table.day({ actions: ['sleep', 'rest', 'kindle'] }).states().cold).toBe(1);
    expect(table.day({}).fires()).toEqual(['burning', 'smouldering', 'out']);
  });
});

describe('burning', () => {
  const phases = (table: Table, days: number) =>
    Array.from({ length: days }, (_, day) => table.fires(day + 1))
      .flat()
      .map((phase) => phase.slice(0, 2))
      .join(' ');

  test('W5.3 more wood blazes, burns, then smoulders a slot for each unit, across days', () => {
    const table = carrying({ wood: 3, knife: 1 })
      .day({ fire: { morning: 3 } })
      .day({});
    expect(phases(table, 2)).toBe('bl bu sm sm sm ou');
    expect(table.site().fire).toBeNull();
  });

  test('W5.4 wood on a smouldering fire starts afresh alone, but smoulders at least as long as before', () => {
    const table = carrying({ wood: 6, knife: 1 })
      .day({ fire: { morning: 5, night: 1 } })
      .day({})
      .day({});
    expect(phases(table, 3)).toBe('bl bu bu sm sm sm sm ou ou');
  });

  test('W5.4 wood on a burning fire starts afresh with old and new together', () => {
    const table = carrying({ wood: 3, knife: 1 })
      .day({ fire: { morning: 2, day: 1 } })
      .day({})
      .day({});
    expect(phases(table, 3)).toBe('bl bl bu sm sm sm ou ou ou');
  });

  test('W5.4 feeding needs no iron, and takes damp wood before dry', () => {
    const table = carrying({ wood: 1, 'damp-wood': 1 })
      .set({ type: 'fire', at: [0, 0], wood: 1 })
      .day({ fire: { day: 1 } });
    expect(table.fires()).toEqual(['burning', 'burning', 'smouldering']);
    expect(table.items()).toEqual({ wood: 1 });
  });

  test('W3.7 a fire takes what wood there is', () => {
    expect(
      carrying({ wood: 1, knife: 1 })
        .day({ fire: { morning: 4 } })
        .fires(),
    ).toEqual(['burning', 'smouldering', 'out']);
  });
});

describe('the Shelter', () => {
  test('W5.5 it begins with a fire, outlasts it, and is one home at a time', () => {
    const table = new Table({ wanderers: [{ items: { wood: 2, knife: 1, compass: 1 } }] });
    const settle = { type: 'settle', wanderer: 'w1', name: 'Очаг' };
    expect(table.refusal(settle)).toBe('no-fire W5.5');
    table.day({ fire: { night: 1 } }).do(settle, player(1));
    expect(table.refusal(settle)).toBe('already-home W5.5');
    table.day({ leg: 'east', fire: { night: 1 } }).do(settle);
    expect(table.body().home).toEqual([1, 0]);
    expect(table.site()).toMatchObject({ shelter: { name: 'Очаг' }, fire: null });
  });

  test('W3.3 W5.5 fires and meals draw on the pack and then on the common store', () => {
    const table = new Table({
      places: [{ at: [0, 0], shelter: true }],
      wanderers: [{ items: { wood: 1, knife: 1 } }, { items: { wood: 4, water: 5, 'dried-meat': 6 } }],
    });
    table.do({
      type: 'move-items',
      wanderer: 'w2',
      from: 'pack',
      to: 'store',
      items: { wood: 4, water: 5, 'dried-meat': 6 },
    });
    expect(table.view().places[0]?.supplies).toEqual({ mouths: 2, water: 2, food: 3, wood: 4 });
    table.day({ fire: { night: 2 } });
    expect(table.items()).toEqual({ knife: 1 });
    expect(countsOf(table.site().store)).toEqual({ wood: 3, water: 3, 'dried-meat': 4 });
  });

  test('W5.5 other fuel is what the Guide makes', () => {
    const entry = { name: 'кизяк', weight: 5, fuel: 'dry' };
    const table = carrying({ knife: 1 }).do({ type: 'make', making: { part: 'items', id: 'dung', entry } });
    table.set({ type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item: 'dung', count: 1 });
    expect(table.day({ fire: { night: 1 } }).fires()[2]).toBe('burning');
  });
});

describe('W5.2 under `scraps`', () => {
  const scraping = (items: Record<string, number>, kindle: number[] = []) =>
    new Table({ places: [OASIS], wanderers: [{ items }], dice: { kindle }, options: { fuel: 'scraps' } });

  test.each([
    [{ knife: 1 }, 3],
    [{}, 6],
  ])('with %j and no wood, a try is Chance %i, and burns as one wood however much was ordered', (items, chance) => {
    const table = scraping(items, [chance - 1, chance]);
    expect(table.view().wanderers[0]?.options.fire).toEqual({ fuel: 0, chance, scraps: true });
    const forecast = table.ask('forecast', { wanderer: 'w1', sheet: { actions: ['rest', 'kindle'] } });
    expect(forecast.ok && (forecast.value as Forecast).warnings).toContainEqual(
      expect.objectContaining({ kind: 'dark-night', probability: expect.closeTo((chance - 1) / 6) }),
    );
    expect(table.day({ actions: ['kindle'] }).fires()).toEqual(['out', 'out', 'out']);
    expect(table.day({ actions: [{ kindle: 3 }] }).fires()).toEqual(['out', 'burning', 'smouldering']);
    expect(table.items()).toEqual(items);
  });

  test('scraps always take a try: they are not put on for nothing, and feed a fire only on a roll', () => {
    const table = scraping({ knife: 1 }, [2, 3]).set({ type: 'fire', at: [0, 0], wood: 1 });
    table.day({ actions: ['kindle', 'kindle'], fire: { morning: 1 } });
    expect([table.failures(), table.rolls('kindle')]).toEqual([['no-fuel W5.2'], [2, 3]]);
    expect(table.fires()).toEqual(['burning', 'burning', 'smouldering']);
  });

  test('W7.2 a journey’s camp gets its one try', () => {
    const table = scraping({ knife: 1, compass: 1 }, [3]);
    table.do({ type: 'set-destination', wanderer: 'w1', destination: { to: [0, 3], fire: 2 } });
    expect(table.day().fires(1)[2]).toBe('burning');
  });
});
