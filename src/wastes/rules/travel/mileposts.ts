import type { Wanderer, WastesState } from '../../model/campaign.ts';
import {
  type Direction,
  distanceBetween,
  headingTo,
  keyOf,
  neighboursOf,
  type PlaceKey,
  type Point,
  samePoint,
} from '../../model/grid.ts';
import { isOn } from '../../model/settings.ts';
import type { Pack } from '../../ruleset/index.ts';
import { placeOf } from '../land.ts';
import { longRoad } from '../world/world.ts';

/** W7.11: as far as a day of two Travels goes. */
const ROAD_SIGHT = 4;

/** W7.1, W7.11: the Places of road that are seen from a Place, other than itself. */
export function roadInSight(state: WastesState, from: Point): Point[] {
  const isRoad = (at: Point): boolean => placeOf(state, at).terrain === 'road';
  const reach = isOn(state, 'mileposts') && isRoad(from) ? ROAD_SIGHT : 1;
  const seen = [from];
  for (let step = 0, done = 0; step < reach; step++) {
    const edge = seen.slice(done);
    done = seen.length;
    for (const at of edge.flatMap(neighboursOf))
      if (!seen.some((known) => samePoint(known, at)) && isRoad(at)) seen.push(at);
  }
  return seen.slice(1);
}

/** W7.11: their map has all the road within a day's Travel. It may not if the Guide has just changed the land. */
export function seesRoadAhead(state: WastesState, { id, at }: Wanderer): boolean {
  const map = state.world.maps[id];
  return isOn(state, 'mileposts') && roadInSight(state, at).every((near) => map?.[keyOf(near)]?.terrain === 'road');
}

/** What the posts along the long road have told a wanderer (W7.11). */
export interface Mileposts {
  /** Which way it goes on from each of its Places that they see or have seen nearby. */
  readonly ways: Readonly<Record<PlaceKey, Direction>>;
  /** The farthest Place of it where they have stood, counted from 1, and how many it has. */
  readonly walked: number;
  readonly length: number;
  /** For one who is off it: the nearest Place of it on their map. */
  readonly rejoin?: Point;
}

export function milepostsOf(state: WastesState, { id, at }: Wanderer): Mileposts | undefined {
  if (state.land !== 'seeded' || !isOn(state, 'mileposts')) return undefined;
  const map = state.world.maps[id] ?? {};
  const road = longRoad(state.seed, state.pack);
  const ways: Record<PlaceKey, Direction> = {};
  let nearest: Point | undefined;
  for (const [index, point] of road.entries()) {
    if (map[keyOf(point)]?.terrain !== 'road') continue;
    const way = headingTo(point, road[index + 1] ?? point);
    if (way && distanceBetween(at, point) <= ROAD_SIGHT) ways[keyOf(point)] = way;
    if (!nearest || distanceBetween(at, point) <= distanceBetween(at, nearest)) nearest = point;
  }
  if (!nearest) return undefined;
  const walked = road.findLastIndex((point) => map[keyOf(point)]?.visited) + 1;
  return { ways, walked, length: road.length, ...(!samePoint(nearest, at) && { rejoin: nearest }) };
}

/** An aim that lies at the end of the long road. */
export function endsTheRoad({ landmarks = [] }: Pack['aims'][string], pack: Pack): boolean {
  return landmarks.some((id) => pack.landmarks[id]?.roadEnd);
}
