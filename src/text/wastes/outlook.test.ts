import { describe, expect, it } from 'vitest';
import { forecastDay } from '../../wastes/analysis/forecast/index.ts';
import type { OrderSheet } from '../../wastes/model/orders.ts';
import { TEST_PACK } from '../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../wastes/testing/table.ts';
import { wordWarning } from './forecast.ts';
import { wordAnswer, wordHardships } from './hardships.ts';
import { Names } from './names.ts';
import { fateWayOf, wordPerils, wordPrice } from './prompts.ts';

const outcome = { text: 'So.' };
const pack = {
  ...TEST_PACK,
  hardships: {
    wolves: {
      title: 'Wolves',
      warning: 1,
      days: 1,
      answers: [
        {
          text: 'Watch',
          needs: { did: ['guard'] },
          spend: { wood: 1 },
          outcome: { ...outcome, states: { fatigue: 1 } },
        },
        { text: 'Fire', needs: { nightFire: true }, outcome },
      ],
      otherwise: { ...outcome, states: { wounds: 1 } },
    },
  },
  stories: {
    ...TEST_PACK.stories,
    howl: {
      title: 'Howl',
      on: ['omen'],
      announces: 'wolves',
      scenes: { start: { text: 'A howl.', possibilities: [{ text: 'Listen', outcome }] } },
    },
  },
} as unknown as typeof TEST_PACK;
const names = new Names('en', pack);
const foresee = (table: Table, sheet: OrderSheet) => forecastDay(table.view(player(1)), pack, 'w1', sheet).value;

function hounded(items: object = { wood: 2 }) {
  return new Table({ pack, places: [OASIS], wanderers: [{ items }] })
    .do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: 'howl' } })
    .answer({ kind: 'standing' })
    .day();
}

describe('W7.6 a road that is not yet seen', () => {
  const road = (length: number) =>
    new Table({ places: Array.from({ length }, (_, y) => ({ at: [0, y], terrain: 'road' })) });
  const twice: OrderSheet = { actions: [{ travel: 'north' }, { travel: 'north' }] };
  const ofRoad = (table: Table, sheet: OrderSheet) =>
    foresee(table, sheet).warnings.filter(({ rule }) => rule === 'W7.6');

  it('is told as unknown, however far it really runs', () => {
    expect(foresee(road(2), twice)).toEqual(foresee(road(9), twice));
    expect(foresee(road(9), twice)).toMatchObject({ at: road(9).day(twice).body().at, unseen: true });
    expect(ofRoad(road(9), twice).map((warning) => wordWarning(warning, names))).toEqual([
      expect.stringMatching(/^Day: you have not seen the road that far\./),
    ]);
  });

  it('is known not to run beside a Place where one has stood', () => {
    expect(ofRoad(road(9), { actions: [{ travel: 'east' }] })).toMatchObject([{ kind: 'action-fails' }]);
    const back = road(3).day({ actions: [{ travel: 'north' }, { travel: 'south' }] });
    expect(ofRoad(back, twice)).toMatchObject([{ kind: 'action-fails', slot: 'day' }]);
  });
});

describe('W9.5 on a hardship’s day', () => {
  const told = (table: Table, sheet: OrderSheet) => {
    const forecast = foresee(table, sheet);
    const [{ badge, pressing, answers }] = wordHardships(table.view(player(1)).wanderers[0], 2, names, forecast);
    const ways = (forecast.answers ?? []).map((answer) => wordAnswer(answer, names));
    return [badge, pressing, answers.map(({ readiness }) => readiness), ...ways];
  };

  it('the forecast names the answer that the orders take, with its price, and only none is pressing', () => {
    expect(told(hounded(), {})).toEqual(['not met by these orders', true, ['unused', 'unused']]);
    expect(told(hounded(), { actions: ['guard'] })).toEqual([
      'met by these orders',
      false,
      ['taken', 'unused'],
      'Wolves: these orders meet it with “Watch”. That comes to: wood −1, Fatigue +1.',
    ]);
    expect(told(hounded(), { actions: ['rest', { kindle: 1 }] })).toEqual([
      'hangs on a die',
      false,
      ['unused', 'maybe'],
      'Wolves: these orders meet it with “Fire”. It costs nothing more. (67% likely)',
    ]);
  });
});

describe('W9.1 a Story’s Action', () => {
  const possibilities = [
    { text: 'Dig', action: 'heavy', outcome },
    { text: 'Pass', outcome },
    { text: 'Wish', fate: true, outcome: { gain: { compass: 1 } } },
  ];
  const happening = { kind: 'scenes', title: 'Ditch', scenes: { start: { text: 'A ditch.', possibilities } } };
  const met = (table: Table, slot: string, sheet: OrderSheet) =>
    table.do({ type: 'plan', day: table.state.world.day, slot, wanderer: 'w1', happening }).begin(sheet);
  const scene = (table: Table) => table.view(player(1)).prompts[0];
  const atOasis = () => new Table({ places: [OASIS] });

  it.each([
    [
      'morning',
      { actions: [{ gather: 'water' }] },
      'replaces your morning order: Gather (water)',
      ['story-heavy', 'rest', 'sleep'],
    ],
    [
      'night',
      { actions: ['rest', 'sleep', 'guard'] },
      'replaces your night order: Guard',
      ['rest', 'sleep', 'story-heavy'],
    ],
    ['night', {}, 'takes tomorrow morning', ['rest', 'rest', 'sleep']],
    ['morning', { leg: 'north' }, 'on a Leg it costs Fatigue +1 instead', []],
  ])('says what it takes in the %s of %j, and takes that', (slot, sheet, price, did) => {
    const table = met(atOasis(), slot, sheet);
    expect(wordPrice(scene(table).possibilities[0], names)).toBe(price);
    expect(table.answer({ kind: 'choose', index: 0 }).did()).toEqual(did);
  });

  it('before the orders, takes the first Action that is not owed yet', () => {
    const table = atOasis();
    const prices = [1, 2, 3].map(() => {
      const { price } = scene(table.do({ type: 'happen', wanderers: ['w1'], happening })).possibilities[0];
      table.answer({ kind: 'choose', index: 0 });
      return price.slot ?? price.kind;
    });
    expect(prices).toEqual(['morning', 'day', 'tomorrow']);
  });

  it('warns only when what it replaces is the one answer to today’s hardship', () => {
    const perils = (sheet: OrderSheet) => wordPerils(scene(met(hounded(), 'day', sheet)).possibilities[0], names);
    const warned = ['Wolves: this may leave you with no answer today'];
    expect(perils({ actions: ['rest', 'guard'] })).toEqual(warned);
    expect(perils({ actions: ['rest', { kindle: 1 }] })).toEqual(warned);
    expect(perils({ actions: ['guard', 'guard'] })).toEqual([]);
    expect(perils({})).toEqual([]);
  });

  it('W10.3: a Fate’s sole way is taken by one command, as by two, or by none', () => {
    const [once, twice] = [met(atOasis(), 'day', {}), met(atOasis(), 'day', {})];
    const { index } = fateWayOf(scene(once), 'en');
    const fate = { kind: 'fate', text: 'I wish.' };
    const wrong = { type: 'answer', prompt: once.prompt.id, answer: { ...fate, index: 7 } };
    expect(once.refusal(wrong)).toBe('no-such-possibility W9.1');
    once.answer({ ...fate, index });
    expect(once.log).toEqual(twice.answer(fate).answer({ kind: 'choose', index: 2 }).log);
    expect(once.body().fate).toBe(2);
  });
});
