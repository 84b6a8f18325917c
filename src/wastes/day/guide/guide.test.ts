import { describe, expect, it } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { seededFaces } from '../../analysis/forecast/practice-dice.ts';
import type { Pack, Situation, Story } from '../../ruleset/index.ts';
import {
  aimProgress,
  fatefulDeeds,
  type GuideMemory,
  hardCamp,
  isFatefulVictory,
  type Occasion,
  pickEvent,
  pickQuarry,
  pickTheft,
  tutorialStory,
} from './index.ts';
import { omenStory, pickStory } from './stories.ts';

const story = (trigger: Story['trigger'], more: Partial<Story> = {}): Story => ({
  title: 'A Story',
  trigger,
  weight: 10,
  scenes: {},
  ...more,
});

const pack: Pack = {
  ...standardPack(),
  pacing: {
    ...standardPack().pacing,
    dayStoryPercent: 30,
    nightBattlePercent: 20,
    quietDays: 2,
    repeatDays: 5,
    threatDays: 10,
  },
  stories: {
    once: story('day'),
    again: story('day', { repeats: true }),
    grim: story('day', { grim: true }),
    sequel: story('day', { when: { flags: ['promise'] } }),
    tower: story('landmark', { when: { landmark: 'tower' } }),
    lesson: story('tutorial', { when: { fromDay: 2, toDay: 2 } }),
  },
};

const calm: GuideMemory = { since: 1, told: {}, lastStory: null, lastEvent: 0, lastDisaster: null };
const now: Situation = {
  day: 25,
  items: {},
  states: { fatigue: 0, thirst: 0, hunger: 0, cold: 0, disease: 0, wounds: 0 },
  flags: {},
  terrain: 'plain',
  structures: [],
  shelter: false,
  fire: false,
  settlers: 0,
  distance: 0,
};

function many<Value>(pick: (draw: (purpose: string, sides: number) => number) => Value): Value[] {
  const faces = seededFaces(1);
  return Array.from({ length: 1000 }, () => pick((_, sides) => faces(sides, undefined)));
}

function picks(on: Occasion['on'], situation: Partial<Situation> = {}, memory: Partial<GuideMemory> = {}) {
  const all = many((draw) =>
    pickEvent({ on, situation: { ...now, ...situation }, memory: { ...calm, ...memory } }, pack, draw),
  );
  const stories = all.flatMap((pick) => (pick && 'story' in pick ? pick.story : []));
  const foes = all.flatMap((pick) => (pick && 'foes' in pick ? pick.foes : []));
  return {
    count: stories.length,
    stories: [...new Set(stories)].sort(),
    foes: [...new Set(foes)].map((id) => pack.creatures[id]!),
  };
}

