import { z } from 'zod';
import { LANGUAGES } from '../../../game/language.ts';
import { boundedRecord } from '../../../game/records.ts';
import { actionSchema } from './action.ts';
import { creatureSchema } from './creature.ts';
import { hardshipSchema } from './hardship.ts';
import { countsSchema, idSchema } from './ids.ts';
import { itemSchema } from './item.ts';
import { landmarkSchema, settlerSchema, terrainSchema } from './land.ts';
import { LIMITS } from './limits.ts';
import { pacingSchema, rulesSchema, worldSchema } from './numbers.ts';
import { opportunitySchema } from './opportunity.ts';
import { stateSchema } from './state.ts';
import { aimSchema, deedSchema, epilogueSchema, longStorySchema } from './story.ts';
import { chapterSchema, textSchema } from './wording.ts';
import { recipeSchema, structureSchema } from './work.ts';

/** Format 2 adds States, Actions, more terrains, the Guide's own chapters, and what is left out. */
export const PACK_FORMAT = 2;

const SECTION = { entries: LIMITS.section };

const RULES = { entries: LIMITS.rules };
const leftOut = z.array(idSchema).max(LIMITS.rules).optional();

export const RULE_PARTS = ['states', 'actions', 'terrains'] as const;
export type RulePart = (typeof RULE_PARTS)[number];

/** What the pack plays without. Each keeps its entry, so that the journal can still name it. */
export const withoutSchema = z.strictObject({ states: leftOut, actions: leftOut, terrains: leftOut });

/** W8.7 */
export const BATTLES = ['rolled', 'told'] as const;

const OFF_OR_ON = ['off', 'on'] as const;

/** What a pack may add to the game of format 1. Each is off in a pack of that format, and in a play file that does not ask. */
export const EXTRAS = {
  /** W8.8 */
  tricks: OFF_OR_ON,
  /** W9.5 */
  omens: OFF_OR_ON,
  /** W9.3 */
  reputation: OFF_OR_ON,
  /** W6.6 */
  skills: OFF_OR_ON,
  /** W9.7 */
  stakes: OFF_OR_ON,
  /** W7.11 */
  mileposts: OFF_OR_ON,
  /** W9.8 */
  opportunities: OFF_OR_ON,
} as const;
export type Extra = keyof typeof EXTRAS;

export const extrasSchema = z.strictObject({
  tricks: z.enum(EXTRAS.tricks).optional(),
  omens: z.enum(EXTRAS.omens).optional(),
  reputation: z.enum(EXTRAS.reputation).optional(),
  skills: z.enum(EXTRAS.skills).optional(),
  stakes: z.enum(EXTRAS.stakes).optional(),
  mileposts: z.enum(EXTRAS.mileposts).optional(),
  opportunities: z.enum(EXTRAS.opportunities).optional(),
});

/** A chapter, as `W8`, or one rule, as `W8.5`. */
export const chapterIdSchema = z.string().regex(/^W\d{1,2}(\.\d{1,2})?$/);

/** A whole pack, as a campaign keeps it. Parsing one that is already parsed changes nothing. */
export const packSchema = z.strictObject({
  format: z.literal([1, PACK_FORMAT]),
  name: textSchema,
  /** Every text must be given in each of these. */
  languages: z.array(z.enum(LANGUAGES)).min(1).max(LANGUAGES.length),
  /** The switches of a campaign that has not set them itself. */
  options: extrasSchema.extend({ battles: z.enum(BATTLES).optional() }).optional(),
  rules: rulesSchema,
  world: worldSchema,
  pacing: pacingSchema,
  /** What a new wanderer carries. */
  kit: countsSchema,
  items: boundedRecord(idSchema, itemSchema, SECTION),
  terrains: boundedRecord(idSchema, terrainSchema, RULES),
  /** Each adds to the standard ones, or replaces the one with its id. So does each of `actions`. */
  states: boundedRecord(idSchema, stateSchema, RULES).optional(),
  actions: boundedRecord(idSchema, actionSchema, RULES).optional(),
  without: withoutSchema.optional(),
  /** The Guide's own text, which the rules reference prints in place of ours. */
  chapters: boundedRecord(chapterIdSchema, chapterSchema, { entries: LIMITS.kept }).optional(),
  recipes: boundedRecord(idSchema, recipeSchema, SECTION).default({}),
  structures: boundedRecord(idSchema, structureSchema, SECTION).default({}),
  creatures: boundedRecord(idSchema, creatureSchema, SECTION).default({}),
  landmarks: boundedRecord(idSchema, landmarkSchema, SECTION).default({}),
  /** Each follows a landmark's name to make a Place's own: "spring" and "of the Three Crows". */
  epithets: boundedRecord(idSchema, textSchema, SECTION).default({}),
  settlers: boundedRecord(idSchema, settlerSchema, SECTION).default({}),
  stories: boundedRecord(idSchema, longStorySchema, SECTION).default({}),
  /** What the Guide reads in place of a flag's id. A flag needs no entry here. */
  flags: boundedRecord(idSchema, z.strictObject({ name: textSchema }), SECTION).optional(),
  hardships: boundedRecord(idSchema, hardshipSchema, SECTION).optional(),
  opportunities: boundedRecord(idSchema, opportunitySchema, SECTION).optional(),
  aims: boundedRecord(idSchema, aimSchema, SECTION).default({}),
  epilogues: boundedRecord(idSchema, epilogueSchema, SECTION).optional(),
  deeds: boundedRecord(idSchema, deedSchema, SECTION).default({}),
});
export type Pack = z.infer<typeof packSchema>;
