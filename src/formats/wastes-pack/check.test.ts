import { describe, expect, it } from 'vitest';
import { packFaults, storyFaults } from '../../wastes/ruleset/check/pack.ts';
import { sceneSchema } from '../../wastes/ruleset/index.ts';
import { readPack } from './read.ts';
import { standardPack } from './standard.ts';
import { extend, messagesOf, packOf, problemsOf, scene, story } from './testing/packs.ts';

const tale = (possibility: object, fields: object = {}) => ({
  stories: { tale: story({ start: scene(possibility) }, fields) },
});
const CHOICE = 'stories.tale.scenes.start.possibilities[1]';
const thing = { name: 'thing', weight: 1 };

describe('a broken reference', () => {
  it('is named with its file, line and cause, in either language', () => {
    const read = extend('recipes:\n  net:\n    makes: snare\n    from:\n      fibre: 1\n      strnig: 2\n');
    expect(messagesOf(read)).toEqual(['mine.yaml, line 9, recipes.net.from.strnig: the pack has no item “strnig”.']);
    expect(messagesOf(read, 'ru')).toEqual([
      'mine.yaml, строка 9, recipes.net.from.strnig: в наборе нет предмета «strnig».',
    ]);
  });

  it.each([
    [{ kit: { x: 1 } }, 'kit.x'],
    [{ items: { meat: { food: { spoilsInto: 'x' } } } }, 'items.meat.food.spoilsInto'],
    [
      { terrains: { road: { work: { hunt: { finds: [{ from: 1, items: { x: 1 } }] } } } } },
      'terrains.road.work.hunt.finds[1].items.x',
    ],
    [
      { landmarks: { mine: { work: { hunt: { finds: [{ from: 1, items: { x: 1 } }] } } } } },
      'landmarks.mine.work.hunt.finds[1].items.x',
    ],
    [{ recipes: { rope: { makes: 'x' } } }, 'recipes.rope.makes'],
    [{ recipes: { rope: { needs: { structures: ['x'] } } } }, 'recipes.rope.needs.structures[1]'],
    [{ structures: { hut: { cost: { x: 1 } } } }, 'structures.hut.cost.x'],
    [{ structures: { hut: { yields: { x: 1 } } } }, 'structures.hut.yields.x'],
    [{ structures: { hut: { converts: { from: 'meat', to: 'x', count: 1 } } } }, 'structures.hut.converts.to'],
    [{ creatures: { wolf: { loot: { x: 1 } } } }, 'creatures.wolf.loot.x'],
    [{ deeds: { far: { when: { landmark: 'x' } } } }, 'deeds.far.when.landmark'],
    [{ aims: { road: { steps: [{ text: 'Go', when: { items: { x: 1 } } }] } } }, 'aims.road.steps[1].when.items.x'],
    [tale({ spend: { x: 1 } }), `${CHOICE}.spend.x`],
    [tale({ outcome: { lose: { x: 1 } } }), `${CHOICE}.outcome.lose.x`],
    [tale({ outcome: { settler: 'x' } }), `${CHOICE}.outcome.settler`],
    [tale({ outcome: { next: 'x' } }), `${CHOICE}.outcome.next`],
    [tale({ chance: 3, failure: { battle: ['wolf', 'x'] } }), `${CHOICE}.failure.battle[2]`],
    [tale({ outcome: { battle: ['wolf'], victory: { recipe: 'x' } } }), `${CHOICE}.outcome.victory.recipe`],
  ])('is found: case %#', (body, path) => {
    expect(problemsOf(extend(body))).toEqual([`broken-reference ${path}`]);
  });

  it('that a removal leaves in the standard pack is named by that pack and its path', () => {
    expect(messagesOf(extend('structures:\n  garden: null\n'))).toEqual([
      'standard, structures.hutch.needs.structures[1]: the pack has no structure “garden”.',
    ]);
  });
});

