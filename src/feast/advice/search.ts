import { type Basket, basketKey, EMPTY_BASKET, everyBasket, withIngredient } from './baskets.ts';
import type { Stock } from './party.ts';
import type { Taster, Tasting } from './taster.ts';

export interface Search {
  readonly tastings: readonly Tasting[];
  /** Every profile that the stock can make was tried. */
  readonly exhaustive: boolean;
}

/** Any ten ingredients make no more profiles than this. */
const MOST_PROFILES = 1024;

const BEAM_WIDTH = 4;

/** Past this many tastings the beam narrows to one pot, so that a huge stock still gets an answer soon. */
const WIDE_TASTINGS = 1200;

/** Roughly tastes the pots that a stock can make: all of them if they are few, else those along a beam search. */
export function searchPots(stock: readonly Stock[], taste: Taster): Search {
  const all = everyBasket(stock, MOST_PROFILES);
  if (all) return { tastings: all.map((basket) => taste(basket, 'rough')), exhaustive: true };

  const tastings: Tasting[] = [];
  const tried = new Set<string>();
  let beam: readonly Basket[] = [EMPTY_BASKET];
  while (beam.length > 0) {
    const larger: Tasting[] = [];
    for (const basket of beam) {
      for (const ingredient of stock) {
        const next = basket.ingredients.includes(ingredient) ? undefined : withIngredient(basket, ingredient);
        if (!next || tried.has(basketKey(next))) continue;
        tried.add(basketKey(next));
        larger.push(taste(next, 'rough'));
      }
    }
    tastings.push(...larger);
    // More ingredients cannot better a pot that never fails.
    if (larger.some(({ enough, estimate }) => enough > 0.999 && estimate > 0)) break;
    beam = larger.sort((a, b) => b.estimate - a.estimate).slice(0, tastings.length < WIDE_TASTINGS ? BEAM_WIDTH : 1);
  }
  return { tastings, exhaustive: false };
}
