import type { Decision } from '../engine/decision.ts';
import type { Hour } from '../model/campaign.ts';
import { type Action, SLOTS, type Slot } from '../model/orders.ts';
import { activeOf, personOf, takingTurns, turnOf } from '../model/roster.ts';
import { burnFires } from '../rules/fire.ts';
import { fallbackSheet } from '../rules/travel/destination.ts';
import { setOut, walkLegs } from '../rules/travel/legs.ts';
import { doneAway, endSortie } from '../rules/travel/sortie.ts';
import { tendFire } from '../rules/work/kindling.ts';
import { feedSettlers } from '../rules/work/settlers.ts';
import { act, directSettlers, payDebts, pendingAction } from './actions.ts';
import { openDay } from './dawn.ts';
import { reckonDay, rollDeathDice } from './dusk.ts';
import { guideSlot, weighDeeds } from './duties.ts';
import { awaitingStirring } from './stirring.ts';

/** One stretch of the day, done for everyone at once. The next waits for every Story, Battle and prompt that it opens. */
export interface Step {
  readonly hour: Hour;
  /** Returns true when it may have left something undone, and must be run again. */
  run(d: Decision): unknown;
}

/** W3.8, W3.9: takes each wanderer's sheet, in a roster order that turns by one each day. */
export function beginDay(d: Decision): void {
  const active = activeOf(d.state);
  const turn = (d.world.day - 1) % Math.max(1, active.length);
  const order = [...active.slice(turn), ...active.slice(0, turn)];
  d.emit('day-began', 'all', 'W3.8', { order });
  for (const wanderer of order) {
    const person = personOf(d.state, wanderer);
    const handed = d.state.orders[d.world.day]?.[wanderer];
    const sheet = handed ?? fallbackSheet(d.state, person, d.body(wanderer));
    const fallback = sheet === person.standing.sheet ? 'standing' : 'destination';
    d.emit('turn-began', [wanderer], 'W3.8', { wanderer, sheet, source: handed ? 'orders' : fallback });
  }
}

function openSlot(d: Decision, slot: Slot): void {
  for (const wanderer of takingTurns(d.state)) {
    const sheet = turnOf(d.world, wanderer)?.sheet;
    if (slot === 'morning' && sheet?.leg) setOut(d, wanderer, sheet);
    const wood = sheet?.fire?.[slot];
    if (wood) tendFire(d, wanderer, wood, Boolean(turnOf(d.world, wanderer)?.journey));
    payDebts(d, wanderer, slot);
  }
  if (slot !== 'night') walkLegs(d);
}

/**
 * Whoever is drawn into a Battle here and escapes it by Fate still has their Action, so a Battle calls for
 * another pass. So does a question to the Guide, who may begin one meanwhile.
 */
function actAll(d: Decision, slot: Slot, now: (action: Action) => boolean): boolean {
  for (const wanderer of takingTurns(d.state)) {
    const action = pendingAction(d, wanderer, slot);
    if (action && now(action) && !awaitingStirring(d.state).includes(wanderer)) act(d, wanderer, slot, action);
  }
  const ruling = d.world.prompts.some(({ kind }) => kind === 'action');
  return ruling || d.world.battles.length > 0 || awaitingStirring(d.state).length > 0;
}

function closeSlot(d: Decision, slot: Slot): void {
  if (slot === 'day') for (const wanderer of takingTurns(d.state)) directSettlers(d, wanderer);
  const away = doneAway(d, slot);
  burnFires(d, d.state.settings.options.sortie === 'round-trip' ? away : []);
  for (const wanderer of away) endSortie(d, wanderer);
}

function slotSteps(slot: Slot): Step[] {
  const runs: Step['run'][] = [
    (d) => openSlot(d, slot),
    (d) => guideSlot(d, slot),
    // What may start a Battle goes first, so that a companion who joins it has not already spent the slot (W8.1).
    (d) => actAll(d, slot, ({ id, target }) => id === 'hunt' || (id === 'fight' && target !== undefined)),
    (d) => actAll(d, slot, () => true),
    (d) => closeSlot(d, slot),
  ];
  return runs.map((run) => ({ hour: slot, run }));
}

function weighTheDay(d: Decision): void {
  for (const wanderer of takingTurns(d.state)) weighDeeds(d, wanderer);
}

function endDay(d: Decision): void {
  d.emit('day-ended', 'all', 'W3.9', {});
  openDay(d, d.world.day + 1);
}

/** W3.9. A paused day remembers its place in this list, so a change to it needs a new `version` of the game. */
export const STEPS: readonly Step[] = [
  ...SLOTS.flatMap(slotSteps),
  ...[reckonDay, feedSettlers, rollDeathDice, weighTheDay, endDay].map((run): Step => ({ hour: 'dusk', run })),
];
