import { describe, expect, it } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { withChosen } from '../analysis/forecast/finds.ts';
import { forecastDay } from '../analysis/forecast/index.ts';
import { seededFaces } from '../analysis/forecast/practice-dice.ts';
import { packSchema, rulesetOf } from '../ruleset/index.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { GUIDE, OASIS, player, Table } from '../testing/table.ts';
import { pickOpportunities } from './guide/index.ts';

const offer = (effort, outcome, more = {}) => ({ name: 'Go', text: 'There.', effort, outcome, ...more });
const quiet = { dayBattlePercent: 0, nightBattlePercent: 0, theftPercent: 0, opportunityPercent: 100 };
const packWith = (opportunities, more = {}) =>
  packSchema.parse({
    ...TEST_PACK,
    options: { opportunities: 'on' },
    world: { ...TEST_PACK.world, coldNightPercent: 0 },
    pacing: { ...TEST_PACK.pacing, ...quiet },
    opportunities,
    ...more,
  });
const pack = packWith({
  bees: offer('simple', { states: { wounds: 1 } }, { roll: [{ from: 3, outcome: { gain: { honey: 4 } } }] }),
  poplar: offer('heavy', { gain: { wood: 6 }, reputation: -2 }),
});

function onDayThree(more = {}) {
  const setup = { pack, land: 'seeded', tutorial: false, places: [OASIS], duties: { stories: 'auto' } };
  return new Table({ ...setup, ...more }).day().day();
}
const mine = (table: Table, n = 1) => table.view(player(n)).wanderers[0]!;
const shown = (table: Table) => mine(table).opportunities.map(({ id }) => id);

describe('W9.8 an opportunity', () => {
  it('turns up on the third day with its odds, and is an Action of its effort', () => {
    const table = onDayThree();
    expect(table.events('opportunities-shown').map(({ day }) => day)).toEqual([3]);
    expect(mine(table).opportunities.find(({ id }) => id === 'bees')!.results).toEqual([
      { odds: 4 / 6, stake: { gain: { honey: 4 } } },
      { odds: 2 / 6, stake: { states: { wounds: 1 } } },
    ]);
    table.day({ actions: ['poplar', 'extract', 'sleep'] });
    expect([table.did(), table.body().reputation, table.states().fatigue]).toEqual([
      ['poplar', 'extract', 'sleep'],
      -2,
      1,
    ]);
    expect(table.events('items-moved').find(({ cause }) => cause === 'action')!.lots).toMatchObject([
      { item: 'wood', count: 6 },
    ]);
  });

  it('W9.4 turns up on the first day for one who has had the lessons', () => {
    const lesson = {
      title: 'Lesson',
      trigger: 'tutorial',
      scenes: { start: { text: 'So.', possibilities: [{ text: 'Go', outcome: {} }] } },
    };
    const taught = packWith(pack.opportunities, { stories: { lesson } });
    const days = (familiar) =>
      onDayThree({ pack: taught, familiar })
        .events('opportunities-shown')
        .map(({ day }) => day);
    expect([days([]), days(['lesson'])]).toEqual([[3], [1]]);
  });

  it('is sent with the pack only where one may come or has come', () => {
    const table = onDayThree({ duties: { stories: 'human' } });
    const lead = (stories: string) => {
      table.do({ type: 'configure', settings: { duties: { stories } } });
      return [GUIDE, player(1)].map((viewer) => ({
        version: table.view(viewer).packVersion,
        sent: Object.keys(table.ask('pack', {}, viewer).value.opportunities ?? {}),
      }));
    };
    const [before, after] = [lead('human'), lead('auto')];
    expect([...before, ...after].map(({ sent }) => sent.length)).toEqual([0, 0, 2, 2]);
    for (const [index, { version }] of before.entries()) expect(after[index]!.version).not.toBe(version);
    table.day();
    expect(lead('human')).toEqual(after);
  });

  it('is taken once a day at most, by the wanderer themselves', () => {
    const table = onDayThree();
    const handIn = (sheet) => table.refusal({ type: 'hand-in', wanderer: 'w1', sheet });
    expect(handIn({ actions: ['bees', 'poplar'] })).toBe('one-opportunity W9.8');
    expect(handIn({ actions: ['bees', 'bees'] })).toBe('one-opportunity W9.8');
    expect(handIn({ settlers: [{ action: 'bees' }] })).toBe('settler-cannot W6.5');
  });

  it('is gone the next day, from the proposal too, and never open to one who was not shown it', () => {
    const table = onDayThree().day({ actions: ['bees', 'gather', 'sleep'] });
    expect(shown(table)).toEqual([]);
    expect(mine(table).proposal).toMatchObject({
      sheet: { actions: ['rest', 'gather', 'sleep'] },
      revisions: ['opportunity'],
    });
    expect(table.day({ actions: ['bees'] }).failures()).toEqual(['opportunity-gone W9.8']);
    expect(new Table({ pack }).day({ actions: ['bees'] }).failures()).toEqual(['opportunity-gone W9.8']);
  });

  it('is hindered by States, in its shown odds as in the forecast', () => {
    const table = onDayThree().set({ type: 'state', wanderer: 'w1', state: 'fatigue', stage: 2 });
    expect(mine(table).opportunities.find(({ id }) => id === 'bees')!.results[0]!.odds).toBe(0.5);
    const forecast = forecastDay(table.view(player(1)), pack, 'w1', { actions: ['bees', 'rest', 'sleep'] });
    expect(forecast.ok && forecast.value.items).toContainEqual(expect.objectContaining({ item: 'honey', most: 4 }));
  });

  it('gives its slot back when the other is chosen', () => {
    const table = onDayThree();
    const chosen = withChosen(table.view(player(1)), mine(table), pack, { actions: ['bees', 'hunt'] }, 'day', {
      id: 'poplar',
    });
    expect(chosen.actions).toEqual(['rest', 'poplar', 'sleep']);
  });

  it('is told to its wanderer alone', () => {
    const table = onDayThree({ wanderers: [{}, {}] });
    const told = table.journal(player(2)).flatMap(({ event }) => (event?.type === 'opportunities-shown' ? event : []));
    expect(told.map(({ wanderer }) => wanderer)).toEqual(['w2']);
  });

  it('never turns up for a human Guide, with the switch off, or in a blank land', () => {
    const tables = [
      { duties: { stories: 'human' } },
      { duties: { stories: 'suggest' } },
      { options: { opportunities: 'off' } },
      { land: 'blank' },
    ].map(onDayThree);
    expect(tables.flatMap(shown)).toEqual([]);
  });

  it('yields its id to an Action of the pack', () => {
    const { actions, opportunities } = rulesetOf({ ...pack, actions: { bees: { name: 'Keep bees', effort: 'calm' } } });
    expect([actions.get('bees')!.name, opportunities.all.map(({ id }) => id)]).toEqual(['Keep bees', ['poplar']]);
  });
});

