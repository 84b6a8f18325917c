import { z } from 'zod';
import { GENDERS } from '../../game/people.ts';
import { DIRECTIONS, pointSchema } from '../../wastes/model/grid.ts';
import {
  destinationSchema,
  MOVES_AND_TRICKS,
  orderSheetSchema,
  SLOTS,
  standingFateSchema,
  tacticsSchema,
} from '../../wastes/model/orders.ts';
import { callSchema, roundSchema, rulingSchema } from '../../wastes/model/rulings.ts';
import { settingsPatchSchema } from '../../wastes/model/settings.ts';
import { outfitSchema, paintSchema } from '../../wastes/model/setup.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import {
  countsSchema,
  faceSchema,
  idSchema,
  longStorySchema,
  rulesetOf,
  rulesSchema,
  sceneSchema,
  stagesSchema,
  whole,
} from '../../wastes/ruleset/index.ts';
import { count, id, LIMITS, name, prose } from '../../wastes/ruleset/schema/limits.ts';

export const MAX_PLAY_DAYS = 1000;

const DICE_PURPOSES: readonly string[] = [
  'kindle',
  'course',
  'disease',
  'death',
  'treat',
  'gather',
  'hunt',
  'extract',
  'encounter',
  'quarry',
  'battle',
  'foe',
  'flee',
  'story',
  'ruling',
];

/** What a file may write dice for. */
export function purposesOf(pack: Pack): string[] {
  const { actions, influences } = rulesetOf(pack);
  const rolled = actions.all.filter(({ roll }) => roll).map(({ id }) => id);
  const chances = Object.values(influences).flatMap((some) =>
    some.flatMap(({ chance, state }) => (chance ? [state] : [])),
  );
  return [...new Set([...DICE_PURPOSES, ...rolled, ...chances])];
}

const faces = z.union([faceSchema, z.array(faceSchema).max(10_000)]);

const wandererSchema = outfitSchema.extend({
  name,
  gender: z.enum(GENDERS).optional(),
  tactics: tacticsSchema.optional(),
  standing: orderSheetSchema.optional(),
  'standing-fate': standingFateSchema.optional(),
  settlers: z.array(name).max(LIMITS.list).optional(),
});

/** What the Guide makes happen in a slot. */
const meetingSchema = z.union([
  z.literal('hard-camp'),
  z.strictObject({ battle: z.array(idSchema).min(1).max(LIMITS.foes) }),
  z.strictObject({ story: idSchema }),
  z.strictObject({ scene: sceneSchema }),
  z.strictObject({ theft: count.min(1) }),
  z.strictObject({ deed: prose.min(1) }),
]);

const answerSchema = z.union([
  z.enum(MOVES_AND_TRICKS),
  z.strictObject({ move: z.enum(MOVES_AND_TRICKS), target: id.optional(), item: id.optional() }),
  z.strictObject({ choose: whole(1, 99) }),
  z.strictObject({ say: prose.min(1) }),
  // The Guide's answers, written beside those of the wanderer whom they concern.
  z.strictObject({ ruling: z.union([z.literal('decline'), rulingSchema]) }),
  z.strictObject({ call: callSchema }),
  z.strictObject({ round: roundSchema }),
  z.strictObject({ course: z.enum(DIRECTIONS) }),
  z.strictObject({ fate: z.enum(['possibility', 'worsen', 'lighten', 'escape', 'ignore-death']), text: prose }),
]);

/** An order sheet, and all else that one wanderer does or meets in a day. */
export const turnSchema = orderSheetSchema.extend({
  settle: z.boolean().optional(),
  move: z
    .array(z.strictObject({ from: z.enum(['pack', 'store', 'ground']).default('pack'), to: name, items: countsSchema }))
    .max(LIMITS.list)
    .optional(),
  spend: z
    .strictObject({ fate: z.enum(['invent', 'settlers', 'rebirth']), text: prose, recipe: idSchema.optional() })
    .optional(),
  destination: destinationSchema.optional(),
  /** The Guide's word on the stages, at the start of the day (W1.4). */
  states: stagesSchema.optional(),
  meets: z.partialRecord(z.enum(SLOTS), meetingSchema).optional(),
  answers: z.array(answerSchema).max(200).optional(),
});

/** A day is keyed by people's names, which a record schema would mangle, so each turn is checked on its own. */
const daySchema = z.custom<Readonly<Record<string, unknown>> | null>(
  (day) => typeof day === 'object' && !Array.isArray(day),
  {
    params: {
      en: 'a day lists wanderers by name, each with an order sheet.',
      ru: 'в дне перечисляют странников по именам, каждого со своей заявкой.',
    },
  },
);

export const wastesFileSchema = z.strictObject({
  game: z.literal('wastes'),
  format: z.literal(1).optional(),
  options: settingsPatchSchema.shape.options,
  rules: rulesSchema.partial().optional(),
  stories: z.record(idSchema, longStorySchema).optional(),
  places: z
    .array(paintSchema.extend({ at: pointSchema, shelter: z.boolean().optional() }))
    .max(LIMITS.paintedAtOnce)
    .optional(),
  wanderers: z.array(wandererSchema).min(1).max(LIMITS.wanderers),
  /** A pack's own Actions and States are purposes too, so the keys are checked once the pack is known. */
  dice: z.object({ default: faceSchema.optional() }).catchall(faces).optional(),
  seed: z.union([z.string().max(200), z.number()]).optional(),
  days: z.array(daySchema).max(MAX_PLAY_DAYS),
});

export type WastesFile = z.infer<typeof wastesFileSchema>;
export type WrittenTurn = z.infer<typeof turnSchema>;
export type WrittenAnswer = z.infer<typeof answerSchema>;
export type Meeting = z.infer<typeof meetingSchema>;
