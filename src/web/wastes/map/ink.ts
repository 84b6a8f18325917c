import type { SeenPlace } from '../../../wastes/model/campaign.ts';
import { DIRECTIONS, type Direction, keyOf, type Point, stepFrom } from '../../../wastes/model/grid.ts';
import type { Ruleset, TerrainId } from '../../../wastes/ruleset/index.ts';
import { PLAIN, STANDARD_TERRAINS } from '../../../wastes/ruleset/index.ts';
import { CELL } from './camera.ts';

// SVG path data in an unsteady hand. The unsteadiness hangs on the coordinates alone, so the map never shifts.

type Spot = readonly [x: number, y: number];

/** From −1 to 1. */
function tremor(x: number, y: number, salt: number): number {
  const mixed = Math.imul(Math.imul(x * 2, 374_761_393) + Math.imul(y * 2, 668_265_263) + salt * 69_069, 1_274_126_177);
  return (Math.imul(mixed ^ (mixed >>> 15), 1_540_483_477) >> 8) / 2 ** 23;
}

/** Where a Point, or a spot halfway between Points, is drawn. */
function spotOf(x: number, y: number, sway: number): Spot {
  return [Math.round(x * CELL + tremor(x, y, 1) * sway), Math.round(-y * CELL + tremor(x, y, 2) * sway)];
}

/** A side's two corners, clockwise. Neighbours share them, so their washes meet exactly. */
const CORNERS: Readonly<Record<Direction, readonly [Spot, Spot]>> = {
  north: [
    [-0.5, 0.5],
    [0.5, 0.5],
  ],
  east: [
    [0.5, 0.5],
    [0.5, -0.5],
  ],
  south: [
    [0.5, -0.5],
    [-0.5, -0.5],
  ],
  west: [
    [-0.5, -0.5],
    [-0.5, 0.5],
  ],
};

function side([x, y]: Point, direction: Direction): { readonly start: string; readonly curve: string } {
  const [[ax, ay], [bx, by]] = CORNERS[direction];
  return {
    start: `M${spotOf(x + ax, y + ay, 8)}`,
    curve: `Q${spotOf(x + (ax + bx) / 2, y + (ay + by) / 2, 13)} ${spotOf(x + bx, y + by, 8)}`,
  };
}

export function outlineOf(at: Point): string {
  return `${side(at, 'north').start}${DIRECTIONS.map((direction) => side(at, direction).curve).join('')}Z`;
}

/** The sides of a Place beyond which `differs` holds. */
export function bordersOf(at: Point, differs: (beyond: Point) => boolean): string {
  return DIRECTIONS.filter((direction) => differs(stepFrom(at, direction)))
    .map((direction) => side(at, direction))
    .map(({ start, curve }) => start + curve)
    .join('');
}

/** Each terrain has signs of its own shape, so that colour is never all that tells them apart. */
const SIGNS: Readonly<Record<TerrainId, readonly string[]>> = {
  plain: ['m-6 3l-3-7m8 7v-10m5 10l4-7', 'm-3 3l-2-7m7 7l3-8', 'm-5 0h3m5 2h2'],
  road: ['m-3 0h2m6 2h1'],
  swamp: ['m-14 6h28m-21 6h14m-7-6v-18m0 0v6m-6 12l-3-12m15 12l4-13', 'm-13 0q4-4 8 0t8 0t8 0m-19 7h14'],
  sands: ['m-18 5q12-16 22-7q5 5 14 6m-15-7q-4 4-2 9m-10 3h1m15 1h1', 'm-12 2q8-9 14-4t11 3m-20 7h1m9 1h1'],
  slopes: ['m-19 12l13-27l8 13l5-6l12 20m-25-27l1 12l-4 7m13-6l3 8', 'm-14 10l13-22l15 22m-15-22l2 11l-3 6'],
  'own-1': ['m-10 6l6-16l5 12l7-7l3 11z', 'm0-7l6 7l-6 7l-6-7z'],
  'own-2': ['m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0m9 9v8', 'm-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0'],
  'own-3': ['m-9-9l18 18m0-18l-18 18', 'm-6 0h12m-6-6v12'],
};

const OWN_INKS = 3;

/** A pack's own terrains take the spare inks and signs in turn. */
export function inkOf(terrain: TerrainId, { terrains }: Ruleset): string {
  const own = terrains.all.filter(({ id }) => !STANDARD_TERRAINS.some((standard) => standard === id));
  const index = own.findIndex(({ id }) => id === terrain);
  if (index >= 0) return `own-${(index % OWN_INKS) + 1}`;
  return terrains.get(terrain) ? terrain : PLAIN;
}

const SIGN_SPOTS: readonly Spot[] = [
  [-21, -22],
  [22, -8],
  [-9, 25],
];
/** Where a landmark or a road takes the middle. */
const CORNER_SPOTS: readonly Spot[] = [
  [-28, -30],
  [29, 30],
];

export function signsOf({
  at: [x, y],
  terrain,
  landmark,
  shelter,
}: Pick<SeenPlace, 'at' | 'terrain' | 'landmark' | 'shelter'>): string {
  const signs = SIGNS[terrain] ?? [];
  const flip = tremor(x, y, 3) < 0 ? -1 : 1;
  const spots = landmark || shelter || terrain === 'road' ? CORNER_SPOTS : SIGN_SPOTS;
  return spots
    .map(([right, down], index) => {
      const sign = signs[index === 0 ? 0 : Math.floor(Math.abs(tremor(x, y, 4 + index)) * 0.999 * signs.length)];
      const spot = [
        x * CELL + flip * right + tremor(x, y, 7 + index) * 5,
        -y * CELL + down + tremor(x, y, 11 + index) * 5,
      ];
      return `M${spot.map(Math.round)}${sign}`;
    })
    .join('');
}

/** A road through a Place. Where its way on is unseen, it is drawn straight ahead, to the edge of the fog. */
export function roadOf(at: Point, terrains: ReadonlyMap<string, TerrainId>): string {
  const beyond = (direction: Direction): TerrainId | undefined => terrains.get(keyOf(stepFrom(at, direction)));
  const ways = DIRECTIONS.filter((direction) => beyond(direction) === 'road');
  const ahead = DIRECTIONS.filter(
    (way, index) => !beyond(way) && ways.length === 1 && ways[0] === DIRECTIONS[(index + 2) % 4],
  );
  const [x, y] = at;
  const middle = spotOf(x, y, 9);
  const [first, ...others] = [...ways, ...ahead].map((direction) => {
    const [nextX, nextY] = stepFrom(at, direction);
    return spotOf((x + nextX) / 2, (y + nextY) / 2, 5);
  });
  if (!first) return `M${middle}m-24 4q24-12 48-6`;
  return others.length === 0 ? `M${first}L${middle}` : others.map((other) => `M${first}Q${middle} ${other}`).join('');
}

export function trailOf(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${index === 0 ? 'M' : 'L'}${spotOf(x, y, 5)}`).join('');
}

export function footpathsOf(places: readonly SeenPlace[]): string {
  const stood = places.filter(({ visited }) => visited).map(({ at }) => at);
  const keys = new Set(stood.map(keyOf));
  return stood
    .flatMap((at) =>
      [stepFrom(at, 'north'), stepFrom(at, 'east')].map((next) => (keys.has(keyOf(next)) ? trailOf([at, next]) : '')),
    )
    .join('');
}
