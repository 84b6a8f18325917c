import { z } from 'zod';
import { LANGUAGES } from '../../game/language.ts';
import { creatureSchema } from './creature.ts';
import { itemSchema } from './item.ts';
import { landmarkSchema, settlerSchema, terrainSchema } from './land.ts';
import { pacingSchema, rulesSchema, worldSchema } from './numbers.ts';
import { aimSchema, deedSchema, storySchema } from './story.ts';
import { countsSchema, idSchema, TERRAINS } from './terms.ts';
import { textSchema } from './wording.ts';
import { recipeSchema, structureSchema } from './work.ts';

export const PACK_FORMAT = 1;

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
  items: z.record(idSchema, itemSchema),
  terrains: z.record(z.enum(TERRAINS), terrainSchema),
  recipes: z.record(idSchema, recipeSchema).default({}),
  structures: z.record(idSchema, structureSchema).default({}),
  creatures: z.record(idSchema, creatureSchema).default({}),
  landmarks: z.record(idSchema, landmarkSchema).default({}),
  /** Each follows a landmark's name to make a Place's own: "spring" and "of the Three Crows". */
  epithets: z.record(idSchema, textSchema).default({}),
  settlers: z.record(idSchema, settlerSchema).default({}),
  stories: z.record(idSchema, storySchema).default({}),
  aims: z.record(idSchema, aimSchema).default({}),
  deeds: z.record(idSchema, deedSchema).default({}),
});
export type Pack = z.infer<typeof packSchema>;
