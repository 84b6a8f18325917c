import { describe, expect, test } from 'vitest';
import { OASIS, player, Table } from '../../testing/table.ts';

const walker = (items = {}, more = {}) => new Table({ wanderers: [{ items: { compass: 1, ...items } }], ...more });
const seen = (table: Table, id = 'w1') => Object.keys(table.state.world.maps[id] ?? {}).sort();
const road = (...xs: number[]) => xs.map((x) => ({ at: [x, 0], terrain: 'road' }));

describe('Legs', () => {
  test('W7.1 x grows to the east and y to the north, and each sees only their own way', () => {
    const table = new Table({ wanderers: [{}, {}] }).day({ leg: 'east' }, { leg: 'south' }).day({ leg: 'north' });
    expect([seen(table), seen(table, 'w2')]).toEqual([
      ['0,0', '1,0', '1,1'],
      ['0,-1', '0,0'],
    ]);
    expect(table.view(player(2)).roster[0]?.sight).toBeNull();
  });

  test('W7.1 a map is shown face to face, or by the Guide', () => {
    const table = new Table({ wanderers: [{}, {}] }).day({ leg: 'east' });
    const show = { type: 'share-map', wanderer: 'w1', to: 'w2' };
    expect(table.refusal(show)).toBe('not-here W3.3');
    table
      .day({ leg: 'west' })
      .do(show, player(1))
      .do({ type: 'reveal', wanderers: ['w2'], places: [[7, 7]] });
    expect(seen(table, 'w2')).toEqual(['0,0', '1,0', '7,7']);
    expect(table.state.world.maps.w2?.['1,0']?.visited).toBeUndefined();
  });

  test('W7.1 a destination is a standing order of Legs, until arrival', () => {
    const table = walker({ water: 9, 'dried-meat': 9 }).do({
      type: 'set-destination',
      wanderer: 'w1',
      destination: { to: [1, 2], via: [[1, 0]] },
    });
    expect([1, 2, 3, 4].map(() => table.day().body().at)).toEqual([
      [1, 0],
      [1, 1],
      [1, 2],
      [1, 2],
    ]);
    expect(table.events('destination-ended')).toMatchObject([{ day: 3, why: 'arrived' }]);
  });

  test('W7.1 W7.10 an event interrupts a Leg, and ends the destination', () => {
    const table = walker({}, { dice: { battle: [5], foe: [1, 1, 1] } }).do({
      type: 'set-destination',
      wanderer: 'w1',
      destination: { to: [0, 9] },
    });
    table.do({ type: 'plan', wanderer: 'w1', slot: 'morning', happening: { kind: 'battle', foes: ['wolf'] } }).begin();
    expect(table.view(player(1)).battles).toMatchObject([{ cause: 'leg', at: [0, 1] }]);
    expect(table.day().day().body().at).toEqual([0, 1]);
  });

  test('W7.2 a Leg uses up water and food, and neither tires nor rests', () => {
    const table = walker({ water: 2, 'dried-meat': 2 }, { places: [OASIS] }).set({
      type: 'state',
      wanderer: 'w1',
      state: 'fatigue',
      stage: 2,
    });
    expect(table.day({ leg: 'north' }).states()).toMatchObject({ fatigue: 2, thirst: 0, hunger: 0 });
    expect(table.items()).toEqual({ compass: 1, water: 1, 'dried-meat': 1 });
  });

  test('W7.2 the camp has one try at a fire, and no other fire counts', () => {
    const camp = (face: number) =>
      walker({ wood: 1, meat: 1 }, { places: [{ at: [0, 1], cold: true }], dice: { kindle: [face] } })
        .set({ type: 'fire', at: [0, 0], wood: 5 })
        .day({ leg: 'north', fire: { night: 1 } })
        .states();
    expect([camp(2), camp(3)]).toMatchObject([
      { cold: 1, hunger: 1 },
      { cold: 0, hunger: 0 },
    ]);
  });

  test('W7.3 a hard camp adds 1 Fatigue, once, and only to a Leg', () => {
    const hard = (slot: string) => ({ type: 'plan', wanderer: 'w1', slot, happening: { kind: 'hard-camp' } });
    expect(walker().do(hard('day')).do(hard('night')).day({ leg: 'north' }).states().fatigue).toBe(1);
    expect(walker().do(hard('night')).day({}).events('hard-camp')).toEqual([]);
  });

  test('W7.4 a double Leg adds 1 Fatigue and 1 Thirst', () => {
    expect(walker().day({ leg: 'west', double: true }).body()).toMatchObject({
      at: [-2, 0],
      states: { fatigue: 1, thirst: 2 },
    });
  });

  test('W10.3 a Fate is offered for a double Leg only where it would buy one', () => {
    const offered = (outfit) => new Table({ wanderers: [outfit] }).view(player(1)).wanderers[0].options.doubleFate;
    const states = { fatigue: 4 };
    expect(offered({ states })).toBe(true);
    expect(offered({})).toBe(false);
    expect(offered({ states, fate: 0 })).toBe(false);
    expect(offered({ states, items: { stone: 99 } })).toBe(false);
  });

  test.each(['swamp', 'sands', 'slopes'])('W7.5 a Leg out of %s is harsh, and one into it is not', (terrain) => {
    const table = walker({}, { places: [{ at: [0, 1], terrain, water: true }] });
    expect(table.day({ leg: 'north' }).states()).toMatchObject({ fatigue: 0, thirst: 0 });
    expect(table.day({ leg: 'north' }).states()).toMatchObject({ fatigue: 1, thirst: 2 });
  });

  test('W7.4 a double Leg is two Legs for W7.5 and W7.7', () => {
    const places = [0, 1].map((y) => ({ at: [0, y], terrain: 'swamp' }));
    expect(walker({}, { places }).day({ leg: 'north', double: true }).states()).toMatchObject({
      fatigue: 3,
      thirst: 4,
    });
    expect(walker({ wood: 11 }).day({ leg: 'north', double: true }).states().fatigue).toBe(3);
  });
});

