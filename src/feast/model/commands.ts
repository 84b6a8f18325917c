import { z } from 'zod';
import type { Access } from '../../game/people.ts';
import { MAX_HOPE, MAX_MOVES, MAX_TRACK, TRACKS } from './character.ts';
import { FLAVORS } from './flavors.ts';
import { LIMITS } from './limits.ts';
import { MAX_FEAR, MAX_SHORT_RESTS, MAX_TIER } from './numbers.ts';
import { HIGHEST_FACE } from './pool.ts';
import {
  count,
  creatureSchema,
  idSchema as id,
  ingredientSchema,
  nameSchema,
  newSheetSchema,
  numbersSchema,
  optionalNameSchema,
  pantryEntrySchema,
  profileSchema,
  recipeSchema,
  sheetChangesSchema,
  textSchema,
} from './schemas.ts';
import { MOVE_KINDS, REST_LENGTHS } from './state.ts';

function command<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape }).describe(description);
}

const flag = z.boolean().optional();
const slot = count(0, MAX_MOVES - 1);
const step = count(0, Number.MAX_SAFE_INTEGER);
const points = count(0, LIMITS.rating).optional();
/** The face of the table's own die. Without it, the app rolls. */
const face = z.number().int().optional();
const marked = count(0, MAX_TRACK).optional();
const characters = z.array(id).min(1).max(LIMITS.characters);
const portions = z.array(id).max(LIMITS.portions);
const ingredients = z.array(ingredientSchema).min(1).max(LIMITS.portions);

export const setupSchema = z.object({
  cooking: flag,
  advice: flag,
  ownSheets: flag,
  characters: z.array(newSheetSchema).max(LIMITS.characters).optional(),
});

