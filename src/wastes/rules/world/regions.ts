import { type Lots, remembered } from './lots.ts';

interface Heart<Ground> {
  readonly x: number;
  readonly y: number;
  readonly ground: Ground;
}

/**
 * Each square of side `size` holds the heart of one region, and a Place has the ground of the nearest heart.
 * The region around the origin is centred on it, and is `home`.
 */
export function regionsOf<Ground>(
  lots: Lots,
  size: number,
  home: Ground,
  groundBy: (share: number) => Ground,
): (x: number, y: number) => Ground {
  const heartOf = remembered((column, row): Heart<Ground> => {
    if (column === 0 && row === 0) return { x: 0, y: 0, ground: home };
    const lot = lots('region', column, row);
    const drift = (index: number): number => (lot(index) - 0.5) * (size - 1);
    return { x: column * size + drift(0), y: row * size + drift(1), ground: groundBy(lot(2)) };
  });

  return (x, y) => {
    let ground = home;
    let least = Number.POSITIVE_INFINITY;
    for (const column of [Math.floor(x / size), Math.floor(x / size) + 1]) {
      for (const row of [Math.floor(y / size), Math.floor(y / size) + 1]) {
        const heart = heartOf(column, row);
        const distance = (heart.x - x) ** 2 + (heart.y - y) ** 2;
        if (distance < least) [least, ground] = [distance, heart.ground];
      }
    }
    return ground;
  };
}
