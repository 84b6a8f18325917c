import type { Decision } from '../../engine/decision.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import { kindsOf, packOf } from '../../model/house.ts';
import { holds, unitsIn } from '../../model/inventory.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { siteOf } from '../../model/sites.ts';
import { tryChance } from '../chance.ts';
import { fed, freshFire, fuelBar, hasWood, kindleChance } from '../fire.ts';
import { useUp } from '../items.ts';
import { reasonOfWork, signed, type Worker, wandererAtWork } from './worker.ts';

/** Puts wood on the Place's fire, or starts one that burns after `waits` slots. */
function putWood(d: Decision, worker: Worker, units: number, waits: number, rule: string): void {
  const { at } = worker;
  const old = siteOf(d.world, at).fire;
  // Feeding takes any wood, so it spares the dry.
  const fuels = old ? kindsOf(d.pack).dampFirst : kindsOf(d.pack).dryFirst;
  const used = useUp(d, worker.reach, fuels, units, reasonOfWork(d, worker, 'fire', rule));
  // Scraps burn as one wood.
  const wood = Math.max(1, unitsIn(used));
  const fire = old ? fed(old, wood) : { ...freshFire(wood), waits };
  const seen = d.seenAt(at);
  d.emit('fire-changed', seen, rule, {
    at,
    fire,
    cause: old ? 'fed' : 'lit',
    wood,
    ...signed(worker),
    ...d.heardOf(seen),
  });
}

/** Feeds or lights a fire by whichever of W5.1, W5.2 and W5.4 applies. A camp's fire has no next slot to wait for. */
export function kindle(d: Decision, worker: Worker, units: number, waits: 0 | 1): void {
  const { at, stock } = worker;
  const chance = kindleChance(stock, d.pack);
  if (siteOf(d.world, at).fire && hasWood(d.state, stock)) putWood(d, worker, units, 0, 'W5.4');
  else if (chance === null) putWood(d, worker, units, 0, 'W5.1');
  else {
    const audience = worker.settler ? d.seenAt(at) : d.toldOf(worker.wanderer);
    const success = tryChance(d, audience, worker.actor, 'kindle', [chance]);
    d.emit('kindled', audience, 'W5.2', { chance, success, ...signed(worker) });
    if (success) putWood(d, worker, units, waits, 'W5.2');
  }
}

/** Why wood put on without an Action would neither feed nor light a fire. */
function freeFireBar(state: WastesState, { at, stock }: Worker): WastesRefusal | null {
  if (!hasWood(state, stock)) return bar('no-fuel', 'W5.2');
  const pack = packOf(state);
  if (siteOf(state.world, at).fire || kindleChance(stock, pack) === null) return null;
  return bar(holds(stock, pack, (item) => item.iron) ? 'damp-fuel' : 'no-iron', 'W5.1');
}

/** The sheet's `fire`, at the start of a slot. At a Leg's camp it may be one try of W5.2 (W7.2). */
export function tendFire(d: Decision, wanderer: WandererId, units: number, camp: boolean): void {
  const worker = wandererAtWork(d.state, wanderer);
  const why = camp ? fuelBar(d.state, worker.stock) : freeFireBar(d.state, worker);
  if (why) d.emit('order-failed', d.toldOf(wanderer), why.rule ?? null, { wanderer, order: 'fire', why });
  else kindle(d, worker, units, 0);
}
