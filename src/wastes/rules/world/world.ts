import { memo } from '../../../game/memo.ts';
import { type Direction, distanceBetween, neighboursOf, ORIGIN, type Point, samePoint } from '../../model/grid.ts';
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

function makeWorld(seed: string, pack: Pack): World {
  const lots = lotsOf(seed);
  const { regionSize, roadLength, landmarkPercent } = pack.world;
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

  const placeAt = remembered((x, y): WorldPlace => {
    const { terrain, landmark, fixed } = spotAt(x, y);
    const home = x === 0 && y === 0;
    const twin = (): boolean => spotAt(x - 1, y).landmark === landmark || spotAt(x, y - 1).landmark === landmark;
    if (landmark === undefined || (!fixed && twin())) return { terrain, water: home, food: false };
    const { water = false, food = false, roadEnd } = pack.landmarks[landmark] ?? {};
    // The epithets tile the map, so that no two Places near each other share one.
    const epithet = roadEnd ? undefined : epithets.at((x + y * epithetRow) % epithets.length)?.id;
    return { terrain, water: water || home, food, landmark, ...(epithet && { epithet }) };
  });

  return { lots, heading: roads.heading, placeAt };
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
