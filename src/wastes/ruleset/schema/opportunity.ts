import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { countsSchema, EFFORTS, faceSchema, whole } from './ids.ts';
import { outcomeSchema } from './story.ts';
import { textSchema } from './wording.ts';

const result = outcomeSchema.omit({ next: true, victory: true }).meta({ id: 'opportunityResult' });

/** W9.8: an Action that is open only on a day when the automatic Guide has shown it. */
export const opportunitySchema = z.strictObject({
  /** What one would do. */
  name: textSchema,
  /** What one sees at dawn. */
  text: textSchema,
  effort: z.enum(EFFORTS),
  /** Must hold at dawn for it to be shown. */
  when: conditionsSchema.optional(),
  /** How likely it is, against the others that fit. */
  weight: whole(1, 1000).default(10),
  /** Days before it may be shown again, in place of the pack's pacing. */
  repeatDays: whole(1, 999).optional(),
  /** Must be at hand, and is used up whatever comes of it. */
  spend: countsSchema.optional(),
  /** One die. Of the rows whose `from` it reaches, the highest comes true. */
  roll: z
    .array(z.strictObject({ from: faceSchema, outcome: result }))
    .min(1)
    .max(6)
    .optional(),
  /** What comes of it when there is no roll, or when the roll reaches no row. */
  outcome: result,
});
export type Opportunity = z.infer<typeof opportunitySchema>;
