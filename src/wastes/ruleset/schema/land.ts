import { z } from 'zod';
import { GENDERS } from '../../../game/people.ts';
import { conditionsSchema } from './conditions.ts';
import { percentSchema, shiftsSchema, terrainIdsSchema, WORKS, whole } from './ids.ts';
import { nounSchema, textSchema } from './wording.ts';
import { workTablesSchema } from './work.ts';

export const terrainSchema = z.strictObject({
  name: textSchema,
  text: textSchema.optional(),
  work: workTablesSchema,
  /** Days for the Place to forget one Action of work (W6.1). */
  recoveryDays: whole(1, 99),
  /** Every night here is cold (W4.6). */
  cold: z.boolean().optional(),
  /** What a Leg out of it adds to the day's sums. With none, the original's W7.5 holds. */
  leg: shiftsSchema.optional(),
  /** Its part of the world, against the other terrains' shares. Roads are laid over them. */
  share: whole(0, 100),
  hardCampPercent: percentSchema,
});
export type Terrain = z.infer<typeof terrainSchema>;

export const landmarkSchema = z.strictObject({
  name: nounSchema,
  text: textSchema.optional(),
  terrain: terrainIdsSchema.min(1),
  /** How common it is, against the other landmarks of its terrain. */
  weight: whole(1, 100).default(10),
  /** It lies no nearer to the start than so many Legs. */
  distance: whole(0, 999).default(0),
  /** It stands at the far end of the long road, and nowhere else. */
  roadEnd: z.boolean().optional(),
  water: z.boolean().optional(),
  food: z.boolean().optional(),
  /** Replaces the terrain's table for each kind of work that it names. */
  work: workTablesSchema.optional(),
});
export type Landmark = z.infer<typeof landmarkSchema>;

export const settlerSchema = z.strictObject({
  name: textSchema,
  gender: z.enum(GENDERS),
  text: textSchema.optional(),
  /** The work that they are good at (W6.6). */
  skill: z.enum(WORKS).optional(),
  /** What they long for. While it holds, their skill counts for more. */
  wish: z.strictObject({ text: textSchema, when: conditionsSchema }).optional(),
});
