import { z } from 'zod';
import { faceSchema, percentSchema, whole } from './ids.ts';

const stage = whole(1, 5);
const step = whole(0, 4);
const margin = whole(1, 30);

/** The numbers of the rules that fill the original's lost chapters. A stage of 5 is never reached. */
export const rulesSchema = z.strictObject({
  penaltyStage: stage,
  maxPenalty: whole(0, 6),
  noHeavyStage: stage,
  noSimpleStage: stage,
  restRelief: step,
  maxRestRelief: step,
  sleeplessFatigue: step,
  dailyThirst: step,
  dailyHunger: step,
  waterRelief: whole(1, 4),
  foodRelief: whole(1, 4),
  coldRise: step,
  coldRelief: step,
  diseaseRise: step,
  medicineRelief: step,
  recoveryCalmActions: whole(1, 3),
  recoveryRelief: step,
  deathStage: stage,
  usesPerWear: whole(1, 99),
  maxWear: whole(0, 9),
  treatChance: faceSchema,
  treatRelief: step,
  surprisedRounds: whole(0, 3),
  settlerWater: step,
  settlerFood: step,
  settlerDisobeysAfter: whole(1, 30),
  settlerLeavesAfter: whole(1, 30),
  hardCampFatigue: step,
  gangBonus: step,
  degree2Margin: margin,
  degree3Margin: margin,
  degree4Margin: margin,
  ordinaryFoeMaxDegree: whole(1, 4),
  defendBonus: whole(0, 6),
  fleeChance: faceSchema,
  failedFleeDegree: step,
  venomRisk: whole(0, 6),
  traitBonus: step,
});
export type RuleNumbers = z.infer<typeof rulesSchema>;

export const RULE_OF_NUMBER: Readonly<Record<keyof RuleNumbers, string>> = {
  penaltyStage: 'W4.2',
  maxPenalty: 'W4.2',
  noHeavyStage: 'W4.2',
  noSimpleStage: 'W4.2',
  restRelief: 'W4.4',
  maxRestRelief: 'W4.4',
  sleeplessFatigue: 'W4.4',
  dailyThirst: 'W4.5',
  dailyHunger: 'W4.5',
  waterRelief: 'W4.5',
  foodRelief: 'W4.5',
  coldRise: 'W4.6',
  coldRelief: 'W4.6',
  diseaseRise: 'W4.7',
  medicineRelief: 'W4.7',
  recoveryCalmActions: 'W4.7',
  recoveryRelief: 'W4.7',
  deathStage: 'W4.8',
  usesPerWear: 'W6.1',
  maxWear: 'W6.1',
  treatChance: 'W6.3',
  treatRelief: 'W6.3',
  surprisedRounds: 'W6.4',
  settlerWater: 'W6.5',
  settlerFood: 'W6.5',
  settlerDisobeysAfter: 'W6.5',
  settlerLeavesAfter: 'W6.5',
  hardCampFatigue: 'W7.3',
  gangBonus: 'W8.2',
  degree2Margin: 'W8.3',
  degree3Margin: 'W8.3',
  degree4Margin: 'W8.3',
  ordinaryFoeMaxDegree: 'W8.3',
  defendBonus: 'W8.5',
  fleeChance: 'W8.5',
  failedFleeDegree: 'W8.5',
  venomRisk: 'W8.2',
  traitBonus: 'W8.2',
};

export const worldSchema = z.strictObject({
  /** Places across a region of one terrain. */
  regionSize: whole(2, 50),
  /** Places from the start to the far end of the long road. */
  roadLength: whole(8, 400),
  landmarkPercent: percentSchema,
  /** Landmarks near each other, or along the long road, are not namesakes. Without it, a world keeps the names that it has always had. */
  freshNames: z.boolean().optional(),
  coldNightPercent: percentSchema,
});

/** How often the automatic Guide steps in. */
export const pacingSchema = z.strictObject({
  legStoryPercent: percentSchema,
  /** A quarter of it on the Dusty Road. */
  legBattlePercent: percentSchema,
  dayStoryPercent: percentSchema,
  nightStoryPercent: percentSchema,
  /** By day, on a day not spent on a Leg. A structure that guards halves it. */
  dayBattlePercent: percentSchema.default(0),
  /** On a night at a Shelter. Keeping watch foils it (W6.4). */
  theftPercent: percentSchema.default(0),
  /** On a night with no fire. */
  nightBattlePercent: percentSchema,
  /** Days with nothing grim after a Wound or a Death Die. */
  quietDays: whole(0, 30),
  /** Days before a Story that repeats may come again. */
  repeatDays: whole(1, 999),
  /** Every so many days, creatures of the next `threat` appear. */
  threatDays: whole(1, 999),
  /** Days from one hardship's omen to the next at a Shelter. With none, nothing is announced unbidden. */
  omenDays: whole(1, 999).optional(),
  /** A wanderer who plays alone holds up nobody, and meets Stories as if so many more dull days had passed. */
  loneHaste: whole(0, 9).optional(),
  /** The Guide looks at up to so many fitting Stories for one that would be a hard choice now. */
  storyDraws: whole(1, 9).optional(),
  /** The share of dawns that bring opportunities (W9.8). */
  opportunityPercent: percentSchema.optional(),
});