describe('the Dusty Road', () => {
  test('W7.6 one Action covers two Places with no compass, and stops where the road does', () => {
    const table = new Table({ places: road(0, 1, 2, 3) }).day({ actions: [{ travel: 'east' }, { travel: 'east' }] });
    expect(table.body().at).toEqual([3, 0]);
    expect(table.rolls('course')).toEqual([]);
    expect(table.day({ actions: [{ travel: 'east' }] }).failures()).toEqual(['no-road-that-way W7.6']);
    expect(new Table({ places: road(1) }).day({ actions: [{ travel: 'east' }] }).failures()).toEqual([
      'not-on-road W7.6',
    ]);
  });

  test('W7.6 it is one Leg for the load', () => {
    expect(
      walker({ wood: 11 }, { places: road(0, 1, 2) })
        .day({ actions: [{ travel: 'east' }, 'guard', 'guard'] })
        .states().fatigue,
    ).toBe(2);
  });

  test('W7.6 a destination down the road is reached by `travel`, without overshooting', () => {
    const table = walker({}, { places: road(0, 1, 2, 3, 4, 5, 6, 7) }).do({
      type: 'set-destination',
      wanderer: 'w1',
      destination: { to: [5, 0] },
    });
    expect([1, 2, 3].map(() => table.day().body().at[0])).toEqual([4, 5, 5]);
  });
});

