import { z } from 'zod';
import {
  campaignEventSchema,
  claimSchema,
  gameIdSchema,
  type JournalPage,
  quotaWarningSchema,
  roleSchema,
  type Sight,
} from '../campaign/schemas.ts';

export const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string().describe('In the language of `Accept-Language`.'),
    rule: z.string().optional().describe('The id of the rule that forbids it.'),
  }),
});

const members = z.array(z.object({ id: z.string(), name: z.string(), role: roleSchema }));
const seals = z.array(
  z.object({ round: z.number(), audience: z.string(), commitment: z.string(), secret: z.string().optional() }),
);

export const sightSchema: z.ZodType<Sight> = z.object({
  seq: z.number(),
  view: z.object({
    campaign: z.object({
      id: z.string(),
      game: gameIdSchema,
      name: z.string(),
      demo: z.boolean(),
      archived: z.boolean(),
      owner: z.string(),
      members,
      formerMembers: members,
      claims: z.array(claimSchema).optional(),
    }),
    you: z.object({ member: z.string().nullable(), role: roleSchema, owner: z.boolean() }),
    waitingFor: z.array(z.string()),
    dice: z.object({ round: z.number(), settled: z.number(), seals }),
    game: z.unknown().describe('The game’s own view.'),
    quota: quotaWarningSchema.optional(),
  }),
});

const logged = z.object({
  seq: z.number(),
  at: z.number(),
  by: z.string().nullable(),
  chapter: z.number(),
  undone: z.literal(true).optional(),
});
const gameEvent = z.looseObject({ type: z.string(), audience: z.union([z.enum(['all', 'gm']), z.array(z.string())]) });

export const journalPageSchema: z.ZodType<JournalPage> = z.object({
  entries: z.array(
    z.discriminatedUnion('kind', [
      logged.extend({ kind: z.literal('game'), event: gameEvent }),
      logged.extend({ kind: z.literal('campaign'), event: campaignEventSchema }),
    ]),
  ),
  next: z.number().nullable(),
  seals,
});