describe('what leans on a removed thing', () => {
  const standard = standardPack();

  it('goes with it, and no more: an answer, a possibility, a rumour, a wish', () => {
    const pack = packOf(extend({ structures: { palisade: null }, landmarks: { ruins: null } }));
    expect(JSON.stringify(pack)).not.toMatch(/"(palisade|ruins)"/);
    expect(pack.hardships!.tithe!.answers).toEqual(
      standard.hardships!.tithe!.answers.filter(({ needs }) => !needs?.structures?.includes('palisade')),
    );
    expect(pack.stories['owner-at-once']!.scenes.start!.possibilities).toHaveLength(
      standard.stories['owner-at-once']!.scenes.start!.possibilities.length - 1,
    );
    expect({ ...pack.stories['stone-carrier'], rumour: 'ruins' }).toEqual(standard.stories['stone-carrier']);
    expect({ ...pack.settlers.varya, wish: standard.settlers.varya!.wish }).toEqual(standard.settlers.varya);
    expect(pack.aims).toEqual(standard.aims);
  });

  it('takes along an item that only a removed Story gave', () => {
    expect(JSON.stringify(packOf(extend({ stories: { herd: null } })))).not.toContain('"pet-ram"');
  });

  it('is followed down a chain', () => {
    const link = (when: object, set: string) => story({ start: scene({ outcome: { set: [set] } }) }, { when });
    const stories = { one: link({}, 'a'), two: link({ flags: ['a'] }, 'b'), three: link({ flags: ['b'] }, 'c') };
    const base = packOf(extend({ stories: { ...stories, other: link({ notFlags: ['c'] }, 'd') } }));
    const source = 'format: 1\nextends: standard\nstories: { one: null }';
    const pack = packOf(readPack([{ name: 'mine.yaml', source }], base));
    expect(Object.keys(pack.stories)).toEqual([...Object.keys(standard.stories), 'other']);
    expect(pack.stories.other!.when).toEqual({ notFlags: [] });
  });

  it('is the author’s to mend where it is their own', () => {
    const body = { ...tale({ outcome: { battle: ['mimic'] } }), creatures: { mimic: null } };
    expect(problemsOf(extend(body))).toEqual([`broken-reference ${CHOICE}.outcome.battle[1]`]);
  });
});

describe('W9.2 a Story', () => {
  it.each([
    [{ stories: { tale: story({ opening: scene() }) } }, 'no-first-scene stories.tale.scenes'],
    [{ stories: { tale: story({ start: scene(), lost: scene() }) } }, 'unreachable-scene stories.tale.scenes.lost'],
    [tale({ outcome: { next: 'start' } }), `scene-loop ${CHOICE}.outcome.next`],
    [tale({ chance: 3 }), `chance-without-failure ${CHOICE}.chance`],
    [tale({ failure: {} }), `failure-without-chance ${CHOICE}.failure`],
    [tale({ outcome: { victory: {} } }), `victory-without-battle ${CHOICE}.outcome.victory`],
    [tale({}, { trigger: 'landmark' }), 'landmark-not-named stories.tale.trigger'],
    [tale({ needs: { notFlags: ['x'] } }), `flag-never-set ${CHOICE}.needs.notFlags[1]`],
    [tale({ outcome: { set: ['x'] } }, { when: { flags: ['x'] } }), 'unreachable stories.tale'],
    [tale({}, { when: { fromDay: 5, toDay: 4 } }), 'contradiction stories.tale.when'],
    [tale({}, { when: { landmark: 'mine', terrain: ['swamp'] } }), 'contradiction stories.tale.when'],
    [tale({ needs: { atLeast: { cold: 3 }, atMost: { cold: 2 } } }), `contradiction ${CHOICE}.needs`],
    [tale({ needs: { flags: ['in-debt'], notFlags: ['in-debt'] } }), `contradiction ${CHOICE}.needs`],
  ])('is refused: case %#', (body, problem) => {
    expect(problemsOf(extend(body))).toEqual([problem]);
  });

  it.each([{ fate: true }, { spend: { water: 1 } }, { action: 'calm' }, { needs: { fire: true } }])(
    'could trap a wanderer if its only possibility has %o',
    (cost) => {
      const start = { text: 'A wall.', possibilities: [{ text: 'Climb', outcome: {}, ...cost }] };
      expect(problemsOf(extend({ stories: { tale: story({ start }) } }))).toEqual([
        'dead-end stories.tale.scenes.start',
      ]);
    },
  );

  it('leads on from a Battle only by its victory', () => {
    const after = (outcome: object) =>
      extend({ stories: { tale: story({ start: scene({ outcome }), cave: scene() }) } });
    expect(problemsOf(after({ battle: ['wolf'], next: 'cave' }))).toEqual([`next-with-battle ${CHOICE}.outcome.next`]);
    expect(problemsOf(after({ battle: ['wolf'], victory: { next: 'cave' } }))).toEqual([]);
  });

  it('has an unreachable scene when the only key to it lies inside', () => {
    const scenes = {
      start: scene({ needs: { flags: ['key'] }, outcome: { next: 'vault' } }),
      vault: scene({ outcome: { set: ['key'] } }),
    };
    expect(problemsOf(extend({ stories: { tale: story(scenes) } }))).toEqual([
      'unreachable-scene stories.tale.scenes.vault',
    ]);
  });

  it('may reach one scene by two ways, and run to thousands of scenes', () => {
    const name = (index: number) => (index === 0 ? 'start' : `s${index}`);
    const onward = (index: number) => ({ outcome: { next: name(index + 1) } });
    const scenes = Array.from({ length: 4000 }, (_, index) => [
      name(index),
      index < 3999 ? scene(onward(index), onward(index)) : scene(),
    ]);
    const pack = {
      format: 1,
      extends: 'standard',
      languages: ['en'],
      stories: { tale: story(Object.fromEntries(scenes)) },
    };
    expect(problemsOf(readPack([{ name: 'long.json', source: JSON.stringify(pack) }], standardPack()))).toEqual([]);
  });

  it('that a Guide writes on the spot, in one language, is checked against the pack', () => {
    const written = (item: string) => ({ start: sceneSchema.parse(scene({ needs: { items: { [item]: 1 } } })) });
    expect(storyFaults(standardPack(), written('rope'))).toEqual([]);
    expect(storyFaults(standardPack(), written('ladder'))).toMatchObject([
      { code: 'broken-reference', params: { id: 'ladder' } },
    ]);
  });
});

