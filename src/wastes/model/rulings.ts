import { z } from 'zod';
import { EFFORTS, faceSchema, MOST_STAGES, possibilitySchema, resultSchema, whole } from '../ruleset/index.ts';
import { id, LIMITS, prose } from '../ruleset/schema/limits.ts';
import { MOVES } from './orders.ts';

/** W3.10. With `none` it takes no Action, and the slot is spent as an empty one is. */
export const RULED_EFFORTS = ['none', ...EFFORTS] as const;

export type RuledEffort = (typeof RULED_EFFORTS)[number];

const degree = whole(1, MOST_STAGES - 1);

/** W3.10: the Guide's word on an Action, or on a move in a Battle. */
export const rulingSchema = z.strictObject({
  /** Simple by default. An Action of the pack's has its own, and a settler's has none. */
  effort: z.enum(RULED_EFFORTS).optional(),
  chance: possibilitySchema.shape.chance,
  outcome: resultSchema.optional(),
  /** What comes of a failed Chance. */
  failure: resultSchema.optional(),
  /** Those nearby see what comes of it. By default they do not, if it was declared in the wanderer's own words. */
  open: z.boolean().optional(),
  /** In a Battle: the move that it counts as in this round's rolls, `defend` by default. */
  move: z.enum(MOVES).optional(),
  /** In a Battle: a Wound that it deals unless it fails, beside that of its move. */
  wound: z.strictObject({ on: id, degree }).optional(),
});

export type Ruling = z.infer<typeof rulingSchema>;

const combatants = z
  .array(id)
  .min(1)
  .max(LIMITS.wanderers + LIMITS.foes);

/** W8.7: the dice that the Guide calls for, from each of `who`. A number is a Chance. */
export const callSchema = z.strictObject({ die: z.union([z.enum(['battle', 'death']), faceSchema]), who: combatants });

export type Call = z.infer<typeof callSchema>;

/** How a told Battle ends for those who were attacked. */
export const ENDS = ['won', 'fled', 'lost', 'broken-off'] as const;

/** W8.7: one round of a told Battle, as the Guide tells it. */
export const roundSchema = z.strictObject({
  text: prose.optional(),
  /** Each adds its degree to the Wounds. With no `by`, it is dealt by the first wanderer of the other side, if any. */
  wounds: z
    .array(z.strictObject({ on: id, by: id.optional(), degree }))
    .max(LIMITS.wanderers + LIMITS.foes)
    .optional(),
  /** Who leaves the Battle once the Wounds have landed. A wanderer who falls is out for an Action. */
  fled: combatants.optional(),
  fell: combatants.optional(),
  end: z.enum(ENDS).optional(),
});

export type ToldRound = z.infer<typeof roundSchema>;
