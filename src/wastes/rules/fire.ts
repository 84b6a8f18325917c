import type { Decision } from '../engine/decision.ts';
import type { Fire, FirePhase, Stock, WandererId, WastesState } from '../model/campaign.ts';
import { samePoint } from '../model/grid.ts';
import { kindsOf, packOf } from '../model/house.ts';
import { holds, unitsIn } from '../model/inventory.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import { presentAt, takingTurns } from '../model/roster.ts';
import { siteOf } from '../model/sites.ts';
import type { Pack } from '../ruleset/index.ts';
import { tryChance } from './chance.ts';
import { atHand, reachOf, useUp } from './items.ts';

/** W5.2: lacking one of dry wood and iron, and lacking both. */
const KINDLE_CHANCES = [3, 6] as const;

/** W5.3 */
export function freshFire(units: number): Fire {
  return { waits: 0, blazing: units > 1 ? 1 : 0, burning: 1, smouldering: units, units };
}

/** The phase in the slot that is `later` slots from now. */
export function phaseOf(fire: Fire | null, later = 0): FirePhase {
  if (!fire || later < fire.waits) return 'out';
  const age = later - fire.waits;
  if (age < fire.blazing) return 'blazing';
  if (age < fire.blazing + fire.burning) return 'burning';
  return age < lifeOf(fire) ? 'smouldering' : 'out';
}

export function lifeOf({ blazing, burning, smouldering }: Fire): number {
  return blazing + burning + smouldering;
}

/** W3.4 */
export function givesLight(phase: FirePhase): boolean {
  return phase === 'blazing' || phase === 'burning';
}

/** W5.4 */
function fed(fire: Fire, wood: number): Fire {
  const fresh = freshFire(phaseOf(fire) === 'smouldering' ? wood : fire.units + wood);
  const smouldering = Math.max(fresh.smouldering, lifeOf(fire) - fresh.blazing - fresh.burning);
  return { ...fresh, waits: fire.waits, smouldering };
}

/** What is left after one slot. */
function burntDown(fire: Fire): Fire | null {
  const phase = phaseOf(fire);
  const left = phase === 'out' ? { ...fire, waits: fire.waits - 1 } : { ...fire, [phase]: fire[phase] - 1 };
  return lifeOf(left) > 0 ? left : null;
}

/** The Chance of lighting a fire with these things; null when it takes no roll (W5.1). */
export function kindleChance(stock: Stock, pack: Pack): number | null {
  const has = [holds(stock, pack, (item) => item.iron), holds(stock, pack, (item) => item.fuel === 'dry')];
  return KINDLE_CHANCES[has.filter((present) => !present).length - 1] ?? null;
}

function hasWood(state: WastesState, stock: Stock): boolean {
  return unitsIn(stock, kindsOf(packOf(state)).dryFirst) > 0;
}

/** W5.2, under `scraps`: one who has no wood at all tries with whatever lies about. */
export function burnsScraps(state: WastesState, stock: Stock): boolean {
  return state.settings.options.fuel === 'scraps' && !hasWood(state, stock);
}

/** Why there can be no try of W5.2. */
export function fuelBar(state: WastesState, stock: Stock): WastesRefusal | null {
  return hasWood(state, stock) || burnsScraps(state, stock) ? null : bar('no-fuel', 'W5.2');
}

/** Puts wood on the Place's fire, or starts one that burns after `waits` slots. */
function putWood(d: Decision, wanderer: WandererId, units: number, waits: number, rule: string): void {
  const { at } = d.body(wanderer);
  const old = siteOf(d.world, at).fire;
  // Feeding takes any wood, so it spares the dry.
  const fuels = old ? kindsOf(d.pack).dampFirst : kindsOf(d.pack).dryFirst;
  const used = useUp(d, reachOf(d.state, wanderer), fuels, units, { cause: 'fire', rule, wanderer });
  // Scraps burn as one wood.
  const wood = Math.max(1, unitsIn(used));
  const fire = old ? fed(old, wood) : { ...freshFire(wood), waits };
  d.emit('fire-changed', d.seenAt(at), rule, {
    at,
    fire,
    cause: old ? 'fed' : 'lit',
    wood,
    wanderer,
    ...d.heardOf(d.seenAt(at)),
  });
}

/** Feeds or lights a fire by whichever of W5.1, W5.2 and W5.4 applies. A camp's fire has no next slot to wait for. */
export function kindle(d: Decision, wanderer: WandererId, units: number, waits: 0 | 1): void {
  const stock = atHand(d.state, wanderer);
  const chance = kindleChance(stock, d.pack);
  if (siteOf(d.world, d.body(wanderer).at).fire && hasWood(d.state, stock)) putWood(d, wanderer, units, 0, 'W5.4');
  else if (chance === null) putWood(d, wanderer, units, 0, 'W5.1');
  else {
    const audience = d.toldOf(wanderer);
    const success = tryChance(d, audience, wanderer, 'kindle', [chance]);
    d.emit('kindled', audience, 'W5.2', { wanderer, chance, success });
    if (success) putWood(d, wanderer, units, waits, 'W5.2');
  }
}

/** Why wood put on without an Action would neither feed nor light a fire. */
function freeFireBar(state: WastesState, wanderer: WandererId, stock: Stock): WastesRefusal | null {
  if (!hasWood(state, stock)) return bar('no-fuel', 'W5.2');
  const pack = packOf(state);
  const at = state.world.wanderers[wanderer]?.at;
  if ((at && siteOf(state.world, at).fire) || kindleChance(stock, pack) === null) return null;
  return bar(holds(stock, pack, (item) => item.iron) ? 'damp-fuel' : 'no-iron', 'W5.1');
}

/** The sheet's `fire`, at the start of a slot. At a Leg's camp it may be one try of W5.2 (W7.2). */
export function tendFire(d: Decision, wanderer: WandererId, units: number, camp: boolean): void {
  const stock = atHand(d.state, wanderer);
  const why = camp ? fuelBar(d.state, stock) : freeFireBar(d.state, wanderer, stock);
  if (why) d.emit('order-failed', d.toldOf(wanderer), why.rule ?? null, { wanderer, order: 'fire', why });
  else kindle(d, wanderer, units, 0);
}

/** The end of a slot (W3.9). `returning` are on their way home from a sortie, and share the last of its fire. */
export function burnFires(d: Decision, returning: readonly WandererId[]): void {
  for (const { at, fire } of Object.values(d.world.sites)) {
    if (!fire) continue;
    const phase = phaseOf(fire);
    const homing = returning.filter((id) => samePoint(d.body(id).sortie?.from ?? d.body(id).at, at));
    const near = [...presentAt(d.state, at), ...homing];
    const by = phase === 'out' ? [] : takingTurns(d.state).filter((id) => near.includes(id));
    d.emit('fire-burned', [...d.seenAt(at), ...homing], 'W5.3', { at, phase, fire: burntDown(fire), by });
  }
}
