import { z } from 'zod';
import type { ActionId } from '../ruleset/index.ts';
import { idSchema } from '../ruleset/index.ts';
import { count, id, LIMITS, prose } from '../ruleset/schema/limits.ts';
import { DIRECTIONS, type Direction, pointSchema } from './grid.ts';

/** W3.1 */
export const SLOTS = ['morning', 'day', 'night'] as const;

export type Slot = (typeof SLOTS)[number];

const direction = z.enum(DIRECTIONS);

/** W10.3, use 2: the description of a Fate that is spent only if a State does bar the Action. */
const fate = prose.optional();

/** W3.10: the id of an Action in one's own words. No pack may give it to another. */
export const OWN = 'own';

/**
 * An Action as it is written: a bare id, or an id with what it takes. `gather` and `extract` may name the item
 * sought, `treat` and `fight` a wanderer, `craft` a recipe, `build` a structure.
 */
export const writtenActionSchema = z.union([
  idSchema,
  z.strictObject({ kindle: count.min(1), fate }),
  z.strictObject({ travel: direction, fate }),
  z.strictObject({ sortie: direction, fate }),
  z.strictObject({ craft: id, fate }),
  z.strictObject({ build: id, fate }),
  z.strictObject({ gather: id, fate }),
  z.strictObject({ extract: id, fate }),
  z.strictObject({ treat: id, fate }),
  z.strictObject({ fight: id, fate }),
  z.strictObject({ action: idSchema, fate }),
  z.strictObject({ own: prose, fate }),
]);

export type WrittenAction = z.infer<typeof writtenActionSchema>;

/** The order sheet. Its shape is checked here, and its sense (W3.7) by `checkSheet`. */
export const orderSheetSchema = z.strictObject({
  actions: z.array(writtenActionSchema).max(LIMITS.list).optional(),
  leg: direction.optional(),
  double: z.boolean().optional(),
  /** Buys a double Leg that a State bars. */
  fate,
  fire: z.strictObject({ morning: count.optional(), day: count.optional(), night: count.optional() }).optional(),
  drink: count.optional(),
  eat: z.array(id).max(LIMITS.list).optional(),
  medicine: count.optional(),
  /** W6.5. An entry that names no settler goes to the next free one. */
  settlers: z
    .array(z.strictObject({ settler: id.optional(), action: writtenActionSchema }))
    .max(LIMITS.list)
    .optional(),
});

export type OrderSheet = z.infer<typeof orderSheetSchema>;

/** An Action in the one shape that the rules read. */
export interface Action {
  readonly id: ActionId;
  readonly wood?: number;
  readonly direction?: Direction;
  /** A recipe, a structure, an item or a wanderer. */
  readonly target?: string;
  /** The words of an Action in one's own words. Only its wanderer and the Guide may read them. */
  readonly own?: string;
  readonly fate?: string;
}

export function readAction(written: WrittenAction): Action {
  if (typeof written === 'string') return { id: written };
  const fate = written.fate === undefined ? {} : { fate: written.fate };
  if ('action' in written) return { id: written.action, ...fate };
  if ('own' in written) return { id: OWN, own: written.own, ...fate };
  if ('kindle' in written) return { id: 'kindle', wood: written.kindle, ...fate };
  if ('travel' in written) return { id: 'travel', direction: written.travel, ...fate };
  if ('sortie' in written) return { id: 'sortie', direction: written.sortie, ...fate };
  const [id, target] = Object.entries(written).find(([key]) => key !== 'fate') as [ActionId, string];
  return { id, target, ...fate };
}

export function writeAction({ id, wood, direction, target, own, fate }: Action): WrittenAction {
  const takes = wood ?? direction ?? target ?? own;
  if (takes === undefined) return fate === undefined ? id : { action: id, fate };
  return { [id]: takes, ...(fate !== undefined && { fate }) } as WrittenAction;
}

/** W3.7: what a missing or impossible Action becomes. */
export function idleAction(slot: Slot): 'rest' | 'sleep' {
  return slot === 'night' ? 'sleep' : 'rest';
}

export function actionIn(sheet: OrderSheet, slot: Slot): Action {
  return readAction(sheet.actions?.[SLOTS.indexOf(slot)] ?? idleAction(slot));
}

/** W8.2 */
export const MOVES = ['strike', 'throw', 'defend', 'flee'] as const;

export type MoveId = (typeof MOVES)[number];

/** W8.8 */
export const TRICKS = ['torch', 'bait', 'dash'] as const;

export type Trick = (typeof TRICKS)[number];

export const MOVES_AND_TRICKS = [...MOVES, ...TRICKS] as const;

/** W8.6 */
export const tacticsSchema = z.strictObject({
  /** `throw` throws while there is something to throw, and then strikes. */
  move: z.enum(MOVES).default('strike'),
  fleeAt: z.int().min(1).max(4).nullable().default(3),
  /** Fight by these tactics without being asked each round. */
  auto: z.boolean().default(false),
  /** Join a companion's Battle when awake, giving up that slot's Action (W8.1). */
  join: z.boolean().default(true),
  /** `grave` offers Fate only for a roll or a Wound that could kill. */
  offers: z.enum(['all', 'grave']).default('all'),
  /** Swing a torch at those who fear it, and drop food in place of a flight (W8.8). */
  tricks: z.boolean().optional(),
});

export type Tactics = z.infer<typeof tacticsSchema>;

/** W10.2: each standing use of Fate is its description. */
export const standingFateSchema = z.strictObject({
  /** Ignore a Death Die of 1. */
  live: prose.optional(),
  /** Lighten a Wound that would call for the Death Die. */
  lighten: prose.optional(),
  /** Escape, where the tactics would flee. */
  escape: prose.optional(),
  rebirth: prose.optional(),
});

export type StandingFate = z.infer<typeof standingFateSchema>;

/** W7.1: Legs by way of each Point of `via`, until arrival or an event. */
export const destinationSchema = z.strictObject({
  to: pointSchema,
  via: z.array(pointSchema).max(LIMITS.route).optional(),
  double: z.boolean().optional(),
  /** Wood for each night's fire, while the pack has any. Without it, the standing sheet says. */
  fire: count.optional(),
});

export type Destination = z.infer<typeof destinationSchema>;

/** W3.8: what a silent wanderer does. */
export interface StandingOrders {
  readonly sheet: OrderSheet;
  readonly tactics: Tactics;
  readonly fate: StandingFate;
}

export const FIRST_STANDING: StandingOrders = { sheet: {}, tactics: tacticsSchema.parse({}), fate: {} };