describe('W1.1: the automatic Guide', () => {
  it('W5.5: sends night creatures of the terrain, unless there is a fire', () => {
    const { foes } = picks('night');
    expect(foes.length).toBeGreaterThan(1);
    expect(foes.every(({ night, habitat }) => night && habitat.includes('plain'))).toBe(true);
    expect(picks('night', { fire: true }).foes).toEqual([]);
  });

  it('W7.10: interrupts a Leg with worse creatures as the days go by', () => {
    const worst = (day: number) => Math.max(...picks('leg', { day }).foes.map(({ threat }) => threat));
    expect([worst(5), worst(15), worst(25)]).toEqual([1, 2, 3]);
  });

  it('tells a Story once, a repeating one after a while and never twice in a row, and a sequel after its flag', () => {
    expect(picks('day').stories).toEqual(['again', 'grim', 'once']);
    expect(picks('day', {}, { told: { once: 2, again: 22 } }).stories).toEqual(['grim']);
    expect(picks('day', {}, { told: { once: 2, again: 10 } }).stories).toEqual(['again', 'grim']);
    expect(picks('day', {}, { told: { again: 10 }, lastStory: 'again' }).stories).not.toContain('again');
    expect(picks('day', { flags: { promise: 3 } }).stories).toContain('sequel');
  });

  it('tells a Story that has its own repeatDays again on that day, even twice in a row', () => {
    const fair: Pack = { ...pack, stories: { fair: story('day', { repeats: true, repeatDays: 3 }) } };
    const after = (days: number) =>
      pickStory('day', now, { ...calm, told: { fair: now.day - days }, lastStory: 'fair' }, fair, () => 1);
    expect([after(2), after(3)]).toEqual([null, 'fair']);
  });

  it('keeps quiet after a disaster, and for the first days of one who joins late', () => {
    expect(picks('day', {}, { lastDisaster: 23 }).stories).toEqual(['again', 'once']);
    expect(picks('night', {}, { lastDisaster: 23 }).foes).toEqual([]);
    expect(picks('night', {}, { lastDisaster: 22 }).foes).not.toEqual([]);
    expect(picks('leg', {}, { since: 23 }).foes).toEqual([]);
  });

  it('tells no Stories two days running, and grows likelier to with each dull day', () => {
    const after = (lastEvent: number) => picks('day', {}, { lastEvent }).count;
    expect([after(25), after(24)]).toEqual([0, 0]);
    expect(after(19)).toBeGreaterThan(1.5 * after(23));
  });

  it('tells them sooner to one who plays alone, but not two in a day', () => {
    const alone = (memory: Partial<GuideMemory>) => picks('day', {}, { alone: true, ...memory }).count;
    expect(alone({ lastEvent: 24 })).toBe(picks('day', {}, { lastEvent: 24 - pack.pacing.loneHaste! }).count);
    expect(alone({ lastEvent: 24 })).toBeGreaterThan(0);
    expect([alone({ lastEvent: 25 }), alone({ told: { omen: 25 }, lastStory: 'omen' })]).toEqual([0, 0]);
  });

  it('holds back a Story that asks for home on a sortie, and one that announces when omens are off', () => {
    const start = { text: 'Hello.', possibilities: [{ text: 'Stay', needs: { shelter: true }, outcome: {} }] };
    const stories = {
      guest: story('day', { scenes: { start } }),
      threat: story('day', { announces: 'frost' }),
      knock: story('day', { when: { hardship: 'frost' } }),
    };
    const told = (memory: Partial<GuideMemory>, hardships: string[] = []) =>
      new Set(
        many((draw) => pickStory('day', { ...now, hardships }, { ...calm, ...memory }, { ...pack, stories }, draw)),
      );
    expect(told({ omens: true })).toEqual(new Set(['guest', 'threat']));
    expect(told({ onSortie: true }, ['frost'])).toEqual(new Set(['knock']));
  });

  it('W8.8: sends and stirs up nothing more by day after a Battle, but still by night', () => {
    const fought = { spared: true };
    expect([picks('day', {}, fought).foes, picks('leg', {}, fought).foes]).toEqual([[], []]);
    expect(pickQuarry(now, { ...calm, ...fought }, pack, () => 1)).toEqual([]);
    expect(picks('night', {}, fought).foes).not.toEqual([]);
  });

  it('W9.5: announces hardships and windfalls by turns', () => {
    const { frost } = standardPack().hardships!;
    const stories = { bad: story('omen', { announces: 'frost' }), good: story('omen', { announces: 'glut' }) };
    const hardships = { frost: frost!, glut: { ...frost!, otherwise: { text: 'It passes.' } } };
    const own = { ...pack, stories, hardships, pacing: { ...pack.pacing, omenDays: 6 } };
    const omens = (shelter: boolean, terrain = 'road') =>
      Object.fromEntries(
        Array.from({ length: 18 }, (_, day) => [
          day,
          omenStory({ ...now, day, shelter, terrain }, { ...calm, omens: true }, own, () => 1),
        ]).filter(([, id]) => id),
      );
    expect(omens(true)).toEqual({ 5: 'bad', 8: 'good', 11: 'bad', 17: 'bad' });
    expect(omens(false)).toEqual({ 5: 'bad', 8: 'good', 17: 'bad' });
    expect(omens(false, 'plain')).toEqual(omens(true));

    const during = (day: number, troubledUntil: number) =>
      omenStory({ ...now, day }, { ...calm, omens: true, troubledUntil }, own, () => 1);
    const first = 5 + frost!.warning;
    expect([during(5, first - 1), during(5, first), during(8, 99)]).toEqual(['bad', null, 'good']);
  });

  it("always tells a landmark's own Story, and each lesson on the wanderer's own day", () => {
    expect(picks('landmark', { landmark: 'tower' })).toMatchObject({ count: 1000, stories: ['tower'] });
    expect(picks('landmark', { landmark: 'spring' }).count).toBe(0);
    expect([23, 24, 25].map((since) => tutorialStory(now, { ...calm, since }, pack))).toEqual([null, 'lesson', null]);
  });

  it('W6.1: turns only day creatures on a hunter, and only lesser ones in the quiet days', () => {
    const quarry = many((draw) => pickQuarry(now, { ...calm, lastDisaster: 25 }, pack, draw)).flat();
    expect(new Set(quarry.map((id) => `${pack.creatures[id]!.threat} ${pack.creatures[id]!.night}`))).toEqual(
      new Set(['1 undefined']),
    );
  });

  it('W6.4: sends fewer creatures by day to a palisade, and thieves only to a Shelter with food to spare', () => {
    const attacks = (structures: string[]) =>
      many((draw) => pickEvent({ on: 'day', situation: { ...now, structures }, memory: calm }, pack, draw)).filter(
        (pick) => pick && 'foes' in pick,
      ).length;
    expect(attacks(['palisade'])).toBeGreaterThan(0);
    expect(attacks(['palisade'])).toBeLessThan(0.75 * attacks([]));
    const stolen = (shelter: boolean, roots: number) =>
      new Set(many((draw) => pickTheft({ ...now, shelter, items: { roots } }, calm, pack, draw)));
    expect([stolen(true, 9), stolen(true, 2), stolen(false, 9)]).toEqual([new Set([0, 3]), new Set([0]), new Set([0])]);
  });

  it('W7.3: makes a camp hard as often as the terrain says', () => {
    const share = many((draw) => hardCamp('swamp', pack, draw)).filter(Boolean).length / 1000;
    expect(share).toBeCloseTo(pack.terrains.swamp.hardCampPercent / 100, 1);
  });

  it('W10.1: finds each fateful deed once, and counts a deadly foe as one', () => {
    const far = { ...now, distance: 99 };
    expect(fatefulDeeds(far, [], pack)).toEqual(['far']);
    expect(fatefulDeeds(far, ['far'], pack)).toEqual([]);
    expect([isFatefulVictory(['rat', 'bear'], pack), isFatefulVictory(['rat'], pack)]).toEqual([true, false]);
  });

  it('reaches an aim when all its steps hold at once', () => {
    const steps = [
      { text: 'A hut', when: { structures: ['hut'] } },
      { text: 'People', when: { settlers: 2 } },
    ];
    const aimed = { ...pack, aims: { home: { title: 'Home', text: 'Home', ending: 'Home', steps } } };
    expect(aimProgress({ ...now, settlers: 2 }, aimed)).toEqual([
      { aim: 'home', steps: [false, true], reached: false },
    ]);
    expect(aimProgress({ ...now, settlers: 2, structures: ['hut'] }, aimed)[0]?.reached).toBe(true);
  });
});

