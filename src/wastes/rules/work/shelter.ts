import type { Decision } from '../../engine/decision.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import { type Point, samePoint } from '../../model/grid.ts';
import { kindsOf, packOf } from '../../model/house.ts';
import { unitsIn } from '../../model/inventory.ts';
import { bar, rejectIf, type WastesRefusal } from '../../model/refusals.ts';
import { bodyOf } from '../../model/roster.ts';
import { siteOf } from '../../model/sites.ts';
import { rulesetOf } from '../../ruleset/index.ts';
import { phaseOf } from '../fire.ts';
import { unitsNeeded } from '../influences.ts';
import { hasSafeWater, placeOf } from '../land.ts';
import { lookAround } from '../travel/sight.ts';

/** W5.5 */
export function settleBar(state: WastesState, wanderer: WandererId): WastesRefusal | null {
  const { at, home } = bodyOf(state, wanderer);
  if (home && samePoint(home, at)) return bar('already-home', 'W5.5');
  return phaseOf(siteOf(state.world, at).fire) === 'out' ? bar('no-fire', 'W5.5') : null;
}

export function settle(d: Decision, wanderer: WandererId, name: string | null): void {
  rejectIf(settleBar(d.state, wanderer));
  const { at } = d.body(wanderer);
  if (!siteOf(d.world, at).shelter)
    d.emit('shelter-founded', d.seenAt(at), 'W5.5', { at, name, wanderer, ...d.heardOf(d.seenAt(at)) });
  d.emit('home-chosen', d.seenAt(at), 'W5.5', { wanderer, at });
  lookAround(d, wanderer);
}

export function suppliesAt(state: WastesState, at: Point, wanderers: number, settlers: number): Supplies {
  const pack = packOf(state);
  const { rules } = pack;
  const { water, meals, dryFirst } = kindsOf(pack);
  const { store } = siteOf(state.world, at);
  const days = (items: readonly string[], each: number, eachSettler: number): number =>
    Math.floor(unitsIn(store, items) / Math.max(1, wanderers * each + settlers * eachSettler));
  return {
    mouths: wanderers + settlers,
    water: hasSafeWater(state, at) ? null : days(water, unitsNeeded(rulesetOf(pack), 'water'), rules.settlerWater),
    food: placeOf(state, at).food ? null : days(meals, unitsNeeded(rulesetOf(pack), 'food'), rules.settlerFood),
    wood: unitsIn(store, dryFirst),
  };
}

/** Whole days that the store will last those who live or stand here. Null when the Place itself provides. */
export interface Supplies {
  readonly mouths: number;
  readonly water: number | null;
  readonly food: number | null;
  /** Nights, at one unit each. */
  readonly wood: number;
}
