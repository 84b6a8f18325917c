import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepted } from '../../dice/testing/values.ts';
import { addPools, DIE_SIZES, type Pool, parsePool, poolOf, poolSize, withDice } from '../model/pool.ts';
import { BasketFinder, everyBasket } from './baskets.ts';
import { type Kitchen, PROBABLY, type Reason, suggestPots } from './suggest.ts';
import { tasterFor } from './taster.ts';

const pool = (text: string) => accepted(parsePool(text));
const stockOf = (pools: Pool[]) =>
  pools.map((dice, index) => ({ id: `i${index}`, name: `Ingredient ${index}`, pool: dice }));
const cooksOf = (needs: number[]) =>
  needs.map((need, index) => ({ id: `c${index}`, name: `Cook ${index}`, need, bonus: 0 }));
const kitchen = (needs: number[], stock: string[], more: Partial<Kitchen> = {}): Kitchen => ({
  cooks: cooksOf(needs),
  stock: stockOf(stock.map(pool)),
  recipes: [],
  recipeTokens: 2,
  canForage: false,
  ...more,
});
const offered = (from: Kitchen, reason: Reason) =>
  suggestPots(from).suggestions.filter(({ reasons }) => reasons.includes(reason));
const ingredient = fc.array(fc.constantFrom(...DIE_SIZES), { minLength: 1, maxLength: 3 }).map(poolOf);
const kitchens = (size: number) =>
  fc
    .tuple(
      fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 6 }),
      fc.array(ingredient, { minLength: size, maxLength: size }),
    )
    .map(([needs, pools]) => kitchen(needs, [], { stock: stockOf(pools) }));

describe('the most useful pot and the cheapest', () => {
  test('F6.6 a small need does not take the whole stock', () => {
    const [best] = offered(kitchen([1, 1], ['3d4 3d6', '3d8', '3d10', '3d12']), 'most-useful');
    expect(best?.ingredients.map(({ id }) => id)).toEqual(['i0']);
    expect(best?.reasons).toEqual(['most-useful', 'cheapest']);
  });

  test('a need out of reach takes everything, and nothing is called enough', () => {
    const menu = suggestPots(kitchen([25], ['2d6', '2d8', 'd10']));
    expect(menu).toMatchObject({
      exhaustive: true,
      suggestions: [{ reasons: ['most-useful'], pool: pool('2d6 2d8 d10') }],
    });
  });

  test('F6.5 there is no advice without two dice, or without a need', () => {
    expect(suggestPots(kitchen([5], ['d20'])).suggestions).toEqual([]);
    expect(suggestPots(kitchen([0], ['3d6', '3d8'])).suggestions).toEqual([]);
  });

  test('they are as good as a close tasting of every pot finds', () => {
    fc.assert(
      fc.property(kitchens(6), (from) => {
        const taste = tasterFor(from.cooks, [], from.recipeTokens);
        const all = everyBasket(from.stock, 64)!.map((basket) => taste(basket, 'quick'));
        const { suggestions } = suggestPots(from);
        expect(suggestions[0]!.useful).toBeGreaterThanOrEqual(0.99 * Math.max(...all.map(({ useful }) => useful)));
        const fewest = Math.min(
          ...all.filter(({ enough }) => enough >= PROBABLY).map(({ ingredients }) => ingredients.length),
        );
        expect(suggestions.find(({ reasons }) => reasons.includes('cheapest'))?.ingredients.length ?? Infinity).toBe(
          fewest,
        );
      }),
      { seed: 1, numRuns: 6 },
    );
  });

  test('a large stock is not searched through, and says so, but its pots are real and enough', () => {
    fc.assert(
      fc.property(kitchens(30), (from) => {
        const { suggestions, exhaustive } = suggestPots(from);
        expect(exhaustive).toBe(false);
        expect(suggestions.flatMap(({ reasons }) => reasons)).toEqual(['most-useful', 'cheapest']);
        for (const { ingredients, pool: dice, enough } of suggestions) {
          expect(new Set(ingredients).size).toBe(ingredients.length);
          expect(addPools(ingredients.map((each) => each.pool))).toEqual(dice);
          expect(enough).toBeGreaterThanOrEqual(PROBABLY);
        }
      }),
      { seed: 2, numRuns: 3 },
    );
  });
});

