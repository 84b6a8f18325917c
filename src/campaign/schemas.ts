import { z } from 'zod';
import type { Seal } from '../game/audit.ts';
import type { GameEvent, JournalEntry } from '../game/game.ts';
import type { Member, Viewer } from '../game/people.ts';
import { LIMITS } from './limits.ts';

export const GAME_IDS = ['feast', 'wastes'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const gameIdSchema = z.enum(GAME_IDS);
export const roleSchema = z.enum(['gm', 'player', 'spectator']);
export const idSchema = z.string().regex(/^[\w.:-]{1,80}$/);
export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.nameLength)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u);

/** Commands that every campaign has, whatever its game. */
export const housekeepingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rename'), name: nameSchema }),
  z.object({ type: z.literal('archive'), archived: z.boolean() }),
  z
    .object({ type: z.literal('set-role'), member: idSchema, role: roleSchema })
    .describe('A new game master makes the old one a player. With none, the app is the game master.'),
  z.object({ type: z.literal('set-owner'), member: idSchema }),
  z
    .object({ type: z.literal('judge-claim'), claim: idSchema, confirmed: z.boolean() })
    .describe('Answers someone who says that they are a member on a new device.'),
  z.object({ type: z.literal('remove'), member: idSchema }).describe('Also withdraws every invitation.'),
  z.object({ type: z.literal('rename-self'), name: nameSchema }),
  z.object({ type: z.literal('leave') }),
]);
export type Housekeeping = z.infer<typeof housekeepingSchema>;

const about = { member: idSchema, name: nameSchema };

/** What happens to a campaign itself. These lie in the same log as the game's events, and every member reads them. */
export const campaignEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('founded'), name: nameSchema, demo: z.boolean() }),
  z.object({ type: z.literal('renamed'), name: nameSchema }),
  z.object({ type: z.literal('archived'), archived: z.boolean() }),
  z.object({ type: z.literal('joined'), ...about, role: roleSchema }),
  z.object({ type: z.literal('left'), ...about }),
  z.object({ type: z.literal('removed'), ...about }),
  z.object({ type: z.literal('role-set'), ...about, role: roleSchema }),
  z.object({ type: z.literal('owner-set'), ...about }),
  z.object({ type: z.literal('member-renamed'), ...about, formerName: nameSchema }),
  z.object({ type: z.literal('link-reissued'), ...about }),
  z.object({ type: z.literal('claimed'), ...about, claim: idSchema }).describe('A new device asks for this place.'),
  z.object({ type: z.literal('claim-judged'), ...about, claim: idSchema, confirmed: z.boolean() }),
  z.object({ type: z.literal('returned'), ...about }).describe('A reissued link or a confirmed claim was used.'),
  z.object({ type: z.literal('exported'), ...about }).describe('A full export, which holds the secrets, was taken.'),
  z.object({ type: z.literal('imported') }),
]);
export type CampaignEvent = z.infer<typeof campaignEventSchema>;

export const claimSchema = z.object({
  id: z.string().describe('Begins with the four digits that the new device shows.'),
  member: z.string(),
  confirmed: z.boolean(),
});
/** Someone with an invitation says that they are this member, on a new device. */
export type Claim = z.infer<typeof claimSchema>;

/** A campaign apart from its game: its name and its people. */
export interface Roster {
  readonly name: string;
  readonly demo: boolean;
  readonly archived: boolean;
  /** The owner's member id. */
  readonly owner: string;
  readonly members: readonly Member[];
  /** Those who have left, whom the journal may still name. */
  readonly formerMembers: readonly Member[];
  /** Absent while there are none. */
  readonly claims?: readonly Claim[];
}

export const quotaWarningSchema = z
  .object({
    of: z.enum(['campaign', 'person']).describe('`person`: all the campaigns of its owner together.'),
    percent: z.number(),
    megabytes: z.number(),
  })
  .describe('Present once most of a quota of disk is used.');
export type QuotaWarning = z.infer<typeof quotaWarningSchema>;

/** All that one viewer sees of a campaign. */
export interface CampaignView<View = unknown> {
  readonly campaign: Roster & { readonly id: string; readonly game: GameId };
  readonly you: Viewer;
  readonly waitingFor: readonly string[];
  /** `seals` are the hashes of the present round's secrets. */
  readonly dice: { readonly round: number; readonly settled: number; readonly seals: readonly Seal[] };
  readonly game: View;
  readonly quota?: QuotaWarning;
}

/** A view, and the place in the log that it shows. */
export interface Sight<View = unknown> {
  readonly seq: number;
  readonly view: CampaignView<View>;
}

export type JournalLine<Event = GameEvent> =
  (JournalEntry<Event> & { readonly kind: 'game' }) | (JournalEntry<CampaignEvent> & { readonly kind: 'campaign' });

export interface JournalPage<Event = GameEvent> {
  /** Oldest first. */
  readonly entries: readonly JournalLine<Event>[];
  /** What to pass as `before` (or as `after`, if that was asked) for the next page; null when there is none. */
  readonly next: number | null;
  /** For checking the rolls on this page. */
  readonly seals: readonly Seal[];
}

export const campaignSummarySchema = z.object({
  id: z.string(),
  game: gameIdSchema,
  name: z.string(),
  demo: z.boolean(),
  archived: z.boolean(),
  role: roleSchema,
  owner: z.boolean(),
  memberName: z.string(),
  members: z.number(),
  chapter: z.number(),
  updatedAt: z.number(),
  dueAt: z.number().nullable(),
  waitingFor: z.array(z.string()).readonly(),
});
export type CampaignSummary = z.infer<typeof campaignSummarySchema>;

export const linkPreviewSchema = z.object({
  kind: z.enum(['host', 'invitation', 'personal', 'seat']),
  campaign: z.object({ id: z.string(), game: gameIdSchema, name: z.string() }).optional(),
  role: roleSchema.optional(),
  memberName: z.string().optional().describe('Whose place a reissued link gives back.'),
  members: z
    .array(z.object({ id: z.string(), name: z.string() }))
    .optional()
    .describe('Whose places the holder of an invitation may claim.'),
  claim: claimSchema.optional().describe('The caller’s own, until it is refused or used.'),
  presentName: z.string().optional().describe('The other place that the caller holds, and would have to leave.'),
  alreadyMember: z.boolean(),
  replacesIdentity: z.boolean().describe('The link is for another person than the one who is signed in here.'),
});
export type LinkPreview = z.infer<typeof linkPreviewSchema>;
