import { z } from 'zod';
import { packSchema } from '../../wastes/ruleset/index.ts';
import { isSection } from './merge.ts';

/** A part as an extension may give it: any of its fields, or null to take one away. */
function patchOf(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return patchOf(schema.unwrap());
  if (schema instanceof z.ZodPreprocess) return patchOf(schema.out);
  if (schema instanceof z.ZodRecord) return z.partialRecord(schema.keyType, patchOf(schema.valueType));
  if (!(schema instanceof z.ZodObject)) return z.nullable(schema);
  const fields = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => [key, field.nullish()]);
  return z.strictObject(Object.fromEntries(fields)).nullable();
}

/** The JSON Schema of one file of a pack. No field is required, since it may be in another file or in the pack extended. */
export function packFileJsonSchema(): Record<string, unknown> {
  const fields = Object.entries(packSchema.shape).map(([key, field]) => [
    key,
    (isSection(key) ? patchOf(field) : field).optional(),
  ]);
  const file = z
    .strictObject({
      $schema: z.string().optional(),
      extends: z.literal('standard').optional(),
      gaps: z.literal('allowed').optional(),
      ...Object.fromEntries(fields),
    })
    .meta({ title: 'A file of a Prival pack for the Wastes' });
  return z.toJSONSchema(file, { io: 'input' });
}
