import { expect, test } from 'vitest';
import type { Pack } from '../ruleset/index.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const scenes = { start: { text: 'Someone calls.', possibilities: [{ text: 'Go on.', outcome: {} }] } };
const NEVER = Object.fromEntries(
  Object.keys(TEST_PACK.pacing).flatMap((key) => (key.endsWith('Percent') ? [[key, 0]] : [])),
);
const pack: Pack = {
  ...TEST_PACK,
  terrains: Object.fromEntries(
    Object.entries(TEST_PACK.terrains).map(([id, terrain]) => [id, { ...terrain, hardCampPercent: 100 }]),
  ) as Pack['terrains'],
  pacing: { ...TEST_PACK.pacing, ...NEVER, legStoryPercent: 100, nightBattlePercent: 100 },
  creatures: { ...TEST_PACK.creatures, ghoul: { ...TEST_PACK.creatures.wolf!, night: true } },
  stories: {
    caller: { title: 'The caller', trigger: 'leg', weight: 10, scenes },
    lesson: { title: 'A lesson', trigger: 'tutorial', when: { fromDay: 1, toDay: 1 }, weight: 10, scenes },
  },
  deeds: { settled: { text: 'Made a home.', when: { shelter: true } } },
};

const seeded = (more = {}) =>
  new Table({
    pack,
    land: 'seeded',
    tutorial: false,
    places: [{ ...OASIS, terrain: 'plain' }],
    wanderers: [{ items: { compass: 1, wood: 9, knife: 1 } }],
    ...more,
  });
const WARM = { fire: { night: 1 } };

test('W1.1 W7.10 W7.3 with no Guide, the app brings events on a Leg and says when a camp is hard', () => {
  const table = seeded({ guided: false }).day({ leg: 'north', ...WARM });
  expect(table.events('scene-shown')).toMatchObject([{ title: 'The caller' }]);
  expect(table.events('hard-camp')).toHaveLength(1);
});

test('W1.1 a human Guide keeps each duty until they hand it over', () => {
  const happened = (duties: object) => {
    const table = seeded({ duties }).day({ leg: 'north', ...WARM });
    return [table.events('scene-shown').length, table.events('hard-camp').length];
  };
  expect([happened({}), happened({ stories: 'auto' }), happened({ camps: 'auto' })]).toEqual([
    [0, 0],
    [1, 0],
    [0, 1],
  ]);
});

test('W1.1 a suggestion is seen by the Guide alone, who may decline it', () => {
  const suggested = () => seeded({ duties: { stories: 'suggest' } }).begin({ leg: 'north' });
  const table = suggested();
  expect(table.view().prompts).toMatchObject([{ kind: 'suggestion', happening: { story: 'caller' } }]);
  expect(JSON.stringify([table.view(player(1)), table.journal(player(1))])).not.toContain('caller');
  expect(table.answer({ kind: 'decline' }).events('scene-shown')).toEqual([]);
  expect(suggested().answer({ kind: 'accept' }).events('scene-shown')).toHaveLength(1);
});

test('W5.5 fire keeps night creatures off', () => {
  const raids = (sheet: object) => {
    const table = seeded({ guided: false });
    for (let day = 0; day < 6; day++) table.day(sheet);
    return table.events('battle-began').map(({ battle }) => battle.cause);
  };
  expect(raids(WARM)).toEqual([]);
  expect(raids({})).toContain('raid');
});

test('the first lesson comes before the first orders, and does not hold the day for ever', () => {
  const table = seeded({ guided: false, tutorial: true });
  expect(table.view(player(1))).toMatchObject({ day: 1, phase: 'orders', prompts: [{ title: 'A lesson' }] });
  expect(table.day(WARM).events('scene-shown')).toHaveLength(1);
});

test('W10.1 a fateful deed earns its Fate once', () => {
  expect(
    seeded({ guided: false, places: [{ ...OASIS, shelter: true }] })
      .day(WARM)
      .day(WARM)
      .body().fate,
  ).toBe(4);
});

test('an aim ends the campaign once it is reached, and the chronicle then opens to all', () => {
  const table = seeded({ wanderers: [{ items: { wood: 1, knife: 1 } }, { at: [3, 3] }] });
  const end = { type: 'end', aim: 'hearth' };
  expect(table.refusal(end)).toBe('aim-not-reached');
  table.day(WARM).do({ type: 'settle', wanderer: 'w1' }).day();
  expect(JSON.stringify(table.ask('chronicle', {}, player(2)))).not.toContain('shelter');
  expect(table.do(end).view(player(2))).toMatchObject({ phase: 'ended', ending: { text: 'They stayed.' } });
  expect(table.ask('chronicle', {}, player(2))).toMatchObject({
    value: { days: 2, milestones: expect.arrayContaining([{ kind: 'shelter', day: 2, wanderer: 'w1' }]) },
  });
  expect(table.refusal({ type: 'hand-in', wanderer: 'w1', sheet: {} })).toBe('campaign-ended');
  expect(table.do({ type: 'reopen' }).day().state.world.day).toBe(4);
});
