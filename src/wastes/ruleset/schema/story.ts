import { z } from 'zod';
import { boundedRecord } from '../../../game/records.ts';
import { conditionsSchema } from './conditions.ts';
import {
  countsSchema,
  EFFORTS,
  faceSchema,
  idSchema,
  idsSchema,
  reputationSchema,
  shiftsSchema,
  whole,
} from './ids.ts';
import { LIMITS } from './limits.ts';
import { textSchema } from './wording.ts';

/** What a choice leads to (W9.2). It falls on the wanderer who chose. */
export const effectsSchema = z.strictObject({
  text: textSchema.optional(),
  gain: countsSchema.optional(),
  /** Takes what there is. */
  lose: countsSchema.optional(),
  /** Takes so many units of any food, or what there is, in the order of the automatic meal. */
  food: whole(1, 99).optional(),
  states: shiftsSchema.optional(),
  /** Chance +N of Disease, checked at the day's end (W2.3). */
  diseaseRisk: whole(1, 6).optional(),
  settler: idSchema.optional(),
  /** This settler of the pack leaves the wanderer for good. */
  settlerLeaves: idSchema.optional(),
  /** What it adds to the wanderer's reputation, or takes from it (W9.3). */
  reputation: reputationSchema.optional(),
  /** Shows the Places within so many steps. */
  reveal: whole(1, 5).optional(),
  /** Teaches a rare recipe. */
  recipe: idSchema.optional(),
  /** Grants a Fate for a fateful deed (W10.1). */
  grantFate: z.boolean().optional(),
  set: idsSchema.optional(),
  /** What a player is told beforehand of how this will be remembered (W9.7). */
  promise: textSchema.optional(),
  clear: idsSchema.optional(),
  /** Another scene of the same Story. With none, the Story ends. */
  next: idSchema.optional(),
});
export type Effects = z.infer<typeof effectsSchema>;

export const outcomeSchema = effectsSchema
  .extend({
    /** One creature id for each foe. */
    battle: z.array(idSchema).min(1).max(8).optional(),
    /** Follows only if that Battle is won. */
    victory: effectsSchema.optional(),
  })
  .meta({ id: 'outcome' });
export type Outcome = z.infer<typeof outcomeSchema>;

export const possibilitySchema = z.strictObject({
  text: textSchema,
  needs: conditionsSchema.optional(),
  /** Must be at hand, and is used up whatever comes of it. */
  spend: countsSchema.optional(),
  /** It costs an Action of this kind (W9.1). */
  action: z.enum(EFFORTS).optional(),
  /** Chance N, or Chance N:M as a pair. */
  chance: z.union([faceSchema, z.tuple([faceSchema, faceSchema])]).optional(),
  /** Plainly dangerous, and shown to the player as such. */
  bold: z.boolean().optional(),
  /** What is at stake in it is never shown (W9.7). */
  blind: z.boolean().optional(),
  /** The one more possibility that a Fate buys (W10.3). */
  fate: z.boolean().optional(),
  outcome: outcomeSchema,
  /** What comes of a failed Chance. */
  failure: outcomeSchema.optional(),
});
export type Possibility = z.infer<typeof possibilitySchema>;

export const sceneSchema = z.strictObject({
  text: textSchema,
  possibilities: z.array(possibilitySchema).min(1).max(10),
});
export type Scene = z.infer<typeof sceneSchema>;

export const FIRST_SCENE = 'start';

export const TRIGGERS = [
  /** On a Leg (W7.10). */
  'leg',
  /** On coming to, or staying in, a Place with the landmark that `when` names. */
  'landmark',
  /** By day, on a day not spent on a Leg. */
  'day',
  'night',
  /** Without fail, before the orders of the day that `when` names. */
  'tutorial',
  /** At dawn, one of these every `omenDays`. */
  'omen',
  /** Without fail and once, at the first dawn on which its `when` holds. */
  'milestone',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const storySchema = z.strictObject({
  title: textSchema,
  trigger: z.enum(TRIGGERS),
  when: conditionsSchema.optional(),
  /** How likely it is, against the other Stories that fit. */
  weight: whole(1, 1000).default(10),
  /** Otherwise a wanderer meets it once. */
  repeats: z.boolean().optional(),
  /** One that repeats may come again after so many days, even twice in a row, whatever the pack's pacing. */
  repeatDays: whole(1, 100).optional(),
  /** It is held back in the quiet days after a disaster. */
  grim: z.boolean().optional(),
  /** The hardship that is on its way once this Story has begun (W9.5). */
  announces: idSchema.optional(),
  /** As it begins, the nearest Place with this landmark is marked on the map (W9.6). */
  rumour: idSchema.optional(),
  scenes: boundedRecord(idSchema, sceneSchema, { entries: LIMITS.scenes, values: LIMITS.storyValues }),
});
export type Story = z.infer<typeof storySchema>;
export type Tidings = Pick<Story, 'announces' | 'rumour'>;

/** In a pack or a play file, whose own size bounds it. */
export const longStorySchema = storySchema.extend({
  scenes: boundedRecord(idSchema, sceneSchema, { entries: LIMITS.packScenes }),
});

/** A long aim is reached when all its steps hold at once. The structures of one's home count wherever one is. */
export const aimSchema = z.strictObject({
  title: textSchema,
  text: textSchema,
  /** The flag by which a Story records that a wanderer has set their heart on it (W9.6). */
  flag: idSchema.optional(),
  /** Rumours of these stay in sight while it is the wanderer's aim. */
  landmarks: idsSchema.optional(),
  steps: z
    .array(
      z.strictObject({
        text: textSchema,
        when: conditionsSchema,
        /** Things that a Story will ask for before `when` holds. They are advice, and no condition. */
        wants: countsSchema.optional(),
      }),
    )
    .min(1)
    .max(10),
  ending: textSchema,
});

/** A fateful deed that no Story covers. It earns one Fate, once (W10.1). */
export const deedSchema = z.strictObject({ text: textSchema, when: conditionsSchema });

/** A paragraph that follows an aim's ending, if it holds for the wanderer who reached the aim. */
export const epilogueSchema = z.strictObject({ text: textSchema, when: conditionsSchema });

/** Anyone can choose it, whatever they carry and whatever their States. */
export function isFree(possibility: Possibility): boolean {
  return !(possibility.fate || possibility.needs || possibility.spend || possibility.action);
}

function isSafe({ bold, chance, outcome }: Possibility): boolean {
  return !(bold || chance || outcome.battle);
}

/**
 * W3.9: the index of what a silent wanderer does. It is the last free possibility that is safe or, with none, that is
 * at least not marked as dangerous, if any is. -1 when none is free.
 */
export function standingAnswer({ possibilities }: Scene): number {
  const free = possibilities.filter(isFree);
  const chosen = free.findLast(isSafe) ?? free.findLast(({ bold }) => !bold) ?? free.at(-1);
  return chosen ? possibilities.lastIndexOf(chosen) : -1;
}
