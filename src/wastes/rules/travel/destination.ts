import type { Decision } from '../../engine/decision.ts';
import type { Person, Wanderer, WandererId, WastesState } from '../../model/campaign.ts';
import type { Facts } from '../../model/events.ts';
import { type Direction, headingTo, keyOf, type Point, samePoint, stepFrom } from '../../model/grid.ts';
import { kindsOf, packOf, rulesetIn } from '../../model/house.ts';
import { unitsIn } from '../../model/inventory.ts';
import type { OrderSheet, WrittenAction } from '../../model/orders.ts';
import { personOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { burnsScraps, kindleChance } from '../fire.ts';
import { stateBar } from '../states.ts';
import { loadBar } from '../weight.ts';

/** W7.1: the Points still to be reached, the destination last. Empty when there is none, or it has ended. */
export function wayAhead({ destination }: Person, { route }: Wanderer): Point[] {
  if (!destination) return [];
  const passed = route?.id === destination.id ? route.passed : 0;
  return passed === null ? [] : [...(destination.via ?? []), destination.to].slice(passed);
}

/** An event or a bar stopped them short of their destination, and they have not given it up. */
export function isInterrupted({ destination }: Person, { route, at }: Wanderer): boolean {
  return destination !== null && route?.id === destination.id && route.short === true && !samePoint(at, destination.to);
}

/** The first few steps of the way. */
function stepsAlong(way: readonly Point[], from: Point, most: number): Direction[] {
  const steps: Direction[] = [];
  let at = from;
  for (const point of way) {
    for (let step = headingTo(at, point); step && steps.length < most; step = headingTo(at, point)) {
      steps.push(step);
      at = stepFrom(at, step);
    }
  }
  return steps;
}

/**
 * W7.6: a `travel` for the morning and the day, while the way keeps to a road that the wanderer has seen. One that a
 * bend cuts short takes mileposts, which show that the road does not run straight on (W7.11).
 */
function roadActions(state: WastesState, body: Wanderer, steps: readonly Direction[]): WrittenAction[] {
  const isRoad = (at: Point): boolean => state.world.maps[body.id]?.[keyOf(at)]?.terrain === 'road';
  const posted = isOn(state, 'mileposts');
  const actions: WrittenAction[] = [];
  let { at } = body;
  for (let done = 0, last: Direction | undefined; actions.length < 2; ) {
    const way = steps[done];
    if (!way) break;
    const next = stepFrom(at, way);
    const straight = steps[done + 1] === way;
    const paved = isRoad(at) && isRoad(next);
    const beyond = stepFrom(next, way);
    const short = posted && !isRoad(beyond);
    if (!(short || straight) || !(paved || (!posted && way === last))) break;
    actions.push({ travel: way });
    [at, done, last] = short ? [next, done + 1, way] : [beyond, done + 2, way];
  }
  return actions;
}

/** The day's share of the way to a destination, as a sheet with nothing else on it. Null when there is none. */
export function movesAhead(state: WastesState, person: Person, body: Wanderer): OrderSheet | null {
  const steps = stepsAlong(wayAhead(person, body), body.at, 4);
  const [leg, second] = steps;
  if (!leg) return null;
  const fit = !stateBar(rulesetIn(state), body.states, 'double-leg');
  const actions = fit && !body.sortie && !body.out && body.owes.length === 0 ? roadActions(state, body, steps) : [];
  if (actions.length > 0 && !loadBar(body, packOf(state))) return { actions };
  return person.destination?.double && second === leg && fit ? { leg, double: true } : { leg };
}

/** As much of the `wanted` wood as the pack has. A Leg's camp gets a try of W5.2, but a day on the road does not (W7.2). */
export function campWood(state: WastesState, moves: OrderSheet, wanted: number, { items }: Wanderer): number {
  if (moves.leg && burnsScraps(state, items)) return Math.min(wanted, 1);
  const pack = packOf(state);
  const lights = moves.leg !== undefined || kindleChance(items, pack) === null;
  return lights ? Math.min(wanted, unitsIn(items, kindsOf(pack).dryFirst)) : 0;
}

/** What a silent wanderer does (W3.8). On the way they keep their standing meals and settlers. */
export function fallbackSheet(state: WastesState, person: Person, body: Wanderer): OrderSheet {
  const { sheet } = person.standing;
  const moves = movesAhead(state, person, body);
  if (!moves) return sheet;
  const { actions: _actions, leg: _leg, double: _double, fate: _fate, fire, ...kept } = sheet;
  const wanted = person.destination?.fire;
  const night = wanted === undefined ? fire?.night : campWood(state, moves, wanted, body);
  return { ...kept, ...(night && { fire: { night } }), ...moves };
}

export function endDestination(d: Decision, wanderer: WandererId, why: Facts['destination-ended']['why']): void {
  const person = personOf(d.state, wanderer);
  if (!person.destination || wayAhead(person, d.body(wanderer)).length === 0) return;
  d.emit('destination-ended', [wanderer], 'W7.1', { wanderer, destination: person.destination.id, why });
}

/** Ticks off the Point that a wanderer has come to. */
export function followRoute(d: Decision, wanderer: WandererId): void {
  const person = personOf(d.state, wanderer);
  const body = d.body(wanderer);
  const ahead = wayAhead(person, body);
  const reached = ahead.findLastIndex((point) => samePoint(point, body.at));
  if (!person.destination || reached < 0) return;
  if (reached === ahead.length - 1) endDestination(d, wanderer, 'arrived');
  else {
    const passed = (person.destination.via?.length ?? 0) + 1 - ahead.length + reached + 1;
    d.emit('marked', [wanderer], 'W7.1', { wanderer, marks: { route: { id: person.destination.id, passed } } });
  }
}
