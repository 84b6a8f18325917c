import type { Stock, Wanderer } from '../model/campaign.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import { type Pack, WEIGHT_UNIT } from '../ruleset/index.ts';

/** W7.7, in units: a load over the first adds 1 Fatigue to a Leg, over the second 2, and over the third bars travel. */
export const LOAD_LIMITS = [10, 30, 50] as const;

/** In thirtieths. One of each kind of carrier takes its share off. */
export function weightOf(stock: Stock, pack: Pack): number {
  let weight = 0;
  for (const [index, { item, count }] of stock.entries()) {
    const { weight: each = 0, carries } = pack.items[item] ?? {};
    weight += each * count;
    if (carries && stock.findIndex((lot) => lot.item === item) === index) weight -= carries;
  }
  return Math.max(0, weight);
}

export function loadOf({ items, loadStage }: Pick<Wanderer, 'items' | 'loadStage'>, pack: Pack): Load {
  const weight = weightOf(items, pack);
  const gross = items.reduce((sum, { item, count }) => sum + (pack.items[item]?.weight ?? 0) * count, 0);
  const stage = loadStage ?? LOAD_LIMITS.filter((limit) => weight > limit * WEIGHT_UNIT).length;
  return gross > weight ? { weight, stage, gross } : { weight, stage };
}

export function loadBar(body: Wanderer, pack: Pack): WastesRefusal | null {
  return loadOf(body, pack).stage >= LOAD_LIMITS.length ? bar('overloaded', 'W7.7') : null;
}

/** In thirtieths (W7.7). Stage 3 bars travel. */
export interface Load {
  readonly weight: number;
  readonly stage: number;
  /** Before carriers take their share off, if any do. */
  readonly gross?: number;
}
