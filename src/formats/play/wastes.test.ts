import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { standardPack } from '../wastes-pack/standard.ts';
import { playFile } from './play-file.ts';

function play(source, language = 'en' as const) {
  const played = playFile(source, { language, pack: standardPack });
  if (!played.ok) throw new Error(played.error.message);
  return played.result as { days; text };
}
const days = (source) => play(source).days;
const refusal = (source, language = 'en') => (playFile(source, { language, pack: standardPack }) as { error }).error;
const file = (rest, wanderers = '[{ name: Ива }]') => `game: wastes\nwanderers: ${wanderers}\n${rest}`;
const stages = (given) => ({ fatigue: 0, thirst: 0, hunger: 0, cold: 0, disease: 0, wounds: 0, ...given });
const example = (name) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url));

describe('three-days.yaml', () => {
  test('day 1: the fire does not catch, the meat is raw and the night is cold', () => {
    expect(days(example('three-days.yaml'))[0]).toEqual({
      day: 1,
      wanderers: {
        Ива: {
          alive: true,
          at: [0, 0],
          did: ['hunt', 'kindle', 'sleep'],
          fate: 3,
          items: { 'damp-wood': 3, knife: 1, meat: 1, 'dried-meat': 1, water: 2, compass: 1 },
          states: stages({ cold: 1, disease: 1 }),
        },
      },
      fires: {},
    });
  });

  test('day 2: it catches, and lights the night’s work', () => {
    const { wanderers, fires } = days(example('three-days.yaml'))[1];
    expect(fires).toEqual({ '0,0': ['out', 'blazing', 'burning'] });
    expect(wanderers.Ива).toMatchObject({
      did: ['kindle', 'rest', 'gather'],
      states: stages({ fatigue: 1, disease: 1 }),
    });
  });

  test('day 3: leaving the slopes costs Fatigue and Thirst', () => {
    const { at, did, states, items } = days(example('three-days.yaml'))[2].wanderers.Ива;
    expect({ at, did, states }).toEqual({ at: [0, 1], did: ['leg'], states: stages({ fatigue: 2, disease: 1 }) });
    expect(items).toEqual({ 'damp-wood': 1, knife: 1, compass: 1 });
  });
});

test('a day is reported as it ended, before the next dawn spoils the meat (W5.8)', () => {
  const played = days(file('days: [{}, {}, {}, {}]\ndice: { default: 4 }', '[{ name: Ива, items: { meat: 1 } }]'));
  expect(played.map(({ wanderers }) => wanderers.Ива.items)).toEqual([
    { meat: 1 },
    { meat: 1 },
    { meat: 1 },
    { 'spoiled-meat': 1 },
  ]);
});

test('no Fate is spent unless the file asks (W10.3)', () => {
  const dying = (turn) =>
    days(
      file(
        `dice: { death: [1] }\ndays: [{ Ива: ${turn} }, { Ива: { actions: [rest] } }]`,
        '[{ name: Ива, states: { thirst: 3 } }]',
      ),
    );
  expect(dying('{}').map(({ wanderers }) => wanderers.Ива)).toMatchObject([
    { alive: false, fate: 3 },
    { alive: false, did: [] },
  ]);
  expect(dying('{ answers: [{ fate: ignore-death, text: Дождь }] }')[0].wanderers.Ива).toMatchObject({
    alive: true,
    fate: 2,
  });
});

test('a house number changes the day', () => {
  expect(days(file('rules: { dailyHunger: 2 }\ndays: [{}]'))[0].wanderers.Ива.states.hunger).toBe(2);
});

test('a Battle, a Story and a settler are played as written', () => {
  const played = days(example('a-bad-night.yaml'));
  expect(played[0].wanderers.Ива).toMatchObject({
    did: ['hunt', 'rest', 'fight'],
    fate: 2,
    settlers: 1,
    states: { wounds: 1 },
  });
  expect(played[1].wanderers.Ива).toMatchObject({ states: { wounds: 0 }, items: { medicine: 1 } });
});

test('any name is only a name', () => {
  const [{ wanderers }] = days(
    file(
      'days: [{ __proto__: { actions: [guard] }, constructor: { actions: [sleep] } }]',
      '[{ name: __proto__ }, { name: constructor }]',
    ),
  );
  expect(Object.entries<{ did }>(wanderers).map(([name, { did }]) => [name, did[0]])).toEqual([
    ['__proto__', 'guard'],
    ['constructor', 'sleep'],
  ]);
});

test.each([
  ['days:\n  - Ива: { drink: 4 }', { code: 'over-daily-limit', rule: 'W3.5' }, /^Line 4, days\[1\]\.Ива: at most 3/i],
  ['days:\n  - {}\n  - Ваня: {}', { code: 'nobody-named' }, /^Line 5.*Ваня/],
  ['days:\n  - Ива: { actions: [dance] }', { code: 'not-one-of' }, /^Line 4.*dance/],
  ['days:\n  - Ива: { answers: [strike] }', { code: 'answer-unused' }, /^Line 4/],
  ['dice: { kindle: [7] }\ndays: []', { code: 'too-big' }, /^Line 3/],
  [
    'dice: { default: 6 }\ndays:\n  - Ива: { meets: { day: { battle: [wolf] } } }',
    { code: 'endless-battle-die', rule: 'W2.4' },
    /^Line 3/,
  ],
])('%j is refused with its place and cause', (rest, error, message) => {
  expect(refusal(file(rest))).toMatchObject({ ...error, message: expect.stringMatching(message) });
});

test('W8.8 a file drops food to get away only if it asks for tricks', () => {
  const night =
    'dice: { default: 3 }\ndays: [{ Ива: { eat: [], meets: { day: { battle: [wolf] } }, answers: [bait] } }]';
  const asking = (options) => file(`options: ${options}\n${night}`, '[{ name: Ива, items: { dried-meat: 9 } }]');
  expect(days(asking('{ tricks: on }'))[0].wanderers.Ива).toMatchObject({
    items: { 'dried-meat': 9 - standardPack().creatures.wolf.bait },
    states: { wounds: 0 },
  });
  expect(refusal(asking('{}'))).toMatchObject({ rule: 'W8.8' });
});

test('W6.6 a file’s settlers have no skill, and may come twice, unless it asks', () => {
  const [settler] = Object.entries(standardPack().settlers).find(([, { skill }]) => skill === 'gather');
  const played = (options) =>
    days(
      file(`options: ${options}
dice: { default: 2 }
places: [{ at: [0, 0], barren: false, water: true, food: true }]
stories:
  guest:
    title: A guest
    trigger: day
    scenes:
      start:
        text: Someone comes.
        possibilities:
          - { text: Welcome them., outcome: { settler: ${settler} } }
days:
  - Ива: { meets: { day: { story: guest } } }
  - Ива: { meets: { day: { story: guest } }, settlers: [{ action: gather }] }`),
    )[1].wanderers.Ива;
  expect(played('{}')).toMatchObject({ settlers: 2 });
  expect(played('{ skills: on }')).toMatchObject({ settlers: 1 });
  expect(played('{}').items).not.toEqual(played('{ skills: on }').items);
});
