import { z } from 'zod';

/** W7.1: x grows to the east and y to the north. */
export type Point = readonly [x: number, y: number];

/** A Point as text, such as `0,-1`: the key of every record of Places. */
export type PlaceKey = string;

/** In clockwise order. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const ORIGIN: Point = [0, 0];

const FARTHEST = 1_000_000;
const coordinate = z.int().min(-FARTHEST).max(FARTHEST);

export const pointSchema: z.ZodType<Point> = z.tuple([coordinate, coordinate]);

const STEPS: Readonly<Record<Direction, Point>> = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };

/** A record finds a string that it has met several times sooner than a new one, so the keys near the origin are kept. */
const KEPT_REACH = 64;
const keptKeys = new Array<PlaceKey | undefined>((2 * KEPT_REACH) ** 2);

export function keyOf(at: Point): PlaceKey {
  const x = at[0];
  const y = at[1];
  if (Math.abs(x) >= KEPT_REACH || Math.abs(y) >= KEPT_REACH) return `${x},${y}`;
  const index = (x + KEPT_REACH) * 2 * KEPT_REACH + y + KEPT_REACH;
  keptKeys[index] ??= `${x},${y}`;
  return keptKeys[index];
}

export function samePoint(one: Point, other: Point): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function stepFrom(at: Point, direction: Direction): Point {
  const [east, north] = STEPS[direction];
  return [at[0] + east, at[1] + north];
}

/** A quarter turn is to the right; a negative one, to the left. */
export function turned(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters + 4) % 4] ?? direction;
}

export function neighboursOf(at: Point): Point[] {
  return DIRECTIONS.map((direction) => stepFrom(at, direction));
}

/** Every Point of the square around `at`, itself included. */
export function squareAround(at: Point, radius: number): Point[] {
  const points: Point[] = [];
  for (let y = at[1] - radius; y <= at[1] + radius; y++) {
    for (let x = at[0] - radius; x <= at[0] + radius; x++) points.push([x, y]);
  }
  return points;
}

/** In Legs. */
export function distanceBetween(one: Point, other: Point): number {
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
}

/** The step that closes the longer gap; null on arrival. */
export function headingTo(from: Point, to: Point): Direction | null {
  const [east, north] = [to[0] - from[0], to[1] - from[1]];
  if (east === 0 && north === 0) return null;
  if (Math.abs(east) > Math.abs(north)) return east > 0 ? 'east' : 'west';
  return north > 0 ? 'north' : 'south';
}
