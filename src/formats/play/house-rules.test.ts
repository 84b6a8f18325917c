import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readPack } from '../wastes-pack/read.ts';
import { standardPack } from '../wastes-pack/standard.ts';
import { playFile } from './play-file.ts';

function read(source) {
  return readPack([{ name: 'pack.yaml', source }], standardPack);
}

function example(name) {
  const pack = read(readFileSync(new URL(`../../../examples/${name}`, import.meta.url)));
  if (!pack.ok) throw new Error(JSON.stringify(pack.problems));
  return pack.value;
}

function tryOut(pack, wanderer, sheets, more = {}) {
  const days = sheets.map((sheet) => ({ Ива: sheet }));
  const file = { game: 'wastes', wanderers: [{ name: 'Ива', ...wanderer }], dice: { default: 4 }, days, ...more };
  return playFile(JSON.stringify(file), { language: 'en', pack: () => pack });
}

function play(...given: Parameters<typeof tryOut>) {
  const played = tryOut(...given);
  if (!played.ok) throw new Error(played.error.message);
  return (played.result as { days }).days.map((day) => day.wanderers.Ива);
}

const OASIS = { places: [{ at: [0, 0], water: true, food: true }] };
const IDLE = { actions: ['rest', 'rest', 'sleep'] };

describe('chapter A: five States of unequal length', () => {
  const pack = example('house-a.yaml');

  test('W4.4: Sleep takes 2 off Fatigue and Rest 1, with no limit, and no Sleep adds nothing', () => {
    expect(play(pack, { states: { fatigue: 4 } }, [IDLE], OASIS)[0].states.fatigue).toBe(0);
    expect(play(pack, {}, [{ actions: ['guard', 'guard', 'guard'] }], OASIS)[0].states.fatigue).toBe(0);
  });

  test('W8.7: its Battles are told, and one that the file does not tell breaks off', () => {
    const meets = { morning: { battle: ['jackal'] } };
    const answers = [
      { say: 'Бью камнем.' },
      { call: { die: 'battle', who: ['Ива', 'f1'] } },
      { round: { wounds: [{ on: 'Ива', degree: 2 }], end: 'fled' } },
    ];
    const [told, untold] = play(pack, {}, [{ meets, answers }, { meets }], OASIS);
    expect([told.did[0], told.states.wounds, untold.did[0], untold.states.wounds]).toEqual(['fight', 2, 'fight', 2]);
  });

  test('W3.10, W1.1: a file gives the Guide’s rulings among a wanderer’s answers', () => {
    const actions = [{ own: 'Приручаю шакала.' }, { own: 'Лечу по небу.' }, { own: 'Пою.' }];
    const ruling = { effort: 'heavy', chance: 4, outcome: { gain: { stone: 1 } } };
    const days = [
      { actions, answers: [{ ruling }, { ruling: 'decline' }] },
      { leg: 'north', answers: [{ course: 'west' }] },
    ];
    const [ruled, led] = play(pack, {}, days, { ...OASIS, options: { course: 'told' } });
    expect([ruled.did, ruled.items, led.at]).toEqual([['own-heavy', 'rest', 'sleep'], { stone: 1 }, [-1, 0]]);
  });

  test('W4.1: an effect on the sums reads the stage from before them', () => {
    const night = { actions: ['guard', 'guard', 'sleep'] };
    expect(play(pack, { states: { fatigue: 4, thirst: 2 } }, [night], OASIS)[0].states).toMatchObject({
      fatigue: 3,
      thirst: 0,
    });
    expect(play(pack, { states: { fatigue: 4, thirst: 1 } }, [night])[0].states).toMatchObject({
      fatigue: 2,
      thirst: 2,
    });
  });

  test('W3.7: where Rest is barred, a barred Action and a barred Leg become Sleep', () => {
    for (const sheet of [{ actions: ['gather', 'rest', 'guard'] }, { leg: 'north' }])
      expect(play(pack, { states: { fatigue: 5 } }, [sheet], OASIS)[0]).toMatchObject({
        did: ['sleep', 'sleep', 'sleep'],
        at: [0, 0],
      });
  });

  test('W3.6: Hunger rises on even days, and only then is anything eaten', () => {
    const wet = { places: [{ at: [0, 0], water: true }] };
    expect(play(pack, {}, [IDLE, IDLE, IDLE, IDLE], wet).map(({ states }) => states.hunger)).toEqual([0, 1, 1, 2]);
    const fed = play(pack, { items: { 'dried-meat': 3 } }, [IDLE, IDLE, IDLE], wet);
    expect(fed.map(({ items }) => items['dried-meat'])).toEqual([3, 2, 2]);
  });

  test('W4.8: the Death Die comes at each State’s own stage, and reads the stage after the sums', () => {
    const dying = { dice: { death: 1, default: 4 } };
    expect(play(pack, { states: { thirst: 2 }, fate: 0 }, [IDLE], dying)[0].alive).toBe(false);
    const spent = { ...OASIS, ...dying };
    const toil = { actions: ['gather', 'gather', 'guard'] };
    expect(play(pack, { states: { fatigue: 4 }, fate: 0 }, [toil], spent)[0]).toMatchObject({
      alive: true,
      states: { fatigue: 5 },
    });
  });

  test('a Disease worsens by itself on its Chance, and a fever calls for more water', () => {
    const days = play(pack, { states: { disease: 1 }, items: { water: 9 } }, [IDLE, IDLE, IDLE], {
      dice: { disease: [4, 5, 1] },
    });
    expect(days.map(({ states, items }) => [states.disease, items.water])).toEqual([
      [1, 8],
      [2, 7],
      [2, 5],
    ]);
  });

  test('there is no Cold, though the result has its key', () => {
    expect(play(pack, {}, [IDLE], { places: [{ at: [0, 0], cold: true }] })[0].states.cold).toBe(0);
  });

  test('a stage that a State lacks is refused', () => {
    expect(tryOut(pack, { states: { thirst: 4 } }, [IDLE])).toMatchObject({
      error: { code: 'no-such-stage', rule: 'W4.1' },
    });
  });
});

