import { z } from 'zod';
import { FLAVORS } from '../../feast/model/flavors.ts';
import { LIMITS } from '../../feast/model/limits.ts';
import { MAX_FEAR, MAX_SHORT_RESTS, MAX_TIER } from '../../feast/model/numbers.ts';
import { HIGHEST_FACE } from '../../feast/model/pool.ts';
import {
  count,
  ingredientSchema,
  nameSchema as name,
  newSheetSchema,
  numbersSchema,
  PROPERTY_WORDING,
  propertySchemaWith,
  textSchema,
  trackSchema,
} from '../../feast/model/schemas.ts';
import { MOVE_KINDS, REST_LENGTHS } from '../../feast/model/state.ts';

export const MAX_PLAY_RESTS = 1000;
const MAX_LIST = 200;

const list = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> =>
  z.array(item).max(MAX_LIST).optional();

const ingredient = ingredientSchema
  .extend({ name, properties: z.array(propertySchemaWith(PROPERTY_WORDING)).max(LIMITS.properties).optional() })
  .strict();
const track = trackSchema.strict().optional();
const sheet = newSheetSchema.extend({ hp: track, stress: track, armor: track }).strict();
const face = count(1, 20);
const faces = z.union([face, z.array(face).max(10_000)]).optional();
const points = count(0, LIMITS.rating).optional();

/** Keyed by people's names, which a record schema would mangle, so each value is checked on its own. */
const byName = z
  .custom<Readonly<Record<string, unknown>>>(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
    {
      params: { en: 'characters are listed here by name.', ru: 'здесь персонажей перечисляют по именам.' },
    },
  )
  .optional();

export const movesSchema = z
  .array(
    z.union([
      z.enum(MOVE_KINDS),
      z.strictObject({ move: z.enum(MOVE_KINDS), for: name.optional(), long: z.boolean().optional() }),
    ]),
  )
  .max(MAX_LIST);

export const sharesSchema = z.strictObject({ hp: points, stress: points, hope: points });

const potSchema = z
  .strictObject({
    ingredients: list(name),
    rolls: z.string().optional(),
    rating: points,
    highestSet: count(0, HIGHEST_FACE).optional(),
    bought: z.boolean().optional(),
    name: name.optional(),
    method: textSchema.optional(),
    eat: byName,
  })
  .refine(({ rolls, rating }) => rolls === undefined || rating === undefined, {
    path: ['rating'],
    params: { en: 'a pot has `rolls` or a `rating`, not both.', ru: 'у котла указывают либо `rolls`, либо `rating`.' },
  })
  .refine(({ bought, rating, ingredients, method }) => !bought || (rating !== undefined && !ingredients && !method), {
    path: ['bought'],
    params: {
      en: 'a bought meal has a `rating`, and no `ingredients` or `method`.',
      ru: 'у купленной еды есть `rating`, но нет `ingredients` и `method`.',
    },
  });

const restSchema = z.strictObject({
  cooking: z.boolean().optional(),
  numbers: numbersSchema.strict().optional(),
  sheets: list(sheet),
  harvest: list(
    z.strictObject({
      creature: name,
      hp: count(1, LIMITS.creatureHitPoints),
      ingredients: z.array(ingredient).min(1).max(MAX_LIST),
    }),
  ),
  pass: list(z.strictObject({ ingredient: name, to: name.optional(), swap: name.optional() })),
  'move-on': z.boolean().optional(),
  length: z.enum(REST_LENGTHS),
  waive: z.boolean().optional(),
  forage: list(
    z.union([name, z.strictObject({ who: name, flavor: z.enum(FLAVORS).optional(), name: name.optional() })]),
  ),
  moves: byName,
  pots: list(potSchema),
  interrupted: z.boolean().optional(),
});

export const feastFileSchema = z.strictObject({
  game: z.literal('feast'),
  format: z.literal(1).optional(),
  options: z
    .strictObject({
      cooking: z.boolean().optional(),
      tier: count(1, MAX_TIER).optional(),
      fear: count(0, MAX_FEAR).optional(),
      shortRests: count(0, MAX_SHORT_RESTS).optional(),
      ownSheets: z.boolean().optional(),
      ...numbersSchema.shape,
    })
    .optional(),
  characters: z
    .array(sheet.extend({ bag: list(ingredient) }))
    .min(1)
    .max(LIMITS.characters),
  spoils: list(ingredient),
  cookbook: list(z.strictObject({ profile: z.string(), name: name.optional(), method: textSchema.optional() })),
  dice: z
    .strictObject({ recover: faces, forage: faces, cook: faces, fear: faces, default: face.optional() })
    .optional(),
  seed: z.union([z.string().max(200), z.number()]).optional(),
  rests: z.array(restSchema).max(MAX_PLAY_RESTS),
});

export type FeastFile = z.infer<typeof feastFileSchema>;
export type WrittenRest = z.infer<typeof restSchema>;
export type WrittenPot = z.infer<typeof potSchema>;
