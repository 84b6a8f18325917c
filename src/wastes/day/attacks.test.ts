import { describe, expect, test } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { Names } from '../../text/wastes/names.ts';
import { wordExhaustion, wordPerils } from '../../text/wastes/prompts.ts';
import { wordProwlers } from '../../text/wastes/prowlers.ts';
import { reportOf } from '../../text/wastes/report/index.ts';
import { forecastDay } from '../analysis/forecast/index.ts';
import { keyOf } from '../model/grid.ts';
import { packSchema } from '../ruleset/index.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const { jackal, crow, rat } = standardPack().creatures;
const outcome = { text: 'So.' };
const packWith = (creatures) =>
  packSchema.parse({
    ...TEST_PACK,
    creatures,
    options: { tricks: 'on', stakes: 'on', opportunities: 'on' },
    world: { ...TEST_PACK.world, coldNightPercent: 0 },
    pacing: {
      ...TEST_PACK.pacing,
      ...{ dayStoryPercent: 0, nightStoryPercent: 0, nightBattlePercent: 0, repeatDays: 1 },
      ...{ dayBattlePercent: 100, legBattlePercent: 40, theftPercent: 20, opportunityPercent: 100 },
    },
    opportunities: { poplar: { name: 'Go', text: 'There.', effort: 'simple', outcome: { gain: { wood: 6 } } } },
    hardships: {
      gale: {
        title: 'Gale',
        warning: 1,
        answers: [{ text: 'Guard', needs: { did: ['guard'] }, outcome }],
        otherwise: { ...outcome, states: { cold: 1 } },
      },
    },
    stories: Object.fromEntries(
      Object.entries({
        wind: { announces: 'gale', possibilities: [{ text: 'Go', outcome: {} }] },
        ditch: {
          possibilities: [
            { text: 'Dig', action: 'heavy', outcome: { states: { fatigue: 1 } } },
            { text: 'Go', outcome: {} },
          ],
        },
      }).map(([id, { possibilities, ...more }]) => [
        id,
        { title: id, trigger: 'day', scenes: { start: { text: 'Well?', possibilities } }, ...more },
      ]),
    ),
  });

/** The first day on which the Guide may attack, as it then surely does. Every foe loses its roll. */
function onDayFour(creatures = { jackal }, outfit = {}, more = {}) {
  const table = new Table({
    pack: packWith(creatures),
    land: 'seeded',
    tutorial: false,
    places: [{ ...OASIS, terrain: 'plain', shelter: true }],
    duties: { stories: 'auto', creatures: 'auto' },
    wanderers: [{ fate: 0, ...outfit }],
    realDice: { face: ({ purpose }) => (purpose === 'battle' ? 5 : 1) },
    ...more,
  });
  return table.day().day().day();
}
const tell = (table, story) => table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story } });
const mine = (table) => table.view(player(1)).wanderers[0];
const asked = (table) => table.view(player(1)).prompts[0];
const told = (table) =>
  reportOf(table.log, new Names('en', table.state.pack, table.state.roster)).map(({ text }) => text);

describe('W8.8 an attack by day', () => {
  test('takes the day’s Action, and does not come two days running', () => {
    const table = onDayFour();
    const days = [1, 2, 3].map(() => table.day({ actions: ['gather', 'gather'] }).did()[1]);
    expect(days).toEqual(['fight', 'gather', 'fight']);
  });

  test('comes in the morning to spare an opportunity, or the answer to a hardship', () => {
    expect(
      onDayFour()
        .day({ actions: ['gather', 'poplar'] })
        .did(),
    ).toEqual(['fight', 'poplar', 'sleep']);
    expect(
      onDayFour()
        .day({ actions: ['poplar', 'gather'] })
        .did(),
    ).toEqual(['poplar', 'fight', 'sleep']);
    const table = onDayFour().day();
    tell(table, 'wind').answer({ kind: 'standing' }).day();
    expect(table.day({ actions: ['gather', 'guard'] }).did()).toEqual(['fight', 'guard', 'sleep']);
  });

  test('spares an answer to a hardship even when a dearer one would hold', () => {
    const base = packWith({ jackal });
    const { gale } = base.hardships!;
    const hardships = {
      gale: { ...gale!, answers: [...gale!.answers, { text: 'Pay', outcome: { ...outcome, food: 5 } }] },
    };
    const table = onDayFour({ jackal }, {}, { pack: { ...base, hardships } }).day();
    tell(table, 'wind').answer({ kind: 'standing' }).day();
    expect(table.day({ actions: ['gather', 'guard'] }).did()).toEqual(['fight', 'guard', 'sleep']);
  });

  test.each([
    [1, 'fight'],
    [2, 'sleep'],
  ])('at the end of a day’s Travel, at Fatigue %d, leaves the night to %s', (stage, night) => {
    const base = packWith({ jackal });
    const places = [0, 1, 2].map((x) => ({ ...OASIS, at: [x, 0], terrain: 'road', landmark: null }));
    // The road has a quarter of these odds.
    const pack = { ...base, pacing: { ...base.pacing, dayBattlePercent: 0, legBattlePercent: 400 } };
    const table = onDayFour({ jackal }, {}, { pack, places }).set({
      type: 'state',
      wanderer: 'w1',
      state: 'fatigue',
      stage,
    });
    expect(table.day({ actions: ['rest', { travel: 'east' }, 'sleep'] }).did()[2]).toBe(night);
  });

  test('W9.6 does not come on the day that an aim is reached, but does on the next', () => {
    const aims = {
      rich: { title: 'Rich', text: 'Be.', ending: 'So.', steps: [{ text: 'Wood', when: { items: { wood: 6 } } }] },
    };
    const table = onDayFour({ jackal }, {}, { pack: { ...packWith({ jackal }), aims }, options: { omens: 'on' } });
    table.set({ type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item: 'wood', count: 6 });
    expect([1, 2].map(() => table.day({ actions: ['gather', 'gather'] }).did()[1])).toEqual(['gather', 'fight']);
    expect(table.events('aim-reached')).toMatchObject([{ day: 4 }]);
  });

  test('W6.4 is never a thief’s on one who stands Guard', () => {
    const battles = (second) =>
      onDayFour({ crow })
        .day({ actions: ['rest', second] })
        .events('battle-began');
    expect([battles('rest').length, battles('guard').length]).toEqual([1, 0]);
  });

  test('is told of beside the forecast, with thieves and what stops them', () => {
    const table = onDayFour({ jackal }, { items: { 'dried-meat': 30 } });
    const line = (sheet = {}) => {
      const forecast = forecastDay(table.view(player(1)), table.state.pack, 'w1', sheet).value;
      return wordProwlers(mine(table), forecast, new Names('en', table.state.pack));
    };
    expect(line()).toMatch(/^Something may attack by day \(up to 100%\), and take one Action\. Thieves/);
    const toward = (terrain: string) => {
      const forecast = forecastDay(table.view(player(1)), table.state.pack, 'w1', { leg: 'north' }).value;
      const nearby = { [keyOf(forecast.at)]: { at: forecast.at, terrain } };
      return wordProwlers({ ...mine(table), nearby }, forecast, new Names('en', table.state.pack));
    };
    const { hardCampPercent } = TEST_PACK.terrains.swamp!;
    expect([toward('road'), toward('swamp')]).toEqual([
      'Something may attack on the way (up to 10% on each stretch).',
      `Something may attack on the way (up to 40% on each stretch). The camp may be a hard one (${hardCampPercent}%), and add to Fatigue.`,
    ]);
    table.day();
    expect(line()).toMatch(
      /^Thieves may come at night \(up to 20%\) for a third of the food\. Guard at night or a .* keeps thieves off\.$/,
    );
  });
});