describe('W9.8 the Guide’s pair', () => {
  const memory = { since: 1, told: {}, lastStory: null, lastEvent: 0, lastDisaster: null };
  const now = {
    ...{ day: 10, items: {}, states: {}, flags: {}, terrain: 'plain', structures: [] },
    ...{ shelter: true, water: true, fire: true, settlers: 0, distance: 0 },
  };
  const pairs = (from, placed = {}, recalled = {}) =>
    Array.from({ length: 200 }, (_, seed) => {
      const face = seededFaces(seed);
      return pickOpportunities({ ...now, ...placed }, { ...memory, ...recalled }, from, (_, sides) => face(sides));
    });

  it('leaves out what a State bars, what cannot be paid, a Battle in the quiet days, and a settler who is here', () => {
    const from = packWith({
      heavy: offer('heavy', {}),
      dear: offer('calm', {}, { spend: { wood: 1 } }),
      fierce: offer('calm', { battle: ['wolf'] }),
      twin: offer('calm', { settler: 'tihon' }),
      stale: offer('calm', {}),
      open: offer('calm', {}),
    });
    const placed = { states: { wounds: 3 }, household: ['tihon'] };
    const recalled = { lastDisaster: 9, opportunities: { stale: 2 } };
    expect(new Set(pairs(from, placed, recalled).flat())).toEqual(new Set(['open']));
  });

  it('never has the same prize twice, and seldom gear that is already held', () => {
    const from = packWith({
      meat: offer('simple', { gain: { meat: 3 } }),
      roots: offer('simple', { gain: { roots: 3 } }),
      wood: offer('simple', { gain: { wood: 3 } }),
      furs: offer('simple', { gain: { furs: 1 } }),
    });
    const withFurs = (items) => pairs(from, { items }).filter((pair) => pair.includes('furs')).length;
    expect(pairs(from).filter((pair) => pair.includes('meat') && pair.includes('roots'))).toEqual([]);
    expect(withFurs({ furs: 1 })).toBeLessThan(withFurs({}) / 3);
  });

  it('in the standard pack, always has something to lose in it', () => {
    const free = Object.entries(standardPack().opportunities!).filter(([, { spend, roll, outcome, when }]) => {
      const { food, diseaseRisk, reputation = 0, states = {}, promise } = outcome;
      const tolls = food || diseaseRisk || reputation < 0 || Object.values(states).some((by) => by > 0);
      // A promise costs an Action now, and its sequel has been paid for.
      return !(spend || roll || tolls || promise || when?.daysSince);
    });
    expect(free.map(([id]) => id)).toEqual([]);
  });
});
