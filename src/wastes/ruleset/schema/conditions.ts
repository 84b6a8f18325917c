import { z } from 'zod';
import {
  type Counts,
  countsSchema,
  idSchema,
  idsSchema,
  reputationSchema,
  type StateId,
  stagesSchema,
  type TerrainId,
  terrainIdsSchema,
  whole,
} from './ids.ts';
import { hasProperty, ITEM_PROPERTIES, type Item } from './item.ts';

export const conditionsSchema = z
  .strictObject({
    /** At hand, and not used up. */
    items: countsSchema.optional(),
    /** None of these is at hand. */
    notItems: idsSchema.optional(),
    /** So many units of any food that the automatic meal would eat are at hand. */
    food: whole(1, 999).optional(),
    /** Any item with this property is at hand. */
    property: z.enum(ITEM_PROPERTIES).optional(),
    atLeast: stagesSchema.optional(),
    atMost: stagesSchema.optional(),
    flags: idsSchema.optional(),
    notFlags: idsSchema.optional(),
    /** Days since each of `flags` was set. */
    daysSince: whole(1, 999).optional(),
    terrain: terrainIdsSchema.min(1).optional(),
    landmark: idSchema.optional(),
    structures: idsSchema.optional(),
    notStructures: idsSchema.optional(),
    /** This Place has safe water (W3.6). */
    water: z.boolean().optional(),
    shelter: z.boolean().optional(),
    fire: z.boolean().optional(),
    settlers: whole(1, 99).optional(),
    /** This settler of the pack is among the wanderer's own. */
    settler: idSchema.optional(),
    minReputation: reputationSchema.optional(),
    maxReputation: reputationSchema.optional(),
    /** It is one of this hardship's days (W9.5). */
    hardship: idSchema.optional(),
    fromDay: whole(1, 9999).optional(),
    toDay: whole(1, 9999).optional(),
    distance: whole(1, 9999).optional(),
  })
  .meta({ id: 'conditions' });
/** All that is given must hold. */
export type Conditions = z.infer<typeof conditionsSchema>;

/** At the day's end, conditions may also ask how the day went. */
export const dayConditionsSchema = conditionsSchema
  .extend({
    /** Any one of these Actions was done. */
    did: idsSchema.optional(),
    /** At least so many Actions were Calm. */
    calm: whole(1, 3).optional(),
    slept: z.boolean().optional(),
    /** The day was spent on a Leg. */
    leg: z.boolean().optional(),
    /** The night was spent by a fire that was not out. */
    nightFire: z.boolean().optional(),
    /** Some slot was spent by a blazing fire. */
    blaze: z.boolean().optional(),
    /** The night was cold, with no fire, furs or hut against it (W4.6). */
    exposed: z.boolean().optional(),
  })
  .meta({ id: 'dayConditions' });
export type DayConditions = z.infer<typeof dayConditionsSchema>;

export interface DaySpent extends Readonly<Record<'slept' | 'leg' | 'nightFire' | 'blaze' | 'exposed', boolean>> {
  readonly did: readonly string[];
  readonly calm: number;
}

/** One wanderer's lot at one moment, as far as conditions can ask about it. */
export interface Situation {
  readonly day: number;
  /** What is at hand: the pack, and at a Shelter its store. */
  readonly items: Counts;
  readonly states: Readonly<Record<StateId, number>>;
  /** The last stage of each State. A Story written for more stages than a State has asks for its last. */
  readonly tops?: Readonly<Record<StateId, number>>;
  /** The day on which each flag was set. */
  readonly flags: Readonly<Record<string, number>>;
  readonly terrain: TerrainId;
  readonly landmark?: string | undefined;
  /** The finished structures of this Place. */
  readonly structures: readonly string[];
  readonly water?: boolean;
  /** This Place has a Shelter. */
  readonly shelter: boolean;
  /** This Place has a fire that is not out. */
  readonly fire: boolean;
  readonly settlers: number;
  /** The pack's ids of those among them who have a skill or a wish. */
  readonly household?: readonly string[];
  readonly reputation?: number;
  /** The hardships that are upon them today. */
  readonly hardships?: readonly string[];
  /** Legs from where the wanderer began. */
  readonly distance: number;
  /** Only at the day's end. */
  readonly spent?: DaySpent;
}

