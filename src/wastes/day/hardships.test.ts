import { describe, expect, it } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { wordHardships } from '../../text/wastes/hardships.ts';
import { Names } from '../../text/wastes/names.ts';
import { forecastDay } from '../analysis/forecast/index.ts';
import { distanceBetween } from '../model/grid.ts';
import { placeOf } from '../rules/land.ts';
import { type HardshipAnswer, isWindfall } from '../ruleset/index.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const pack = standardPack();
const tell = (table: Table, story: string) =>
  table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story } }).answer({ kind: 'standing' });
const mine = (table: Table) => table.view(player(1)).wanderers[0]!;

/** At the dawn of a hardship's first day. */
function upon(omen: string, items = {}) {
  const table = tell(new Table({ pack, places: [OASIS], wanderers: [{ items }, {}] }), omen);
  while (table.state.world.day < mine(table).hardships[0]!.from) table.day();
  return table;
}

const seeded = (stories: string, more = {}) =>
  new Table({ pack, land: 'seeded', tutorial: false, places: [OASIS], duties: { stories }, ...more });
function until(table: Table, day: number) {
  while (table.state.world.day < day) table.day();
  return table;
}

describe('W9.5 a hardship', () => {
  it('is announced to those in the Story alone, and keeps its day if told twice', () => {
    const table = tell(new Table({ pack, places: [OASIS], wanderers: [{}, {}] }), 'geese');
    tell(table.day(), 'geese');
    expect(mine(table).hardships).toMatchObject([{ hardship: 'frost', from: 7, to: 10 }]);
    expect(table.view(player(2)).wanderers[0]!.hardships).toEqual([]);
    expect(table.events('hardship-met')).toEqual([]);
  });

  it('befalls one with no answer, but for their last portion, and is then over', () => {
    const table = upon('notice', { 'dried-meat': 4 }).day({ actions: ['extract', 'rest', 'sleep'] });
    expect([table.states().wounds, table.items()['dried-meat']]).toEqual([2, 1]);
    expect(mine(table).hardships).toEqual([]);
    expect(table.day().events('hardship-met')).toMatchObject([{ wanderer: 'w1', answer: null }]);
  });

  it('takes the first answer that holds, and its price only', () => {
    const items = { 'dried-meat': 9, spear: 1 };
    expect(upon('notice', items).day().items()).toEqual({ ...items, 'dried-meat': 1 });
    expect(
      upon('notice', items)
        .day({ actions: ['guard', 'rest', 'sleep'] })
        .items(),
    ).toEqual({ ...items, 'dried-meat': 7 });
  });

  it('tires one whose answer finds less than half of its food beyond supper', () => {
    const tired = [0, 2, 3].map((food) => {
      const table = upon('grounded-owl', { basket: 1, ...(food && { 'dried-meat': food }) });
      return table.day({ actions: ['extract'] }).states().fatigue;
    });
    expect(tired).toEqual([1, 1, 0]);
  });

  it('shows the price of an answer that is ready', () => {
    const table = upon('grounded-owl', { basket: 1 });
    const [{ badge }] = wordHardships(mine(table), table.state.world.day, new Names('en', pack));
    expect(badge).toBe('without orders for it, each day: food −4, Fatigue +1');
  });

  it('is left behind only where leaving is an answer', () => {
    const answers = ['notice', 'geese'].map((omen) => {
      const table = upon(omen).set({ type: 'place', wanderer: 'w1', at: [2, 0] });
      return table.day().events('hardship-met')[0]!.answer;
    });
    expect(answers).toEqual([2, null]);
  });

  it('is answered by a Guard that a companion or a settler keeps in the Place', () => {
    const resting = { actions: ['rest', 'rest', 'sleep'] };
    const answered = (table: Table) => table.events('hardship-met')[0]!.answer !== null;
    const companion = { actions: ['guard', 'rest', 'sleep'] };
    const settled = upon('ground-hums').do({ type: 'add-settler', wanderer: 'w1', name: 'Тихон', gender: 'masculine' });
    expect(answered(upon('ground-hums').day(resting, companion))).toBe(true);
    expect(answered(settled.day({ ...resting, settlers: [{ action: 'guard' }] }))).toBe(true);
    const apart = upon('ground-hums').set({ type: 'place', wanderer: 'w2', at: [5, 0] });
    expect(answered(apart.day(resting, companion))).toBe(false);
  });

  it('counts a settler’s work as the wanderer’s own', () => {
    const table = upon('fowler', { snare: 1 }).do({
      type: 'add-settler',
      wanderer: 'w1',
      name: 'Варя',
      gender: 'feminine',
    });
    expect(table.day({ settlers: [{ action: 'hunt' }] }).events('hardship-met')[0]!.answer).toBe(1);
  });

  it('takes two Travels, but not one, for a day on a Leg', () => {
    const walking = pack.hardships!['long-rains']!.answers.findIndex(({ needs }) => needs?.leg);
    const omen = Object.keys(pack.stories).find((id) => pack.stories[id]!.announces === 'long-rains')!;
    const places = [0, 1, 2, 3, 4].map((x) => ({ ...OASIS, at: [x, 0], terrain: 'road' }));
    const answers = [1, 2].map((travels) => {
      const table = tell(new Table({ pack, places }), omen);
      until(table, mine(table).hardships[0]!.from).day({ actions: Array(travels).fill({ travel: 'east' }) });
      return table.events('hardship-met')[0]!.answer;
    });
    expect(answers).toEqual([null, walking]);
  });

  it('that is local stays behind, and waits for one who comes back', () => {
    const table = upon('crack');
    const from = (x: number) => mine(table.set({ type: 'place', wanderer: 'w1', at: [x, 0] })).hardships.length;
    expect([from(2), from(1), from(3)]).toEqual([0, 1, 0]);
    expect(table.day({ actions: ['extract'] }).events('hardship-met')).toEqual([]);
  });

  it('is no windfall to one who has closed every way to it', () => {
    const table = upon('blind-snake');
    expect(mine(table).hardships).toHaveLength(1);
    expect(mine(table.set({ type: 'flag', wanderer: 'w1', flag: 'snake-robbed', set: true })).hardships).toEqual([]);
  });

  it('of one day has no price for each day', () => {
    const table = upon('notice', { 'dried-meat': 9 });
    const [{ badge, toll }] = wordHardships(mine(table), table.state.world.day, new Names('en', pack));
    expect([badge, toll]).toEqual(['its price: food −8', 'With no answer: food −8, Wounds +2.']);
  });

  it('shows how each answer stands', () => {
    const { answers } = mine(upon('scout-wolf', { 'dried-meat': 9 })).hardships[0]!;
    expect(answers).toEqual(['lacking', 'lacking', 'lacking', 'lacking', 'lacking', 'orders', 'short']);
    expect(mine(upon('scout-wolf', { 'dried-meat': 20 })).hardships[0]!.answers.at(-1)).toBe('ready');
  });

  it('remembers what was chosen at its omen, and forgets it when the omen comes again', () => {
    const table = new Table({ pack, places: [OASIS], wanderers: [{ items: { 'dried-meat': 13 } }, {}] });
    const omen = { type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: 'scout-wolf' } } as const;
    until(table.do(omen).answer({ kind: 'choose', index: 1 }), 7);
    expect(table.items()['dried-meat']).toBe(7);
    expect(tell(table, 'scout-wolf').day().items()['dried-meat']).toBe(2);
  });

  it('is never lean times that a structure answers, nor a windfall that spends unasked', () => {
    const { 'lean-times': lean, ...others } = pack.hardships!;
    expect(lean!.answers.filter(({ needs }) => needs?.structures)).toEqual([]);
    const answers = Object.values(others).flatMap((hardship) => (isWindfall(hardship) ? hardship.answers : []));
    expect(answers.length).toBeGreaterThan(0);
    expect(answers.filter(({ needs, spend, food }) => spend || food || !(needs?.did || needs?.calm))).toEqual([]);
  });

  it('is in the forecast until the orders answer it', () => {
    const view = upon('ground-hums').view(player(1));
    const warned = (first: string) => {
      const forecast = forecastDay(view, pack, 'w1', { actions: [first, 'rest', 'sleep'] });
      return forecast.ok && forecast.value.warnings.filter(({ kind }) => kind === 'hardship');
    };
    expect(warned('rest')).toMatchObject([{ hardship: 'migration', probability: 1, grave: true }]);
    expect(warned('guard')).toEqual([]);
  });

  it('comes unbidden on the fifth day, and differs from run to run', () => {
    const first = [1, 1000].map((face) =>
      until(seeded('auto', { dice: { omen: [face] } }), 5).events('hardship-announced'),
    );
    expect(first).toMatchObject([[{ day: 5 }], [{ day: 5 }]]);
    expect(first[0]![0]!.omen.hardship).not.toBe(first[1]![0]!.omen.hardship);
  });

  it('is only suggested to a human Guide, and can be switched off', () => {
    const suggested = until(seeded('suggest'), 5);
    expect(suggested.prompt).toMatchObject({ kind: 'suggestion', happening: { story: 'geese' } });
    for (const table of [suggested, seeded('human'), seeded('auto', { options: { omens: 'off' } })])
      expect(until(table, 5).events('hardship-announced')).toEqual([]);
  });
});

