import { z } from 'zod';
import { boundedRecord } from '../../../game/records.ts';
import { LIMITS } from './limits.ts';

/** Every pack starts with these, and a wanderer's stages always have their keys. The States in play are the Ruleset's. */
export const STANDARD_STATES = ['fatigue', 'thirst', 'hunger', 'cold', 'disease', 'wounds'] as const;
export type StandardState = (typeof STANDARD_STATES)[number];

/** The original's rules of travel name these. The terrains in play are the Ruleset's. */
export const STANDARD_TERRAINS = ['plain', 'road', 'swamp', 'sands', 'slopes'] as const;
export type StandardTerrain = (typeof STANDARD_TERRAINS)[number];

export type StateId = string;
export type TerrainId = string;
export type ActionId = string;

/** W3.2 */
export const EFFORTS = ['calm', 'simple', 'heavy'] as const;
export type Effort = (typeof EFFORTS)[number];

export const WORKS = ['gather', 'hunt', 'extract'] as const;
export type Work = (typeof WORKS)[number];

/** `constructor` is the one key that every plain object inherits and that this pattern would otherwise allow. */
export const idSchema = z
  .string()
  .max(48)
  .regex(/^(?!constructor$)[a-z][a-z0-9-]*$/);

export function whole(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

/** The least face of a d6 that succeeds (W2.1). */
export const faceSchema = whole(1, 6);
export const percentSchema = whole(0, 100);
export const idsSchema = z.array(idSchema).max(20);

export const countsSchema = boundedRecord(idSchema, whole(1, 999), { entries: LIMITS.kinds }).meta({ id: 'counts' });
/** Units of things, by item id. */
export type Counts = Readonly<Record<string, number>>;

/** Stages in one State, stage 0 among them. */
export const MOST_STAGES = 21;

export const stageSchema = whole(0, MOST_STAGES - 1);
export const stagesSchema = boundedRecord(idSchema, stageSchema, { entries: LIMITS.rules });

/** So many stages up, or down. */
export const shiftSchema = whole(1 - MOST_STAGES, MOST_STAGES - 1);
export const shiftsSchema = boundedRecord(idSchema, shiftSchema, { entries: LIMITS.rules });
export type Shifts = Readonly<Record<StateId, number>>;

/** W9.3: a reputation stays within so much of 0, either way. */
export const MOST_REPUTATION = 5;
export const reputationSchema = whole(-MOST_REPUTATION, MOST_REPUTATION);

export const terrainIdsSchema = z.array(idSchema).max(LIMITS.rules);

/** Looks an entry up by an id that may have come from a person. */
export function entryOf<Entry>(entries: Readonly<Record<string, Entry>>, id: string): Entry | undefined {
  return Object.hasOwn(entries, id) ? entries[id] : undefined;
}