describe('weight', () => {
  test.each([
    [{ torch: 30 }, 0],
    [{ torch: 30, medicine: 1 }, 1],
    [{ wood: 30 }, 1],
    [{ wood: 30, medicine: 1 }, 2],
    [{ wood: 50 }, 2],
    [{ wood: 15, sledge: 2 }, 0],
    [{ wood: 16, sledge: 2 }, 1],
    [{ wood: 10, water: 1 }, 1],
  ])('W7.7 setting out with %o adds %i Fatigue', (items, fatigue) => {
    expect(new Table({ wanderers: [{ items }] }).day({ leg: 'north' }).states().fatigue).toBe(fatigue);
  });

  test('W7.7 W3.7 over 50 there is no travel, unless the Guide has another word', () => {
    const table = walker({ wood: 50 }, { places: [OASIS] }).day({ leg: 'north' });
    expect([table.did(), table.failures()]).toEqual([['rest', 'rest', 'sleep'], ['overloaded W7.7']]);
    expect(table.set({ type: 'load', wanderer: 'w1', stage: 1 }).day({ leg: 'north' }).body()).toMatchObject({
      at: [0, 1],
      states: { fatigue: 1 },
    });
  });
});

describe('finding the way', () => {
  test('W7.8 with no compass a Leg turns left on 1 and right on 2', () => {
    const ends = [1, 2, 3].map((face) => new Table({ dice: { course: [face] } }).day({ leg: 'north' }).body().at);
    expect(ends).toEqual([
      [-1, 0],
      [1, 0],
      [0, 1],
    ]);
  });

  test('W7.8 those who leave the same way share one roll, or one compass', () => {
    const party = (items: object) =>
      new Table({ wanderers: [{}, { items }, {}], dice: { course: [1, 1] } }).day(
        { leg: 'north' },
        { leg: 'north' },
        { leg: 'east' },
      );
    const places = (table: Table) => ['w1', 'w2', 'w3'].map((id) => table.body(id).at);
    expect(places(party({}))).toEqual([
      [-1, 0],
      [-1, 0],
      [0, 1],
    ]);
    expect(places(party({ compass: 1 }))).toEqual([
      [0, 1],
      [0, 1],
      [0, 1],
    ]);
  });

  test('W7.8 a spyglass shows the eight Places around', () => {
    expect(seen(walker({ spyglass: 1 }))).toHaveLength(9);
    expect(seen(walker({ spyglass: 1 }).day({ leg: 'north' }))).toHaveLength(12);
  });
});

describe('sorties', () => {
  const places = [
    { ...OASIS, shelter: true },
    { at: [1, 0], terrain: 'slopes', barren: false },
  ];
  const scouted = (items = {}, more = {}) => walker(items, { places, ...more }).day({ actions: ['scout'] });
  const out = { actions: [{ sortie: 'east' as const }, 'extract' as const] };

  test('W7.9 it needs a Shelter and scouting, which shows the four neighbours', () => {
    expect(walker({}, { places }).day(out).failures()).toEqual(['not-scouted W7.9']);
    expect(
      walker()
        .day({ actions: ['scout', { sortie: 'east' }] })
        .failures(),
    ).toEqual(['not-at-shelter W7.9']);
    expect(seen(scouted())).toEqual(['-1,0', '0,-1', '0,0', '0,1', '1,0']);
  });

  test('W7.9 the next Action happens there, and the way home is one Leg for W7.5 and W7.7', () => {
    const table = scouted({ wood: 8 }).day(out);
    expect(table.did()).toEqual(['sortie', 'extract', 'sleep']);
    expect(table.site([1, 0]).wear.extract?.uses).toBe(1);
    expect(table.body()).toMatchObject({ at: [0, 0], states: { fatigue: 2, thirst: 0 } });
  });

  test('W7.9 under `each-way` the way back takes an Action too', () => {
    const table = scouted({}, { options: { sortie: 'each-way' } }).day(out);
    expect([table.did(), table.body().at]).toEqual([
      ['sortie', 'extract', 'sortie'],
      [0, 0],
    ]);
  });

  test('W7.9 W7.7 one who takes on too much stays there', () => {
    const table = scouted({ wood: 49 }).day(out);
    expect([table.failures(), table.body().at]).toEqual([['overloaded W7.7'], [1, 0]]);
  });
});