describe('W1.1: the Story that would be a hard choice', () => {
  const ways = (...possibilities: object[]) =>
    ({ start: { text: 'Choose.', possibilities: possibilities.map((way) => ({ text: 'So.', ...way })) } }) as never;
  const gift = (gain: object, more = {}) => ({ outcome: { gain }, ...more });
  const stories = {
    gear: story('day', { scenes: ways(gift({ furs: 1 }), gift({ axe: 1 })) }),
    dear: story('day', { scenes: ways(gift({ wood: 3 }, { needs: { food: 6 } }), gift({ wood: 3 })) }),
    plain: story('day', { scenes: ways(gift({ meat: 9 }), { outcome: { reputation: -2 } }) }),
  };
  const told = (items: Situation['items'], more = {}, storyDraws = 3) => {
    const from = { ...pack, pacing: { ...pack.pacing, storyDraws }, stories: { ...stories, ...more } };
    const placed = { ...now, items, flags: { promise: 1 } };
    return [...new Set(many((draw) => pickStory('day', placed, calm, from, draw)))].sort();
  };

  it('is told before one whose best way is plain, is locked, or gives what they have', () => {
    expect(told({})).toEqual(['gear']);
    expect(told({ furs: 1, roots: 6 })).toEqual(['dear']);
    expect(told({}, {}, 1)).toEqual(['dear', 'gear', 'plain']);
  });

  it('gives way to a sequel, and with none the least plain is told', () => {
    const sequel = { ...stories.plain, when: { flags: ['promise'], daysSince: 2 } };
    expect(told({}, { sequel })).toEqual(['gear', 'sequel']);
    expect(told({ furs: 1 })).toEqual(['gear']);
  });
});
