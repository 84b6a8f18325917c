import type { IncomingMessage, ServerResponse } from 'node:http';
import { hashOf } from '../campaign/digest.ts';
import { claimPlace, enterLink, linkOf, previewLink } from '../campaign/requests/entering.ts';
import { invite, listInvitations, reissueLink, withdrawInvitation } from '../campaign/requests/invitations.ts';
import { newId } from '../campaign/requests/keys.ts';
import { importCampaign } from '../campaign/transfer/import.ts';
import { Connections } from '../chat/connections.ts';
import { ping } from '../store/log.ts';
import { isHost } from '../store/people.ts';
import { clientAddress, lanAddresses, linkTo, originForOthers } from './addresses.ts';
import { bearerOf, cookieFor } from './credentials.ts';
import { eventStreamOver } from './event-stream.ts';
import { Imports } from './imports.ts';
import { openApiDocument } from './openapi.ts';
import { originOf } from './origin.ts';
import { callerOf, type Exchange, type Handlers, playHandlers } from './play-handlers.ts';
import { RELEASE, type Services } from './services.ts';

interface HttpExchange extends Exchange {
  readonly incoming: IncomingMessage;
  readonly outgoing: ServerResponse;
}

export function handlersFor(services: Services): Handlers<HttpExchange> {
  const { settings, campaigns, sessions, streams } = services;
  const chats = new Connections(campaigns, settings.chat ?? {});
  let document: Record<string, unknown> | undefined;
  const imports = new Imports();

  const link = async ({ incoming }: HttpExchange, key: string): Promise<{ url: string; key: string }> => ({
    url: linkTo(await originForOthers(settings, incoming), key),
    key,
  });
  const setCookie = ({ incoming, outgoing }: HttpExchange, token: string): void =>
    void outgoing.setHeader('set-cookie', cookieFor(token, settings, incoming));

  /** On an open server a stranger becomes a person by creating a campaign. All but hosts share their network's limits. */
  async function create(
    request: HttpExchange,
    found: (person: string, origin: string | undefined) => Promise<string>,
  ): Promise<{ campaign: string }> {
    const person = request.person ?? newId();
    const guest = settings.open && !(await campaigns.store.run(isHost(person)));
    const campaign = await found(person, guest ? originOf(clientAddress(settings, request.incoming)) : undefined);
    if (request.person === undefined) setCookie(request, await sessions.open(person));
    return { campaign };
  }

  const play = playHandlers(services, create);
  return {
    ...play,
    'GET /api/health': async () => {
      await campaigns.store.run(ping());
      return { status: 'ok', version: RELEASE, campaignsInMemory: campaigns.loaded, streams: streams.count };
    },
    'GET /api/openapi.json': async () => (document ??= openApiDocument(campaigns.games)),

    'GET /api/me': async (request) => {
      const { person, token, incoming } = request;
      if (person && token && !bearerOf(incoming)) setCookie(request, token);
      return play['GET /api/me'](request);
    },
    'POST /api/me/link': async (request) => link(request, await sessions.issuePersonalLink(request.person)),
    'POST /api/me/tokens': async ({ person }) => ({ token: await sessions.open(person) }),
    'DELETE /api/me/session': async (request) => {
      await sessions.close(request.person, request.token);
      if (!bearerOf(request.incoming)) setCookie(request, '');
      return {};
    },
    'DELETE /api/me/other-sessions': async ({ person, token }) => {
      await sessions.closeOthers(person, token);
      await chats.unlinkPerson(person);
      return {};
    },
    'GET /api/me/telegram': ({ person }) => chats.ofPerson(person),
    'POST /api/me/telegram': ({ person, language }) => chats.issueLink(person, language),
    'DELETE /api/me/telegram': ({ person }) => chats.unlinkPerson(person).then(() => ({})),

    'GET /api/host': async () => ({
      addresses: settings.publicUrl ? [] : await lanAddresses(settings.host),
      bot: await chats.token.username(),
      botIsFixed: chats.token.isFixed,
    }),
    'POST /api/host/telegram': ({ body }) => chats.token.enter(body.token).then(() => ({})),
    'DELETE /api/host/telegram': () => chats.token.remove().then(() => ({})),

    'POST /api/links/preview': ({ body, person }) => previewLink(campaigns, body.key, person),
    'POST /api/links/enter': async (request) => {
      const { key, name, member, leaving, bearer, id = newId() } = request.body;
      const { kind, person_id } = await linkOf(campaigns, key);
      const person = (kind === 'personal' && person_id) || request.person || hashOf(`${key} ${id}`).slice(0, 24);
      const campaign = await (member
        ? claimPlace(campaigns, key, person, member)
        : enterLink(campaigns, key, person, name, leaving));
      if (bearer) return { campaign, token: await sessions.open(person) };
      if (person !== request.person) setCookie(request, await sessions.open(person));
      return { campaign };
    },

    'POST /api/imports': (request) =>
      create(request, (person, origin) =>
        imports.receive(origin ?? person, request.incoming, (file) => importCampaign(campaigns, file, person, origin)),
      ),

    'GET /api/campaigns/{campaign}/stream': (request) =>
      streams.open(callerOf(request), request.token, () => eventStreamOver(request.outgoing), request.query),

    'GET /api/campaigns/{campaign}/invitations': async (request) => ({
      invitations: await listInvitations(campaigns, callerOf(request)),
    }),
    'POST /api/campaigns/{campaign}/invitations': async (request) => {
      const invitation = await invite(campaigns, callerOf(request), request.body.role);
      return { ...invitation, ...(await link(request, invitation.key)) };
    },
    'DELETE /api/campaigns/{campaign}/invitations/{invitation}': (request) =>
      withdrawInvitation(campaigns, callerOf(request), request.params.invitation).then(() => ({})),
    'POST /api/campaigns/{campaign}/members/{member}/link': async (request) => {
      const { campaign, member } = request.params;
      return link(request, await reissueLink(await campaigns.open(campaign), member, request.person));
    },

    'GET /api/campaigns/{campaign}/chats': (request) => chats.ofCampaign(callerOf(request)),
    'POST /api/campaigns/{campaign}/chats/telegram': ({ person, language, params }) =>
      chats.issueLink(person, language, params.campaign),
    'DELETE /api/campaigns/{campaign}/chats/telegram': (request) =>
      chats.unlinkRoom(callerOf(request), 'telegram').then(() => ({})),
    'POST /api/campaigns/{campaign}/chats/discord': (request) =>
      chats.setWebhook(callerOf(request), request.body.url, request.language).then(() => ({})),
    'DELETE /api/campaigns/{campaign}/chats/discord': (request) =>
      chats.unlinkRoom(callerOf(request), 'discord').then(() => ({})),
  };
}
