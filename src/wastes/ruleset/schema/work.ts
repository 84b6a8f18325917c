import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { countsSchema, faceSchema, idSchema, WORKS, whole } from './ids.ts';
import { nounSchema, textSchema } from './wording.ts';

export const workTableSchema = z.strictObject({
  /** Every row whose `from` the roll reaches is found. */
  finds: z.array(z.strictObject({ from: whole(-9, 20), items: countsSchema })).max(20),
  /** The Chance, on a die of its own, that the work starts a Battle. */
  battle: faceSchema.optional(),
});
export type WorkTable = z.infer<typeof workTableSchema>;

export const workTablesSchema = z.partialRecord(z.enum(WORKS), workTableSchema).meta({ id: 'work' });

/** What a roll yields, once tools, States and wear have been counted into it (W6.1). */
export function findsOf(table: WorkTable | undefined, total: number): Record<string, number> {
  const found: Record<string, number> = {};
  for (const { from, items } of table?.finds ?? []) {
    if (total < from) continue;
    for (const [id, count] of Object.entries(items)) found[id] = (found[id] ?? 0) + count;
  }
  return found;
}

export const recipeSchema = z.strictObject({
  makes: idSchema,
  count: whole(1, 99).default(1),
  from: countsSchema,
  needs: conditionsSchema.optional(),
  /** Unknown until it is invented for a Fate (W10.3) or learnt in a Story. */
  rare: z.boolean().optional(),
});
export type Recipe = z.infer<typeof recipeSchema>;

export const structureSchema = z.strictObject({
  name: nounSchema,
  text: textSchema.optional(),
  steps: whole(1, 99),
  /** The materials of each step. */
  cost: countsSchema,
  needs: conditionsSchema.optional(),
  /** Keeps off a cold night (W4.6). */
  warm: z.boolean().optional(),
  /** Does what `guard` does, in every slot (W6.4). */
  guards: z.boolean().optional(),
  /** No one who sleeps at its Place is surprised (W8.8). */
  walls: z.boolean().optional(),
  /** Gives the Place safe water (W3.6). */
  water: z.boolean().optional(),
  /** Put into the store each dawn. */
  yields: countsSchema.optional(),
  /** Each dawn, up to `count` of one item in the store become another. */
  converts: z.strictObject({ from: idSchema, to: idSchema, count: whole(1, 99) }).optional(),
});
export type Structure = z.infer<typeof structureSchema>;
