import { z } from 'zod';
import { idSchema, shiftsSchema, WORKS, whole } from './ids.ts';
import { nounSchema, textSchema } from './wording.ts';

/** Weights are whole thirtieths of the original's unit (W7.7). */
export const WEIGHT_UNIT = 30;

export const itemSchema = z.strictObject({
  name: nounSchema,
  text: textSchema.optional(),
  weight: whole(0, 3000),
  iron: z.boolean().optional(),
  /** A `spent` light is used up by one Action (W3.4). */
  light: z.enum(['spent', 'lasting']).optional(),
  warm: z.boolean().optional(),
  fuel: z.enum(['dry', 'damp']).optional(),
  water: z.boolean().optional(),
  food: z
    .strictObject({
      /** Its turn in the automatic meal, lowest first (W3.6). With none, it is eaten only by name. */
      order: whole(1, 99).optional(),
      /** Raw unless the eater was by a fire (W5.6). */
      raw: z.boolean().optional(),
      spoilsInto: idSchema.optional(),
      spoiled: z.boolean().optional(),
    })
    .optional(),
  medicine: z.boolean().optional(),
  /** What a unit does to States when it is taken. What is neither food, water nor medicine is ordered under `eat`. */
  changes: shiftsSchema.optional(),
  bandage: z.boolean().optional(),
  weapon: whole(0, 6).optional(),
  /** The bonus when it is thrown. With none, it cannot be. */
  thrown: whole(0, 6).optional(),
  /** What a thrown hit takes off the foe's next roll (W8.5). */
  entangles: whole(1, 6).optional(),
  /** A bonus to the roll of a kind of work. Only the best tool counts. */
  tool: z.partialRecord(z.enum(WORKS), whole(1, 6)).optional(),
  /** Thirtieths taken off the load. One of each kind counts. */
  carries: whole(1, 3000).optional(),
  compass: z.boolean().optional(),
  spyglass: z.boolean().optional(),
});
export type Item = z.infer<typeof itemSchema>;

export const ITEM_PROPERTIES = [
  'iron',
  'light',
  'warm',
  'fuel',
  'water',
  'food',
  'medicine',
  'changes',
  'bandage',
  'weapon',
  'thrown',
  'tool',
  'carries',
  'compass',
  'spyglass',
] as const satisfies readonly (keyof Item)[];
export type ItemProperty = (typeof ITEM_PROPERTIES)[number];

export function hasProperty(item: Item, property: ItemProperty): boolean {
  return item[property] !== undefined && item[property] !== false;
}

/** A State's own remedy: it is ordered like food, and counts as medicine for W3.5. */
export function isRemedy(item: Item | undefined): boolean {
  return item?.changes !== undefined && !item.food;
}

/** A lasting thing that helps whoever has it. A second of its kind adds nothing. */
export function isGear({ weapon, thrown, tool, warm, carries, compass, spyglass, light }: Item): boolean {
  return Boolean(weapon || thrown || tool || warm || carries || compass || spyglass || light === 'lasting');
}
