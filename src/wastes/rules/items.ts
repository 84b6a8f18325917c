import type { Audience } from '../../game/game.ts';
import type { Decision } from '../engine/decision.ts';
import type { Holder, Lot, Stock, WandererId, WastesState, World } from '../model/campaign.ts';
import type { ItemCause } from '../model/events.ts';
import type { Point } from '../model/grid.ts';
import { lotsOf, oldest, unitsIn, unitsOf } from '../model/inventory.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import { bodyOf } from '../model/roster.ts';
import { siteOf } from '../model/sites.ts';
import type { Counts } from '../ruleset/index.ts';

/** Why things move, and at whose hand. */
export interface Reason {
  readonly cause: ItemCause;
  readonly rule: string;
  readonly wanderer?: WandererId;
  readonly thief?: string;
  /** Who learns of it, if not just those who stand by. */
  readonly audience?: Audience;
}

export function packOfWanderer(wanderer: WandererId): Holder {
  return { kind: 'pack', wanderer };
}

export function stockOf(world: World, holder: Holder): Stock {
  return holder.kind === 'pack'
    ? (world.wanderers[holder.wanderer]?.items ?? [])
    : siteOf(world, holder.at)[holder.kind];
}

/** Where a Place keeps things: a Shelter's store, or else the ground. */
export function keepingAt(world: World, at: Point): Holder {
  return { kind: siteOf(world, at).shelter ? 'store' : 'ground', at };
}

/** W3.3: the pack and then, at a Shelter, the store. */
export function reachOf(state: WastesState, id: WandererId): Holder[] {
  const { at } = bodyOf(state, id);
  return siteOf(state.world, at).shelter ? [packOfWanderer(id), { kind: 'store', at }] : [packOfWanderer(id)];
}

export function stockIn(world: World, reach: readonly Holder[]): Stock {
  let stock: Stock = [];
  for (const holder of reach) stock = stock.length > 0 ? stock.concat(stockOf(world, holder)) : stockOf(world, holder);
  return stock;
}

export function atHand(state: WastesState, id: WandererId): Stock {
  return stockIn(state.world, reachOf(state, id));
}

export function lackOf(stock: Stock, needed: Counts | undefined, rule: string): WastesRefusal | null {
  for (const item in needed) {
    const count = needed[item] ?? 0;
    const has = unitsOf(stock, item);
    if (has < count) return bar('lacks', rule, { item, count, has });
  }
  return null;
}

function audienceOf(d: Decision, from: Holder | null, to: Holder | null): Audience {
  for (const holder of [from, to]) {
    if (holder && holder.kind !== 'pack') {
      const owner = [from, to].find((other) => other?.kind === 'pack');
      const seen = d.seenAt(holder.at);
      return owner?.kind === 'pack' && !seen.includes(owner.wanderer) ? [owner.wanderer, ...seen] : seen;
    }
  }
  const holder = from ?? to;
  return holder?.kind === 'pack' ? d.toldOf(holder.wanderer) : 'gm';
}

export function moveLots(
  d: Decision,
  from: Holder | null,
  to: Holder | null,
  lots: Stock,
  { rule, audience, ...why }: Reason,
): void {
  if (lots.length > 0) d.emit('items-moved', audience ?? audienceOf(d, from, to), rule, { from, to, lots, ...why });
}

export function gain(d: Decision, to: Holder, counts: Counts, reason: Reason): void {
  moveLots(d, null, to, lotsOf(counts, d.pack, d.world.day), reason);
}

/** Uses up to `units` of these items from within reach, each item before the next, and returns what was used. */
export function useUp(
  d: Decision,
  reach: readonly Holder[],
  items: readonly string[],
  units: number,
  reason: Reason,
): Stock {
  const used: Lot[] = [];
  for (const holder of reach) {
    if (unitsIn(used) >= units) break;
    const stock = stockOf(d.world, holder);
    const lots: Lot[] = [];
    for (const item of items) lots.push(...oldest(stock, item, units - unitsIn(used) - unitsIn(lots)));
    moveLots(d, holder, null, lots, reason);
    used.push(...lots);
  }
  return used;
}

/** Takes what there is of `counts` from within reach. */
export function spend(d: Decision, reach: readonly Holder[], counts: Counts | undefined, reason: Reason): Stock {
  const used: Lot[] = [];
  for (const holder of reach) {
    const stock = stockOf(d.world, holder);
    const lots = Object.entries(counts ?? {}).flatMap(([item, count]) =>
      oldest(stock, item, count - unitsOf(used, item)),
    );
    moveLots(d, holder, null, lots, reason);
    used.push(...lots);
  }
  return used;
}
