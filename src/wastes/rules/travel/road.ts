import type { Decision } from '../../engine/decision.ts';
import type { Annals, Wanderer, WandererId, WastesState } from '../../model/campaign.ts';
import { DIRECTIONS, type Direction, type Point, samePoint, stepFrom } from '../../model/grid.ts';
import { packOf } from '../../model/house.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { placeOf } from '../land.ts';
import { loadBar } from '../weight.ts';
import { moveTo, payForLeg } from './moving.ts';

/** W7.6 */
export const ROAD_STRIDE = 2;

function isRoad(state: WastesState, at: Point): boolean {
  return placeOf(state, at).terrain === 'road';
}

export function roadsFrom(state: WastesState, at: Point): Direction[] {
  return isRoad(state, at) ? DIRECTIONS.filter((direction) => isRoad(state, stepFrom(at, direction))) : [];
}

/** The step by which a wanderer came to this Place, unless they came otherwise than by walking on. */
export function stepHere({ world }: WastesState, { id, at }: Wanderer): Annals['lastStep'] {
  const step = world.annals[id]?.lastStep;
  return step && samePoint(step.to, at) ? step : undefined;
}

export function travelBar(state: WastesState, body: Wanderer, direction: Direction | undefined): WastesRefusal | null {
  if (body.sortie) return bar('on-sortie', 'W7.9');
  if (!isRoad(state, body.at)) return bar('not-on-road', 'W7.6');
  const roads = roadsFrom(state, body.at);
  if (direction ? !roads.includes(direction) : roads.length === 0) return bar('no-road-that-way', 'W7.6');
  return loadBar(body, packOf(state));
}

export function travel(d: Decision, wanderer: WandererId, direction: Direction): void {
  payForLeg(d, wanderer);
  for (let step = 0; step < ROAD_STRIDE; step++) {
    const next = stepFrom(d.body(wanderer).at, direction);
    if (isRoad(d.state, next)) moveTo(d, wanderer, next, 'road', direction);
  }
}
