import type { WandererId, WastesState } from '../../model/campaign.ts';
import { kindsOf, packOf } from '../../model/house.ts';
import { unitsOf } from '../../model/inventory.ts';
import type { WastesRefusal } from '../../model/refusals.ts';
import { isOn } from '../../model/settings.ts';
import type { Counts } from '../../ruleset/index.ts';
import { atHand, lackOf } from '../items.ts';

/** W9.7: what a Story or a hardship takes, with any dry fuel that is short made up from the other dry fuel at hand. */
export function payable(state: WastesState, wanderer: WandererId, price: Counts | undefined): Counts | undefined {
  if (!price || !isOn(state, 'stakes')) return price;
  const pack = packOf(state);
  const isDry = (id: string): boolean => pack.items[id]?.fuel === 'dry';
  const asked = Object.keys(price).find(isDry);
  if (!asked) return price;
  const stock = atHand(state, wanderer);
  const paid: Record<string, number> = { ...price };
  let left = price[asked] ?? 0;
  for (const other of kindsOf(pack).dryFirst.filter((id) => isDry(id) && !price[id])) {
    paid[other] = Math.min(Math.max(0, left - unitsOf(stock, asked)), unitsOf(stock, other));
    left -= paid[other];
  }
  return Object.fromEntries(Object.entries({ ...paid, [asked]: left }).filter(([, count]) => count > 0));
}

/** Why a price cannot be paid, told by what it names. */
export function priceBar(
  state: WastesState,
  wanderer: WandererId,
  price: Counts | undefined,
  rule: string,
): WastesRefusal | null {
  if (!price) return null;
  const stock = atHand(state, wanderer);
  const lack = lackOf(stock, price, rule);
  return lack && lackOf(stock, payable(state, wanderer, price), rule) && lack;
}
