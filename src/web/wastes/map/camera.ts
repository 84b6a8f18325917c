import type { Point } from '../../../wastes/model/grid.ts';

/** The side of one Place in the drawing's own units. */
export const CELL = 100;

export const LEAST_SCALE = 22;
export const MOST_SCALE = 150;
export const FIRST_SCALE = 72;
/** Below so many pixels to a Place, names would be too small to read. */
export const LABEL_SCALE = 48;

/** The spot in the middle of the window, in Places, and the pixels to a Place. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pixels right of and below the window's middle. */
export type Offset = readonly [right: number, down: number];

/** From the south-west corner to the north-east one. */
export interface Bounds {
  readonly from: Point;
  readonly to: Point;
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Adding 0 turns −0, which would be worded and keyed differently, into 0. */
const nearest = (value: number): number => Math.round(value) + 0;

export function dragged({ x, y, scale }: Camera, [right, down]: Offset): Camera {
  return { x: x - right / scale, y: y + down / scale, scale };
}

/** The land under `anchor` stays where it is. */
export function zoomed(camera: Camera, factor: number, [right, down]: Offset = [0, 0]): Camera {
  const scale = clamp(camera.scale * factor, LEAST_SCALE, MOST_SCALE);
  return dragged({ ...dragged(camera, [-right, -down]), scale }, [right, down]);
}

export function placeUnder(camera: Camera, [right, down]: Offset): Point {
  const { x, y } = dragged(camera, [-right, -down]);
  return [nearest(x), nearest(y)];
}

/** Moves no further than it takes to have the whole Place in the window. */
export function showing(camera: Camera, size: Size, [x, y]: Point): Camera {
  const reach = (side: number): number => Math.max(0, side / 2 / camera.scale - 1);
  return {
    x: clamp(camera.x, x - reach(size.width), x + reach(size.width)),
    y: clamp(camera.y, y - reach(size.height), y + reach(size.height)),
    scale: camera.scale,
  };
}

/** What the window shows, widened to multiples of `block`, so that a small pan asks for nothing new. */
export function boundsOf({ x, y, scale }: Camera, { width, height }: Size, block: number): Bounds {
  const [across, up] = [width / 2 / scale + 1, height / 2 / scale + 1];
  const below = (value: number): number => Math.floor(value / block) * block + 0;
  const above = (value: number): number => Math.ceil(value / block) * block + 0;
  return { from: [below(x - across), below(y - up)], to: [above(x + across), above(y + up)] };
}

export function viewBoxOf({ x, y, scale }: Camera, { width, height }: Size): readonly [number, number, number, number] {
  const [across, down] = [(width / scale) * CELL, (height / scale) * CELL];
  return [x * CELL - across / 2, -y * CELL - down / 2, across, down];
}

/** A window at most `width` wide, and no taller than that, with every Point in it and a margin around. */
export function fitted(points: readonly Point[], width: number): { readonly camera: Camera; readonly size: Size } {
  const span = (axis: 0 | 1): readonly [middle: number, length: number] => {
    const values = points.length > 0 ? points.map((point) => point[axis]) : [0];
    const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    return [(least + most) / 2, most - least + 3];
  };
  const [[x, across], [y, up]] = [span(0), span(1)];
  const scale = Math.min(FIRST_SCALE, width / across, width / up);
  return { camera: { x, y, scale }, size: { width, height: Math.max(up * scale, width / 3) } };
}
