import { memo } from '../../../game/memo.ts';
import type { Creature, Pack, Situation, TerrainId } from '../../ruleset/index.ts';
import { type Draw, drawByWeight } from './draw.ts';
import type { GuideMemory } from './memory.ts';
import { isQuiet, threatFor } from './pacing.ts';

const creaturesOf = memo((pack: Pack) => Object.entries(pack.creatures));

export function foesOf(terrain: TerrainId, night: boolean, threat: number, pack: Pack): [string, Creature][] {
  return creaturesOf(pack).filter(
    ([, creature]) =>
      Boolean(creature.night) === night && creature.threat <= threat && creature.habitat.includes(terrain),
  );
}

/** One creature id for each foe; empty when nothing lives here that fits. The last comes again only if no other can. */
export function pickFoes(
  now: Situation,
  night: boolean,
  threat: number,
  pack: Pack,
  draw: Draw,
  { lastFoe: last, guarded }: Pick<GuideMemory, 'lastFoe' | 'guarded'> = {},
): string[] {
  const living = foesOf(now.terrain, night, threat, pack).filter(
    ([, { traits }]) => !(guarded && traits.includes('thief')),
  );
  const fitting = living.length > 1 ? living.filter(([id]) => id !== last) : living;
  // Lesser creatures stay the commoner ones, however long the game runs.
  const weightOf = ([, creature]: [string, Creature]): number => 4 - creature.threat;
  const picked = drawByWeight(fitting, weightOf, 'foe', draw);
  return picked ? Array.from({ length: picked[1].count }, () => picked[0]) : [];
}

/** W6.1: what turns on a wanderer whose work has started a Battle. Empty when nothing lives here, or they are spared. */
export function pickQuarry(now: Situation, memory: GuideMemory, pack: Pack, draw: Draw): string[] {
  if (memory.spared) return [];
  return pickFoes(now, false, isQuiet(memory, now, pack) ? 1 : threatFor(memory, now.day, pack), pack, draw, memory);
}

/** W10.1: to fell something deadly is a fateful deed. */
export function isFatefulVictory(felled: readonly string[], pack: Pack): boolean {
  return felled.some((id) => pack.creatures[id]?.deadly === true);
}
