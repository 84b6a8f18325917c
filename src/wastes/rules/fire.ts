import type { Decision } from '../engine/decision.ts';
import type { Fire, FirePhase, Stock, WandererId, WastesState } from '../model/campaign.ts';
import { samePoint } from '../model/grid.ts';
import { kindsOf, packOf } from '../model/house.ts';
import { holds, unitsIn } from '../model/inventory.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import { presentAt, takingTurns } from '../model/roster.ts';
import type { Pack } from '../ruleset/index.ts';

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
export function fed(fire: Fire, wood: number): Fire {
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

export function hasWood(state: WastesState, stock: Stock): boolean {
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