describe('an item', () => {
  it('needs a source and a use', () => {
    expect(problemsOf(extend({ items: { thing } }))).toEqual(['no-source items.thing', 'no-use items.thing']);
  });

  it('has no source in a recipe that needs the item itself', () => {
    const body = { items: { thing }, recipes: { thing: { makes: 'thing', from: { thing: 1 } } } };
    expect(problemsOf(extend(body))).toEqual(['no-source items.thing', 'unreachable recipes.thing']);
  });

  it('has a source in loot only if the creature can be met', () => {
    const body = (habitat: string[]) => ({
      items: { thing: { ...thing, warm: true } },
      creatures: { yeti: { name: 'yeti', toughness: 1, habitat, loot: { thing: 1 } } },
    });
    expect(problemsOf(extend(body([])))).toEqual(['no-source items.thing']);
    expect(problemsOf(extend(body(['slopes'])))).toEqual([]);
  });

  it('that only a Guide can give is no fault in play', () => {
    const pack = standardPack();
    expect(packFaults({ ...pack, items: { ...pack.items, thing } })).toEqual([]);
  });

  it('W5.8 cannot spoil into itself', () => {
    expect(problemsOf(extend({ items: { meat: { food: { spoilsInto: 'meat' } } } }))).toEqual([
      'spoils-into-fresh items.meat.food.spoilsInto',
    ]);
  });
});

it('a structure that needs itself can never be built, nor the aim that needs it reached', () => {
  const aims = { village: { steps: [{ text: { ru: 'Клетки', en: 'Hutch' }, when: { structures: ['hutch'] } }] } };
  expect(problemsOf(extend({ aims, structures: { hutch: { needs: { structures: ['hutch'] } } } }))).toEqual([
    'unreachable structures.hutch',
    'unreachable aims.village.steps[1].when',
  ]);
});

it('numbers that leave no game to play are refused', () => {
  expect(problemsOf(extend({ rules: { degree2Margin: 9 } }))).toEqual(['margins-out-of-order rules']);
  const bare = { share: 0 };
  expect(problemsOf(extend({ terrains: { plain: bare, swamp: bare, sands: bare, slopes: bare } }))).toEqual([
    'no-land terrains',
  ]);
});

it('a missing translation is named, for each language that the pack promises', () => {
  const source = 'format: 1\nextends: standard\nitems:\n  rope:\n    name: { en: cord }\n    text: Шнур.\n';
  expect(messagesOf(readPack([{ name: 'mine.yaml', source }], standardPack()))).toEqual([
    expect.stringContaining('mine.yaml, line 5, items.rope.name: the Russian text is missing.'),
    expect.stringContaining('mine.yaml, line 6, items.rope.text: the English text is missing.'),
  ]);
});
