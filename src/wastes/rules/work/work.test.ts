import { describe, expect, test } from 'vitest';
import { countsOf } from '../../model/inventory.ts';
import { OASIS, player, Table } from '../../testing/table.ts';

const carrying = (items: Record<string, number>, dice = {}) =>
  new Table({ places: [OASIS], wanderers: [{ items }], dice });
const store = (item: string, count: number) => ({ type: 'items', holder: { kind: 'store', at: [0, 0] }, item, count });

describe('finding', () => {
  test('W6.1 each kind of work rolls on the table of its terrain', () => {
    const table = carrying({ lamp: 1 }, { gather: [5], hunt: [4], extract: [1] }).day({
      actions: ['gather', 'hunt', 'extract'],
    });
    expect(table.items()).toEqual({ lamp: 1, water: 1, roots: 2, meat: 2 });
  });

  test('W6.1 a spear helps a hunt, and one who seeks one thing leaves the rest', () => {
    const table = carrying({ spear: 1 }, { hunt: [3], gather: [6] }).day({ actions: ['hunt', { gather: 'roots' }] });
    expect(table.items()).toEqual({ spear: 1, meat: 2, roots: 2 });
  });

  test('W6.1 a Place is worn out by use, and recovers', () => {
    const table = carrying({ lamp: 1 }).do({ type: 'set-numbers', rules: { usesPerWear: 1 } });
    const wear = () => table.view().places[0]?.wear.gather;
    table.day({ actions: ['gather', 'gather', 'gather'] });
    expect(table.events('worked').map(({ total }) => total)).toEqual([4, 3, 2]);
    const days = [wear()];
    for (let day = 0; day < 5; day++) days.push(table.day() && wear());
    expect(days).toEqual([3, 2, 2, 1, 1, 0]);
  });

  test('work in a barren Place costs its Action and rolls nothing', () => {
    const table = new Table().day({ actions: ['hunt', 'extract'] });
    expect(table.states().fatigue).toBe(1);
    expect(table.log.filter(({ event }) => event.rolls)).toEqual([]);
  });
});

describe('making', () => {
  test('W6.2 a recipe uses up its materials and keeps its tools', () => {
    expect(
      carrying({ stone: 1, knife: 1 })
        .day({ actions: [{ craft: 'axe' }] })
        .items(),
    ).toEqual({ knife: 1, axe: 1 });
    const table = carrying({ stone: 1 });
    expect(table.view().wanderers[0]?.options.recipes.map(({ id, bar }) => [id, bar?.code])).toEqual([
      ['torch', 'lacks'],
      ['axe', 'needs-unmet'],
    ]);
    expect(table.day({ actions: [{ craft: 'axe' }, { craft: 'lamp' }] }).failures()).toEqual([
      'needs-unmet W6.2',
      'recipe-not-known W6.2',
    ]);
  });

  test('W6.2 several may work on one structure, until it is finished', () => {
    const table = new Table({ wanderers: [1, 2, 3].map(() => ({ items: { wood: 2 } })) });
    const sheet = { actions: [{ build: 'hut' }] };
    expect(table.day(sheet, sheet, sheet).site()).toMatchObject({ works: { hut: 2 }, structures: ['hut'] });
    expect(table.failures()).toEqual(['already-built W6.2']);
    expect(table.items('w3')).toEqual({ wood: 2 });
  });

  test('W6.2 W3.2 a bare `build` goes on with the unfinished structure; with none, it and a bare `craft` only tire', () => {
    const idle = carrying({ wood: 4 }).day({ actions: ['craft', 'build', 'guard'] });
    expect([idle.did(), idle.items(), idle.states().fatigue]).toEqual([['craft', 'build', 'guard'], { wood: 4 }, 2]);
    expect(
      carrying({ wood: 4 })
        .day({ actions: [{ build: 'hut' }, 'build'] })
        .site().structures,
    ).toEqual(['hut']);
  });

  test('W6.2 each dawn a catcher fills the store and a rack dries meat', () => {
    const table = new Table({ places: [{ ...OASIS, shelter: true }] }).set(store('wood', 2)).set(store('meat', 3));
    table.day({ actions: [{ build: 'catcher' }, { build: 'rack' }] });
    expect(countsOf(table.site().store)).toEqual({ meat: 1, water: 2, 'dried-meat': 2 });
  });
});

describe('treating', () => {
  const wounded = (items: object, treat: number[], states = {}) =>
    new Table({ places: [OASIS], wanderers: [{ items, states }, { states: { wounds: 1 } }], dice: { treat } }).day(
      { actions: [{ treat: 'w2' }] },
      { actions: ['scout'] },
    );

  test('W6.3 a bandage is sure, and bare hands need Chance 5', () => {
    const bandaged = wounded({ bandage: 1 }, [1]);
    expect([bandaged.states('w2').wounds, bandaged.items(), bandaged.rolls('treat')]).toEqual([0, {}, []]);
    expect([4, 5].map((face) => wounded({}, [face]).states('w2').wounds)).toEqual([1, 0]);
  });

  test('W6.3 W4.2 States make it harder, but a natural 6 always passes', () => {
    expect([5, 6].map((face) => wounded({}, [face], { cold: 2, disease: 2 }).states('w2').wounds)).toEqual([1, 0]);
  });

  test('W6.3 it needs someone wounded, here', () => {
    const table = new Table({ wanderers: [{}, { at: [1, 0], states: { wounds: 1 } }] }).day({
      actions: ['treat', { treat: 'w2' }],
    });
    expect(table.failures()).toEqual(['no-wounds W6.3', 'not-here W6.3']);
  });
});

