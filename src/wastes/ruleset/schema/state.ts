import { z } from 'zod';
import { dayConditionsSchema } from './conditions.ts';
import { faceSchema, idSchema, idsSchema, MOST_STAGES, shiftSchema, whole } from './ids.ts';
import { textSchema } from './wording.ts';

/** The States that the original's own rules change: work and Legs, meals, bad food, and Battle. */
export const ROLES = ['fatigue', 'thirst', 'hunger', 'disease', 'wounds'] as const;
export type Role = (typeof ROLES)[number];

/** What `bars` may name besides an effort or an Action. Barring `leg` bars a double one too. */
export const LEGS = ['leg', 'double-leg'] as const;

/** What a State does from a stage upwards. */
export const stageEffectSchema = z.strictObject({
  from: whole(1, MOST_STAGES - 1),
  /** Efforts, Actions and `LEGS`. */
  bars: idsSchema.optional(),
  /** Actions that stay open although their effort is barred. */
  except: idsSchema.optional(),
  /** Comes off the rolls of W6 and W8. All penalties together come to no more than `maxPenalty`. */
  penalty: whole(-6, 6).optional(),
  /** The Actions whose rolls have the penalty, with `fight` for Battle. With none, all do. */
  only: idsSchema.optional(),
  /** At the end of each day. */
  deathDie: z.boolean().optional(),
  /** The Guide is told when the stage is reached, and decides what comes of it. */
  tellGuide: z.boolean().optional(),
});
export type StageEffect = z.infer<typeof stageEffectSchema>;

export const OCCASIONS = [
  /** Once a day, in the sums of W4.1. */
  'dusk',
  /** For each of `actions` done that day. */
  'action',
  /** For each Leg, judged on setting out. */
  'leg',
  /** For each unit `of` water, food or medicine. */
  'consume',
  /** After the sums, judged by the stages that they left (W4.7). */
  'recovery',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const SUPPLIES = ['water', 'food', 'medicine'] as const;
export type Supply = (typeof SUPPLIES)[number];

/** The causes that a report has its own words for, each with its rule. */
export const RULE_OF_CAUSE = {
  rest: 'W4.4',
  sleepless: 'W4.4',
  daily: 'W4.5',
  water: 'W4.5',
  food: 'W4.5',
  'cold-night': 'W4.6',
  'warm-night': 'W4.6',
  medicine: 'W4.7',
  recovery: 'W4.7',
  house: 'W4.1',
} as const;
export type InfluenceCause = keyof typeof RULE_OF_CAUSE;

/** Something that raises or lowers a State. */
export const influenceSchema = z.strictObject({
  on: z.enum(OCCASIONS),
  actions: idsSchema.optional(),
  of: z.enum(SUPPLIES).optional(),
  when: dayConditionsSchema.optional(),
  /** Only on the days whose number divides by this. */
  every: whole(2, 99).optional(),
  chance: faceSchema.optional(),
  /** The State that changes, if not the one under which this is written. */
  state: idSchema.optional(),
  by: shiftSchema,
  /** It moves the State by no more than so many stages in a day. */
  most: whole(0, MOST_STAGES).optional(),
  cause: z.enum(Object.keys(RULE_OF_CAUSE) as InfluenceCause[]).optional(),
  /** The cause as a report gives it, in place of `cause`. */
  text: textSchema.optional(),
});
export type Influence = z.infer<typeof influenceSchema>;

export const SHOWN = ['number', 'name', 'hidden'] as const;

export const stateSchema = z.strictObject({
  name: textSchema,
  text: textSchema.optional(),
  /** Their names from stage 0, or only how many there are. */
  stages: z.union([whole(2, MOST_STAGES), z.array(textSchema).min(2).max(MOST_STAGES)]),
  /** What players are shown of it: `number` by default. */
  shown: z.enum(SHOWN).optional(),
  /** A State whose id is a role has that role without saying so. */
  role: z.enum(ROLES).optional(),
  effects: z.array(stageEffectSchema).max(20).optional(),
  influences: z.array(influenceSchema).max(20).optional(),
});
export type StateDef = z.infer<typeof stateSchema>;
