import { z } from 'zod';
import { LIMITS } from '../campaign/limits.ts';
import {
  campaignSummarySchema,
  gameIdSchema,
  housekeepingSchema,
  idSchema,
  linkPreviewSchema,
  nameSchema,
  type Sight,
} from '../campaign/schemas.ts';
import type { Patch } from '../game/patch.ts';
import { type errorSchema, journalPageSchema, sightSchema } from './answers.ts';

export type {
  CampaignEvent,
  CampaignSummary,
  CampaignView,
  GameId,
  Housekeeping,
  JournalLine,
  JournalPage,
  LinkPreview,
  Sight,
} from '../campaign/schemas.ts';

/** `host` holds the host's key. `creator` is a host, or anyone on an open server. `keeper` is the game master or the owner. */
export type RouteAccess = 'anyone' | 'person' | 'creator' | 'host' | 'member' | 'keeper' | 'owner';

export interface Route {
  readonly summary: string;
  readonly access: RouteAccess;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly maxBytes?: number;
  /** The media type of a body that is not JSON. */
  readonly takes?: string;
  /** The schema of a JSON answer, or the media type of another. */
  readonly answer: z.ZodType | string;
}

const key = z.string().min(1).max(200).describe('What follows `#` in the link.');
const clientId = idSchema.describe('Chosen by the client. A request repeated with the same id acts once.');
const count = z.coerce.number<number>().int().min(0).max(2_000_000_000);
const seenAs = z.object({
  as: idSchema.optional().describe('`public` for a shared screen; for the game master, any member’s id.'),
});
const link = z.object({ url: z.string(), key: z.string() });
const done = z.object({});
const committed = z.object({ seq: z.number().describe('The place in the log of the command’s last event.') });
const trouble = z
  .object({ cause: z.enum(['removed', 'refused', 'unreachable']), waiting: z.number() })
  .describe('Why messages are being kept, and how many. They are sent when it passes.');
const linkedChat = z.object({ name: z.string(), broken: z.boolean(), trouble: trouble.optional() }).nullable();
const deepLink = z.object({ url: z.string(), command: z.string().describe('The same, to send to the bot as text.') });
const founded = z.object({ campaign: z.string() });
const invitation = z.object({
  id: z.string(),
  role: z.enum(['player', 'spectator']),
  createdAt: z.number(),
  expiresAt: z.number(),
});

