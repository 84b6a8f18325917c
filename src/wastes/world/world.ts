import { DIRECTIONS, type Direction, distanceBetween, ORIGIN, type Point, samePoint, stepFrom } from '../grid.ts';
import { type Landmark, type Pack, TERRAINS, type TerrainId } from '../pack/index.ts';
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

interface World {
  readonly lots: Lots;
  readonly heading: Direction;
  placeAt(x: number, y: number): WorldPlace;
}

/** The landmark of the start, in a pack that has it. */
const HOME_LANDMARK = 'spring';
const GROUNDS = TERRAINS.filter((terrain) => terrain !== 'road');

/** A landmark for a Place: for a stop of the long road one with water, so that the road can be walked. */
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
  const watered = stop === 'waypoint' && distance > 2 ? fitting.filter(([, landmark]) => landmark.water) : [];
  const weightOf = ([, landmark]: [string, Landmark]): number => landmark.weight;
  return byWeight(watered.length > 0 ? watered : fitting, weightOf, share)?.[0];
}

function makeWorld(seed: string, pack: Pack): World {
  const lots = lotsOf(seed);
  const { regionSize, roadLength, landmarkPercent } = pack.world;
  const roads = roadsOf(lots, roadLength);
  const groundAt = regionsOf<TerrainId>(
    lots,
    regionSize,
    'plain',
    (share) => byWeight(GROUNDS, (terrain) => pack.terrains[terrain].share, share) ?? 'plain',
  );
  const epithets = Object.keys(pack.epithets);

  // The first scouting always finds something worth a sortie.
  const offRoad = DIRECTIONS.map((direction) => stepFrom(ORIGIN, direction)).filter((at) => !roads.at(...at).road);
  const firstFind = offRoad[Math.floor(lots('frame')(2) * offRoad.length)];

  const placeAt = remembered((x, y): WorldPlace => {
    const at: Point = [x, y];
    const lot = lots('place', x, y);
    const named = (landmark: string): Pick<WorldPlace, 'landmark' | 'epithet'> => {
      const epithet = pack.landmarks[landmark]?.roadEnd ? undefined : epithets[Math.floor(lot(2) * epithets.length)];
      return { landmark, ...(epithet && { epithet }) };
    };
    if (samePoint(at, ORIGIN)) {
      return { terrain: 'plain', water: true, food: false, ...(pack.landmarks[HOME_LANDMARK] && named(HOME_LANDMARK)) };
    }

    const { road, stop } = roads.at(x, y);
    const terrain = road ? 'road' : distanceBetween(ORIGIN, at) === 1 ? 'plain' : groundAt(x, y);
    const marked = stop !== 'none' || (firstFind && samePoint(at, firstFind)) || lot(0) * 100 < landmarkPercent;
    const landmark = marked ? landmarkFor(pack, at, terrain, stop, lot(1)) : undefined;
    if (landmark === undefined) return { terrain, water: false, food: false };
    const { water = false, food = false } = pack.landmarks[landmark] ?? {};
    return { terrain, water, food, ...named(landmark) };
  });

  return { lots, heading: roads.heading, placeAt };
}

const MOST_WORLDS = 64;
const worlds = new WeakMap<Pack, Map<string, World>>();

function worldOf(seed: string, pack: Pack): World {
  const ofPack = worlds.get(pack) ?? new Map<string, World>();
  const known = ofPack.get(seed);
  if (known) return known;
  if (ofPack.size >= MOST_WORLDS) ofPack.clear();
  const world = makeWorld(seed, pack);
  worlds.set(pack, ofPack.set(seed, world));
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
