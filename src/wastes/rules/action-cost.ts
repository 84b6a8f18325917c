import type { Decision } from '../engine/decision.ts';
import type { Deed, WandererId } from '../model/campaign.ts';
import { isSlot } from '../model/events.ts';
import { actionIn } from '../model/orders.ts';
import { turnOf } from '../model/roster.ts';
import { effortOf, strain, strainOfRole } from './states.ts';

const BATTLE = { cause: 'battle', rule: 'W8.1' } as const;
const STORY = { cause: 'story', rule: 'W9.1' } as const;

/** A Leg has no Actions to give up, so anything but a Calm one tires instead. */
export function tireOnLeg(d: Decision, wanderer: WandererId, deed: Deed): void {
  const { cause, rule } = deed === 'fight' ? BATTLE : STORY;
  if (effortOf(d.ruleset, deed) !== 'calm')
    strain(d, wanderer, ...strainOfRole(d.ruleset, 'fatigue', { by: 1, cause, rule }));
}

/** W9.1: with the night's Sleep lost too, one choice could take Fatigue from 0 to 4 with no forecast to warn of it. */
export function waitsForMorning(d: Decision, wanderer: WandererId, deed: Deed): boolean {
  const sheet = turnOf(d.world, wanderer)?.sheet;
  return deed !== 'fight' && d.world.hour === 'night' && sheet !== undefined && actionIn(sheet, 'night').id === 'sleep';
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
  if (deed === 'fight' && (did === 'hunt' || did === 'fight')) return;
  if (turn?.journey && isSlot(hour)) tireOnLeg(d, wanderer, deed);
  else if (turn && isSlot(hour) && (deed === 'fight' || !did) && !waitsForMorning(d, wanderer, deed)) {
    d.emit('acted', d.toldOf(wanderer), rule, { wanderer, deed, forced: cause });
  } else d.emit('marked', [wanderer], rule, { wanderer, marks: { owes: [...d.body(wanderer).owes, deed] } });
}