describe('known recipes', () => {
  const recipes = [
    { name: 'Уха', pool: pool('2d4 2d6') },
    { name: 'Рагу', pool: pool('2d4 d6 d20') },
    { name: 'Пир горой', pool: pool('3d12') },
  ];
  const from = kitchen([6], ['d4', 'd4', '2d4 d6', 'd6', 'd6 d8'], { recipes });

  test('F7.2 one is made of the fewest ingredients that give its profile, with tokens for the tier', () => {
    expect(offered(from, 'recipe')).toMatchObject([
      { recipe: { name: 'Уха' }, tokens: 2, ingredients: [{ id: 'i2' }, { id: 'i3' }] },
    ]);
  });

  test('F5.1 one that lacks a single die is offered only while somebody can forage', () => {
    expect(offered(from, 'recipe-after-forage')).toEqual([]);
    const [stew, ...others] = offered({ ...from, canForage: true }, 'recipe-after-forage');
    expect([stew?.recipe?.name, stew?.forage, others]).toEqual(['Рагу', 20, []]);
    expect(withDice(addPools(stew!.ingredients.map((each) => each.pool)), 20, 1)).toEqual(stew!.pool);
  });

  test('the finder agrees with a listing of every basket, and owns up when it runs out of steps', () => {
    const { stock } = fc.sample(kitchens(9), { seed: 3, numRuns: 1 })[0]!;
    const finder = new BasketFinder(stock, 1e6);
    const baskets = everyBasket(stock, 512)!;
    for (const basket of baskets) expect(finder.find(basket.pool)?.ingredients.length).toBe(basket.ingredients.length);
    expect(finder.gaveUp).toBe(false);
    const hurried = new BasketFinder(stock, 2);
    expect(hurried.find(baskets.find((basket) => poolSize(basket.pool) > 9)!.pool)).toBeUndefined();
    expect(hurried.gaveUp).toBe(true);
  });
});

describe('F8.1 properties', () => {
  const withSpecial = (needs, pools, properties) => {
    const plain = kitchen(needs, pools);
    return { ...plain, stock: plain.stock.with(-1, { ...plain.stock.at(-1)!, properties }) };
  };
  const picked = (from) => offered(from, 'most-useful')[0]!.ingredients.map(({ id }) => id);

  test('tell two ingredients of the same dice apart', () => {
    const from = withSpecial([3], ['2d6', '2d6'], [{ kind: 'rating', amount: 3 }]);
    expect(offered(from, 'most-useful')).toMatchObject([
      { ingredients: [{ id: 'i1' }], enough: 1, mean: expect.closeTo(3 + 3.5 / 6) },
    ]);
  });

  test('F8.4 all or nothing is kept out of a large pot, and cooked alone when that is the best there is', () => {
    const gamble = [{ kind: 'all-or-nothing', hope: 0 }];
    expect(picked(withSpecial([6], ['3d4 3d6', '3d8 3d10', '3d4'], gamble))).toEqual(['i0', 'i1']);
    expect(picked(withSpecial([10], ['2d4', '2d20'], gamble))).toEqual(['i1']);
  });

  test('F8.3 one that is too strong for the track in need is left out', () => {
    const from = withSpecial([9], ['3d4 d6', '2d6'], [{ kind: 'too-strong', from: 1, track: 'hp' }]);
    const lacking = (lack) => ({ ...from, cooks: [{ ...from.cooks[0]!, lack }] });
    expect(picked(lacking({ hp: 9, stress: 0, hope: 0 }))).toEqual(['i0']);
    expect(picked(lacking({ hp: 0, stress: 9, hope: 0 }))).toEqual(['i0', 'i1']);
  });
});
