import { strongest } from '../model/effects.ts';
import { EMPTY_POOL, MAX_POOL_DICE, type Pool, poolSize } from '../model/pool.ts';
import type { Property } from '../model/property.ts';
import type { Stock } from './party.ts';

/** Some of the party's ingredients, and their dice together. */
export interface Basket {
  readonly ingredients: readonly Stock[];
  readonly pool: Pool;
}

export const EMPTY_BASKET: Basket = { ingredients: [], pool: EMPTY_POOL };

export function poolKey(pool: Pool): number {
  return pool.reduce((key, count) => key * (MAX_POOL_DICE + 1) + count, 0);
}

export function propertiesIn(ingredients: readonly Stock[]): Property[] {
  const special = ingredients.filter(({ properties }) => properties?.length);
  return strongest(
    special.sort((a, b) => poolSize(b.pool) - poolSize(a.pool)).flatMap(({ properties = [] }) => properties),
  );
}

/** The same for two baskets that cook alike: words do not change the odds. */
export function basketKey({ ingredients, pool }: Basket): string {
  const rules = propertiesIn(ingredients)
    .filter(({ kind }) => kind !== 'text' && kind !== 'lasting')
    .map(({ name: _, text: __, ...rule }) => Object.values(rule).sort().join());
  return [poolKey(pool), ...rules.sort()].join(' ');
}

function combined(one: Pool, other: Pool, sign: 1 | -1): Pool {
  return one.map((count, kind) => count + sign * (other[kind] ?? 0)) as unknown as Pool;
}

/** The basket with one more ingredient, unless a pot would not hold it. */
export function withIngredient(basket: Basket, ingredient: Stock): Basket | undefined {
  const pool = combined(basket.pool, ingredient.pool, 1);
  return poolSize(pool) > MAX_POOL_DICE ? undefined : { ingredients: [...basket.ingredients, ingredient], pool };
}

/** A basket for every pot that the stock can make, each of the fewest ingredients; nothing if there are too many. */
export function everyBasket(stock: readonly Stock[], most: number): Basket[] | undefined {
  const baskets = new Map([[basketKey(EMPTY_BASKET), EMPTY_BASKET]]);
  for (const ingredient of stock) {
    for (const basket of [...baskets.values()]) {
      const larger = withIngredient(basket, ingredient);
      if (!larger) continue;
      const key = basketKey(larger);
      const rival = baskets.get(key);
      if (!rival || larger.ingredients.length < rival.ingredients.length) baskets.set(key, larger);
    }
    if (baskets.size > most) return undefined;
  }
  return [...baskets.values()];
}

/** Finds the fewest ingredients that make a profile exactly, within a number of steps for all profiles together. */
export class BasketFinder {
  private readonly stock: readonly Stock[];
  /** For each place in the stock, the dice of the ingredients from there on. */
  private readonly remaining: Pool[] = [EMPTY_POOL];
  private readonly known: Map<number, readonly Stock[] | null>[];
  private steps: number;

  constructor(stock: readonly Stock[], steps: number) {
    this.stock = stock;
    this.steps = steps;
    this.known = stock.map(() => new Map());
    for (const { pool } of stock.toReversed()) this.remaining.unshift(combined(this.remaining[0] as Pool, pool, 1));
  }

  /** It ran out of steps, so a profile that it did not find may still be possible. */
  get gaveUp(): boolean {
    return this.steps <= 0;
  }

  find(pool: Pool): Basket | undefined {
    const ingredients = this.fewest(pool, 0);
    return ingredients ? { ingredients, pool } : undefined;
  }

  private fewest(wanted: Pool, from: number): readonly Stock[] | null {
    const remaining = this.remaining[from] ?? EMPTY_POOL;
    if (wanted.some((count, kind) => count < 0 || count > (remaining[kind] ?? 0))) return null;
    const ingredient = this.stock[from];
    if (!ingredient || poolSize(wanted) === 0) return [];
    const known = this.known[from]?.get(poolKey(wanted));
    if (known !== undefined || this.gaveUp) return known ?? null;
    this.steps--;
    const others = this.fewest(combined(wanted, ingredient.pool, -1), from + 1);
    const without = this.fewest(wanted, from + 1);
    const fewest = others && (!without || others.length < without.length) ? [ingredient, ...others] : without;
    this.known[from]?.set(poolKey(wanted), fewest);
    return fewest;
  }
}
