import { z } from 'zod';
import { countsSchema, terrainIdsSchema, whole } from './ids.ts';
import { nounSchema, textSchema } from './wording.ts';

export const TRAITS = [
  /** Surprises even those who are awake, unless the Place is guarded. */
  'ambush',
  /** Each Wound it deals adds Chance +`venomRisk` of Disease. */
  'venom',
  /** Each Wound it takes is one degree lighter, but never lighter than 1. */
  'armoured',
  /** Fleeing from it is harder by 1. */
  'swift',
  /** Runs off, leaving no loot, after a Wound that does not fell it. */
  'timid',
  /** In place of dealing a Wound, takes one unit of food or water and runs off. */
  'thief',
  /** Adds `traitBonus` once it is wounded. */
  'frenzied',
  /** Loses `traitBonus` against a fighter who has a light or is by a fire. */
  'fire-shy',
] as const;
export type Trait = (typeof TRAITS)[number];

export const creatureSchema = z.strictObject({
  name: nounSchema,
  text: textSchema.optional(),
  toughness: whole(1, 99),
  weapon: whole(-3, 9).default(0),
  deadly: z.boolean().optional(),
  traits: z.array(z.enum(TRAITS)).max(TRAITS.length).default([]),
  /** With no habitat, it is met only in Stories or by the Guide's word. */
  habitat: terrainIdsSchema.default([]),
  /** Comes only at night, and only where there is no fire (W5.5). */
  night: z.boolean().optional(),
  /** How many come together. */
  count: whole(1, 8).default(1),
  /** 1 is met from the first day; 2 and 3 come later. */
  threat: whole(1, 3).default(1),
  /** The units of food for which it lets a fighter go (W8.8). With none, it cannot be bought. */
  bait: whole(1, 9).optional(),
  /** The worst Wound that it deals. Of several such on one fighter, only the nearest wounds (W8.8). */
  maxDegree: whole(1, 3).optional(),
  /** When one is wounded, all of its kind run (W8.8). */
  breaks: z.boolean().optional(),
  loot: countsSchema.default({}),
});
export type Creature = z.infer<typeof creatureSchema>;