describe.each(Object.entries(pack.hardships!))('W9.5 the answers to %s', (id, hardship) => {
  const PRICES: Record<string, number> = { wood: 2, stone: 3, salt: 1, wounds: 5, disease: 5 };
  const total = (counts: Record<string, number> = {}, usual: (id: string) => number) =>
    Object.entries(counts).reduce((sum, [id, count]) => sum + Math.max(count, 0) * (PRICES[id] ?? usual(id)), 0);
  const worth = (items?: Record<string, number>) => total(items, (item) => (pack.items[item]!.food ? 1 : 0.5));
  /** Roughly, in portions of food, to one who is well. The Actions are spent by dusk, whichever answer is taken. */
  function price({ spend, food = 0, outcome }: Omit<HardshipAnswer, 'text'>) {
    const { lose, gain, states, diseaseRisk = 0, reputation = 0 } = outcome;
    const things = worth(spend) + worth(lose) - worth(gain) + food + (outcome.food ?? 0);
    return things + total(states, () => 2) + diseaseRisk - 2 * reputation;
  }

  it('give one who qualifies for two the cheaper, and all beat having none', () => {
    // One who has left is out of reach of whatever else would hold, such as a pit, so leaving may stand first.
    const answers = hardship.answers.filter(({ away }, index) => !away || index > 0);
    const prices = [...answers, { outcome: hardship.otherwise }].map(price);
    expect(prices).toEqual(prices.toSorted((one, other) => one - other));
  });

  it('are few enough to read, beside the one that an omen opens', () => {
    expect(hardship.answers.filter(({ needs }) => !needs?.flags).length).toBeLessThanOrEqual(4);
  });

  if (isWindfall(hardship)) return;

  it('each take something, unless it is to walk away', () => {
    const free = hardship.answers.filter(
      ({ away, spend, food, outcome }) => !away && !spend && !food && isWindfall({ ...hardship, otherwise: outcome }),
    );
    expect(free).toEqual([]);
  });

  it('let a traveller keep walking, unless it comes only to a home', () => {
    const omens = Object.values(pack.stories).filter(({ announces }) => announces === id);
    const homely = omens.every(({ when }) => when?.shelter || when?.structures);
    const walking = hardship.answers.filter(
      ({ needs: { did, calm, structures, shelter, flags } = {} }) => !(did || calm || structures || shelter || flags),
    );
    expect(homely || walking.length > 0).toBe(true);
  });
});