export const commandSchema = z.discriminatedUnion('type', [
  command('add-character', 'Adds a character. A player’s becomes their own.', { sheet: newSheetSchema }),
  command('correct-character', 'Changes any part of a sheet.', { character: id, changes: sheetChangesSchema }),
  command('mark', 'Marks or clears a track, or gains or spends Hope.', {
    character: id,
    track: z.enum([...TRACKS, 'hope']),
    by: count(-MAX_TRACK, MAX_TRACK),
  }),
  command('set-tracks', 'Sets what is marked, and the Hope held, for several characters in one step.', {
    characters: z
      .array(
        z.object({ character: id, hp: marked, stress: marked, armor: marked, hope: count(0, MAX_HOPE).optional() }),
      )
      .max(LIMITS.characters),
  }),
  command('remove-character', 'Removes a character. What they carry goes to the spoils.', { character: id }),
  command('claim-character', 'Takes a character whom nobody plays.', { character: id }),
  command('assign-character', 'Says who plays a character.', { character: id, member: id.nullable() }),

  command('set-cooking', 'Switches cooking on or off (F2.1).', { on: z.boolean() }),
  command('set-advice', 'Shows or hides the odds and the advice.', { on: z.boolean() }),
  command('set-own-dice', 'Says that the table rolls real dice. The app then rolls no pot.', { on: z.boolean() }),
  command('set-own-sheets', 'Says that the table keeps its own sheets (F9.2).', { on: z.boolean() }),
  command('set-numbers', 'Changes the table’s numbers. A rest under way keeps its own (F9.1).', numbersSchema.shape),
  command('correct-table', 'Sets Fear, the count of short rests, or the tier (null follows the party).', {
    fear: count(0, MAX_FEAR).optional(),
    shortRests: count(0, MAX_SHORT_RESTS).optional(),
    tier: count(1, MAX_TIER).nullable().optional(),
  }),
  command('undo', 'Takes back the last step, which it names.', { step }),

  command('harvest', 'Puts a creature’s ingredients in the spoils, and remembers them in the bestiary (F4).', {
    creature: z.object({ name: nameSchema, hp: count(1, LIMITS.creatureHitPoints) }),
    ingredients,
    hidden: flag,
  }),
  command('grant', 'Hands out ingredients. What does not fit goes to the spoils.', {
    ingredients,
    to: id.optional(),
    hidden: flag,
  }),
  command('pass-ingredient', 'Takes, gives, drops or swaps an ingredient; null is the spoils (F3.3).', {
    ingredient: id,
    from: id.nullable(),
    to: id.nullable(),
    swapFor: id.optional(),
  }),
  command('correct-ingredient', 'Changes an ingredient in play. A note or properties that are left out stay.', {
    ingredient: id,
    ...ingredientSchema.shape,
  }),
  command('discard-ingredient', 'Takes an ingredient out of play.', { ingredient: id }),
  command('move-on', 'Leaves the spoils behind. It must list them all (F3.3).', { leaving: portions }),

  command('begin-rest', 'Begins a rest. `waive` allows a fourth short one (F1.7).', {
    length: z.enum(REST_LENGTHS),
    waive: flag,
  }),
  command('choose-move', 'Chooses, changes or with null clears a move; with `resolve` makes it at once (F1.3).', {
    character: id,
    slot,
    move: z.object({ kind: z.enum(MOVE_KINDS), long: flag, target: id.optional() }).nullable(),
    resolve: flag,
    face,
  }),
  command('resolve-move', 'Makes a chosen move (F1.4, F1.5).', { character: id, slot, face }),
  command('join-pot', 'Spends each character’s next free move on Cook (F6.1).', { characters }),
  command(
    'forage',
    'Spends 1 Hope for an ingredient, once between rests. Only the game master may name its flavor (F5).',
    {
      character: id,
      flavor: z.enum(FLAVORS).optional(),
      name: optionalNameSchema.optional(),
      face,
    },
  ),
  command('interrupt-rest', 'Ends a short rest with nothing, or makes a long one short (F1.7).', {
    length: z.enum(REST_LENGTHS),
  }),
  command('end-rest', 'Ends the rest and rolls Fear. `settle` first makes chosen moves and divides points.', {
    settle: flag,
    face,
  }),

  command('fill-pot', 'Puts ingredients in the next pot, and takes others back (F6.1).', {
    add: portions.optional(),
    remove: portions.optional(),
  }),
  command('propose-pot', 'Asks for a pot of just these. It is filled once all whose ingredients move have asked too.', {
    ingredients: portions,
  }),
  command('decline-pot', 'Turns the proposed pot down, or withdraws it.', {}),
  command('light-pot', 'Puts the next pot on the fire unrolled, which uncovers its hidden ingredients.', { step }),
  command('roll-pot', 'Rolls the pot, or takes its faces from the smallest die to the largest (F6.2).', {
    step,
    faces: z.array(z.number().int()).max(LIMITS.potDice).optional(),
  }),
  command('remove-from-pot', 'After no match, removes a die or a token; `roll` then rolls again (F6.4, F7.3).', {
    step,
    choice: z.enum(['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'token']),
    roll: flag,
  }),
  command(
    'enter-rating',
    'Ends a pot with the rating that the table rolled. F8.3 and F8.4 need its highest set (F9.3).',
    {
      step,
      rating: count(0, LIMITS.rating),
      highestSet: count(0, HIGHEST_FACE).optional(),
    },
  ),
  command('serve-meal', 'Serves a meal that was bought or given. Eating it takes a Cook move (F9.3).', {
    step,
    characters,
    rating: count(0, LIMITS.rating),
    name: optionalNameSchema.optional(),
  }),
  command('correct-pot', 'Sets the tokens of a pot on the fire, or the rating of a dish of this rest.', {
    pot: count(1, LIMITS.characters * MAX_MOVES),
    tokens: count(0, LIMITS.tokens).optional(),
    rating: points,
  }),
  command('divide', 'Divides a cook’s points from one dish (F6.6).', {
    character: id,
    pot: count(1, LIMITS.characters * MAX_MOVES),
    hp: points,
    stress: points,
    hope: points,
  }),

  command('name-recipe', 'Gives a recipe its name and method. What is left out stays (F7.1).', {
    profile: profileSchema,
    name: optionalNameSchema.optional(),
    method: textSchema.optional(),
  }),
  command('forget-recipe', 'Tears a recipe out of the Cookbook.', { profile: profileSchema }),
  command('import', 'Saves all of its entries or none. An entry replaces one of the same name or profile.', {
    pantry: z.array(pantryEntrySchema).max(LIMITS.book).optional(),
    creatures: z.array(creatureSchema).max(LIMITS.book).optional(),
    recipes: z.array(recipeSchema).max(LIMITS.book).optional(),
    characters: z.array(newSheetSchema).max(LIMITS.characters).optional(),
  }),
  command('save-pantry-entry', 'Adds a pantry entry, or rewrites the one named in `replaces`.', {
    entry: pantryEntrySchema,
    replaces: nameSchema.optional(),
  }),
  command('save-creature', 'Adds a creature, or rewrites the one named in `replaces`.', {
    creature: creatureSchema,
    replaces: nameSchema.optional(),
  }),
  command('remove-entries', 'Removes entries from the pantry or the bestiary, by name.', {
    book: z.enum(['pantry', 'bestiary']),
    names: z.array(nameSchema).min(1).max(LIMITS.book),
  }),
]);

export type FeastSetup = z.infer<typeof setupSchema>;
export type FeastCommand = z.infer<typeof commandSchema>;
export type CommandOf<Type extends FeastCommand['type']> = Extract<FeastCommand, { type: Type }>;

export const ACCESS: Readonly<Record<FeastCommand['type'], Access>> = {
  'add-character': 'player',
  'correct-character': 'player',
  mark: 'player',
  'set-tracks': 'gm',
  'remove-character': 'gm',
  'claim-character': 'player',
  'assign-character': 'keeper',
  'set-cooking': 'gm',
  'set-advice': 'gm',
  'set-own-dice': 'player',
  'set-own-sheets': 'gm',
  'set-numbers': 'gm',
  'correct-table': 'gm',
  undo: 'gm',
  harvest: 'gm',
  grant: 'gm',
  'pass-ingredient': 'player',
  'correct-ingredient': 'gm',
  'discard-ingredient': 'gm',
  'move-on': 'gm',
  'begin-rest': 'gm',
  'choose-move': 'player',
  'resolve-move': 'player',
  'join-pot': 'player',
  forage: 'player',
  'interrupt-rest': 'gm',
  'end-rest': 'gm',
  'fill-pot': 'player',
  'propose-pot': 'player',
  'decline-pot': 'player',
  'light-pot': 'player',
  'roll-pot': 'player',
  'remove-from-pot': 'player',
  'enter-rating': 'player',
  'serve-meal': 'gm',
  'correct-pot': 'gm',
  divide: 'player',
  'name-recipe': 'player',
  'forget-recipe': 'gm',
  import: 'gm',
  'save-pantry-entry': 'gm',
  'save-creature': 'gm',
  'remove-entries': 'gm',
};
