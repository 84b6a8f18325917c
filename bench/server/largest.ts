import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** What a campaign of the benchmark has under each name, so that the rules go on to do the work. */
const KNOWN: Readonly<Record<string, string>> = {
  wanderer: 'w1',
  wanderers: 'w1',
  character: 'c1',
  characters: 'c1',
  member: 'm2',
};
/** Lists within lists would multiply past any request's limit. */
const INNER_ITEMS = 3;
const OUTER_ITEMS = 400;

function largest(schema: Schema, root: Schema, key: string, inList: boolean): unknown {
  const inner = (part: unknown, name: string = key, listed: boolean = inList): unknown =>
    largest(part as Schema, root, name, listed);
  if (schema.$ref) return inner(root.$defs?.[schema.$ref.split('/').at(-1) ?? '']);
  const [first] = schema.anyOf ?? schema.oneOf ?? schema.allOf ?? [];
  if (first) return inner(first);
  if (schema.const !== undefined || schema.enum) return schema.const ?? schema.enum?.[0];
  if (schema.type === 'string') return KNOWN[key] ?? (schema.pattern ? 'water' : 'я'.repeat(schema.maxLength ?? 10));
  if (schema.type === 'array') {
    const length = Math.min(schema.maxItems ?? 1, inList ? INNER_ITEMS : OUTER_ITEMS);
    return (
      schema.prefixItems?.map((part) => inner(part)) ?? Array.from({ length }, () => inner(schema.items, key, true))
    );
  }
  if (schema.type !== 'object') return schema.type === 'boolean' ? false : Math.max(1, schema.minimum ?? 1);
  const fields = Object.entries(schema.properties ?? {});
  const taken = fields.filter(([name, part]) => schema.required?.includes(name) || (part as Schema).type === 'string');
  return Object.fromEntries(taken.map(([name, part]) => [name, inner(part, name)]));
}

/** An input with the longest texts and lists that its schema allows; for a union, one of each kind. */
export function largestInputs(schema: z.ZodType): unknown[] {
  const root = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return (root.oneOf ?? [root]).map((kind) => largest(kind, root, '', false));
}
