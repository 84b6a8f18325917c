import type { Decision } from '../../engine/decision.ts';
import type { Omen, SeenPlace, WandererId, WastesState } from '../../model/campaign.ts';
import { distanceBetween, keyOf, type Point, squareAround } from '../../model/grid.ts';
import { packOf, rulesetIn } from '../../model/house.ts';
import { bodyOf } from '../../model/roster.ts';
import {
  entryOf,
  type Hardship,
  type HardshipAnswer,
  isWindfall,
  type Situation,
  type Tidings,
  terrainOf,
} from '../../ruleset/index.ts';
import { placeOf } from '../land.ts';
import { lookAt, reveal } from '../travel/sight.ts';

export interface Looming extends Omen {
  readonly rule: Hardship;
}

/** As in a Story, a way that hangs on another past is not shown. */
export function fitsPast({ needs = {} }: HardshipAnswer, marked: Situation['flags']): boolean {
  const has = (flag: string): boolean => marked[flag] !== undefined;
  return (needs.flags ?? []).every(has) && !needs.notFlags?.some(has);
}

/** W9.5: the hardships that are announced to a wanderer, not yet over and not left behind, the nearest first. A windfall that they have shut themselves out of is none. */
export function hardshipsAhead(state: WastesState, id: WandererId): Looming[] {
  return announcedTo(state, id).filter(({ at, rule }) => {
    const body = bodyOf(state, id);
    if (distanceBetween(at, body.at) > (rule.within ?? Number.POSITIVE_INFINITY)) return false;
    return !isWindfall(rule) || rule.answers.some((answer) => fitsPast(answer, body.flags));
  });
}

/** The last day of the hardships ahead, windfalls aside; 0 when there are none. */
export function lastTroubledDay(state: WastesState, id: WandererId): number {
  return Math.max(0, ...hardshipsAhead(state, id).map(({ rule, to }) => (isWindfall(rule) ? 0 : to)));
}

export function announcedTo(state: WastesState, id: WandererId): Looming[] {
  const { annals, day } = state.world;
  return (annals[id]?.omens ?? [])
    .flatMap((omen) => {
      const rule = omen.to >= day && entryOf(packOf(state).hardships ?? {}, omen.hardship);
      return rule ? { ...omen, rule } : [];
    })
    .sort((one, other) => one.from - other.from);
}

/** One that is already on its way keeps its day. */
function announce(d: Decision, wanderer: WandererId, hardship: string): void {
  const rule = entryOf(d.pack.hardships ?? {}, hardship);
  if (!rule || announcedTo(d.state, wanderer).some((omen) => omen.hardship === hardship)) return;
  const from = d.world.day + rule.warning;
  const omen = { hardship, from, to: from + rule.days - 1, at: d.body(wanderer).at };
  d.emit('hardship-announced', [wanderer], 'W9.5', { wanderer, omen });
}

/** W9.6: the Places that a wanderer has heard of and not yet stood in. */
export function rumouredPlaces({ world }: WastesState, id: WandererId): SeenPlace[] {
  return (world.annals[id]?.rumours ?? []).flatMap((at) => {
    const place = world.maps[id]?.[keyOf(at)];
    return place && !place.visited ? place : [];
  });
}

/** No rumour comes from farther than so many Legs. */
const EARSHOT = 16;

/** A rumour should not lure anyone into the sands while the like stands on easy ground only so many Legs farther. */
const HARSH_DETOUR = 4;

function nearest(state: WastesState, from: Point, wanted: (at: Point) => boolean, landmark: string): Point | undefined {
  const isHarsh = (at: Point): boolean =>
    Object.keys(terrainOf(rulesetIn(state), placeOf(state, at).terrain).leg).length > 0;
  const costOf = (at: Point): number => distanceBetween(from, at) + (isHarsh(at) ? HARSH_DETOUR : 0);
  let best: Point | undefined;
  const outwards = squareAround(from, EARSHOT)
    .filter((at) => distanceBetween(from, at) <= EARSHOT)
    .sort((one, other) => distanceBetween(from, one) - distanceBetween(from, other));
  // Each Place costs some hashing, so the search ends where nothing better can lie.
  for (const at of outwards) {
    if (best && distanceBetween(from, at) >= costOf(best)) break;
    if (placeOf(state, at).landmark !== landmark || !wanted(at)) continue;
    if (!best || costOf(at) < costOf(best)) best = at;
  }
  return best;
}

function spreadRumour(d: Decision, wanderer: WandererId, landmark: string): void {
  const isNew = (at: Point): boolean => !d.world.maps[wanderer]?.[keyOf(at)]?.visited;
  if (rumouredPlaces(d.state, wanderer).some((place) => place.landmark === landmark)) return;
  const at = nearest(d.state, d.body(wanderer).at, isNew, landmark);
  if (!at) return;
  reveal(d, wanderer, [at], 'story');
  d.emit('rumour-heard', [wanderer], 'W9.6', { wanderer, place: lookAt(d.state, at) });
}

/** What a Story makes known as it begins, whatever is chosen in it. */
export function bringTidings(d: Decision, group: readonly WandererId[], { announces, rumour }: Tidings): void {
  for (const wanderer of group) {
    if (announces) announce(d, wanderer, announces);
    if (rumour) spreadRumour(d, wanderer, rumour);
  }
}