describe('guarding', () => {
  const camp = () => new Table({ places: [OASIS], wanderers: [{ items: { water: 3 } }, {}] });
  const atNight = (table: Table, happening: object) =>
    table.do({ type: 'plan', wanderer: 'w1', slot: 'night', happening });
  const raid = (table: Table) => atNight(table, { kind: 'battle', foes: ['wolf'] });
  const surprised = (table: Table) =>
    table.events('battle-began')[0]?.battle.fighters.map((fighter) => fighter.surprised);

  test('W6.4 an unguarded sleeper is surprised, and must defend in the first round', () => {
    const table = raid(camp()).begin({}, { actions: ['sleep', 'rest', 'rest'] });
    expect(surprised(table)).toEqual([true, false]);
    expect(table.refusal({ type: 'answer', prompt: table.prompt?.id, answer: { kind: 'move', move: 'strike' } })).toBe(
      'surprised W6.4',
    );
    table.do({ type: 'move-on' });
    expect(table.view(player(1)).prompts[0]).toMatchObject({ moves: { strike: null } });
  });

  test('W6.4 a guard, a palisade or a settler on watch prevents it', () => {
    expect(surprised(raid(camp()).begin({}, { actions: ['sleep', 'rest', 'guard'] }))).toEqual([false, false]);
    expect(
      surprised(
        raid(camp())
          .set({ type: 'structure', at: [0, 0], structure: 'palisade', steps: 1 })
          .begin(),
      ),
    ).toEqual([false, false]);
    const settled = raid(camp()).do({ type: 'add-settler', wanderer: 'w2', name: 'Ждан', gender: 'masculine' });
    expect(surprised(settled.begin({}, { settlers: [{ action: 'guard' }] }))).toEqual([false, false]);
  });

  test('W6.4 a guard keeps thieves off in that slot only', () => {
    const left = (actions: ('guard' | 'sleep')[]) =>
      atNight(camp(), { kind: 'theft', units: 2 }).day({}, { actions }).items().water;
    expect([left(['sleep', 'sleep', 'guard']), left(['guard', 'guard', 'sleep'])]).toEqual([3, 1]);
  });
});

describe('settlers', () => {
  const settled = (place = {}) =>
    new Table({ places: [{ ...OASIS, shelter: true, ...place }] }).do({
      type: 'add-settler',
      wanderer: 'w1',
      name: 'Ждан',
      gender: 'masculine',
    });
  const twice = { settlers: [{ action: 'extract' as const }, { action: 'extract' as const }] };

  test('W6.5 each does one Action a day, into the store, even while their master is away', () => {
    const table = settled().day({ leg: 'north', ...twice });
    expect(countsOf(table.site().store)).toEqual({ wood: 2 });
    expect(table.failures()).toEqual(['no-settler W6.5']);
  });

  test('W6.5 they eat from the store, stop obeying when they go without, and then leave', () => {
    const table = settled({ food: false }).set(store('roots', 1));
    const want = () => table.day({ settlers: [{ action: 'rest' }] }).state.world.settlers[0]?.want;
    expect([want(), want(), want(), want()]).toEqual([0, 1, 2, 3]);
    expect(table.failures()).toEqual(['settler-disobeys W6.5']);
    expect(want()).toBeUndefined();
  });

  test('W6.5 when the store is empty they eat from the pack of a master at home, and not of one away', () => {
    const pack = { type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item: 'dried-meat', count: 6 };
    const table = settled({ food: false }).set(store('dried-meat', 1)).set(pack);
    const after = (sheet: object) => [table.day(sheet).items()['dried-meat'], table.state.world.settlers[0]?.want];
    expect([after({}), after({}), after({ leg: 'north' })]).toEqual([
      [5, 0],
      [3, 0],
      [2, 1],
    ]);
  });

  test.each([
    ['the morning', [{ sortie: 'east' }, 'rest']],
    ['the day', ['rest', { sortie: 'east' }]],
  ] as const)('W6.5 W7.9 their work is in the report of a master who makes a sortie in %s', (_slot, actions) => {
    const table = settled()
      .day({ actions: ['scout'] })
      .day({ actions: [...actions], settlers: [{ action: 'extract' }] })
      .day({ actions: [...actions], settlers: [{ action: { build: 'hut' } }] });
    const told = table.journal(player(1)).map(({ event }) => event);
    expect(told).toContainEqual(expect.objectContaining({ type: 'settler-acted', action: { id: 'extract' } }));
    expect(told).toContainEqual(expect.objectContaining({ cause: 'extract', lots: [{ item: 'wood', count: 2 }] }));
    expect(told).toContainEqual(expect.objectContaining({ type: 'built', structure: 'hut', steps: 1 }));
  });

  test('W6.5 one good day wins them back', () => {
    const table = settled({ food: false }).day().day();
    expect(table.view().wanderers[0]?.options.settlerActions).toBe(0);
    expect(table.set(store('roots', 1)).day().view().wanderers[0]?.options.settlerActions).toBe(1);
  });

  test('W10.3 W10.4 use 4 is one more Action in all, each day, and needs an obedient settler', () => {
    const buy = { type: 'spend-fate', wanderer: 'w1', use: 'settlers', text: 'I show them a better way.' };
    expect(carrying({}).refusal(buy)).toBe('no-settler W10.4');
    const table = settled()
      .do(buy, player(1))
      .day(twice)
      .day({ settlers: [...twice.settlers, { action: 'rest' }] });
    expect(table.events('worked')).toHaveLength(4);
    expect(table.failures()).toEqual(['no-settler W6.5']);
  });
});
