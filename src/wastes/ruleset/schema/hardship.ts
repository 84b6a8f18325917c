import { z } from 'zod';
import { dayConditionsSchema } from './conditions.ts';
import { countsSchema, whole } from './ids.ts';
import { effectsSchema } from './story.ts';
import { textSchema } from './wording.ts';

/** Units of any food, taken in the order of the automatic meal. */
const food = whole(1, 99).optional();

const outcome = effectsSchema
  .pick({
    gain: true,
    lose: true,
    food: true,
    states: true,
    diseaseRisk: true,
    reputation: true,
    set: true,
    clear: true,
  })
  .extend({ text: textSchema });

/** One way through a day of a hardship. What it spends is spent on each such day. */
export const hardshipAnswerSchema = z.strictObject({
  text: textSchema,
  needs: dayConditionsSchema.optional(),
  /** At least so many Legs from where the hardship was announced. */
  away: whole(1, 99).optional(),
  spend: countsSchema.optional(),
  food,
  outcome,
});
export type HardshipAnswer = z.infer<typeof hardshipAnswerSchema>;

/** W9.5: a trouble that a Story announces some days ahead. */
export const hardshipSchema = z.strictObject({
  title: textSchema,
  /** Days from the announcement to its first day. */
  warning: whole(1, 99),
  days: whole(1, 30).default(1),
  /** It reaches only so many Legs from where it was announced. Without this it follows the wanderer. */
  within: whole(0, 99).optional(),
  /** At the end of each of its days, the first that holds and can be paid for is taken. */
  answers: z.array(hardshipAnswerSchema).min(1).max(10),
  /** What befalls one who has no answer. */
  otherwise: outcome,
});
export type Hardship = z.infer<typeof hardshipSchema>;

export function hasToll({ lose, states, diseaseRisk, reputation, food }: Hardship['otherwise']): boolean {
  return Boolean(lose || states || diseaseRisk || reputation || food);
}

/** One that costs nothing to let pass, and only rewards an answer. */
export function isWindfall({ otherwise }: Hardship): boolean {
  return !hasToll(otherwise);
}
