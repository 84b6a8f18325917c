import type { Counts, Item, Pack } from '../ruleset/index.ts';
import type { Lot, Stock } from './campaign.ts';

export function countsOf(...stocks: readonly Stock[]): Counts {
  const counts: Record<string, number> = {};
  for (const stock of stocks) {
    for (const { item, count } of stock) counts[item] = (counts[item] ?? 0) + count;
  }
  return counts;
}

export function unitsIn(stock: Stock, items?: readonly string[]): number {
  let units = 0;
  for (const lot of stock) if (!items || items.includes(lot.item)) units += lot.count;
  return units;
}

export function unitsOf(stock: Stock, item: string): number {
  let units = 0;
  for (const lot of stock) if (lot.item === item) units += lot.count;
  return units;
}

export function holds(stock: Stock, pack: Pack, wanted: (item: Item) => unknown): boolean {
  return stock.some((lot) => {
    const item = pack.items[lot.item];
    return item !== undefined && wanted(item);
  });
}

/** New things, got on `day`. */
export function lotsOf(counts: Counts, pack: Pack, day: number): Stock {
  return Object.entries(counts)
    .filter(([item, count]) => count > 0 && pack.items[item])
    .map(([item, count]) => (pack.items[item]?.food?.spoilsInto ? { item, count, got: day } : { item, count }));
}

function resized({ item, got }: Lot, count: number): Lot {
  return got === undefined ? { item, count } : { item, count, got };
}

/** Up to `count` units of one item, the oldest first (W5.8). */
export function oldest(stock: Stock, item: string, count: number): Lot[] {
  const picked: Lot[] = [];
  if (count <= 0) return picked;
  let wanted = count;
  for (const lot of stock.filter((lot) => lot.item === item).sort((one, other) => (one.got ?? 0) - (other.got ?? 0))) {
    if (wanted <= 0) break;
    picked.push(lot.count <= wanted ? lot : resized(lot, wanted));
    wanted -= lot.count;
  }
  return picked;
}

/** `sign` is 1 to add the lots and -1 to take them away. */
export function withLots(stock: Stock, lots: Stock, sign: 1 | -1): Stock {
  const next = [...stock];
  for (const lot of lots) {
    const index = next.findIndex(({ item, got }) => item === lot.item && got === lot.got);
    const count = (next[index]?.count ?? 0) + sign * lot.count;
    if (index < 0) next.push(resized(lot, count));
    else if (count === 0) next.splice(index, 1);
    else next[index] = resized(lot, count);
  }
  return next;
}
