import { z } from 'zod';
import {
  type Counts,
  countsSchema,
  idSchema,
  idsSchema,
  STATES,
  type StateName,
  TERRAINS,
  type TerrainId,
  whole,
} from './ids.ts';
import { hasProperty, ITEM_PROPERTIES, type Item } from './item.ts';

const stages = z.partialRecord(z.enum(STATES), whole(0, 4));

export const conditionsSchema = z
  .strictObject({
    /** At hand, and not used up. */
    items: countsSchema.optional(),
    /** Any item with this property is at hand. */
    property: z.enum(ITEM_PROPERTIES).optional(),
    atLeast: stages.optional(),
    atMost: stages.optional(),
    flags: idsSchema.optional(),
    notFlags: idsSchema.optional(),
    /** Days since each of `flags` was set. */
    daysSince: whole(1, 999).optional(),
    terrain: z.array(z.enum(TERRAINS)).min(1).max(TERRAINS.length).optional(),
    landmark: idSchema.optional(),
    structures: idsSchema.optional(),
    shelter: z.boolean().optional(),
    fire: z.boolean().optional(),
    settlers: whole(1, 99).optional(),
    fromDay: whole(1, 9999).optional(),
    toDay: whole(1, 9999).optional(),
    distance: whole(1, 9999).optional(),
  })
  .meta({ id: 'conditions' });
/** All that is given must hold. */
export type Conditions = z.infer<typeof conditionsSchema>;

/** One wanderer's lot at one moment, as far as conditions can ask about it. */
export interface Situation {
  readonly day: number;
  /** What is at hand: the pack, and at a Shelter its store. */
  readonly items: Counts;
  readonly states: Readonly<Record<StateName, number>>;
  /** The day on which each flag was set. */
  readonly flags: Readonly<Record<string, number>>;
  readonly terrain: TerrainId;
  readonly landmark?: string | undefined;
  /** The finished structures of this Place. */
  readonly structures: readonly string[];
  /** This Place has a Shelter. */
  readonly shelter: boolean;
  /** This Place has a fire that is not out. */
  readonly fire: boolean;
  readonly settlers: number;
  /** Legs from where the wanderer began. */
  readonly distance: number;
}

type Items = Readonly<Record<string, Item>>;
type Test = (wanted: Conditions, now: Situation, items: Items) => boolean;

const TESTS: Readonly<Record<keyof Conditions, Test>> = {
  items: ({ items = {} }, now) => Object.entries(items).every(([id, count]) => (now.items[id] ?? 0) >= count),
  property: ({ property }, now, items) =>
    Object.entries(now.items).some(
      ([id, count]) => count > 0 && property && items[id] && hasProperty(items[id], property),
    ),
  atLeast: ({ atLeast }, now) => STATES.every((state) => now.states[state] >= (atLeast?.[state] ?? 0)),
  atMost: ({ atMost }, now) => STATES.every((state) => now.states[state] <= (atMost?.[state] ?? 4)),
  flags: ({ flags = [] }, now) => flags.every((flag) => now.flags[flag] !== undefined),
  notFlags: ({ notFlags = [] }, now) => notFlags.every((flag) => now.flags[flag] === undefined),
  daysSince: ({ flags = [], daysSince = 0 }, now) =>
    flags.every((flag) => now.day - (now.flags[flag] ?? now.day) >= daysSince),
  terrain: ({ terrain = [] }, now) => terrain.includes(now.terrain),
  landmark: ({ landmark }, now) => landmark === now.landmark,
  structures: ({ structures = [] }, now) => structures.every((id) => now.structures.includes(id)),
  shelter: ({ shelter }, now) => shelter === now.shelter,
  fire: ({ fire }, now) => fire === now.fire,
  settlers: ({ settlers = 0 }, now) => now.settlers >= settlers,
  fromDay: ({ fromDay = 0 }, now) => now.day >= fromDay,
  toDay: ({ toDay = Number.POSITIVE_INFINITY }, now) => now.day <= toDay,
  distance: ({ distance = 0 }, now) => now.distance >= distance,
};

/** The first condition that does not hold, to tell a player what they lack. */
export function unmet(wanted: Conditions | undefined, now: Situation, items: Items): keyof Conditions | undefined {
  if (!wanted) return undefined;
  const keys = Object.keys(wanted) as (keyof Conditions)[];
  return keys.find((key) => wanted[key] !== undefined && !TESTS[key](wanted, now, items));
}

export function meets(wanted: Conditions | undefined, now: Situation, items: Items): boolean {
  return unmet(wanted, now, items) === undefined;
}
