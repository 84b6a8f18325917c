import { z } from 'zod';
import { GENDERS } from '../game/people.ts';
import { MAX_HOPE, MAX_LEVEL, MAX_MOVES, MAX_TRACK, MAX_TRAIT, TRAITS } from './character.ts';
import { FLAVORS, MAX_STRENGTH } from './flavors.ts';
import { LIMITS } from './limits.ts';
import { MAX_TIER } from './numbers.ts';
import { HIGHEST_FACE } from './pool.ts';
import { MEAL_TRACKS } from './property.ts';

export const count = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);
export const idSchema = z.string().min(1).max(64);
export const optionalNameSchema = z.string().trim().max(LIMITS.name);
export const nameSchema = optionalNameSchema.min(1);
export const textSchema = z.string().max(LIMITS.text);
const tagsSchema = z.array(nameSchema).max(20);

export const flavorsSchema = z.partialRecord(z.enum(FLAVORS), count(1, MAX_STRENGTH));

const wording = { name: optionalNameSchema.optional(), text: z.string().trim().max(LIMITS.propertyText).optional() };

export const propertySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('last-die'), ...wording }),
  z.object({ kind: z.literal('too-strong'), from: count(1, HIGHEST_FACE), track: z.enum(MEAL_TRACKS), ...wording }),
  z.object({ kind: z.literal('all-or-nothing'), hope: count(0, MAX_HOPE), ...wording }),
  z.object({ kind: z.literal('lasting'), ...wording }),
  z.object({ kind: z.literal('tokens'), amount: count(1, LIMITS.tokens), ...wording }),
  z.object({ kind: z.literal('rating'), amount: count(1, LIMITS.ratingBonus), ...wording }),
  z.object({ kind: z.literal('text'), ...wording }),
]);

export const ingredientSchema = z.object({
  name: optionalNameSchema,
  flavors: flavorsSchema,
  note: textSchema.optional(),
  properties: z.array(propertySchema).max(LIMITS.properties).readonly().optional(),
});

export const pantryEntrySchema = ingredientSchema.extend({ name: nameSchema, tags: tagsSchema.optional() });

export const creatureSchema = z.object({
  name: nameSchema,
  hp: count(1, LIMITS.creatureHitPoints),
  tier: count(1, MAX_TIER).optional(),
  note: textSchema.optional(),
  tags: tagsSchema.optional(),
  harvest: z.array(ingredientSchema).max(4).optional(),
});

const dice = count(0, LIMITS.potDice);
/** How many d4, d6, d8, d10, d12 and d20. */
export const profileSchema = z.tuple([dice, dice, dice, dice, dice, dice]).readonly();

export const recipeSchema = z.object({
  profile: profileSchema,
  name: optionalNameSchema.optional(),
  method: textSchema.optional(),
  cookings: z
    .array(
      z.object({
        rating: count(0, LIMITS.rating),
        tokens: count(0, LIMITS.tokens),
        cooks: z.array(nameSchema).max(LIMITS.characters),
        ingredients: z.array(ingredientSchema).max(LIMITS.potDice),
      }),
    )
    .max(LIMITS.book)
    .optional(),
});

export const trackSchema = z.object({ max: count(0, MAX_TRACK), marked: count(0, MAX_TRACK) }).partial();

export const sheetChangesSchema = z
  .object({
    name: nameSchema,
    gender: z.enum(GENDERS),
    level: count(1, MAX_LEVEL),
    traits: z.partialRecord(z.enum(TRAITS), count(-MAX_TRAIT, MAX_TRAIT)),
    hp: trackSchema,
    stress: trackSchema,
    armor: trackSchema,
    hope: count(0, MAX_HOPE),
    maxHope: count(0, MAX_HOPE),
    scars: count(0, MAX_HOPE),
    moves: count(1, MAX_MOVES),
    longMoves: count(0, MAX_MOVES),
    away: z.boolean(),
  })
  .partial();

/** A new character: a name, and whatever differs from a blank sheet. */
export const newSheetSchema = sheetChangesSchema.extend({ name: nameSchema });

export type NewSheet = z.infer<typeof newSheetSchema>;
export type NewRecipe = z.infer<typeof recipeSchema>;
