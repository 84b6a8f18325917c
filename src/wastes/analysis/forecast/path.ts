import type { Place } from '../../model/campaign.ts';
import {
  DIRECTIONS,
  distanceBetween,
  keyOf,
  type PlaceKey,
  type Point,
  samePoint,
  stepFrom,
} from '../../model/grid.ts';

/** In days. A day's `travel` covers four Places of road. Harsh ground takes about a day's rest and water to make up for; an unseen Place may be harsh. */
const COSTS = { road: 0.3, leg: 1, harsh: 0.9, unseen: 0.5, dry: 0.05 };

/** How far a path may swing outside the rectangle between its ends. */
const DETOUR = 6;

interface Step {
  readonly at: Point;
  readonly cost: number;
  readonly bound: number;
  readonly from: Step | null;
}

function pathTo(last: Step): Point[] {
  const path: Point[] = [];
  for (let step = last; step.from; step = step.from) path.push(step.at);
  return path.reverse();
}

/** The easiest way by A*, without `from` itself: short, around harsh ground, through the known and by way of water. */
export function findPath(
  from: Point,
  to: Point,
  places: Readonly<Record<PlaceKey, Place>>,
  isHarsh: (place: Place) => boolean,
): Point[] {
  const within = (at: Point): boolean =>
    ([0, 1] as const).every(
      (axis) =>
        at[axis] >= Math.min(from[axis], to[axis]) - DETOUR && at[axis] <= Math.max(from[axis], to[axis]) + DETOUR,
    );
  function costOf(at: Point, next: Point): number {
    const place = places[keyOf(at)];
    if (place?.terrain === 'road' && places[keyOf(next)]?.terrain === 'road') return COSTS.road;
    if (!place) return COSTS.leg + COSTS.unseen + COSTS.dry;
    return COSTS.leg + (isHarsh(place) ? COSTS.harsh : 0) + (place.water ? 0 : COSTS.dry);
  }

  const done = new Set<PlaceKey>();
  // Kept with the most promising step last.
  const open: Step[] = [{ at: from, cost: 0, bound: 0, from: null }];
  for (let step = open.pop(); step; step = open.pop()) {
    if (samePoint(step.at, to)) return pathTo(step);
    if (done.has(keyOf(step.at))) continue;
    done.add(keyOf(step.at));
    for (const direction of DIRECTIONS) {
      const at = stepFrom(step.at, direction);
      if (done.has(keyOf(at)) || !within(at)) continue;
      const cost = step.cost + costOf(step.at, at);
      const bound = cost + distanceBetween(at, to) * COSTS.road;
      open.splice(open.findLastIndex((other) => other.bound >= bound) + 1, 0, { at, cost, bound, from: step });
    }
  }
  return [];
}
