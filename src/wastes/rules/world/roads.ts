import { DIRECTIONS, type Direction, keyOf, neighboursOf, ORIGIN, type Point } from '../../model/grid.ts';
import { type Lots, remembered } from './lots.ts';

const SIDE_ROAD_SHARE = 0.3;
const SECTOR = 8;

/** The line on which the long road leaves the first stop. The start lies one step along it and one aside. */
const FIRST_LINE = 4;
const START = FIRST_LINE + 1;

interface Sector {
  readonly stopX: number;
  readonly stopY: number;
  /** The lines on which roads cross into the next sector along, and the next one aside. */
  readonly gateAlong: number | null;
  readonly gateAside: number | null;
}

export interface RoadSpot {
  readonly road: boolean;
  /** `waypoint` is a stop of the long road, and `end` its last. */
  readonly stop: 'none' | 'lone' | 'waypoint' | 'end';
}

export interface Roads {
  /** The way that the long road runs from the start. */
  readonly heading: Direction;
  at(x: number, y: number): RoadSpot;
  /** The long road by its shortest way, from beside the start to its end. */
  long(): readonly Point[];
}

const between = (value: number, one: number, other: number): boolean =>
  value >= Math.min(one, other) && value <= Math.max(one, other);

/** Whether a road that enters at `edge` on the line `gate`, runs level with the stop and turns to it, covers a spot. */
function covers(
  gate: number | null,
  edge: number,
  spot: readonly [number, number],
  stop: readonly [number, number],
): boolean {
  if (gate === null) return false;
  return (
    (spot[1] === gate && between(spot[0], edge, stop[0])) || (spot[0] === stop[0] && between(spot[1], gate, stop[1]))
  );
}

/**
 * The world is cut into sectors, each with one stop: a landmark. Roads join the stops of neighbouring sectors through
 * gates in their borders, so a road only ever ends at a landmark. Roads keep to even lines, so that no two run side
 * by side and a `travel` of two Places (W7.6) lands on each bend.
 * `length` is how far the long road reaches, as the crow flies.
 */
export function roadsOf(lots: Lots, length: number): Roads {
  const frame = lots('frame');
  const heading = DIRECTIONS[Math.floor(frame(0) * DIRECTIONS.length)] ?? 'east';
  const mirror = frame(1) < 0.5 ? 1 : -1;
  const last = Math.max(1, Math.round(length / SECTOR));

  const sectorOf = remembered((column, row): Sector => {
    const lot = lots('sector', column, row);
    const line = (index: number): number => 2 + 2 * Math.floor(lot(index) * (SECTOR / 2 - 1));
    const gate = (index: number): number | null => (lot(index) < SIDE_ROAD_SHARE ? line(index + 1) : null);
    const first = column === 0 && row === 0;
    const long = row === 0 && column >= 0 && column < last;
    const closedAlong = row === 0 && (column === last || column === -1);
    const closedAside = column === last && (row === 0 || row === -1);
    return {
      stopX: first ? FIRST_LINE : line(0),
      stopY: first ? FIRST_LINE : line(1),
      gateAlong: first ? FIRST_LINE : long ? line(3) : closedAlong ? null : gate(2),
      gateAside: closedAside ? null : gate(4),
    };
  });

  const asideOf = (x: number, y: number): number => (heading === 'east' || heading === 'west' ? y : x) * mirror + START;

  function at(x: number, y: number): RoadSpot {
    const along = { east: x, north: y, west: -x, south: -y }[heading] + START;
    const aside = asideOf(x, y);
    const column = Math.floor(along / SECTOR);
    const row = Math.floor(aside / SECTOR);
    const u = along - column * SECTOR;
    const v = aside - row * SECTOR;
    if (u % 2 === 1 && v % 2 === 1) return { road: false, stop: 'none' };

    const { stopX, stopY, gateAlong, gateAside } = sectorOf(column, row);
    const road =
      covers(gateAlong, SECTOR, [u, v], [stopX, stopY]) ||
      covers(gateAside, SECTOR, [v, u], [stopY, stopX]) ||
      covers(sectorOf(column - 1, row).gateAlong, 0, [u, v], [stopX, stopY]) ||
      covers(sectorOf(column, row - 1).gateAside, 0, [v, u], [stopY, stopX]);
    if (u !== stopX || v !== stopY) return { road, stop: 'none' };
    if (row !== 0 || !between(column, 0, last)) return { road, stop: 'lone' };
    return { road, stop: column === last ? 'end' : 'waypoint' };
  }

  function trace(): Point[] {
    const ways = new Map<string, Point[]>([[keyOf(ORIGIN), []]]);
    for (const way of ways.values()) {
      for (const next of neighboursOf(way.at(-1) ?? ORIGIN)) {
        if (ways.has(keyOf(next)) || !between(asideOf(...next), 0, SECTOR - 1)) continue;
        const { road, stop } = at(...next);
        if (stop === 'end') return [...way, next];
        if (road) ways.set(keyOf(next), [...way, next]);
      }
    }
    return [];
  }
  let traced: Point[] | undefined;
  const long = (): Point[] => {
    traced ??= trace();
    return traced;
  };

  return { heading, at, long };
}
