import type { Decision } from '../engine/decision.ts';
import type { Deed, WandererId, WastesState } from '../model/campaign.ts';
import { isSlot } from '../model/events.ts';
import { type Action, actionIn, type OrderSheet, SLOTS, type Slot } from '../model/orders.ts';
import { bodyOf, turnOf } from '../model/roster.ts';
import { effortOf, strain, strainOfRole } from './states.ts';

const BATTLE = { cause: 'battle', rule: 'W8.1' } as const;
const STORY = { cause: 'story', rule: 'W9.1' } as const;

/** A Leg has no Actions to give up, so anything but a Calm one tires instead. */
export function tireOnLeg(d: Decision, wanderer: WandererId, deed: Deed): void {
  const { cause, rule } = deed === 'fight' ? BATTLE : STORY;
  if (effortOf(d.ruleset, deed) !== 'calm')
    strain(d, wanderer, ...strainOfRole(d.ruleset, 'fatigue', { by: 1, cause, rule }));
}

function sparesSleep(sheet: OrderSheet, hour: string, deed: Deed): boolean {
  return deed !== 'fight' && hour === 'night' && actionIn(sheet, 'night').id === 'sleep';
}

const paysForBattle = (did: Deed | undefined): boolean => did === 'hunt' || did === 'fight';

/** W9.1: with the night's Sleep lost too, one choice could take Fatigue from 0 to 4 with no forecast to warn of it. */
export function waitsForMorning(d: Decision, wanderer: WandererId, deed: Deed): boolean {
  const sheet = turnOf(d.world, wanderer)?.sheet;
  return sheet !== undefined && sparesSleep(sheet, d.world.hour, deed);
}

/**
 * W8.1, W9.1: a Battle replaces the Action of its slot, though a hunt's Battle is the hunt. A Story takes the slot if
 * it is still free. Otherwise, and between days, either takes the next one.
 */
export function costAction(d: Decision, wanderer: WandererId, deed: Deed): void {
  const { hour } = d.world;
  const turn = turnOf(d.world, wanderer);
  const { cause, rule } = deed === 'fight' ? BATTLE : STORY;
  const did = isSlot(hour) ? turn?.did[hour] : undefined;
  if (deed === 'fight' && paysForBattle(did)) return;
  if (turn?.journey && isSlot(hour)) tireOnLeg(d, wanderer, deed);
  else if (turn && isSlot(hour) && (deed === 'fight' || !did) && !waitsForMorning(d, wanderer, deed)) {
    d.emit('acted', d.toldOf(wanderer), rule, { wanderer, deed, forced: cause });
  } else d.emit('marked', [wanderer], rule, { wanderer, marks: { owes: [...d.body(wanderer).owes, deed] } });
}

/**
 * What a Story's Action would be paid with: Fatigue on a `leg`, a `slot` of today's with what is `ordered` there (if
 * orders are in), or the first free one of `tomorrow`.
 */
export type ActionPrice =
  { readonly kind: 'leg' | 'tomorrow' } | { readonly kind: 'slot'; readonly slot: Slot; readonly ordered?: Action };

/** W9.1: where `costAction` would put a Story's `deed` now, behind the debts that are already owed. */
export function priceOfAction(state: WastesState, wanderer: WandererId, deed: Deed): ActionPrice {
  const { hour, day } = state.world;
  const turn = turnOf(state.world, wanderer);
  const given = turn?.sheet ?? state.orders[day]?.[wanderer];
  if (hour === 'dusk') return { kind: 'tomorrow' };
  if (turn ? turn.journey : given?.leg) return { kind: 'leg' };
  const sheet = given ?? {};
  const taking = (slot: Slot): ActionPrice => ({
    kind: 'slot',
    slot,
    ...(given && { ordered: actionIn(given, slot) }),
  });
  if (turn && isSlot(hour) && !turn.did[hour] && !sparesSleep(sheet, hour, deed)) return taking(hour);
  const { out, owes } = bodyOf(state, wanderer);
  const slot = SLOTS.slice(isSlot(hour) ? SLOTS.indexOf(hour) + 1 : 0)[owes.length + Number(out)];
  return slot && !sparesSleep(sheet, slot, deed) ? taking(slot) : { kind: 'tomorrow' };
}

/** W8.1: what `costAction` will take for a Battle that is under way, if anything. `tomorrow` is the next Action. */
export function priceOfBattle({ world }: WastesState, wanderer: WandererId): ActionPrice | undefined {
  const { hour } = world;
  const turn = turnOf(world, wanderer);
  if (!turn || !isSlot(hour)) return { kind: 'tomorrow' };
  const did = turn.did[hour];
  if (paysForBattle(did)) return undefined;
  if (turn.journey) return { kind: 'leg' };
  const ordered = actionIn(turn.sheet, hour);
  return { kind: 'slot', slot: hour, ...((did ?? ordered.id) === ordered.id && { ordered }) };
}