/** Every route. Requests are validated by this table, and the OpenAPI document and the role tests are made from it. */
export const ROUTES = {
  'GET /api/health': {
    summary: 'Whether the server can reach its store',
    access: 'anyone',
    answer: z.object({
      status: z.literal('ok'),
      version: z.string(),
      campaignsInMemory: z.number(),
      streams: z.number(),
    }),
  },
  'GET /api/openapi.json': { summary: 'This document', access: 'anyone', answer: z.looseObject({}) },
  'GET /api/me': {
    summary: 'Who is asking, their campaigns, and what each waits for from them',
    access: 'anyone',
    answer: z.object({
      person: z.string().nullable(),
      canCreate: z.boolean(),
      campaigns: z.array(campaignSummarySchema),
    }),
  },
  'POST /api/me/link': { summary: 'Issue a personal link, in place of the last', access: 'person', answer: link },
  'POST /api/me/tokens': {
    summary: 'Issue a bearer token for a script',
    access: 'person',
    answer: z.object({ token: z.string() }),
  },
  'DELETE /api/me/session': { summary: 'Revoke the cookie or token in use', access: 'person', answer: done },
  'DELETE /api/me/other-sessions': {
    summary: 'Revoke every other cookie, token and personal link, and unlink Telegram',
    access: 'person',
    answer: done,
  },
  'GET /api/me/telegram': {
    summary: 'The server’s Telegram bot, and the private chat linked to the caller',
    access: 'person',
    answer: z.object({ bot: z.string().nullable(), linked: linkedChat }),
  },
  'POST /api/me/telegram': { summary: 'Issue a deep link for a private chat', access: 'person', answer: deepLink },
  'DELETE /api/me/telegram': { summary: 'Unlink the private chat', access: 'person', answer: done },
  'GET /api/host': {
    summary: 'The server’s addresses on the local network, the likeliest first, and its Telegram bot',
    access: 'host',
    answer: z.object({
      addresses: z.array(z.object({ address: z.string(), adapter: z.string() })),
      bot: z.string().nullable(),
      botIsFixed: z.boolean().describe('Its token is in the server’s options, and cannot be changed here.'),
    }),
  },
  'POST /api/host/telegram': {
    summary: 'Start a Telegram bot with this token, in place of the last',
    access: 'host',
    body: z.object({ token: z.string().max(2000) }),
    answer: done,
  },
  'DELETE /api/host/telegram': { summary: 'Stop the bot, and forget its token', access: 'host', answer: done },
  'POST /api/links/preview': {
    summary: 'What a link would do',
    access: 'anyone',
    body: z.object({ key }),
    answer: linkPreviewSchema,
  },
  'POST /api/links/enter': {
    summary: 'Use a link: the host’s, an invitation, a personal one or a reissued one',
    access: 'anyone',
    body: z.object({
      key,
      name: nameSchema.optional().describe('Needed for an invitation.'),
      member: idSchema
        .optional()
        .describe('With an invitation: claims this place. `campaign` is null until a keeper has confirmed it.'),
      leaving: z.boolean().optional().describe('With a reissued link: first leaves the place that the caller holds.'),
      id: idSchema.min(16).optional().describe('Random and private. A newcomer who repeats it joins once, not twice.'),
      bearer: z.boolean().optional().describe('Answer with a token in place of a cookie.'),
    }),
    answer: z.object({ campaign: z.string().nullable(), token: z.string().optional() }),
  },
  'POST /api/campaigns': {
    summary: 'Start a campaign',
    access: 'creator',
    maxBytes: LIMITS.commandBytes,
    body: z.object({
      id: clientId,
      game: gameIdSchema,
      name: nameSchema,
      memberName: nameSchema,
      role: z.enum(['gm', 'player']).default('gm').describe('`player` leaves the game master’s role to the app.'),
      setup: z.unknown().default({}).meta({ fromGames: 'setup' }),
    }),
    answer: founded,
  },
  'POST /api/demos': {
    summary: 'Start a ready demo in the caller’s language',
    access: 'creator',
    body: z.object({ id: clientId, game: gameIdSchema }),
    answer: founded,
  },
  'POST /api/imports': {
    summary: 'Make a new campaign from a full export; the caller takes its owner’s place',
    access: 'creator',
    takes: 'application/x-ndjson',
    maxBytes: LIMITS.exportBytes,
    answer: founded,
  },
  'GET /api/campaigns/{campaign}': {
    summary: 'The caller’s view',
    access: 'member',
    query: seenAs,
    answer: sightSchema,
  },
  'DELETE /api/campaigns/{campaign}': { summary: 'Delete a campaign for good', access: 'owner', answer: done },
  'GET /api/campaigns/{campaign}/stream': {
    summary: 'Server-sent events: `view` once, then a `patch` for each commit, `ping` when quiet, and perhaps `end`',
    access: 'member',
    query: seenAs.extend({
      have: count.optional().describe('The `seq` of a view just fetched, which is not sent again.'),
      greet: z.literal('1').optional().describe('Send a `ping` at once. If it is late, something on the way buffers.'),
    }),
    answer: 'text/event-stream',
  },
  'GET /api/campaigns/{campaign}/latest': {
    summary: 'The `seq` of the present view, to poll where a stream cannot get through',
    access: 'member',
    answer: z.object({ seq: z.number() }),
  },
  'GET /api/campaigns/{campaign}/journal': {
    summary: 'A page of the journal: the latest, unless `before` or `after` names a place in the log',
    access: 'member',
    query: seenAs.extend({
      before: count.optional(),
      after: count.optional(),
      chapter: count.optional().describe('Only this day or rest.'),
      limit: count.min(1).max(LIMITS.journalPage).optional(),
    }),
    answer: journalPageSchema,
  },
  'POST /api/campaigns/{campaign}/commands': {
    summary: 'Send one of the game’s commands',
    access: 'member',
    maxBytes: LIMITS.commandBytes,
    body: z.object({ id: clientId, command: z.unknown().meta({ fromGames: 'command' }) }),
    answer: committed,
  },
  'POST /api/campaigns/{campaign}/queries/{query}': {
    summary: 'Ask one of the game’s queries, which changes nothing',
    access: 'member',
    maxBytes: LIMITS.commandBytes,
    query: seenAs,
    body: z.object({ input: z.unknown().default({}).meta({ fromGames: 'query' }) }),
    answer: z.object({ seq: z.number(), answer: z.unknown() }),
  },
  'POST /api/campaigns/{campaign}/housekeeping': {
    summary: 'Change the campaign’s name, its people or their roles, or archive it',
    access: 'member',
    body: z.object({ id: clientId, command: housekeepingSchema }),
    answer: committed,
  },
  'GET /api/campaigns/{campaign}/invitations': {
    summary: 'The invitations in force',
    access: 'keeper',
    answer: z.object({ invitations: z.array(invitation) }),
  },
  'POST /api/campaigns/{campaign}/invitations': {
    summary: 'Issue an invitation, which any number of people may use',
    access: 'keeper',
    body: z.object({ role: invitation.shape.role.default('player') }),
    answer: invitation.extend(link.shape),
  },
  'DELETE /api/campaigns/{campaign}/invitations/{invitation}': {
    summary: 'Withdraw an invitation',
    access: 'keeper',
    answer: done,
  },
  'POST /api/campaigns/{campaign}/members/{member}/link': {
    summary: 'Reissue a member’s link: used once, it moves their place in this campaign alone to whoever opens it',
    access: 'keeper',
    answer: link,
  },
  'GET /api/campaigns/{campaign}/chats': {
    summary: 'Where the public reports and dishes are posted',
    access: 'keeper',
    answer: z.object({ telegram: linkedChat, discord: linkedChat }),
  },
  'POST /api/campaigns/{campaign}/chats/telegram': {
    summary: 'Issue a deep link for a Telegram group or topic',
    access: 'keeper',
    answer: deepLink,
  },
  'DELETE /api/campaigns/{campaign}/chats/telegram': { summary: 'Unlink the group', access: 'keeper', answer: done },
  'POST /api/campaigns/{campaign}/chats/discord': {
    summary: 'Set the Discord webhook, in place of the last',
    access: 'keeper',
    body: z.object({ url: z.string().max(500) }),
    answer: done,
  },
  'DELETE /api/campaigns/{campaign}/chats/discord': { summary: 'Remove the webhook', access: 'keeper', answer: done },
  'GET /api/campaigns/{campaign}/export': {
    summary: 'What the caller may see, as a file for `prival verify`',
    access: 'member',
    answer: 'application/x-ndjson',
  },
  'POST /api/campaigns/{campaign}/full-export': {
    summary: 'The whole campaign with its secrets, as a file; the journal records it',
    access: 'keeper',
    answer: 'application/x-ndjson',
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

type Part<Name extends RouteName, Key extends string> =
  (typeof ROUTES)[Name] extends Record<Key, infer Schema> ? Schema : undefined;
type Sent<Schema> = Schema extends z.ZodType ? z.input<Schema> : undefined;
type Read<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;

export type ParamsOf<Name extends RouteName> = Readonly<Record<ParamNames<Name>, string>>;
export type QueryOf<Name extends RouteName> = Sent<Part<Name, 'query'>>;
export type BodyOf<Name extends RouteName> = Sent<Part<Name, 'body'>>;
export type AnswerOf<Name extends RouteName> = Read<Part<Name, 'answer'>>;

/** A request as its handler gets it. */
export interface Validated<Name extends RouteName> {
  readonly params: ParamsOf<Name>;
  readonly query: Read<Part<Name, 'query'>>;
  readonly body: Read<Part<Name, 'body'>>;
}

export type ApiError = z.infer<typeof errorSchema>;

/** The data of each event in a stream, by the event's name. */
export interface StreamFrames<View = unknown> {
  readonly view: Sight<View>;
  /** Applies to the last view. It is empty when only the journal may have changed. */
  readonly patch: { readonly seq: number; readonly patch: Patch };
  readonly ping: Record<string, never>;
  /** The caller may no longer watch, and should not reconnect. */
  readonly end: { readonly reason: 'removed' | 'deleted' | 'signed-out' };
}
