import type { SeenPlace } from '../../model/campaign.ts';
import {
  DIRECTIONS,
  type Direction,
  keyOf,
  type PlaceKey,
  type Point,
  samePoint,
  stepFrom,
  turned,
} from '../../model/grid.ts';
import type { Mileposts } from './mileposts.ts';
import { ROAD_STRIDE } from './road.ts';

/** A wanderer's own map. Plans are made from it alone, so that they give away nothing unseen. */
export interface Chart {
  readonly places: Readonly<Record<PlaceKey, SeenPlace>>;
  /** No road within a day's Travel is missing from it (W7.11). */
  readonly whole: boolean;
}

/** W7.1: a road is seen from any Place beside it, so none runs unseen from where one has stood. */
function mayGo({ places, whole }: Chart, from: Point, way: Direction): boolean {
  const next = places[keyOf(stepFrom(from, way))];
  return next ? next.terrain === 'road' : !whole && !places[keyOf(from)]?.visited;
}

/** The ways in which the road leaves a Place, or may, for all that the map says. */
export function waysFrom(chart: Chart, at: Point): Direction[] {
  return DIRECTIONS.filter((way) => mayGo(chart, at, way));
}

/** W7.6: where one `travel` ends. */
export function alongRoad(chart: Chart, from: Point, way: Direction): Point {
  let at = from;
  for (let step = 0; step < ROAD_STRIDE && mayGo(chart, at, way); step++) at = stepFrom(at, way);
  return at;
}

/** W7.11: the posts turn off at the next Place, and a `travel` would run straight on past it. */
export function passesTurn(chart: Chart, from: Point, way: Direction, posts: Mileposts['ways']): boolean {
  const next = stepFrom(from, way);
  return !samePoint(next, alongRoad(chart, from, way)) && (posts[keyOf(next)] ?? way) !== way;
}

export interface RoadDay {
  /** A direction for each `travel`, as far as there is no doubt of it. */
  readonly ways: readonly Direction[];
  /** Why there are fewer than were wanted, or that the posts chose at a fork. */
  readonly note?: 'fork' | 'dead-end' | 'posts';
  /** The posts turn off at the next Place, which a `travel` would pass: it takes a Leg to stop there. */
  readonly leg?: Direction;
}

export interface Following {
  readonly from: Point;
  /** The way of the last step or, if it is `fixed`, of the first to come. */
  readonly heading: Direction;
  readonly fixed: boolean;
  readonly travels: number;
  /** The posts, for one who goes by them. */
  readonly posts: Mileposts['ways'];
}

/** The road onwards: round its bends, and never back unless the posts say so. Where it has not been seen, it is taken to run straight. */
export function followRoad(chart: Chart, { from, heading, fixed, travels, posts }: Following): RoadDay {
  const ways: Direction[] = [];
  let note: RoadDay['note'];
  for (let at = from; ways.length < travels; ) {
    const last = ways.at(-1) ?? heading;
    const open = waysFrom(chart, at).filter((way) =>
      fixed && ways.length === 0 ? way === last : way !== turned(last, 2) || way === posts[keyOf(at)],
    );
    const seen = open.filter((way) => chart.places[keyOf(stepFrom(at, way))]);
    const posted = seen.find((way) => way === posts[keyOf(at)]);
    if (!posted && seen.length > 1) return { ways, note: 'fork' };
    const way = posted ?? seen[0] ?? open.find((each) => each === last) ?? open[0];
    if (!way) return { ways, note: 'dead-end' };
    if (posted && passesTurn(chart, at, way, posts))
      return ways.length === 0 ? { ways, note: 'posts', leg: way } : { ways, note: 'fork' };
    if (seen.length > 1) note = 'posts';
    ways.push(way);
    at = alongRoad(chart, at, way);
  }
  return { ways, ...(note && { note }) };
}
