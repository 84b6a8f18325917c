import { memo } from '../../../game/memo.ts';
import {
  type Direction,
  distanceBetween,
  keyOf,
  neighboursOf,
  ORIGIN,
  type PlaceKey,
  type Point,
  samePoint,
  squareAround,
} from '../../model/grid.ts';
import { type Landmark, type Pack, rulesetOf, type TerrainId } from '../../ruleset/index.ts';
import { byWeight, type Lots, lotsOf, remembered } from './lots.ts';
import { regionsOf } from './regions.ts';
import { type RoadSpot, roadsOf } from './roads.ts';

/** A Place as the seed makes it, before anyone has touched it. */
export interface WorldPlace {
  readonly terrain: TerrainId;
  readonly water: boolean;
  readonly food: boolean;
  readonly landmark?: string;
  /** With the landmark's name, it makes the Place's own. */
  readonly epithet?: string;
}

interface Spot {
  readonly terrain: TerrainId;
  readonly landmark: string | undefined;
  /** The landmark must be here. Any other gives way to one of its own kind next to it. */
  readonly fixed: boolean;
}

interface World {
  readonly lots: Lots;
  readonly heading: Direction;
  longRoad(): readonly Point[];
  placeAt(x: number, y: number): WorldPlace;
}

/** The landmark of the start, in a pack that has it. */
const HOME_LANDMARK = 'spring';
/** A stop of the long road has water, so that the road can be walked. Near the start, which has its own, none does. */
function landmarkFor(
  pack: Pack,
  at: Point,
  terrain: TerrainId,
  stop: RoadSpot['stop'],
  share: number,
): string | undefined {
  const landmarks = Object.entries(pack.landmarks);
  const end = stop === 'end' && landmarks.find(([, landmark]) => landmark.roadEnd);
  if (end) return end[0];
  const distance = distanceBetween(ORIGIN, at);
  const fitting = landmarks.filter(
    ([, landmark]) => !landmark.roadEnd && landmark.terrain.includes(terrain) && landmark.distance <= distance,
  );
  const apt = fitting.filter(([, { water }]) => (distance <= 2 ? !water : stop === 'waypoint' && water));
  const weightOf = ([, landmark]: [string, Landmark]): number => landmark.weight;
  return byWeight(apt.length > 0 ? apt : fitting, weightOf, share)?.[0];
}

/** One map seldom shows two Places that are farther apart, other than along the road. */
const NAMESAKE_REACH = 9;

/** As far as a short side road goes to a stop of the long road. */
const WAYSIDE = 4;

/** The tiling comes round again within one long road. Each repeat on it, or by it, takes an epithet that is still free. */
function withoutRepeats(
  road: readonly Point[],
  placeAt: World['placeAt'],
  epithets: readonly string[],
): Map<PlaceKey, WorldPlace> {
  const points = new Map(road.map((at) => [keyOf(at), at]));
  for (let step = 0; step < WAYSIDE; step++)
    for (const at of [...points.values()].flatMap(neighboursOf))
      if (!points.has(keyOf(at)) && placeAt(...at).terrain === 'road') points.set(keyOf(at), at);
  const named = [...points.values()].filter((at) => placeAt(...at).epithet);
  const free = new Set(epithets.filter((id) => !named.some((at) => placeAt(...at).epithet === id)));
  const met = new Set<string | undefined>();
  const renamed = new Map<PlaceKey, WorldPlace>();
  for (const at of named) {
    const place = placeAt(...at);
    if (met.has(place.epithet)) {
      const near = squareAround(at, WAYSIDE).map((point) => placeAt(...point).epithet);
      const epithet = [...free].find((id) => !near.includes(id));
      if (epithet && free.delete(epithet)) renamed.set(keyOf(at), { ...place, epithet });
    }
    met.add(place.epithet);
  }
  return renamed;
}

