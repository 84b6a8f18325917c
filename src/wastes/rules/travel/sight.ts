import { sameJson } from '../../../game/patch.ts';
import type { Decision } from '../../engine/decision.ts';
import type { SeenPlace, WandererId, WastesState } from '../../model/campaign.ts';
import type { Facts } from '../../model/events.ts';
import { keyOf, type Point, samePoint, squareAround } from '../../model/grid.ts';
import { holds } from '../../model/inventory.ts';
import { placeOf } from '../land.ts';
import { roadInSight } from './mileposts.ts';

type Cause = Facts['seen']['cause'];

const RULES: Readonly<Record<Cause, string>> = {
  here: 'W7.1',
  shown: 'W7.1',
  road: 'W7.6',
  spyglass: 'W7.8',
  scout: 'W7.9',
  story: 'W9.2',
};

export function lookAt(state: WastesState, at: Point): SeenPlace {
  const shelter = state.world.sites[keyOf(at)]?.shelter;
  return shelter ? { at, shelter, ...placeOf(state, at) } : { at, ...placeOf(state, at) };
}

const FEATURES = ['terrain', 'water', 'food', 'cold', 'barren', 'landmark', 'visited', 'name', 'shelter'] as const;

function looksAlike(one: SeenPlace, other: SeenPlace | undefined): boolean {
  return other !== undefined && FEATURES.every((key) => sameJson(one[key], other[key]));
}

/** W7.1: adds to a wanderer's own map whatever is news to them. */
export function learnPlaces(
  d: Decision,
  wanderer: WandererId,
  seen: readonly Omit<SeenPlace, 'visited'>[],
  cause: Cause,
): void {
  if (seen.length === 0) return;
  const map = d.world.maps[wanderer] ?? {};
  const { at } = d.body(wanderer);
  const places = seen
    .map((place): SeenPlace => {
      const visited = map[keyOf(place.at)]?.visited || samePoint(place.at, at);
      return visited ? { visited: true, ...place } : place;
    })
    .filter((place) => !looksAlike(place, map[keyOf(place.at)]));
  if (places.length > 0) d.emit('seen', [wanderer], RULES[cause], { wanderer, places, cause });
}

export function reveal(d: Decision, wanderer: WandererId, points: readonly Point[], cause: Cause): void {
  learnPlaces(
    d,
    wanderer,
    points.map((at) => lookAt(d.state, at)),
    cause,
  );
}

/** Whether looking around could show that Place. */
export function isInSight(from: Point, place: Point): boolean {
  return squareAround(from, 1).some((near) => samePoint(near, place));
}

/** What a wanderer sees without trying: this Place, the road that is in sight, and what a spyglass shows (W7.8). */
export function lookAround(d: Decision, wanderer: WandererId): void {
  const { at, items } = d.body(wanderer);
  reveal(d, wanderer, [at], 'here');
  if (holds(items, d.pack, (item) => item.spyglass)) reveal(d, wanderer, squareAround(at, 1), 'spyglass');
  reveal(d, wanderer, roadInSight(d.state, at), 'road');
}
