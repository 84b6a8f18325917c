import { z } from 'zod';
import { isFlavorProfile } from '../../feast/model/flavors.ts';
import {
  flavorsSchema,
  idSchema,
  nameSchema,
  type pantryEntrySchema,
  propertySchemaWith,
  propertyTextSchema,
} from '../../feast/model/schemas.ts';
import { type IngredientPack, ingredientIn, type PackIngredient } from '../../feast/table/harvest-generator.ts';
import type { Language } from '../../game/language.ts';
import type { Result } from '../../result/result.ts';
import type { FileCode } from '../file.words.ts';
import { checkDocument } from '../schema-check.ts';
import { readYaml } from '../yaml.ts';
import { ONE_TO_THREE_FLAVORS } from './flavor-text.ts';

const name = z.strictObject({ ru: nameSchema, en: nameSchema });

const ingredient = z.strictObject({
  name,
  flavors: flavorsSchema.refine(isFlavorProfile, ONE_TO_THREE_FLAVORS).meta({ minProperties: 1, maxProperties: 3 }),
  property: propertySchemaWith({
    name,
    text: z.strictObject({ ru: propertyTextSchema, en: propertyTextSchema }).optional(),
  }).optional(),
  kind: idSchema.describe('The id of the kind of creature that yields it.'),
  habitats: z.array(idSchema).min(1).describe('The ids of the habitats where it is found.'),
});

const packSchema = z
  .strictObject({
    version: z.literal(1),
    kinds: z.array(
      z.strictObject({
        id: idSchema,
        name,
        clues: z.array(nameSchema).describe('How words that suggest this kind begin.'),
        parts: z.array(name).optional().describe('What a named creature of this kind is cut into.'),
      }),
    ),
    habitats: z.array(z.strictObject({ id: idSchema, name })),
    ingredients: z.array(ingredient),
  })
  .superRefine((pack, context) => {
    for (const [index, { kind, habitats }] of pack.ingredients.entries()) {
      const check = (field: string, id: string, known: readonly { id: string }[]): void => {
        const params = { en: `“${id}” is not declared above.`, ru: `«${id}» нет в списке выше.` };
        if (!known.some((each) => each.id === id))
          context.addIssue({ code: 'custom', path: ['ingredients', index, field], params });
      };
      check('kind', kind, pack.kinds);
      for (const habitat of habitats) check('habitats', habitat, pack.habitats);
    }
  })
  .meta({ title: 'Prival ingredient pack' });

export function ingredientPackJsonSchema(): string {
  return `${JSON.stringify(z.toJSONSchema(packSchema), null, 2)}\n`;
}

export function readIngredientPack(source: string): Result<IngredientPack, FileCode> {
  const document = readYaml(source);
  return document.ok ? checkDocument(document.value, packSchema) : document;
}

/** A pack's ingredient in one language, tagged with its kind and habitats. */
export function pantryEntryOf(
  pack: IngredientPack,
  ingredient: PackIngredient,
  language: Language,
): z.infer<typeof pantryEntrySchema> {
  const groups = [
    ...pack.kinds.filter(({ id }) => id === ingredient.kind),
    ...pack.habitats.filter(({ id }) => ingredient.habitats.includes(id)),
  ];
  return { ...ingredientIn(ingredient, language), tags: groups.map((group) => group.name[language]) };
}
