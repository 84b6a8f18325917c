import { describe, expect, test } from 'vitest';
import type { OrderSheet } from '../model/orders.ts';
import { OASIS, Table } from '../testing/table.ts';

const at = (states: object, more = {}, items = {}) =>
  new Table({ places: [OASIS], wanderers: [{ states, items: { lamp: 1, ...items }, fate: 0 }], ...more });

describe('Fatigue', () => {
  test.each<[OrderSheet['actions'], number, number]>([
    [['gather', 'guard', 'sleep'], 0, 0],
    [['gather', 'gather', 'sleep'], 1, 1],
    [['hunt', 'gather', 'sleep'], 1, 1],
    [['hunt', 'extract', 'sleep'], 2, 1],
    [['hunt', 'extract', 'rest'], 3, 2],
    [['hunt', 'extract', 'hunt'], 4, 3],
  ])('W4.3 W4.4 W3.2 %o takes Fatigue from 1 to %i, or to %i under `flat`', (actions, scaled, flat) => {
    expect(at({ fatigue: 1 }).day({ actions }).states().fatigue).toBe(scaled);
    expect(
      at({ fatigue: 1 }, { options: { fatigue: 'flat' } })
        .day({ actions })
        .states().fatigue,
    ).toBe(flat);
  });

  test('W4.4 rest takes off at most 2 a day', () => {
    expect(at({ fatigue: 3 }).day({}).states().fatigue).toBe(1);
  });

  test('W4.1 the day is summed whole before it is held to 0-4, and each term is named with its rule', () => {
    expect(
      at({ fatigue: 0 })
        .day({ actions: ['sleep', 'hunt', 'guard'] })
        .states().fatigue,
    ).toBe(0);
    const table = at({ fatigue: 4 }).day({ actions: ['gather', 'gather', 'sleep'] });
    expect(table.events('state-changed', 1).at(-1)).toMatchObject({
      from: 4,
      to: 4,
      causes: [
        { by: 1, rule: 'W4.3' },
        { by: -1, rule: 'W4.4' },
      ],
    });
  });
});

describe('what States bar', () => {
  test('W4.2 each State at 2 takes 1 off the rolls of work, and at most 2 in all', () => {
    const penalty = (states: object) =>
      at(states)
        .day({ actions: ['gather'] })
        .events('worked')[0]?.penalty;
    expect([penalty({ cold: 1 }), penalty({ cold: 2 }), penalty({ cold: 2, wounds: 2, disease: 2 })]).toEqual([
      0, 1, 2,
    ]);
  });

  test('W4.2 stage 3 bars Heavy Actions, and stage 4 Simple ones but gather, kindle and treat', () => {
    expect(
      at({ cold: 3 })
        .day({ actions: ['hunt', 'scout', 'extract'] })
        .did(),
    ).toEqual(['rest', 'scout', 'sleep']);
    expect(
      at({ wounds: 4 }, {}, { wood: 1 })
        .day({ actions: ['gather', 'kindle', 'treat'] })
        .did(),
    ).toEqual(['gather', 'kindle', 'treat']);
    expect(
      at({ wounds: 4 })
        .day({ actions: ['scout'] })
        .failures(),
    ).toEqual(['state-bars W4.2']);
  });

  test('W4.2 W3.7 stage 4 bars a double Leg but not a single one', () => {
    expect(at({ cold: 4 }).day({ leg: 'north', double: true }).did()).toEqual(['rest', 'rest', 'sleep']);
    expect(at({ cold: 4 }).day({ leg: 'north' }).body().at).toEqual([0, 1]);
  });
});

describe('Cold', () => {
  const cold = { places: [{ ...OASIS, cold: true }] };

  test('W4.6 a cold night raises it: by the Place, the Chill Sands or the word of the Guide', () => {
    expect(at({}, cold).day({}).states().cold).toBe(1);
    expect(
      at({}, { places: [{ ...OASIS, terrain: 'sands' }] })
        .day({})
        .states().cold,
    ).toBe(1);
    const table = at({}).set({ type: 'night', cold: true }).day({});
    expect(table.states().cold).toBe(1);
    expect(table.day({}).states().cold).toBe(0);
  });

  test('W4.6 furs, a hut or embers in the night slot lower it instead', () => {
    expect(at({ cold: 2 }, cold, { furs: 1 }).day({}).states().cold).toBe(1);
    expect(
      at({ cold: 2 }, cold)
        .set({ type: 'structure', at: [0, 0], structure: 'hut', steps: 2 })
        .day({})
        .states().cold,
    ).toBe(1);
    expect(
      at({ cold: 2 }, cold, { wood: 1, knife: 1 })
        .day({ fire: { day: 1 } })
        .states().cold,
    ).toBe(1);
    expect(
      at({ cold: 2 }, cold, { wood: 1, knife: 1 })
        .day({ fire: { morning: 1 } })
        .states().cold,
    ).toBe(3);
  });
});

describe('recovery and death', () => {
  test('W4.7 each medicine lowers Disease by 1', () => {
    expect(
      at({ disease: 3 }, {}, { medicine: 3 })
        .day({ actions: ['gather'], medicine: 2 })
        .states().disease,
    ).toBe(1);
  });

  test('W4.7 three Calm Actions with no Thirst or Hunger heal Wounds first, then Disease', () => {
    const table = at({ wounds: 1, disease: 1 });
    expect(table.day({ eat: [] }).states()).toMatchObject({ wounds: 1, disease: 1 });
    expect(table.day({ actions: ['guard'] }).states()).toMatchObject({ wounds: 0, disease: 1 });
    expect(table.day({}).states()).toMatchObject({ wounds: 0, disease: 0 });
  });

  test('W3.9 W4.8 recovery comes before the Death Die', () => {
    expect(at({ wounds: 4 }).day({}).rolls('death')).toEqual([]);
  });

  test('W4.8 W2.5 each State at 4 rolls, and two outs cost one Action, which counts as Sleep', () => {
    const table = at({ wounds: 4, disease: 4 }, { dice: { death: [2, 3] } }).day({ actions: ['gather'] });
    expect(table.rolls('death')).toEqual([2, 3]);
    expect(table.day({ actions: ['gather', 'gather', 'guard'] }).did()).toEqual(['sleep', 'gather', 'guard']);
    expect(table.states().fatigue).toBe(0);
  });

  test('W2.5 on a 1 the wanderer dies, rolls no more and can give no orders', () => {
    const table = at({ wounds: 4, disease: 4 }, { dice: { death: [1] } }).day({ actions: ['gather'] });
    expect(table.body().death).toEqual({ day: 1, cause: 'disease', returnsOn: null });
    expect(table.rolls('death')).toEqual([1]);
    expect(table.refusal({ type: 'hand-in', wanderer: 'w1', sheet: {} })).toBe('dead W2.5');
  });

  test('W2.5 for one who is out a Leg goes ahead, but not a double one', () => {
    const table = at({}).set({ type: 'out', wanderer: 'w1', out: true }).day({ leg: 'north', double: true });
    expect(table.body()).toMatchObject({ at: [0, 1], out: false });
    expect(table.failures()).toEqual(['out-cold W2.5']);
  });
});