describe('W9.6 an aim', () => {
  it('once chosen, brings a rumour that marks a true Place on the map', () => {
    const table = until(seeded('auto', { options: { omens: 'off' } }), 4).answer({ kind: 'choose', index: 0 });
    const { aims, rumours } = mine(table.day());
    expect(aims.filter(({ chosen }) => chosen).map(({ id }) => id)).toEqual(['beacon']);
    expect(rumours.map(({ at }) => placeOf(table.state, at).landmark)).toEqual(['tower']);
    expect(distanceBetween([0, 0], rumours[0]!.at)).toBeGreaterThan(1);
    const heard = table.day().day().events('rumour-heard');
    expect(heard.map(({ place }) => place.landmark)).toEqual(['tower', 'ship']);
  });

  it('is reached at once by a Story at dawn', () => {
    const aims = {
      walk: { title: 'Walk', text: 'Walk.', steps: [{ text: 'Go', when: { flags: ['went'] } }], ending: 'Gone.' },
    };
    const start = { text: 'A gate.', possibilities: [{ text: 'Go', outcome: { set: ['went'] } }] };
    const stories = { gate: { title: 'Gate', trigger: 'day', weight: 1, scenes: { start } } };
    const table = tell(seeded('human', { pack: { ...pack, aims, stories } }), 'gate');
    expect(table.events('aim-reached')).toMatchObject([{ aim: 'walk', day: 1 }]);
    expect(table.day().events('aim-reached')).toHaveLength(1);
  });

  it('keeps the tick of a far journey after the way home', () => {
    const table = seeded('human');
    const tick = (at: number[]) => mine(table.set({ type: 'place', wanderer: 'w1', at })).aims[2]!.steps[0];
    expect([9, 0, 10, 0].map((x) => tick([x, 0]))).toEqual([false, false, true, true]);
  });

  it('keeps the ticks of home on the road', () => {
    const table = seeded('human', { places: [{ ...OASIS, shelter: true }] });
    table
      .set({ type: 'structure', at: [0, 0], structure: 'hut', steps: 3 })
      .set({ type: 'place', wanderer: 'w1', at: [3, 0] });
    expect(mine(table).aims[0]!.steps.slice(0, 2)).toEqual([true, false]);
  });
});
