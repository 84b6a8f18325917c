import { countOf, DIE_SIZES, type DieSize, type Pool, poolSize, withDice } from '../model/pool.ts';
import { MIN_POT_DICE } from '../model/pot.ts';
import { type Basket, BasketFinder, basketKey } from './baskets.ts';
import { meanOf } from './outlook.ts';
import type { Cook, Recipe, Stock } from './party.ts';
import { searchPots } from './search.ts';
import { type Taster, type Tasting, tasterFor } from './taster.ts';

export interface Kitchen {
  readonly cooks: readonly Cook[];
  readonly stock: readonly Stock[];
  readonly recipes: readonly Recipe[];
  /** What a known recipe gives (F7.2). */
  readonly recipeTokens: number;
  /** Somebody may still forage in this rest (F5.1). */
  readonly canForage: boolean;
}

export type Reason = 'most-useful' | 'cheapest' | 'recipe' | 'recipe-after-forage';

export interface Suggestion extends Omit<Tasting, 'estimate'> {
  readonly reasons: readonly Reason[];
  /** The exact mean rating. */
  readonly mean: number;
  /** The die that must be foraged to complete the recipe. It is counted in `pool`, but is none of `ingredients`. */
  readonly forage: DieSize | undefined;
}

export interface Menu {
  readonly suggestions: readonly Suggestion[];
  /** False when some pots or recipes were not tried. */
  readonly exhaustive: boolean;
}

/** "Probably enough": the chance that every cook clears all that they need. */
export const PROBABLY = 0.75;

/** A pot that comes this close to the most useful one, with fewer ingredients, is the better advice. */
const AS_USEFUL = 0.995;

const RECIPE_STEPS = 200_000;
const RECIPES_TASTED = 300;
const RECIPES_SHOWN = 3;

type KnownPot = Tasting & Pick<Suggestion, 'forage'>;

const byUse = (a: Tasting, b: Tasting): number => b.useful - a.useful || byCost(a, b);

const byCost = (a: Basket, b: Basket): number =>
  a.ingredients.length - b.ingredients.length || poolSize(a.pool) - poolSize(b.pool);

/** "What shall we cook?" Pots are screened by a small sample, and those that lead are tasted closely. */
export function suggestPots(kitchen: Kitchen): Menu {
  const stock = kitchen.stock.filter(({ pool }) => poolSize(pool) > 0);
  const taste = tasterFor(kitchen.cooks, kitchen.recipes, kitchen.recipeTokens);
  const known = knownPots({ ...kitchen, stock }, taste);
  const ready = known.pots.filter(({ forage }) => !forage);
  const afterForage = known.pots.filter(({ forage }) => forage);
  const search = searchPots(stock, taste);
  const dishes = [...search.tastings, ...ready].filter(({ pool }) => poolSize(pool) >= MIN_POT_DICE);

  const inNeed = kitchen.cooks.some(({ need }) => need > 0);
  const finalists = inNeed ? shortlist(dishes).map((dish) => taste(dish, 'quick')) : [];
  const suggestions = new Map<string, Suggestion>();
  const offer = (reason: Reason, tasting: Tasting | undefined, forage?: DieSize): void => {
    if (!tasting) return;
    const { estimate: _, ...pot } = tasting;
    const same = suggestions.get(basketKey(pot));
    const first = same ?? { ...pot, mean: meanOf(pot), forage, reasons: [] };
    suggestions.set(basketKey(pot), { ...first, reasons: [...first.reasons, reason] });
  };
  offer('most-useful', nearlyBest(finalists, AS_USEFUL)[0]);
  offer('cheapest', likelyEnough(finalists, PROBABLY)[0]);
  for (const pot of ready.slice(0, RECIPES_SHOWN)) offer('recipe', taste(pot, 'quick'));
  for (const pot of afterForage.slice(0, RECIPES_SHOWN)) offer('recipe-after-forage', taste(pot, 'quick'), pot.forage);
  return { suggestions: [...suggestions.values()], exhaustive: search.exhaustive && known.exhaustive };
}

/** The pots within a share of the most useful, from the fewest ingredients and then the most useful. */
function nearlyBest(pots: readonly Tasting[], share: number): Tasting[] {
  const most = pots.reduce((highest, { useful }) => Math.max(highest, useful), 0);
  return pots
    .filter(({ useful }) => useful >= most * share)
    .sort((a, b) => a.ingredients.length - b.ingredients.length || byUse(a, b));
}

function likelyEnough(pots: readonly Tasting[], chance: number): Tasting[] {
  return pots.filter(({ enough }) => enough >= chance).sort((a, b) => byCost(a, b) || b.enough - a.enough);
}

/** A rough tasting can be some points out, so the list takes pots from both sides of each threshold. */
function shortlist(pots: readonly Tasting[]): Tasting[] {
  return [
    ...new Set([
      ...pots.toSorted(byUse).slice(0, 5),
      ...nearlyBest(pots, AS_USEFUL).slice(0, 3),
      ...nearlyBest(pots, AS_USEFUL - 0.01).slice(0, 2),
      ...likelyEnough(pots, PROBABLY - 0.04).slice(0, 5),
      ...likelyEnough(pots, PROBABLY).slice(0, 3),
      ...likelyEnough(pots, PROBABLY + 0.06).slice(0, 1),
    ]),
  ];
}

/** The Cookbook's recipes that can be made now or after one forage, the most useful first. */
function knownPots({ stock, recipes, canForage }: Kitchen, taste: Taster): { pots: KnownPot[]; exhaustive: boolean } {
  const finder = new BasketFinder(stock, RECIPE_STEPS);
  const lacking = (pool: Pool, die: DieSize): Basket | undefined =>
    countOf(pool, die) > 0 ? finder.find(withDice(pool, die, -1)) : undefined;
  const pots: KnownPot[] = [];
  let tried = 0;
  for (const { pool } of recipes) {
    if (pots.length === RECIPES_TASTED) break;
    tried++;
    const ready = finder.find(pool);
    const forage = ready || !canForage ? undefined : DIE_SIZES.find((die) => lacking(pool, die));
    const basket = ready ?? (forage && lacking(pool, forage));
    if (basket) pots.push({ ...taste({ ...basket, pool }, 'rough'), forage });
  }
  return { pots: pots.sort(byUse), exhaustive: tried === recipes.length && !finder.gaveUp };
}
