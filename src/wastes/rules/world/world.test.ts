import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { distanceBetween, keyOf, neighboursOf, ORIGIN, type Point, squareAround } from '../../model/grid.ts';
import { coldNight, placeAt, roadHeading } from './world.ts';

const pack = standardPack();
const tiled = { ...pack, world: { ...pack.world, freshNames: undefined } };
const seeds = fc.string({ minLength: 1 });
const forSeeds = (check: (seed: string) => void, numRuns = 20) =>
  fc.assert(fc.property(seeds, check), { seed: 7, numRuns });
const isRoad = (seed: string, at: Point) => placeAt(seed, at, pack).terrain === 'road';

describe('W7.1: a world from a seed', () => {
  it('is the same in whatever order it is seen, and differs between seeds', () => {
    const points = squareAround([1000, -1000], 6);
    const first = points.map((at) => placeAt('one', at, pack));
    const copy = structuredClone(pack);
    expect(
      points
        .toReversed()
        .map((at) => placeAt('one', at, copy))
        .reverse(),
    ).toEqual(first);
    expect(points.map((at) => placeAt('two', at, pack))).not.toEqual(first);
  });

  it('begins at safe water, with easy ground, a road and a landmark beside it, and two mild nights', () => {
    forSeeds((seed) => {
      const around = neighboursOf(ORIGIN).map((at) => placeAt(seed, at, pack));
      expect(placeAt(seed, ORIGIN, pack)).toMatchObject({ terrain: 'plain', water: true });
      expect(new Set(around.map(({ terrain }) => terrain))).toEqual(new Set(['plain', 'road']));
      expect(around.some(({ landmark, epithet }) => landmark && epithet)).toBe(true);
      expect([coldNight(seed, 1, pack), coldNight(seed, 2, pack)]).toEqual([false, false]);
    }, 200);
  });

  it('has regions of every terrain, which hang together', () => {
    forSeeds((seed) => {
      const ground = squareAround(ORIGIN, 25).filter((at) => !isRoad(seed, at));
      const terrainAt = (at: Point) => placeAt(seed, at, pack).terrain;
      const alike = ground.filter(
        (at) => neighboursOf(at).filter((next) => terrainAt(next) === terrainAt(at)).length >= 2,
      );
      expect(new Set(ground.map(terrainAt)).size).toBe(4);
      expect(alike.length / ground.length).toBeGreaterThan(0.85);
    }, 4);
  });

  it('has far fewer namesakes within nine by nine Places than the tiling alone would', () => {
    const namesakes = (of: typeof pack) =>
      Array.from({ length: 30 }, (_, seed) => `names ${seed}`).filter((seed) => {
        const places = squareAround([-7, 3], 4).map((at) => placeAt(seed, at, of));
        const names = places.flatMap(({ landmark, epithet }) => (epithet ? `${landmark} ${epithet}` : []));
        return new Set(names).size < names.length;
      });
    expect(namesakes(pack).length).toBeLessThan(namesakes(tiled).length / 3);
  });

  it('gives no two Places near each other one epithet by its tiling', () => {
    forSeeds((seed) => {
      const epithets = squareAround([-7, 3], 3)
        .slice(1)
        .flatMap((at) => placeAt(seed, at, tiled).epithet ?? []);
      expect(new Set(epithets).size).toBe(epithets.length);
    });
  });

  it('ends a road only at a landmark', () => {
    forSeeds((seed) => {
      const ends = squareAround(ORIGIN, 20).filter(
        (at) => isRoad(seed, at) && neighboursOf(at).filter((next) => isRoad(seed, next)).length < 2,
      );
      expect(ends.length).toBeGreaterThan(0);
      expect(ends.filter((at) => !placeAt(seed, at, pack).landmark)).toEqual([]);
    }, 6);
  });

  it('runs one road from the start to the far end, the way it says, with water all along', () => {
    forSeeds((seed) => {
      const heading = roadHeading(seed, pack);
      const along = ([x, y]: Point) => ({ east: x, west: -x, north: y, south: -y })[heading];
      const reached = new Map<string, Point>([[keyOf(ORIGIN), ORIGIN]]);
      for (const at of reached.values()) {
        for (const next of neighboursOf(at)) {
          const aside = distanceBetween(ORIGIN, next) - Math.abs(along(next));
          if (aside <= 4 && along(next) > -4 && isRoad(seed, next)) reached.set(keyOf(next), next);
        }
      }
      const road = [...reached.values()];
      const ends = road.filter((at) => pack.landmarks[placeAt(seed, at, pack).landmark ?? '']?.roadEnd);
      expect(ends).toHaveLength(1);
      expect(Math.abs(along(ends[0]!) - pack.world.roadLength)).toBeLessThan(8);
      const wells = road
        .filter((at) => placeAt(seed, at, pack).water)
        .map(along)
        .sort((one, other) => one - other);
      expect(Math.max(...wells.slice(1).map((well, index) => well - wells[index]!))).toBeLessThanOrEqual(12);
    });
  });

  it('W4.6: makes nights cold as often as the pack says, and in spells', () => {
    const nights = Array.from({ length: 6000 }, (_, index) => coldNight('weather', index + 3, pack));
    const share = nights.filter(Boolean).length / nights.length;
    const afterCold = nights.filter((_, index) => nights[index - 1]);
    expect(share).toBeCloseTo(pack.world.coldNightPercent / 100, 1);
    expect(afterCold.filter(Boolean).length / afterCold.length).toBeGreaterThan(share + 0.1);
  });
});
