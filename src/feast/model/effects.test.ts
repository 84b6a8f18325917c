import { describe, expect, it } from 'vitest';
import { cookbookOf } from '../table/cookbook.ts';
import { ANNA, TestTable } from '../testing/table.ts';
import { actingProperties } from './effects.ts';
import type { Property } from './property.ts';

/** c1 is about to roll d4 d6 d20. */
function potWith(...properties: Property[]): TestTable {
  return new TestTable({ cooking: true })
    .do({ type: 'grant', ingredients: [{ name: 'Odd', flavors: { sweet: 1, salty: 1, weird: 1 }, properties }] })
    .rest('short')
    .do({ type: 'join-pot', characters: ['c1'] })
    .do({ type: 'fill-pot', add: ['i4'] });
}
const eat = (shares = {}) => ({ type: 'divide', character: 'c1', pot: 1, ...shares }) as const;

describe('F8.1 properties', () => {
  const odd = {
    name: 'Odd',
    flavors: { sweet: 2 },
    note: 'Hums',
    properties: [{ kind: 'rating', amount: 1, name: 'Rich' }],
  };

  it('stay with an ingredient, as its note does, from the harvest to the Cookbook', () => {
    const table = new TestTable({ cooking: true }).do({
      type: 'harvest',
      creature: { name: 'Boar', hp: 3 },
      ingredients: [odd],
      hidden: true,
    });
    table.do({ type: 'pass-ingredient', ingredient: 'i4', from: null, to: 'c1' }, ANNA);
    table.do({ type: 'correct-ingredient', ingredient: 'i4', name: 'Odd', flavors: odd.flavors });
    expect(table.view(ANNA).portions).toMatchObject([odd]);
    table
      .rest('short')
      .do({ type: 'join-pot', characters: ['c1'] })
      .do({ type: 'fill-pot', add: ['i4'] })
      .roll(2, 2);
    expect([cookbookOf(table.state)[0]!.cookings[0]!.ingredients, table.state.shelf.bestiary[0]!.harvest]).toEqual([
      [odd],
      [odd],
    ]);
    expect(table.fill(['c2'], { sweet: 2 }).view().rest!.nextPot).toMatchObject({ recipe: '', tokens: 1 });
  });

  it('can be corrected away, and their texts are bounded', () => {
    const table = new TestTable().do({ type: 'grant', ingredients: [odd] });
    table.do({ type: 'correct-ingredient', ingredient: 'i4', ...odd, note: '', properties: [] });
    expect(Object.keys(table.view().portions[0]!)).not.toContain('properties');
    const wordy = Array(16).fill({ ...odd, note: 'x'.repeat(4000) });
    expect(table.try({ type: 'grant', ingredients: wordy })?.code).toBe('too-much-text');
  });

  it('of one kind do not add up: the strongest acts', () => {
    const having = (sweet, ...properties) => ({ name: '', flavors: { sweet }, properties });
    const acting = actingProperties([
      having(
        1,
        { kind: 'rating', amount: 3 },
        { kind: 'too-strong', from: 5, track: 'hp' },
        { kind: 'lasting', text: 'weak' },
        { kind: 'text', text: 'a' },
      ),
      having(
        2,
        { kind: 'rating', amount: 2 },
        { kind: 'too-strong', from: 9, track: 'hope' },
        { kind: 'lasting', text: 'strong' },
        { kind: 'text', text: 'b' },
      ),
    ]);
    expect(acting).toMatchObject([{ amount: 3 }, { from: 5 }, { text: 'strong' }, { text: 'b' }, { text: 'a' }]);
  });
});

it('F8.2 a last die is rolled and added, and none is when all went aside', () => {
  const table = potWith({ kind: 'last-die' }).roll(3, 3, 9);
  expect(table.pot).toMatchObject({ next: 'roll', pool: [0, 0, 0, 0, 0, 1] });
  expect(table.roll(17).pot).toMatchObject({ next: 'done', sets: [3], lastFace: 17, rating: 20 });
  expect(potWith({ kind: 'last-die' }).roll(3, 3, 3).pot).toMatchObject({ next: 'done', rating: 3 });
});

it('F8.3 a set at the number bars its track, and one below it does not', () => {
  const tooStrong = { kind: 'too-strong', from: 4, track: 'hp' } as const;
  const table = potWith(tooStrong).roll(4, 4, 9);
  expect(table.try(eat({ hp: 1 }))).toMatchObject({ code: 'track-barred', rule: 'F8.3' });
  expect(table.end().vitals('c1')).toEqual([8, 4, 8, 2]);
  expect(potWith(tooStrong).roll(3, 3, 9).end().vitals('c1')).toEqual([5, 8, 8, 2]);
});

describe('F8.4 all or nothing', () => {
  const gamble = () => potWith({ kind: 'all-or-nothing', hope: 2 }, { kind: 'rating', amount: 1 });

  it('with no set clears Hit Points and Stress and gives Hope, besides the rating', () => {
    const table = gamble().roll(1, 2, 3).remove('d4').roll(1, 2).remove('d6');
    expect(table.pot).toMatchObject({
      rating: 1,
      outcome: { windfall: 2 },
      cooks: [{ suggested: { hp: 0, hope: 1 } }],
    });
    expect(table.do(eat({ hope: 1 })).vitals('c1')).toEqual([0, 0, 8, 5]);
  });

  it('with a set is worth 0, whatever else adds to it', () => {
    expect(gamble().roll(4, 4, 4).pot).toMatchObject({ rating: 0, outcome: { ruined: true } });
  });

  it('needs the highest set beside a typed rating', () => {
    const typed = { type: 'enter-rating', step: 0, rating: 9 } as const;
    expect(gamble().try(typed)?.code).toBe('highest-set-needed');
    expect([0, 4].map((highestSet) => gamble().do({ ...typed, highestSet }).pot.outcome)).toEqual([
      { windfall: 2 },
      { ruined: true },
    ]);
  });
});

it('F8.5 a lasting text is on the card from the meal until the next rest ends', () => {
  const cooked = () => potWith({ kind: 'lasting', text: 'Warm' }).roll(1, 1, 1);
  const table = cooked();
  const cards = (of = table) => of.view(ANNA).lasting.map(({ character, property }) => [character, property.text]);
  expect(cards()).toEqual([]);
  expect(cards(table.do(eat()))).toEqual([['c1', 'Warm']]);
  expect(cards(table.end().rest('short'))).toEqual([['c1', 'Warm']]);
  expect(cards(table.end())).toEqual([]);
  expect(cards(cooked().do(eat()).do({ type: 'interrupt-rest', length: 'short' }))).toEqual([]);
});

it('F8.6 plain properties add tokens, up to 4 in all, and rating', () => {
  const table = potWith({ kind: 'tokens', amount: 3 }, { kind: 'rating', amount: 2 });
  expect(table.view().rest!.nextPot!.tokens).toBe(3);
  table.do({ type: 'correct-table', tier: 2 }).do({ type: 'import', recipes: [{ profile: [1, 1, 0, 0, 0, 1] }] });
  expect(table.roll(3, 3, 3).pot).toMatchObject({ startingTokens: 4, rating: 5 });
});
