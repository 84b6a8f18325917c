import type { Decision } from '../../engine/decision.ts';
import type { Deed, WandererId, WastesState, World } from '../../model/campaign.ts';
import { isSlot } from '../../model/events.ts';
import { type Point, samePoint } from '../../model/grid.ts';
import { kindsOf } from '../../model/house.ts';
import { actionIn } from '../../model/orders.ts';
import { presentAt, takingTurns, turnOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { type Reason, reachOf, useUp } from '../items.ts';
import { hasStructure, placeOf } from '../land.ts';
import { tasksOf } from './settlers.ts';
import { settlerAtWork } from './worker.ts';

/** What a wanderer is doing in this slot, or is about to. Null between slots, and on the way. */
export function busyWith(world: World, id: WandererId): Deed | null {
  const turn = turnOf(world, id);
  if (!turn || !isSlot(world.hour)) return null;
  if (turn.journey) return world.hour === 'night' ? 'sleep' : null;
  return turn.did[world.hour] ?? actionIn(turn.sheet, world.hour).id;
}

/** The Actions that a wanderer's settlers have been set in this Place today. */
export function settlersWorkAt(state: WastesState, master: WandererId, at: Point): Deed[] {
  return tasksOf(state, master).flatMap((task) =>
    'action' in task && samePoint(settlerAtWork(state, task.settler).at, at) ? task.action.id : [],
  );
}

function settlerWatches(state: WastesState, at: Point): boolean {
  return takingTurns(state).some((master) => settlersWorkAt(state, master, at).includes('guard'));
}

/** W6.4 */
export function isGuarded(state: WastesState, at: Point): boolean {
  return (
    presentAt(state, at).some((id) => busyWith(state.world, id) === 'guard') ||
    hasStructure(state, at, (structure) => structure.guards) ||
    (state.world.hour === 'night' && settlerWatches(state, at))
  );
}

/** W9.5, at the day's end: whether anyone in this Place has stood Guard, a settler too. */
export function keptWatch(state: WastesState, at: Point): boolean {
  const stood = (id: WandererId): boolean => Object.values(turnOf(state.world, id)?.did ?? {}).includes('guard');
  return presentAt(state, at).some(stood) || settlerWatches(state, at);
}

/** One of the thieving creatures that live there. It changes nothing but the telling, so no die is spent on it. */
function thiefAt(d: Decision, at: Point): string | undefined {
  const { terrain } = placeOf(d.state, at);
  const thieves = Object.entries(d.pack.creatures).filter(
    ([, { traits, habitat }]) => traits.includes('thief') && habitat.includes(terrain),
  );
  return thieves[d.world.day % thieves.length]?.[0];
}

/** W6.4: takes food or water from the first of the group, unless someone keeps watch. */
export function rob(d: Decision, group: readonly WandererId[], units: number): void {
  const [wanderer] = group;
  if (!wanderer) return;
  const { at } = d.body(wanderer);
  const thief = isOn(d.state, 'tricks') && thiefAt(d, at);
  const reason: Reason = { cause: 'theft', rule: 'W6.4', wanderer, ...(thief && { thief }) };
  if (isGuarded(d.state, at)) d.emit('theft-foiled', d.toldOf(wanderer), 'W6.4', { wanderers: group });
  else useUp(d, reachOf(d.state, wanderer), kindsOf(d.pack).provisions, units, reason);
}
