import { z } from 'zod';
import { LANGUAGES } from '../../../game/language.ts';
import { boundedRecord } from '../../../game/records.ts';
import { creatureSchema } from './creature.ts';
import { countsSchema, idSchema, TERRAINS } from './ids.ts';
import { itemSchema } from './item.ts';
import { landmarkSchema, settlerSchema, terrainSchema } from './land.ts';
import { LIMITS } from './limits.ts';
import { pacingSchema, rulesSchema, worldSchema } from './numbers.ts';
import { aimSchema, deedSchema, storySchema } from './story.ts';
import { textSchema } from './wording.ts';
import { recipeSchema, structureSchema } from './work.ts';

export const PACK_FORMAT = 1;

const SECTION = { entries: LIMITS.section };

/** A whole pack, as a campaign keeps it. Parsing one that is already parsed changes nothing. */
export const packSchema = z.strictObject({
  format: z.literal(PACK_FORMAT),
  name: textSchema,
  /** Every text must be given in each of these. */
  languages: z.array(z.enum(LANGUAGES)).min(1).max(LANGUAGES.length),
  rules: rulesSchema,
  world: worldSchema,
  pacing: pacingSchema,
  /** What a new wanderer carries. */
  kit: countsSchema,
  items: boundedRecord(idSchema, itemSchema, SECTION),
  terrains: z.record(z.enum(TERRAINS), terrainSchema),
  recipes: boundedRecord(idSchema, recipeSchema, SECTION).default({}),
  structures: boundedRecord(idSchema, structureSchema, SECTION).default({}),
  creatures: boundedRecord(idSchema, creatureSchema, SECTION).default({}),
  landmarks: boundedRecord(idSchema, landmarkSchema, SECTION).default({}),
  /** Each follows a landmark's name to make a Place's own: "spring" and "of the Three Crows". */
  epithets: boundedRecord(idSchema, textSchema, SECTION).default({}),
  settlers: boundedRecord(idSchema, settlerSchema, SECTION).default({}),
  stories: boundedRecord(idSchema, storySchema, SECTION).default({}),
  aims: boundedRecord(idSchema, aimSchema, SECTION).default({}),
  deeds: boundedRecord(idSchema, deedSchema, SECTION).default({}),
});
export type Pack = z.infer<typeof packSchema>;
