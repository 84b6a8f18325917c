import { expect, test } from 'vitest';
import { bestOf, prospectsOf } from '../../wastes/analysis/forecast/prospects.ts';
import { packSchema } from '../../wastes/ruleset/index.ts';
import { TEST_PACK } from '../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../wastes/testing/table.ts';
import { Names } from './names.ts';
import { nameProspect, wordPrice, wordPurpose, wordUse } from './prospects.ts';

const outcome = { text: 'It passes.' };
const story = (more: object) => ({
  title: 'A sign',
  trigger: 'day',
  scenes: { start: { text: 'A sign.', possibilities: [{ text: 'Go on.', outcome: { set: ['chosen'] } }] } },
  ...more,
});
const recipes = (from: object, ...ids: string[]) => Object.fromEntries(ids.map((id) => [id, { makes: id, from }]));

function camp(items: Record<string, number>, changes: object = {}, places: object[] = [{ ...OASIS, shelter: true }]) {
  const pack = packSchema.parse({ ...TEST_PACK, structures: {}, ...changes });
  const table = new Table({
    pack,
    places,
    land: 'aims' in changes ? 'seeded' : 'blank',
    tutorial: false,
    wanderers: [{ items }],
  });
  function told(language: 'en' | 'ru' = 'en') {
    const [view, names] = [table.view(player(1)), new Names(language, pack)];
    return prospectsOf(view, view.wanderers[0]!, pack).map((one) => ({
      name: nameProspect(one, names),
      purpose: one.purpose && wordPurpose(one.purpose, names),
      use: wordUse(one, names),
      price: wordPrice(one, names),
    }));
  }
  const hear = (id: string) =>
    table
      .do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: id } })
      .answer({ kind: 'choose', index: 0 });
  return { table, told, hear, named: () => told().map(({ name }) => name) };
}

test('W6.2 what can be made comes first, then what lacks one kind of thing, with its source', () => {
  const known = {
    ...TEST_PACK.recipes,
    ...recipes({ wood: 3 }, 'club'),
    ...recipes({ torch: 1 }, 'sledge'),
    ...recipes({ stone: 2, fibre: 2 }, 'bola'),
    ...recipes({ bandage: 1 }, 'spear'),
  };
  const lines = camp({ wood: 1, scrap: 1 }, { recipes: known }).told();
  expect(lines[0]!.name).toBe('torch');
  expect(Object.fromEntries(lines.map(({ name, price }) => [name, price]))).toEqual({
    torch: 'It takes 1 bundle of wood.',
    club: expect.stringMatching(/^You lack 2 bundles of wood\. Try here: /),
    sledge: 'You lack 1 torch. It is made from 1 bundle of wood.',
    'bone spear': expect.stringMatching(/^You lack 1 .*spoils of: beast\.$/),
    axe: expect.stringMatching(/You know of nowhere to find it\.$/),
  });
});

test('a barren Place points to other country', () => {
  expect(camp({}, {}, []).told('ru')[0]!.price).toMatch(/^Нужно добыть вязанку дров\. Добыча в других краях: /);
});

test('gear is offered for what it betters, the greatest gain first, and never once it is held or bettered', () => {
  const armoury = { recipes: recipes({ wood: 1 }, 'club', 'snare', 'spear', 'axe', 'pike', 'waterskin', 'furs') };
  const armed = camp({ wood: 1, knife: 1, quilt: 1, sledge: 1 }, armoury).told();
  expect(armed.map(({ name, use }) => `${name}: ${use}`)).toEqual([
    'axe: Blows +2 in place of +1, Extract +2.',
    expect.stringMatching(/: Blows \+3 in place of \+1, Hunt \+1\.$/),
    'bone spear: Hunt +1, throwing +2.',
    'snare: Hunt +1.',
  ]);
  expect(camp({ wood: 1, pike: 1, axe: 1, spear: 1, furs: 1, waterskin: 1 }, armoury).named()).toEqual([]);
});

test('W7.7 a smaller carrier is worth having again under a heavy load', () => {
  const known = { recipes: recipes({ wood: 1 }, 'waterskin') };
  expect([1, 20].map((wood) => camp({ wood, sledge: 1 }, known).named())).toEqual([[], ['waterskin']]);
});

