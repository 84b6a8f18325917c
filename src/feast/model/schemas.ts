import { z } from 'zod';
import { GENDERS } from '../../game/people.ts';
import { MAX_HOPE, MAX_LEVEL, MAX_MOVES, MAX_TRACK, MAX_TRAIT, TRAITS } from './character.ts';
import { FLAVORS, MAX_STRENGTH } from './flavors.ts';
import { LIMITS } from './limits.ts';
import { MAX_CARRY, MAX_LONG_REST_BONUS, MAX_TIER } from './numbers.ts';
import { HIGHEST_FACE } from './pool.ts';
import { MEAL_TRACKS, type PropertyKind, type PropertyRule } from './property.ts';
import { CARRY_BASES } from './table-numbers.ts';

export const count = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);
export const idSchema = z.string().min(1).max(64);
export const optionalNameSchema = z.string().trim().max(LIMITS.name);
export const nameSchema = optionalNameSchema.min(1);
export const textSchema = z.string().max(LIMITS.text);
const tagsSchema = z.array(nameSchema).max(20);

export const flavorsSchema = z.partialRecord(z.enum(FLAVORS), count(1, MAX_STRENGTH));

export const propertyTextSchema = z.string().trim().max(LIMITS.propertyText);

/** F8: the kinds of property, each with the fields that word it. */
export function propertySchemaWith<Wording extends z.ZodRawShape>(
  wording: Wording,
  object: (shape: z.ZodRawShape) => z.ZodObject = z.strictObject,
): z.ZodType<PropertyRule & z.infer<z.ZodObject<Wording>>> {
  const kind = (name: PropertyKind, numbers: z.ZodRawShape = {}): z.ZodObject =>
    object({ kind: z.literal(name), ...numbers, ...wording });
  return z.discriminatedUnion('kind', [
    kind('last-die'),
    kind('too-strong', { from: count(1, HIGHEST_FACE), track: z.enum(MEAL_TRACKS) }),
    kind('all-or-nothing', { hope: count(0, MAX_HOPE) }),
    kind('lasting'),
    kind('tokens', { amount: count(1, LIMITS.tokens) }),
    kind('rating', { amount: count(1, LIMITS.ratingBonus) }),
    kind('text'),
  ]) as z.ZodType as z.ZodType<PropertyRule & z.infer<z.ZodObject<Wording>>>;
}

export const PROPERTY_WORDING = { name: optionalNameSchema.optional(), text: propertyTextSchema.optional() };

/** Like every part of a command, it passes over fields that it does not know. */
export const propertySchema = propertySchemaWith(PROPERTY_WORDING, z.object);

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
    carry: count(0, MAX_CARRY).nullable(),
    away: z.boolean(),
  })
  .partial();

/** A new character: a name, and whatever differs from a blank sheet. */
export const newSheetSchema = sheetChangesSchema.extend({ name: nameSchema });

/** One number for every tier, or a list of four. */
function tiered(max: number): z.ZodType<number | readonly number[], number | readonly number[]> {
  return z.union([count(0, max), z.array(count(0, max)).length(MAX_TIER).readonly()]);
}

/** F9.1 */
export const numbersSchema = z
  .object({
    longRestBonus: tiered(MAX_LONG_REST_BONUS),
    recipeTokens: tiered(LIMITS.tokens),
    carry: z.object({ base: z.enum(CARRY_BASES), amount: count(-MAX_TRAIT, MAX_CARRY) }),
    harvestBands: z.array(count(1, LIMITS.creatureHitPoints)).length(3).readonly(),
  })
  .partial();

export type NewSheet = z.infer<typeof newSheetSchema>;
export type NewRecipe = z.infer<typeof recipeSchema>;
