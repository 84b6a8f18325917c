import type { IncomingMessage, RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { LIMITS } from '../campaign/limits.ts';
import { Denial, denialOf } from '../campaign/refusals.ts';
import { isLarge } from '../campaign/state/slices.ts';
import type { Export } from '../campaign/transfer/export.ts';
import { validated } from '../campaign/validation.ts';
import { languageOf } from '../text/phrases.ts';
import { admit } from './access.ts';
import { clientAddress } from './addresses.ts';
import { ROUTES, type Route, type RouteName } from './api.ts';
import { readJson } from './body.ts';
import { isFromAnotherSite, tokenOf } from './credentials.ts';
import { reject, statusOf } from './errors.ts';
import { handlersFor } from './handlers.ts';
import { rateLimit } from './rate-limit.ts';
import { sendExport, sendJson, sendLargeJson } from './respond.ts';
import type { Services } from './services.ts';
import { UnreadAnswers } from './unread.ts';
import { webApp } from './web-app.ts';

type Env = { Bindings: HttpBindings };

async function sendRefusal({ campaigns }: Services, context: Context<Env>, error: unknown): Promise<void> {
  const { incoming, outgoing } = context.env;
  const readerLeft = outgoing.destroyed && (incoming.errored === error || outgoing.headersSent);
  if (!(error instanceof Denial) && !readerLeft) campaigns.report(error, context.req.param('campaign'));
  if (outgoing.headersSent) return void outgoing.destroy();
  const denial = denialOf(error);
  const status = statusOf(denial);
  if (status === 408) outgoing.setHeader('connection', 'close');
  if (status === 401) outgoing.setHeader('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) outgoing.setHeader('retry-after', 1);
  const language = languageOf(incoming.headers['accept-language']);
  const plain = incoming.headers.prefer === 'plain-words';
  await sendJson(outgoing, status, { error: plain ? denial.plainlyWorded(language) : denial.worded(language) });
}

/** Hono routes; the answers are written straight to Node's response, as a stream needs and as costs least. */
export function createApp(services: Services): RequestListener {
  const { settings, sessions, log } = services;
  const app = new Hono<Env>();
  const handlers = handlersFor(services);
  const allows = rateLimit(settings.rateLimit);
  const unread = new UnreadAnswers();

  const serving =
    (name: string, respond: (context: Context<Env>) => Promise<void>) =>
    async (context: Context<Env>): Promise<Response> => {
      const began = performance.now();
      await respond(context).catch((error) => sendRefusal(services, context, error));
      // The route's name and not the address, which is the caller's text.
      log.debug({ route: name, status: context.env.outgoing.statusCode, ms: Math.round(performance.now() - began) });
      return RESPONSE_ALREADY_SENT;
    };

  const holding =
    (respond: (context: Context<Env>) => Promise<void>) =>
    (context: Context<Env>): Promise<void> =>
      services.campaigns.using(context.req.param('campaign') ?? '', () => respond(context));

  async function identify(incoming: IncomingMessage): Promise<{ caller: string; person?: string; token?: string }> {
    if (incoming.method !== 'GET' && isFromAnotherSite(settings, incoming)) reject('cross-site');
    const token = tokenOf(incoming);
    const person = token ? await sessions.personOf(token) : undefined;
    const caller = person ?? clientAddress(settings, incoming);
    if (!allows(caller) || unread.areTooMany(caller)) reject('too-fast');
    return { caller, person, token };
  }

  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method = '', path = ''] = name.split(' ');
    const handle = handlers[name as RouteName] as (request: object) => Promise<unknown>;
    const maxBytes = route.maxBytes ?? LIMITS.bodyBytes;
    const respond = async ({ env: { incoming, outgoing }, req }: Context<Env>): Promise<void> => {
      const { caller, person, token } = await identify(incoming);
      const params: Record<string, string> = req.param();
      await admit(services, route, person, params.campaign);
      const query = route.query && validated(route.query, req.query());
      const body = route.body && validated(route.body, await readJson(incoming, maxBytes, caller));
      const language = languageOf(incoming.headers['accept-language']);
      if (route.answer === 'application/x-ndjson') unread.add(caller, outgoing);
      const answer = await handle({ incoming, outgoing, language, person, token, params, query, body });
      if (route.answer === 'application/x-ndjson') return sendExport(outgoing, answer as Export);
      if (route.answer === 'text/event-stream') return;
      if (isLarge(answer)) {
        unread.add(caller, outgoing);
        return sendLargeJson(outgoing, answer);
      }
      await sendJson(outgoing, 200, answer);
      if (outgoing.socket?.writableNeedDrain) unread.add(caller, outgoing);
    };
    app.on(
      method,
      path.replaceAll(/\{(\w+)\}/g, ':$1'),
      serving(name, path.includes('{campaign}') ? holding(respond) : respond),
    );
  }

  const servePage = webApp(settings.webFolder);
  app.notFound(
    serving('page', async ({ req, env }) => {
      if (/^\/api(\/|$)/.test(req.path) || req.method !== 'GET') reject('no-route');
      await servePage(req.path, env.outgoing);
    }),
  );
  const listener = getRequestListener(app.fetch);
  return (incoming, outgoing) => {
    // Node already leaves the body out of an answer to HEAD; Hono would try to send a second answer.
    if (incoming.method === 'HEAD') incoming.method = 'GET';
    void listener(incoming, outgoing);
  };
}
