import { z } from 'zod';
import { boundedRecord } from '../../../game/records.ts';
import { LIMITS } from './limits.ts';

export const STATES = ['fatigue', 'thirst', 'hunger', 'cold', 'disease', 'wounds'] as const;
export type StateName = (typeof STATES)[number];

/** The original's rules of travel name these, so a pack describes them and cannot add to them. */
export const TERRAINS = ['plain', 'road', 'swamp', 'sands', 'slopes'] as const;
export type TerrainId = (typeof TERRAINS)[number];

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

/** Looks an entry up by an id that may have come from a person. */
export function entryOf<Entry>(entries: Readonly<Record<string, Entry>>, id: string): Entry | undefined {
  return Object.hasOwn(entries, id) ? entries[id] : undefined;
}