describe('chapter B: one more State, Action and terrain', () => {
  const pack = example('house-b.yaml');
  const sanity = (days) => days.map(({ states }) => states.sanity);

  test('Sanity follows the nights, the fire and the tincture', () => {
    const sheets = [IDLE, IDLE, { fire: { night: 1 } }, { fire: { night: 2 } }, { eat: ['tincture', 'tincture'] }];
    const days = play(pack, { items: { knife: 1, wood: 3, tincture: 2 } }, sheets, OASIS);
    expect(sanity(days)).toEqual([1, 2, 2, 1, 0]);
    expect(Object.keys(days[0].states).at(-1)).toBe('sanity');
    expect(days.at(-1)).toMatchObject({ states: { hunger: 0 }, items: { knife: 1 } });
  });

  test('W3.5: a remedy counts as medicine', () => {
    const sheet = { eat: ['tincture', 'tincture'], medicine: 2 };
    expect(tryOut(pack, {}, [sheet])).toMatchObject({ error: { code: 'over-daily-limit', rule: 'W3.5' } });
  });

  test('from stage 2 it bars Guard, and nothing else', () => {
    const sheet = { actions: ['guard', 'hunt', 'sleep'] };
    expect(play(pack, { states: { sanity: 2 } }, [sheet], OASIS)[0].did).toEqual(['rest', 'hunt', 'sleep']);
  });

  test.each([
    [3, undefined],
    [4, 1],
    [5, 1],
    [6, 2],
  ])('Fishing on a %i gives %s meat', (fish, meat) => {
    const [day] = play(pack, { items: { tackle: 1 } }, [{ actions: ['fish'] }], { ...OASIS, dice: { fish } });
    expect([day.did[0], day.items.meat]).toEqual(['fish', meat]);
  });

  test('W3.7: Fishing needs water and tackle', () => {
    expect(play(pack, { items: { tackle: 1 } }, [{ actions: ['fish'] }])[0].did[0]).toBe('rest');
    expect(play(pack, {}, [{ actions: ['fish'] }], OASIS)[0].did[0]).toBe('rest');
  });

  test('a Leg out of the Glass Waste adds Thirst, and a day ended in it Sanity', () => {
    const places = [0, 1].map((y) => ({ at: [0, y], terrain: 'glass' }));
    const [day] = play(pack, {}, [{ leg: 'north' }], { places });
    expect(day.states).toMatchObject({ thirst: 2, fatigue: 0, sanity: 2 });
  });

  test('the standard pack has none of it', () => {
    const refused = (...given) => tryOut(standardPack(), ...given).error;
    expect(refused({}, [{ actions: ['fish'] }]).code).toBe('not-one-of');
    expect(refused({ states: { sanity: 1 } }, [IDLE]).code).toBe('unknown');
    expect(refused({}, [IDLE], { places: [{ at: [0, 0], terrain: 'glass' }] }).code).toBe('unknown');
    expect(refused({}, [IDLE], { dice: { fish: 4 } }).code).toBe('unknown-purpose');
  });
});

describe('a rule that contradicts itself is refused with its cause', () => {
  const state = (fields) => ({ states: { dread: { name: 'Жуть', stages: 3, ...fields } } });
  const action = (id, fields) => ({ actions: { [id]: { name: 'Дело', effort: 'simple', ...fields } } });
  test.each([
    ['stage-past-last', state({ effects: [{ from: 3, deathDie: true }] })],
    ['bars-sleep', state({ effects: [{ from: 1, bars: ['sleep'] }] })],
    ['barred-and-open', state({ effects: [{ from: 1, bars: ['hunt'], except: ['hunt'] }] })],
    ['broken-reference', state({ effects: [{ from: 1, bars: ['dance'] }] })],
    ['broken-reference', state({ influences: [{ on: 'dusk', state: 'joy', by: 1 }] })],
    ['stages-unnamed', state({ shown: 'name' })],
    ['influence-actions', state({ influences: [{ on: 'action', by: 1 }] })],
    ['influence-supply', state({ influences: [{ on: 'consume', by: 1 }] })],
    ['influence-idle', state({ influences: [{ on: 'dusk', by: 0 }] })],
    ['influence-too-early', state({ influences: [{ on: 'leg', when: { slept: true }, by: 1 }] })],
    ['contradiction', state({ influences: [{ on: 'dusk', when: { nightFire: true, exposed: true }, by: 1 }] })],
    [
      'role-twice',
      { states: { one: { name: 'А', stages: 3, role: 'thirst' }, two: { name: 'Б', stages: 3, role: 'thirst' } } },
    ],
    ['reserved-id', action('heavy', {})],
    ['row-twice', action('dig', { roll: [4, 4].map((from) => ({ from, outcome: {} })) })],
    ['no-idle-action', { without: { actions: ['rest'] } }],
    ['no-plain', { without: { terrains: ['plain'] } }],
  ])('%s', (code, fields) => {
    const refused = read(JSON.stringify({ format: 2, extends: 'standard', languages: ['ru'], ...fields }));
    expect(refused).toMatchObject({ ok: false, refusal: { code } });
  });
});
