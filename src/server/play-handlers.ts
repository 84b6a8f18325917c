import { campaignsOf } from '../campaign/live/listing.ts';
import { keepHouse, sendCommand } from '../campaign/requests/commands.ts';
import { destroyCampaign } from '../campaign/requests/deleting.ts';
import { foundCampaign, foundDemo } from '../campaign/requests/founding.ts';
import { askQuery, type Caller, readJournal, readView } from '../campaign/requests/reading.ts';
import { type Export, exportSeen, exportWhole } from '../campaign/transfer/export.ts';
import type { Language } from '../game/language.ts';
import { canCreate, type Hosting } from './access.ts';
import type { AnswerOf, ROUTES, RouteName, Validated } from './api.ts';

/** What is known of any request, however it came. */
export interface Exchange {
  readonly language: Language;
  readonly person: string | undefined;
  readonly token: string | undefined;
}

type SignedIn<Name extends RouteName> = (typeof ROUTES)[Name]['access'] extends 'anyone' | 'creator'
  ? unknown
  : { readonly person: string; readonly token: string };

/** A stream's handler writes the answer itself. */
type Answer<Name extends RouteName> = (typeof ROUTES)[Name]['answer'] extends 'application/x-ndjson'
  ? Export
  : AnswerOf<Name> extends undefined
    ? unknown
    : AnswerOf<Name>;

export type Handlers<Request, Names extends RouteName = RouteName> = {
  readonly [Name in Names]: (request: Request & Validated<Name> & SignedIn<Name>) => Promise<Answer<Name>>;
};

type PlayRoute =
  | 'GET /api/me'
  | `POST /api/${'campaigns' | 'demos'}`
  | `${'GET' | 'DELETE'} /api/campaigns/{campaign}`
  | `GET /api/campaigns/{campaign}/${'latest' | 'journal' | 'export'}`
  | `POST /api/campaigns/{campaign}/${'commands' | 'queries/{query}' | 'housekeeping' | 'full-export'}`;

/** Says who the founder of a new campaign is, and has `found` make it. */
export type Create<Request> = (
  request: Request,
  found: (person: string, origin?: string) => Promise<string>,
) => Promise<{ campaign: string }>;

export function callerOf(request: { person: string; params: { campaign: string }; query?: { as?: string } }): Caller {
  return { campaign: request.params.campaign, person: request.person, as: request.query?.as };
}

/** The routes that need no network, and so are served by a browser's worker too. */
export function playHandlers<Request extends Exchange>(
  hosting: Hosting,
  create: Create<Request>,
): Handlers<Request, PlayRoute> {
  const { campaigns } = hosting;
  return {
    'GET /api/me': async ({ person }) => {
      const own = person === undefined ? [] : await campaignsOf(campaigns, person);
      return { person: person ?? null, canCreate: await canCreate(hosting, person), campaigns: own };
    },
    'POST /api/campaigns': (request) =>
      create(request, (person, origin) => foundCampaign(campaigns, person, request.body, origin)),
    'POST /api/demos': (request) =>
      create(request, (person, origin) => foundDemo(campaigns, person, request.body, request.language, origin)),
    'GET /api/campaigns/{campaign}': (request) => readView(campaigns, callerOf(request)),
    'DELETE /api/campaigns/{campaign}': (request) => destroyCampaign(campaigns, callerOf(request)).then(() => ({})),
    'GET /api/campaigns/{campaign}/latest': async ({ params }) => ({
      seq: (await campaigns.read(params.campaign)).revision.seq,
    }),
    'GET /api/campaigns/{campaign}/journal': (request) => readJournal(campaigns, callerOf(request), request.query),
    'POST /api/campaigns/{campaign}/commands': async (request) => ({
      seq: await sendCommand(campaigns, callerOf(request), request.body.id, request.body.command),
    }),
    'POST /api/campaigns/{campaign}/queries/{query}': (request) =>
      askQuery(campaigns, callerOf(request), request.params.query, request.body.input),
    'POST /api/campaigns/{campaign}/housekeeping': async (request) => ({
      seq: await keepHouse(campaigns, callerOf(request), request.body.id, request.body.command),
    }),
    'GET /api/campaigns/{campaign}/export': (request) => exportSeen(campaigns, callerOf(request)),
    'POST /api/campaigns/{campaign}/full-export': ({ params, person }) =>
      exportWhole(campaigns, params.campaign, person),
  };
}
