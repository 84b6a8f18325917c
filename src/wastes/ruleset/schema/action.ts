import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { countsSchema, EFFORTS, faceSchema } from './ids.ts';
import { outcomeSchema } from './story.ts';
import { textSchema } from './wording.ts';

/** W3.2: the Actions whose work is done by the original's rules, and so by code. */
export const BUILT_IN_ACTIONS = [
  'sleep',
  'rest',
  'guard',
  'gather',
  'craft',
  'treat',
  'travel',
  'kindle',
  'scout',
  'sortie',
  'hunt',
  'build',
  'extract',
  'fight',
] as const;
export type BuiltInAction = (typeof BUILT_IN_ACTIONS)[number];

export function isBuiltIn(id: string): id is BuiltInAction {
  return (BUILT_IN_ACTIONS as readonly string[]).includes(id);
}

/** A Story's outcome, less what only a Story can have. */
export const resultSchema = outcomeSchema
  .omit({ next: true, victory: true, food: true, promise: true })
  .meta({ id: 'result' });
export type ActionResult = z.infer<typeof resultSchema>;

/** Under a built-in Action's id, and with no `roll`, `outcome` or `ruling`, it does what that Action does. */
export const actionSchema = z.strictObject({
  name: textSchema,
  text: textSchema.optional(),
  /** Other words by which a post may order it. */
  words: z.array(z.string().trim().min(1).max(80)).max(20).optional(),
  effort: z.enum(EFFORTS),
  needs: conditionsSchema.optional(),
  /** Must be at hand, and is used up whatever comes of it. */
  spend: countsSchema.optional(),
  /** One die. Of the rows whose `from` it reaches, the highest comes true. */
  roll: z
    .array(z.strictObject({ from: faceSchema, outcome: resultSchema }))
    .min(1)
    .max(6)
    .optional(),
  /** What comes of it when there is no roll, or when the roll reaches no row. */
  outcome: resultSchema.optional(),
  /** The Guide rules on it each time, with a Chance and an outcome of their own (W3.10). */
  ruling: z.boolean().optional(),
  /** A settler may be set to it (W6.5). */
  settlers: z.boolean().optional(),
});
export type ActionDef = z.infer<typeof actionSchema>;