test('what lacks a forge is not one find away, what lacks a fire says so, and one way to a thing is enough', () => {
  const known = {
    cleaver: { makes: 'cleaver', from: { wood: 2 }, needs: { structures: ['hut'] } },
    medicine: { makes: 'medicine', from: { herbs: 1 }, needs: { fire: true } },
    other: { makes: 'medicine', from: { honey: 1 } },
  };
  const lines = camp({ herbs: 1, wood: 1 }, { recipes: known, structures: { hut: TEST_PACK.structures.hut } }).told();
  expect(lines.map(({ name, price }) => `${name}: ${price}`)).toEqual([
    expect.stringMatching(/^medicine: It takes .* Light a fire first\.$/),
    expect.stringMatching(/^hut: 2 steps to go, each taking 2 bundles of wood\. You lack 1 bundle of wood\./),
  ]);
});

test('what is found as near as its makings is not offered, and meat in hand is worth drying', () => {
  const known = { ...recipes({ roots: 2 }, 'wood'), ...recipes({ meat: 1 }, 'dried-meat') };
  expect(
    camp({ meat: 1 }, { recipes: known })
      .told()
      .map(({ use }) => use),
  ).toEqual(['Food, does not spoil.']);
});

test('the best few are three at most, and one more of what is in stock is not among them', () => {
  const best = (...ids: string[]) => {
    const { table } = camp({ wood: 1, torch: 1 }, { recipes: recipes({ wood: 1 }, ...ids) });
    const view = table.view(player(1));
    return bestOf(prospectsOf(view, view.wanderers[0]!, table.state.pack)).best.map(({ id }) => id);
  };
  expect(best('torch', 'basket')).toEqual(['basket']);
  expect(best('basket', 'club', 'axe', 'pike', 'furs')).toEqual(['pike', 'axe', 'furs']);
});

test('a Wound puts a bandage before a better weapon', () => {
  const { table, named } = camp({ wood: 1 }, { recipes: recipes({ wood: 1 }, 'bandage', 'axe') });
  expect(named()).toEqual(['axe', 'bandage']);
  table.set({ type: 'state', wanderer: 'w1', state: 'wounds', stage: 1 });
  expect(named()).toEqual(['bandage', 'axe']);
});

test('W9.5 what answers a hardship comes first, even bettered gear, until the wanderer is equipped for it', () => {
  const answers = [
    { text: 'A fence', needs: { structures: ['palisade'] }, outcome },
    { text: 'A club', needs: { items: { club: 1 }, did: ['guard'] }, outcome },
    { text: 'A secret', needs: { flags: ['never'], items: { torch: 1 } }, outcome },
  ];
  const { table, told, hear, named } = camp(
    { wood: 9, knife: 1 },
    {
      recipes: recipes({ wood: 1 }, 'axe', 'club', 'torch'),
      structures: { palisade: TEST_PACK.structures.palisade },
      hardships: { raid: { title: 'The Raid', warning: 5, answers, otherwise: { ...outcome, food: 1 } } },
      stories: { omen: story({ announces: 'raid' }) },
    },
  );
  expect(named()).toEqual(['axe', 'palisade', 'torch']);
  hear('omen');
  expect(told().map(({ name, purpose }) => [name, purpose])).toEqual([
    ['palisade', 'Against “The Raid”'],
    ['club', 'Against “The Raid”'],
    ['axe', null],
    ['torch', null],
  ]);
  table.day({ actions: [{ build: 'palisade' }] });
  expect(named()).toEqual(['axe', 'torch']);
});

test.each([
  [{ when: { structures: ['well'] } }, 'spade', 'needed to build the well.'],
  [{ when: { flags: ['lit'] }, wants: { lens: 1 } }, 'lens', ''],
])('W9.6 so does what the chosen aim’s next step calls for, or what that needs: %j', (step, first, use) => {
  const aim = { title: 'Home', text: 'Stay.', flag: 'chosen', steps: [{ text: 'Do it', ...step }], ending: 'End.' };
  const { told, hear, named } = camp(
    { wood: 9 },
    {
      recipes: recipes({ wood: 1 }, 'axe', 'spade', 'lens'),
      structures: { well: { name: 'well', steps: 2, cost: { wood: 1 }, needs: { items: { spade: 1 } } } },
      aims: { home: aim },
      stories: { oath: story({}) },
    },
  );
  expect(named()[0]).toBe('axe');
  hear('oath');
  expect(told()[0]).toMatchObject({
    name: expect.stringContaining(first),
    purpose: 'For your aim, “Home”',
    use: expect.stringContaining(use),
  });
});