function inBattle(foes, outfit, dice = {}, sheet = { actions: ['rest', 'rest', 'sleep'] }) {
  const table = new Table({ pack: packWith({ jackal, crow, rat }), places: [OASIS], wanderers: [outfit], dice });
  const happening = { kind: 'battle', foes };
  return table.do({ type: 'plan', day: 1, slot: 'night', wanderer: 'w1', happening }).begin(sheet);
}

describe('W8.2 a thief’s blow', () => {
  const struck = (items) =>
    inBattle(['crow'], { items }, { battle: [1], foe: [5] }).answer({ kind: 'move', move: 'defend' });

  test('offers a Fate only if it will wound, and a thief that gets away is no victory', () => {
    expect(struck({}).prompt).toMatchObject({ kind: 'blow', use: 'lighten' });
    const robbed = struck({ 'dried-meat': 2 });
    expect([robbed.prompt, robbed.states().wounds, robbed.items()]).toEqual([undefined, 0, { 'dried-meat': 1 }]);
    expect(told(robbed)).toContain('The Battle is over.');
  });
});

describe('W4.8 the warning of a Death Die for Fatigue', () => {
  const names = new Names('en', TEST_PACK);

  test.each([
    [1, undefined],
    [2, 'dash'],
    [3, 'battle'],
  ])('in a night Battle at Fatigue %d is for: %s, and comes true', (fatigue, exhausts) => {
    const sheet = { actions: ['gather', 'gather', 'sleep'] };
    const rolls = (move) => {
      const table = inBattle(
        ['jackal'],
        { states: { fatigue: fatigue - 1 } },
        { battle: [5, 5, 5], foe: [1, 1, 1] },
        sheet,
      );
      const prompt = asked(table);
      expect(prompt.exhausts).toBe(exhausts);
      expect(Boolean(wordExhaustion(prompt, names, 'dash'))).toBe(exhausts === 'dash');
      expect(Boolean(wordExhaustion(prompt, names))).toBe(exhausts === 'battle');
      table.answer({ kind: 'move', move: 'defend' }).answer({ kind: 'move', move });
      while (table.prompt) table.answer({ kind: 'standing' });
      return table.events('death-die').length > 0;
    };
    expect([rolls('strike'), rolls('dash')]).toEqual([exhausts === 'battle', exhausts !== undefined]);
  });

  test('marks the way in a Story that would bring it', () => {
    const perils = (fatigue) => {
      const setup = { places: [OASIS], duties: { stories: 'auto' }, wanderers: [{ states: { fatigue } }] };
      const table = new Table({ pack: packWith({ jackal }), ...setup });
      const happening = { kind: 'story', story: 'ditch' };
      table.do({ type: 'plan', day: 1, slot: 'day', wanderer: 'w1', happening });
      table.begin({ actions: ['extract', 'rest', 'sleep'] });
      return asked(table).possibilities.map((way) => wordPerils(way, names));
    };
    expect(perils(0)).toEqual([[], []]);
    expect(perils(2)).toEqual([['the day would end with a Death Die for Fatigue'], []]);
  });
});

test('W8.8 a pack that breaks is told of in two lines', () => {
  const table = inBattle(['rat', 'rat', 'rat', 'rat'], { fate: 0 }, { battle: [1, 5], foe: Array(8).fill(1) });
  while (table.prompt) table.answer({ kind: 'standing' });
  expect(told(table).filter((line) => /ran off|followed/.test(line))).toEqual([
    'The bald rat ran off.',
    'Others followed.',
  ]);
});
