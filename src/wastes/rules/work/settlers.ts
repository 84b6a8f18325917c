import type { Gender } from '../../../game/people.ts';
import type { Decision } from '../../engine/decision.ts';
import type { Settler, WandererId, WastesState } from '../../model/campaign.ts';
import type { Facts } from '../../model/events.ts';
import { type Point, samePoint } from '../../model/grid.ts';
import { kindsOf, packOf } from '../../model/house.ts';
import { unitsIn } from '../../model/inventory.ts';
import { type Action, readAction } from '../../model/orders.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { bodyOf, findPerson, turnOf } from '../../model/roster.ts';
import type { Text } from '../../ruleset/index.ts';
import { type Reason, useUp } from '../items.ts';
import { hasSafeWater, placeOf } from '../land.ts';
import { larderOf, settlerAtWork } from './worker.ts';

export function isObedient(state: WastesState, settler: Settler): boolean {
  return settler.want < packOf(state).rules.settlerDisobeysAfter;
}

export function settlersOf(state: WastesState, master: WandererId): Settler[] {
  return state.world.settlers.filter((settler) => settler.master === master);
}

export function settlersAt(state: WastesState, at: Point): Settler[] {
  return state.world.settlers.filter(({ master }) => {
    const body = bodyOf(state, master);
    return samePoint(body.home ?? body.at, at);
  });
}

/** One for each obedient settler, and those that Fate bought for as long as any obeys (W10.4). */
export function settlerActionsOf(state: WastesState, master: WandererId): number {
  const obedient = settlersOf(state, master).filter((settler) => isObedient(state, settler)).length;
  return obedient > 0 ? obedient + bodyOf(state, master).extraSettlerActions : 0;
}

type Task = { readonly settler: Settler; readonly action: Action } | { readonly why: WastesRefusal };

/** Shares a master's orders out. Those that name a settler are served first, so that no other takes their hands. */
export function tasksOf(state: WastesState, master: WandererId): Task[] {
  const orders = turnOf(state.world, master)?.sheet.settlers ?? [];
  const own = settlersOf(state, master);
  const obedient = own.filter((settler) => isObedient(state, settler));
  const busy = new Set<Settler>();
  let extra = bodyOf(state, master).extraSettlerActions;
  const namedFirst = orders.toSorted((one, other) => Number(!one.settler) - Number(!other.settler));
  return namedFirst.map((order): Task => {
    const named = own.find(({ id }) => id === order.settler);
    const settler = order.settler ? named : (obedient.find((free) => !busy.has(free)) ?? obedient[0] ?? own[0]);
    if (!settler) return { why: bar('no-settler', 'W6.5') };
    if (!obedient.includes(settler)) return { why: bar('settler-disobeys', 'W6.5') };
    if (busy.has(settler) && extra-- <= 0) return { why: bar('no-settler', 'W6.5') };
    busy.add(settler);
    return { settler, action: readAction(order.action) };
  });
}

export function bringSettler(d: Decision, master: WandererId, name: Text, gender: Gender, entry?: string): void {
  const settler = { id: d.newId('s'), name, gender, master, want: 0, ...(entry && { entry }) };
  d.emit('settler-came', d.toldOf(master), 'W6.5', { settler });
}

function moodOf(d: Decision, want: number | null): Facts['settler-changed']['mood'] {
  if (want === null || want >= d.rules.settlerLeavesAfter) return 'left';
  if (want === 0) return 'fed';
  return want >= d.rules.settlerDisobeysAfter ? 'disobedient' : 'wanting';
}

/** Null sends the settler away. */
export function setWant(d: Decision, settler: Settler, want: number | null, rule: string): void {
  const audience = [...new Set([settler.master, ...d.seenAt(settlerAtWork(d.state, settler).at)])];
  d.emit('settler-changed', audience, rule, {
    settler: { ...settler, want: want ?? settler.want },
    mood: moodOf(d, want),
  });
}

/**
 * W6.5, at the day's end, after the wanderers have eaten: from the store, and then from the pack of a master who is at
 * home. A shielded wanderer's settlers share the shield.
 */
export function feedSettlers(d: Decision): void {
  const { settlerWater, settlerFood } = d.rules;
  const reason: Reason = { cause: 'settlers', rule: 'W6.5' };
  for (const settler of d.world.settlers) {
    if (findPerson(d.state, settler.master)?.shielded) continue;
    const { at } = settlerAtWork(d.state, settler);
    const reach = larderOf(d.state, settler.master);
    const gets = (items: readonly string[], units: number): boolean =>
      unitsIn(useUp(d, reach, items, units, reason)) >= units;
    const drank = hasSafeWater(d.state, at) || gets(kindsOf(d.pack).water, settlerWater);
    const ate = placeOf(d.state, at).food || gets(kindsOf(d.pack).meals, settlerFood);
    const want = drank && ate ? 0 : settler.want + 1;
    if (want !== settler.want) setWant(d, settler, want, 'W6.5');
  }
}
