import { z } from 'zod';
import { boundedRecord } from '../../game/records.ts';
import { idSchema, sceneSchema, storySchema, textSchema } from '../ruleset/index.ts';
import { LIMITS } from '../ruleset/schema/limits.ts';

/** W1.5: only those in it learn of it, even if others stand by. */
const privately = { private: z.boolean().optional() };

const told = {
  ...privately,
  /** Each wanderer chooses alone. Otherwise the first to answer chooses for all. */
  each: z.boolean().optional(),
};

/** What the Guide, human or automatic, makes happen (W1.1). */
export const happeningSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('story'), story: idSchema, ...told }),
  /** A Story written on the spot (W9.2). It begins at the scene `start`. */
  z.strictObject({
    kind: z.literal('scenes'),
    title: textSchema,
    scenes: boundedRecord(idSchema, sceneSchema, { entries: LIMITS.list, values: LIMITS.storyValues }),
    ...storySchema.pick({ announces: true, rumour: true }).shape,
    ...told,
  }),
  z.strictObject({ kind: z.literal('battle'), foes: z.array(idSchema).min(1).max(LIMITS.foes), ...privately }),
  z.strictObject({ kind: z.literal('hard-camp') }),
  /** Someone steals food or water, unless the Place is guarded (W6.4). */
  z.strictObject({ kind: z.literal('theft'), units: z.int().min(1).max(LIMITS.count) }),
  /** A fateful deed, which earns a Fate (W10.1). */
  z.strictObject({ kind: z.literal('deed'), deed: textSchema }),
]);

export type Happening = z.infer<typeof happeningSchema>;
