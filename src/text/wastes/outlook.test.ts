import { describe, expect, it } from 'vitest';
import { forecastDay } from '../../wastes/analysis/forecast/index.ts';
import type { OrderSheet } from '../../wastes/model/orders.ts';
import { keepingFire } from '../../wastes/rules/actions/proposal.ts';
import { TEST_PACK } from '../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../wastes/testing/table.ts';
import { forecastNotes, wordWarning } from './forecast.ts';
import { wordAnswer, wordHardships } from './hardships.ts';
import { wordLoad } from './load.ts';
import { Names } from './names.ts';
import { wordFireLost, wordRevisions } from './orders.ts';
import { fateWayOf, wordMoveStake, wordPerils, wordPrice } from './prompts.ts';
import { wordBar } from './refusals.ts';
import { wordChores } from './report/chores.ts';
import { wordEvent } from './report/index.ts';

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
    expect(told(hounded(), {})).toEqual(['not met by these orders', true, ['reorder', 'reorder']]);
    expect(told(hounded(), { actions: ['guard'] })).toEqual([
      'met by these orders',
      false,
      ['taken', 'unused'],
      'Wolves: these orders meet it with “Watch”. That comes to: wood −1, Fatigue +1.',
    ]);
    expect(told(hounded(), { actions: ['rest', { kindle: 1 }] })).toEqual([
      'hangs on a die',
      false,
      ['reorder', 'maybe'],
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
    const warned = ['Wolves: this may spoil today’s answer to it'];
    expect(perils({ actions: ['rest', 'guard'] })).toEqual(warned);
    expect(perils({ actions: ['rest', { kindle: 1 }] })).toEqual(warned);
    expect(perils({ actions: ['guard', 'guard'] })).toEqual([]);
    expect(perils({})).toEqual([]);
  });

  it('warns of a way that takes the last wood on a night that wants a fire', () => {
    const possibilities = [1, 2].map((wood) => ({ text: 'Give', spend: { wood }, outcome }));
    const scenes = { start: { text: 'A beggar.', possibilities: [...possibilities, { text: 'Pass', outcome }] } };
    const table = hounded().do({ type: 'happen', wanderers: ['w1'], happening: { ...happening, scenes } });
    expect(scene(table).possibilities.map(({ imperils }) => imperils)).toEqual([undefined, ['wolves'], undefined]);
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

describe('what the orders and the moves say of themselves', () => {
  const mine = (table: Table) => table.view(player(1)).wanderers[0];

  it('W8.1: on a Leg, and only there, a flight is said to turn one back', () => {
    const stakes = [{ leg: 'north' as const }, {}].map((sheet) => {
      const happening = { kind: 'battle', foes: [Object.keys(pack.creatures)[0]] };
      const table = new Table({ places: [OASIS] });
      const notes = forecastNotes(foresee(table, sheet), 'en').join(' ');
      const view = table.do({ type: 'plan', slot: 'morning', wanderer: 'w1', happening }).begin(sheet).view(player(1));
      const moves = ['flee', 'bait', 'strike'].map((move) => wordMoveStake({ move }, view.prompts[0], view, names));
      return [notes.includes('Attacks and Stories on the way'), ...moves.map((stake) => /sends you back/.test(stake))];
    });
    expect(stakes).toEqual([
      [true, true, true, false],
      [false, false, false, false],
    ]);
  });

  it.each([
    [10, 0, 'The pack weighs 10 units. It is easy to carry. Over 10, each Leg or Travel adds 1 Fatigue.'],
    [
      10.5,
      1,
      'The pack weighs 10.5 units. Each Leg or Travel adds 1 Fatigue. Over 30, it adds 2. Get it down to 10 to ease that.',
    ],
    [51, 3, 'The pack weighs 51 units. It is too heavy to travel. Get it down to 50 to ease that.'],
    [5, 2, 'The pack weighs 5 units. Each Leg or Travel adds 2 Fatigue.'],
  ])('W7.7: a load of %d at stage %d stands against its thresholds', (units, stage, told) => {
    expect(wordLoad({ weight: units * 30, stage }, 'en')).toBe(told);
  });

  it('W7.7: a load on a sledge is not said to weigh nothing', () => {
    expect(wordLoad({ weight: 0, gross: 420, stage: 0 }, 'en')).toMatch(/^Your things weigh 14 units, .* count as 0\./);
  });

  it('W9.2: a need for several of a thing gives both amounts', () => {
    const possibilities = [
      { text: 'Mend', needs: { items: { wood: 4 } }, outcome },
      { text: 'Pass', outcome },
    ];
    const happening = { kind: 'scenes', title: 'Roof', scenes: { start: { text: 'A roof.', possibilities } } };
    const table = new Table({ wanderers: [{ items: { wood: 3 } }] }).do({
      type: 'happen',
      wanderers: ['w1'],
      happening,
    });
    expect(wordBar(table.view(player(1)).prompts[0].possibilities[0].bar, new Names('ru', pack))).toBe(
      'Нужно иметь под рукой: 4 вязанки дров, а у вас только 3.',
    );
  });

  it('W3.6: food that is eaten only by choice is named', () => {
    const { warnings } = foresee(new Table({ wanderers: [{ items: { 'spoiled-meat': 1 } }] }), {});
    expect(
      wordWarning(
        warnings.find(({ kind }) => kind === 'short-of-food'),
        names,
      ),
    ).toMatch(/You still have spoiled meat\.$/);
  });

  it('a proposal names what it has dropped, until that is ordered again', () => {
    const yesterday: OrderSheet = { actions: [{ craft: 'torch' }, 'guard'] };
    const me = mine(new Table({ places: [OASIS], wanderers: [{ items: { wood: 1, knife: 1 } }] }).day(yesterday));
    const why = 'Some of yesterday’s work is done or cannot go on.';
    expect(wordRevisions(me, me.proposal.sheet, names)).toEqual([why, 'Taken off the orders: Craft (torch).']);
    expect(wordRevisions(me, yesterday, names)).toEqual([why]);
  });

  it('W5.5: work in place of the proposed Kindle keeps the night’s fire, or says that it is lost', () => {
    const table = new Table({ places: [OASIS], wanderers: [{ items: { wood: 2 } }] }).day();
    const { proposal } = mine(table);
    const moved = keepingFire(proposal.sheet, 'day', { id: 'extract' }, proposal);
    const lost = keepingFire(moved, 'morning', { id: 'gather' }, proposal);
    const told = [moved, lost].map((sheet) => {
      const forecast = foresee(table, sheet);
      return [forecast.did, forecast.fire[2], wordFireLost(sheet, proposal, forecast, 'en')];
    });
    expect(told).toEqual([
      [['kindle', 'extract', 'sleep'], 'smouldering', undefined],
      [['gather', 'extract', 'sleep'], 'out', 'With Kindle gone from the orders, the night will have no fire.'],
    ]);
    expect(keepingFire(proposal.sheet, 'day', { id: 'rest' }, proposal).actions).toEqual(['rest', 'rest', 'sleep']);
  });
});

describe('a report', () => {
  const marta = new Names('en', pack, [{ id: 'w1', name: 'Marta', gender: 'feminine' }]);
  const told = (event: object) => wordEvent({ wanderer: 'w1', ...event } as never, marta);

  it('speaks of a woman as she', () => {
    const pack = { kind: 'pack', wanderer: 'w1' };
    expect([
      told({ type: 'treated', patient: 'w1', bandage: true, success: true }),
      told({ type: 'acted', deed: 'own-calm' }),
      told({ type: 'items-moved', cause: 'death', from: pack, to: null, lots: [{ item: 'knife', count: 1 }] }),
    ]).toEqual([
      'Marta treated her own Wounds (with a bandage).',
      'Marta did something of her own, a Calm Action.',
      'Marta’s things lie where she fell: 1 knife.',
    ]);
  });

  it('tells a search that found nothing apart from one that did', () => {
    const table = new Table({ places: [OASIS], dice: { gather: [1], extract: [6] } }).day({
      actions: ['gather', 'extract'],
    });
    const events = table.log.map(({ event }) => event);
    expect(wordChores(events, 'w1', marta)).toMatch(
      /^Marta looked for materials: brought back [^.]+\. She also went gathering, but found nothing\.$/,
    );
  });

  it('has a spyglass speak only of what has a name, and a blow’s Wounds with no second figure', () => {
    const seen = (place: object) => told({ type: 'seen', cause: 'spyglass', places: [{ terrain: 'plain', ...place }] });
    expect([seen({}), seen({ name: 'Mill' })]).toEqual([
      null,
      'Marta looked through the spyglass. New on the map: Mill.',
    ]);
    const causes = [{ state: 'wounds', by: 1, cause: 'battle', rule: 'W8.3' }];
    expect(told({ type: 'state-changed', state: 'wounds', from: 1, to: 2, causes })).toBe(
      'Marta is more badly hurt: Wounds 1 → 2.',
    );
  });
});
