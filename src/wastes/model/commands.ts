import { z } from 'zod';
import { type Access, GENDERS } from '../../game/people.ts';
import {
  countsSchema,
  creatureSchema,
  idSchema,
  itemSchema,
  packSchema,
  recipeSchema,
  reputationSchema,
  rulesSchema,
  stageSchema,
  storySchema,
  structureSchema,
  whole,
} from '../ruleset/index.ts';
import { count, id, LIMITS, name, prose } from '../ruleset/schema/limits.ts';
import { amendmentSchema } from './amendment.ts';
import { HOUSE_PARTS } from './campaign.ts';
import { pointSchema } from './grid.ts';
import { happeningSchema } from './happening.ts';
import { destinationSchema, orderSheetSchema, SLOTS, standingFateSchema, tacticsSchema } from './orders.ts';
import { answerSchema } from './prompts.ts';
import { settingsPatchSchema } from './settings.ts';
import { movingInSchema, newcomerSchema, outfitSchema, paintSchema } from './setup.ts';

const wanderer = id;
const wanderers = z.array(wanderer).min(1).max(LIMITS.wanderers);
const day = z.int().min(1).max(1_000_000);
const post = z.string().trim().min(1).max(LIMITS.post);

function shape<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields });
}

const holderSchema = z.union([
  z.strictObject({ kind: z.literal('pack'), wanderer }),
  z.strictObject({ kind: z.enum(['store', 'ground']), at: pointSchema }),
]);

/** W1.4: each sets a number or a result to what the Guide says. */
const changeSchema = z.discriminatedUnion('type', [
  shape('state', { wanderer, state: idSchema, stage: stageSchema }),
  shape('items', { holder: holderSchema, item: idSchema, count }),
  shape('fate', { wanderer, fate: whole(0, 99) }),
  shape('place', { wanderer, at: pointSchema }),
  shape('life', { wanderer, alive: z.boolean() }),
  /** Out for the next Action (W2.5). `false` also forgives the Actions owed. */
  shape('out', { wanderer, out: z.boolean() }),
  /** W7.7. Null goes back to the scales. */
  shape('load', { wanderer, stage: whole(0, 3).nullable() }),
  shape('recipe', { wanderer, recipe: idSchema }),
  shape('flag', { wanderer, flag: idSchema, set: z.boolean() }),
  shape('reputation', { wanderer, reputation: reputationSchema }),
  /** It is called off for them (W9.5). */
  shape('hardship', { wanderers, hardship: idSchema }),
  /** A fresh fire of so much wood; 0 puts it out. */
  shape('fire', { at: pointSchema, wood: count }),
  shape('structure', { at: pointSchema, structure: idSchema, steps: whole(0, 99) }),
  /** The Place recovers at once. */
  shape('wear', { at: pointSchema }),
  shape('night', { cold: z.boolean() }),
  shape('foe', { battle: id, foe: id, taken: whole(0, 99) }),
  shape('battle', { battle: id, result: z.enum(['won', 'broken-off']) }),
  shape('story', { telling: id }),
  /** Days gone without; null sends the settler away. */
  shape('settler', { settler: id, want: whole(0, 99).nullable() }),
]);

export type Change = z.infer<typeof changeSchema>;

/** Something of the Guide's own, under a new id or over one of the pack's. A fuel is an item with `fuel`. */
const makingSchema = z.discriminatedUnion('part', [
  z.strictObject({ part: z.literal('items'), id: idSchema, entry: itemSchema }),
  z.strictObject({ part: z.literal('creatures'), id: idSchema, entry: creatureSchema }),
  z.strictObject({ part: z.literal('recipes'), id: idSchema, entry: recipeSchema }),
  z.strictObject({ part: z.literal('structures'), id: idSchema, entry: structureSchema }),
  z.strictObject({ part: z.literal('stories'), id: idSchema, entry: storySchema }),
]);

