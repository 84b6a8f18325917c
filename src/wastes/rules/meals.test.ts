import { describe, expect, test } from 'vitest';
import { countsOf } from '../model/inventory.ts';
import { OASIS, Table } from '../testing/table.ts';

const carrying = (items: Record<string, number>, more = {}) => new Table({ wanderers: [{ items }], ...more });
const FIRE = { wood: 9, knife: 1 };

describe('the daily meal', () => {
  test('W4.5 Thirst and Hunger rise by 1 a day, and each unit takes 1 off', () => {
    const table = carrying({ water: 3, 'dried-meat': 2 }).day({ drink: 0, eat: [] }).day({ drink: 0, eat: [] });
    expect(table.states()).toMatchObject({ thirst: 2, hunger: 2 });
    expect(table.day({ drink: 3, eat: ['dried-meat', 'dried-meat'] }).states()).toMatchObject({ thirst: 0, hunger: 1 });
  });

  test.each([{ drink: 4 }, { medicine: 4 }, { eat: ['meat', 'meat', 'meat', 'meat'] }])(
    'W3.5 %o is refused',
    (sheet) => {
      expect(carrying({}).refusal({ type: 'hand-in', wanderer: 'w1', sheet })).toBe('over-daily-limit W3.5');
    },
  );

  test('W3.6 W3.5 a Place gives what brings a State to 0, up to 3, before anything carried', () => {
    const table = new Table({
      places: [OASIS],
      wanderers: [{ items: { water: 2, 'dried-meat': 2 }, states: { thirst: 1, hunger: 3 } }],
    });
    expect(table.day({ drink: 2, eat: ['dried-meat'] }).states()).toMatchObject({ thirst: 0, hunger: 1 });
    expect(table.items()).toEqual({ water: 2, 'dried-meat': 2 });
  });

  test('W3.6 with no order, what is carried only keeps the States from rising', () => {
    const table = new Table({
      wanderers: [{ items: { water: 3, 'dried-meat': 3 }, states: { thirst: 2, hunger: 2 } }],
    }).day({});
    expect(table.states()).toMatchObject({ thirst: 2, hunger: 2 });
    expect(table.items()).toEqual({ water: 2, 'dried-meat': 2 });
  });

  test('W3.6 an order of nothing is a fast, even at a spring', () => {
    expect(
      carrying({}, { places: [OASIS] })
        .day({ drink: 0, eat: [] })
        .states(),
    ).toMatchObject({ thirst: 1, hunger: 1 });
  });

  test('W3.6 cooked meat goes first, then cooked roots, then dried meat', () => {
    const table = carrying({ ...FIRE, 'dried-meat': 1, roots: 1, meat: 1 });
    const left = () => Object.keys(table.day({ fire: { night: 1 } }).items()).slice(2);
    expect([left(), left(), left()]).toEqual([['dried-meat', 'roots'], ['dried-meat'], []]);
  });

  test('W3.6 nothing raw or spoiled is eaten without an order', () => {
    const table = carrying({ meat: 1, roots: 1, 'spoiled-meat': 1 }).day({});
    expect(table.states().hunger).toBe(1);
    expect(table.items()).toEqual({ meat: 1, roots: 1, 'spoiled-meat': 1 });
  });

  test('W3.7 a meal takes what there is', () => {
    expect(
      carrying({ water: 1 })
        .day({ drink: 3, eat: ['meat'], medicine: 2 })
        .events('meal')[0],
    ).toMatchObject({ water: 1, food: 0, medicine: 0 });
  });
});

describe('bad food', () => {
  test('W5.6 food is cooked by a fire that was not out in any one slot', () => {
    const table = carrying({ ...FIRE, meat: 1 }, { dice: { disease: [6] } }).day({
      fire: { morning: 1 },
      eat: ['meat'],
    });
    expect(table.fires()[2]).toBe('out');
    expect(table.rolls('disease')).toEqual([]);
  });

  test.each([
    [['meat'], 5, 0],
    [['meat'], 6, 1],
    [['meat', 'roots'], 4, 0],
    [['meat', 'roots'], 5, 1],
    [['spoiled-meat'], 3, 0],
    [['spoiled-meat'], 4, 1],
    [['spoiled-meat', 'meat'], 3, 1],
  ])('W5.7 W5.8 W5.9 W2.3 %o on a %i leaves Disease at %i, after one roll', (eat, face, disease) => {
    const table = carrying({ meat: 1, roots: 1, 'spoiled-meat': 1 }, { dice: { disease: [face] } }).day({ eat });
    expect(table.states().disease).toBe(disease);
    expect(table.rolls('disease')).toEqual([face]);
  });

  test('W2.3 W5.8 a total of 6 needs no roll, cooking does not help, and the total is cleared', () => {
    const table = carrying({ ...FIRE, 'spoiled-meat': 2 }).day({
      fire: { night: 1 },
      eat: ['spoiled-meat', 'spoiled-meat'],
    });
    expect(table.day({}).states().disease).toBe(1);
    expect(table.events('risk-checked')).toHaveLength(1);
    expect(table.rolls('disease')).toEqual([]);
  });

  test('W5.9 under `literal`, any raw food raises Disease by 1 with no roll', () => {
    const table = carrying({ meat: 2 }, { options: { risk: 'literal' } }).day({ eat: ['meat', 'meat'] });
    expect(table.states().disease).toBe(1);
    expect(table.rolls('disease')).toEqual([]);
  });

  test('W5.8 meat got on day D spoils at the dawn of D+3, wherever it lies, and dried meat keeps', () => {
    const table = carrying({ meat: 3, 'dried-meat': 1 }, { places: [{ ...OASIS, shelter: true }] });
    for (const to of ['store', 'ground'])
      table.do({ type: 'move-items', wanderer: 'w1', from: 'pack', to, items: { meat: 1 } });
    expect(table.day({}).day({}).items()).toEqual({ meat: 1, 'dried-meat': 1 });
    expect(table.day({}).items()).toEqual({ 'spoiled-meat': 1, 'dried-meat': 1 });
    expect(countsOf(table.site().store, table.site().ground)).toEqual({ 'spoiled-meat': 2 });
    expect(table.events('items-moved').at(-1)).toMatchObject({ day: 4, slot: 'dawn', rule: 'W5.8' });
  });

  test('W5.8 the oldest meat goes first', () => {
    const table = carrying({ meat: 1 }, { places: [OASIS] })
      .day({})
      .day({ actions: ['hunt'], eat: ['meat'] });
    expect(table.body().items).toEqual([{ item: 'meat', count: 2, got: 2 }]);
  });
});