type Items = Readonly<Record<string, Item>>;
type Test = (wanted: DayConditions, now: Situation, items: Items) => boolean;

const TESTS: Readonly<Record<keyof DayConditions, Test>> = {
  items: ({ items = {} }, now) => Object.entries(items).every(([id, count]) => (now.items[id] ?? 0) >= count),
  notItems: ({ notItems = [] }, now) => !notItems.some((id) => now.items[id]),
  food: ({ food = 0 }, now, items) =>
    Object.entries(now.items).reduce((sum, [id, count]) => sum + (items[id]?.food?.order ? count : 0), 0) >= food,
  property: ({ property }, now, items) =>
    Object.entries(now.items).some(
      ([id, count]) => count > 0 && property && items[id] && hasProperty(items[id], property),
    ),
  atLeast: ({ atLeast = {} }, { states, tops }) =>
    Object.entries(atLeast).every(([id, least]) => (states[id] ?? 0) >= Math.min(least, tops?.[id] ?? least)),
  atMost: ({ atMost = {} }, { states }) => Object.entries(atMost).every(([id, most]) => (states[id] ?? 0) <= most),
  flags: ({ flags = [] }, now) => flags.every((flag) => now.flags[flag] !== undefined),
  notFlags: ({ notFlags = [] }, now) => notFlags.every((flag) => now.flags[flag] === undefined),
  daysSince: ({ flags = [], daysSince = 0 }, now) =>
    flags.every((flag) => now.day - (now.flags[flag] ?? now.day) >= daysSince),
  terrain: ({ terrain = [] }, now) => terrain.includes(now.terrain),
  landmark: ({ landmark }, now) => landmark === now.landmark,
  structures: ({ structures = [] }, now) => structures.every((id) => now.structures.includes(id)),
  notStructures: ({ notStructures = [] }, now) => !notStructures.some((id) => now.structures.includes(id)),
  water: ({ water }, now) => water === now.water,
  shelter: ({ shelter }, now) => shelter === now.shelter,
  fire: ({ fire }, now) => fire === now.fire,
  settlers: ({ settlers = 0 }, now) => now.settlers >= settlers,
  settler: ({ settler = '' }, { household = [] }) => household.includes(settler),
  minReputation: ({ minReputation = 0 }, { reputation = 0 }) => reputation >= minReputation,
  maxReputation: ({ maxReputation = 0 }, { reputation = 0 }) => reputation <= maxReputation,
  hardship: ({ hardship = '' }, { hardships = [] }) => hardships.includes(hardship),
  fromDay: ({ fromDay = 0 }, now) => now.day >= fromDay,
  toDay: ({ toDay = Number.POSITIVE_INFINITY }, now) => now.day <= toDay,
  distance: ({ distance = 0 }, now) => now.distance >= distance,
  did: ({ did = [] }, { spent }) => did.some((action) => spent?.did.includes(action)),
  calm: ({ calm = 0 }, { spent }) => (spent?.calm ?? 0) >= calm,
  slept: ({ slept }, { spent }) => slept === spent?.slept,
  leg: ({ leg }, { spent }) => leg === spent?.leg,
  nightFire: ({ nightFire }, { spent }) => nightFire === spent?.nightFire,
  blaze: ({ blaze }, { spent }) => blaze === spent?.blaze,
  exposed: ({ exposed }, { spent }) => exposed === spent?.exposed,
};

/** The first condition that does not hold, to tell a player what they lack. */
export function unmet<Wanted extends DayConditions>(
  wanted: Wanted | undefined,
  now: Situation,
  items: Items,
): keyof Wanted | undefined {
  for (const key in wanted) {
    if (wanted[key] !== undefined && !TESTS[key as keyof DayConditions](wanted, now, items)) return key;
  }
  return undefined;
}

export function meets(wanted: DayConditions | undefined, now: Situation, items: Items): boolean {
  return unmet(wanted, now, items) === undefined;
}