export type Making = z.infer<typeof makingSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  shape('join', newcomerSchema.shape),
  /** Asks to play a wanderer who has no player; `assign` grants it. Null withdraws one's own claim, or declines that of `member`. */
  shape('claim', { wanderer: wanderer.nullable(), member: id.optional() }),
  shape('describe', {
    wanderer,
    name: name.optional(),
    gender: z.enum(GENDERS).optional(),
    about: prose.optional(),
    aliases: z.array(name).max(LIMITS.list).optional(),
  }),
  /** `day` guards against a sheet that was written for a day now past. */
  shape('hand-in', { wanderer, day: day.optional(), sheet: orderSheetSchema }),
  shape('withdraw', { wanderer }),
  shape('set-standing', {
    wanderer,
    sheet: orderSheetSchema.optional(),
    tactics: tacticsSchema.optional(),
    fate: standingFateSchema.optional(),
  }),
  shape('set-destination', { wanderer, destination: destinationSchema.nullable() }),
  /** Only the Guide shields. */
  shape('set-absence', { wanderer, absent: z.boolean(), shielded: z.boolean().optional() }),
  /** W3.3. `to` is `pack`, `store`, `ground` or a wanderer in the same Place. */
  shape('move-items', { wanderer, from: z.enum(['pack', 'store', 'ground']), to: id, items: countsSchema }),
  /** W5.5: founds a Shelter here, or joins the one that is here. */
  shape('settle', { wanderer, name: name.optional() }),
  /** W7.1: shows all that one has seen to a wanderer in the same Place. */
  shape('share-map', { wanderer, to: wanderer }),
  shape('answer', { prompt: id, wanderer: wanderer.optional(), answer: answerSchema }),
  /** Uses 3, 4, 6 and 8 of W10.3. Use 2 is written in the order sheet, and the rest answer prompts. */
  shape('spend-fate', {
    wanderer,
    use: z.enum(['invent', 'settlers', 'escape', 'rebirth']),
    text: prose,
    recipe: idSchema.optional(),
  }),
  /** W1.2. With no wanderer it is the Guide's. With `to`, only they and the Guide read it. */
  shape('write', { wanderer: wanderer.optional(), day: day.optional(), text: post, to: wanderers.optional() }),
  shape('edit-post', { post: id, text: post }),

  shape('admit', { wanderer, outfit: outfitSchema.optional() }),
  /** Refuses an applicant, or removes a wanderer (W1.3). A player may remove their own. */
  shape('remove', { wanderer }),
  shape('assign', { wanderer, member: id.nullable() }),
  /** Begins the day. With `force`, every prompt gets its standing answer until the day ends. */
  shape('resolve-day', { day: day.optional(), force: z.boolean().optional() }),
  /** Gives the open prompts their standing answers. */
  shape('move-on', {}),
  shape('configure', { settings: settingsPatchSchema }),
  shape('pause', { paused: z.boolean() }),
  shape('hide-post', { post: id, hidden: z.boolean() }),
  shape('change-pack', { pack: packSchema }),
  /** By an aim that has been reached, or by the keeper's word. */
  shape('end', { aim: idSchema.optional(), text: prose.optional() }),
  shape('reopen', {}),

  /** Into a campaign that has no wanderers yet. */
  shape('move-in', movingInSchema.shape),
  shape('publish', {}),
  /** The Guide's unpublished narration is kept for the next result, unless it is discarded. */
  shape('take-back', { day: day.optional(), narration: z.enum(['keep', 'discard']).optional() }),
  shape('overrule', { change: changeSchema, reason: prose }),
  /** W1.4. `dice` is any roll of W2, with words after it for a label: `chance 3:5 the ford`, `2d6+1`, `кость боя`. */
  shape('roll', { dice: z.string().max(200), secret: z.boolean().optional() }),
  /** At once. */
  shape('happen', { wanderers, happening: happeningSchema }),
  /** When that slot comes: today's, or tomorrow's if today is being resolved. On a Leg, `morning` is on the way. */
  shape('plan', { wanderer, day: day.optional(), slot: z.enum(SLOTS), happening: happeningSchema }),
  shape('unplan', { plan: id }),
  shape('paint', { places: z.array(paintSchema).min(1).max(LIMITS.paintedAtOnce) }),
  shape('reveal', { wanderers, places: z.array(pointSchema).min(1).max(LIMITS.paintedAtOnce) }),
  /** A blank text deletes the note. */
  shape('note', { id: id.optional(), text: prose, at: pointSchema.optional(), wanderer: wanderer.optional() }),
  shape('make', { making: makingSchema }),
  /** Removes what the Guide made. One of the pack's own that they changed is as the pack has it again. */
  shape('unmake', { part: z.enum(HOUSE_PARTS), id: idSchema }),
  /** The Guide's own words for a mark that Stories leave (W9.2). Players never read them. */
  shape('name-flag', { flag: idSchema, name }),
  /** Changes the rulebook, between days. A new Action or a chapter's text may come at any time. */
  shape('amend', { amendment: amendmentSchema }),
  /** Replaces all the Guide's earlier changes to the numbers. */
  shape('set-numbers', { rules: rulesSchema.partial() }),
  shape('add-settler', { wanderer, name, gender: z.enum(GENDERS) }),
  /** Agrees to teach a recipe, to give an item, or both. With neither it declines, and no Fate is spent. */
  shape('judge-invention', { invention: id, recipe: idSchema.optional(), item: idSchema.optional() }),
]);

export type WastesCommand = z.infer<typeof commandSchema>;

export type CommandOf<Type extends WastesCommand['type']> = Extract<WastesCommand, { type: Type }>;

export const ACCESS: Readonly<Record<WastesCommand['type'], Access>> = {
  join: 'player',
  claim: 'player',
  describe: 'player',
  'hand-in': 'player',
  withdraw: 'player',
  'set-standing': 'player',
  'set-destination': 'player',
  'set-absence': 'player',
  'move-items': 'player',
  settle: 'player',
  'share-map': 'player',
  answer: 'player',
  'spend-fate': 'player',
  write: 'player',
  'edit-post': 'player',
  remove: 'player',
  admit: 'keeper',
  assign: 'keeper',
  'resolve-day': 'keeper',
  'move-on': 'keeper',
  configure: 'keeper',
  pause: 'keeper',
  'hide-post': 'keeper',
  'change-pack': 'keeper',
  end: 'keeper',
  reopen: 'keeper',
  'move-in': 'gm',
  publish: 'gm',
  'take-back': 'gm',
  overrule: 'gm',
  roll: 'gm',
  happen: 'gm',
  plan: 'gm',
  unplan: 'gm',
  paint: 'gm',
  reveal: 'gm',
  note: 'gm',
  make: 'gm',
  unmake: 'gm',
  'name-flag': 'gm',
  amend: 'gm',
  'set-numbers': 'gm',
  'add-settler': 'gm',
  'judge-invention': 'gm',
};
