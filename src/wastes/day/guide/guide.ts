import { memo } from '../../../game/memo.ts';
import type { Pack, Situation, TerrainId, Trigger } from '../../ruleset/index.ts';
import { rulesetOf, terrainOf } from '../../ruleset/index.ts';
import { comesUp, type Draw } from './draw.ts';
import { foesOf, pickFoes } from './foes.ts';
import { type GuideMemory, isVeteran, ownDay } from './memory.ts';
import { isQuiet, suspense, TUTORIAL_DAYS, threatFor } from './pacing.ts';
import { pickStory } from './stories.ts';

/** A moment at which the Guide may step in. */
export interface Occasion {
  readonly on: Exclude<Trigger, 'tutorial' | 'omen' | 'milestone'>;
  /** On a Leg, as it will be on arrival. */
  readonly situation: Situation;
  readonly memory: GuideMemory;
}

export type GuidePick = { readonly story: string } | { readonly foes: readonly string[] };

/** The road is what makes a long journey possible. */
const ROAD_DANGER = 0.25;

function battlePercent({ on, situation, memory }: Occasion, pack: Pack): number {
  if (isQuiet(memory, situation, pack) || (memory.spared && on !== 'night')) return 0;
  if (on === 'leg') {
    const share = situation.terrain === 'road' ? ROAD_DANGER : 1;
    return memory.lastEvent < situation.day ? pack.pacing.legBattlePercent * share : 0;
  }
  if (on === 'day') {
    const walled = situation.structures.some((id) => pack.structures[id]?.guards);
    return memory.breather ? 0 : pack.pacing.dayBattlePercent * (walled ? 0.5 : 1);
  }
  // W5.5: fire keeps night creatures off.
  return on === 'night' && !situation.fire ? pack.pacing.nightBattlePercent : 0;
}

/** W5.5: how likely an attack is on a night with no fire in such a terrain, from 0 to 1. */
export function raidOdds(now: Situation, terrain: TerrainId, memory: GuideMemory, pack: Pack): number {
  if (foesOf(terrain, true, threatFor(memory, now.day, pack), pack).length === 0) return 0;
  return battlePercent({ on: 'night', situation: { ...now, terrain, fire: false }, memory }, pack) / 100;
}

function storyPercent({ on, situation, memory }: Occasion, pack: Pack): number {
  // A landmark tells its own Story to whoever comes: that is what makes it worth the walk.
  if (on === 'landmark') return situation.landmark === undefined ? 0 : 100;
  if (on !== 'leg' && ownDay(memory, situation.day) <= TUTORIAL_DAYS && !isVeteran(memory, pack)) return 0;
  const { legStoryPercent, dayStoryPercent, nightStoryPercent } = pack.pacing;
  return (
    { leg: legStoryPercent, day: dayStoryPercent, night: nightStoryPercent }[on] * suspense(memory, situation.day, pack)
  );
}

/** Who attacks; nobody, most of the time. */
export function pickAttack(occasion: Occasion, pack: Pack, draw: Draw): string[] {
  const { on, situation, memory } = occasion;
  if (!comesUp(battlePercent(occasion, pack), 'attack', draw)) return [];
  return pickFoes(situation, on === 'night', threatFor(memory, situation.day, pack), pack, draw, memory);
}

/** W1.1, W7.10: who attacks, or which Story begins; null when the moment passes quietly. */
export function pickEvent(occasion: Occasion, pack: Pack, draw: Draw): GuidePick | null {
  const { on, situation, memory } = occasion;
  const foes = pickAttack(occasion, pack, draw);
  if (foes.length > 0) return { foes };
  if (!comesUp(storyPercent(occasion, pack), 'event', draw)) return null;
  const story = pickStory(on, situation, memory, pack, draw);
  return story === null ? null : { story };
}

const STOLEN_SHARE = 1 / 3;

const stealable = memo(({ items }: Pack) => Object.keys(items).filter((id) => items[id]?.food?.order));

/** Thieves go where the food is. */
function unitsAtRisk(now: Situation, memory: GuideMemory, pack: Pack): number {
  if (!now.shelter || isQuiet(memory, now, pack)) return 0;
  return Math.floor(stealable(pack).reduce((sum, id) => sum + (now.items[id] ?? 0), 0) * STOLEN_SHARE);
}

/** W6.4: the units of food that a thief comes for on a night with no other event; 0 for none. */
export function pickTheft(now: Situation, memory: GuideMemory, pack: Pack, draw: Draw): number {
  const units = unitsAtRisk(now, memory, pack);
  return units > 0 && comesUp(pack.pacing.theftPercent, 'theft', draw) ? units : 0;
}

/** The odds, from 0 to 1, of what may come to one who stays where they are, by day and at night, and of an attack on each stretch of a walk. */
export interface Prowlers {
  readonly attack: number;
  readonly theft: number;
  readonly onRoad: number;
  readonly offRoad: number;
}

export function prowlerOdds(situation: Situation, memory: GuideMemory, pack: Pack): Prowlers {
  const about = foesOf(situation.terrain, false, threatFor(memory, situation.day, pack), pack).length > 0;
  const exposed = !memory.guarded && unitsAtRisk(situation, memory, pack) > 0;
  const onTheWay = (terrain: TerrainId): number =>
    battlePercent({ on: 'leg', situation: { ...situation, terrain }, memory }, pack) / 100;
  return {
    onRoad: onTheWay('road'),
    offRoad: onTheWay('plain'),
    attack: about ? battlePercent({ on: 'day', situation, memory }, pack) / 100 : 0,
    theft: exposed ? pack.pacing.theftPercent / 100 : 0,
  };
}

/** W7.3 */
export function hardCamp(terrain: TerrainId, pack: Pack, draw: Draw): boolean {
  return comesUp(terrainOf(rulesetOf(pack), terrain).hardCampPercent, 'camp', draw);
}