function makeWorld(seed: string, pack: Pack): World {
  const lots = lotsOf(seed);
  const { regionSize, roadLength, landmarkPercent, freshNames } = pack.world;
  const roads = roadsOf(lots, roadLength);
  const grounds = rulesetOf(pack).terrains.all.filter(({ id }) => id !== 'road');
  const groundAt = regionsOf<TerrainId>(
    lots,
    regionSize,
    'plain',
    (share) => byWeight(grounds, (terrain) => terrain.share, share)?.id ?? 'plain',
  );
  const epithets = Object.keys(pack.epithets)
    .map((id, index) => ({ id, rank: lots('name', index)(0) }))
    .sort((one, other) => one.rank - other.rank);
  const epithetRow = Math.ceil(Math.sqrt(epithets.length));
  // The epithets tile the map, so that no two Places near each other share one.
  const tileOf = (x: number, y: number): string | undefined => epithets.at((x + y * epithetRow) % epithets.length)?.id;

  // The first scouting always finds something worth a sortie.
  const offRoad = neighboursOf(ORIGIN).filter((at) => !roads.at(...at).road);
  const firstFind = offRoad[Math.floor(lots('frame')(2) * offRoad.length)] ?? ORIGIN;

  const spotAt = remembered((x, y): Spot => {
    const at: Point = [x, y];
    if (samePoint(at, ORIGIN))
      return { terrain: 'plain', landmark: pack.landmarks[HOME_LANDMARK] && HOME_LANDMARK, fixed: true };
    const lot = lots('place', x, y);
    const { road, stop } = roads.at(x, y);
    const besideHome = distanceBetween(ORIGIN, at) === 1;
    const terrain = road ? 'road' : besideHome ? 'plain' : groundAt(x, y);
    const fixed = stop !== 'none' || samePoint(at, firstFind);
    const marked = fixed || (!besideHome && lot(0) * 100 < landmarkPercent);
    return { terrain, landmark: marked ? landmarkFor(pack, at, terrain, stop, lot(1)) : undefined, fixed };
  });

  const tiledAt = remembered((x, y): WorldPlace => {
    const { terrain, landmark, fixed } = spotAt(x, y);
    const home = x === 0 && y === 0;
    const twin = (): boolean => spotAt(x - 1, y).landmark === landmark || spotAt(x, y - 1).landmark === landmark;
    if (landmark === undefined || (!fixed && twin())) return { terrain, water: home, food: false };
    const { water = false, food = false, roadEnd } = pack.landmarks[landmark] ?? {};
    const epithet = roadEnd ? undefined : tileOf(x, y);
    return { terrain, water: water || home, food, landmark, ...(epithet && { epithet }) };
  });

  /** Two landmarks of one kind may fall on one epithet a few days apart. The later takes one that is free thereabouts. */
  const distinctAt = remembered((x, y): WorldPlace => {
    const place = tiledAt(x, y);
    if (!place.epithet) return place;
    const square = squareAround([x, y], NAMESAKE_REACH);
    const bearers = (epithet: string | undefined, among: readonly Point[]): WorldPlace[] =>
      among.filter((at) => tileOf(...at) === epithet).map((at) => tiledAt(...at));
    const earlier = bearers(place.epithet, square.slice(0, square.length / 2));
    let twins = earlier.filter(({ landmark }) => landmark === place.landmark).length;
    for (let shift = 1; twins > 0 && shift < epithets.length; shift++) {
      const epithet = tileOf(x + shift, y);
      if (!bearers(epithet, square).some(({ landmark }) => landmark) && --twins === 0) return { ...place, epithet };
    }
    return place;
  });

  let renamed: Map<PlaceKey, WorldPlace> | undefined;
  function placeAt(x: number, y: number): WorldPlace {
    if (!freshNames) return tiledAt(x, y);
    const place = distinctAt(x, y);
    if (!place.epithet || place.terrain !== 'road') return place;
    renamed ??= withoutRepeats(
      roads.long(),
      distinctAt,
      epithets.map(({ id }) => id),
    );
    return renamed.get(keyOf([x, y])) ?? place;
  }

  return { lots, heading: roads.heading, longRoad: roads.long, placeAt };
}

const MOST_WORLDS = 64;
const worldsOf = memo((_: Pack) => new Map<string, World>());

function worldOf(seed: string, pack: Pack): World {
  const ofPack = worldsOf(pack);
  const known = ofPack.get(seed);
  if (known) return known;
  if (ofPack.size >= MOST_WORLDS) ofPack.clear();
  const world = makeWorld(seed, pack);
  ofPack.set(seed, world);
  return world;
}

/** W7.1: any Place of a world without an edge. The origin is open ground with safe water, beside the long road. */
export function placeAt(seed: string, at: Point, pack: Pack): WorldPlace {
  return worldOf(seed, pack).placeAt(at[0], at[1]);
}

/** The way that the long road runs from the start. Wanderers may be told: it gives away nothing else. */
export function roadHeading(seed: string, pack: Pack): Direction {
  return worldOf(seed, pack).heading;
}

/** W7.11: the Places of the long road in order, from beside the start to its end. */
export function longRoad(seed: string, pack: Pack): readonly Point[] {
  return worldOf(seed, pack).longRoad();
}

const MILD_FIRST_NIGHTS = 2;
const SPELL_DAYS = 3;

/** W4.6: the weather, under one sky for all. Cold comes in spells, so a cold night warns of another. */
export function coldNight(seed: string, day: number, pack: Pack): boolean {
  if (day <= MILD_FIRST_NIGHTS) return false;
  const { lots } = worldOf(seed, pack);
  const share = pack.world.coldNightPercent / 100;
  const ownWeather = lots('day', day);
  return (ownWeather(0) < 1 / 3 ? ownWeather(1) : lots('spell', Math.floor(day / SPELL_DAYS))(0)) < share;
}
