import { hostedGames } from '../campaign/games/registry.ts';
import { parseJson } from '../campaign/json.ts';
import { LIMITS } from '../campaign/limits.ts';
import { Campaigns } from '../campaign/live/campaigns.ts';
import { startJob } from '../campaign/live/jobs.ts';
import { NO_QUOTAS } from '../campaign/live/quotas.ts';
import { Denial, denialOf } from '../campaign/refusals.ts';
import { Sessions } from '../campaign/requests/keys.ts';
import { upkeepOf } from '../campaign/requests/upkeep.ts';
import type { Export } from '../campaign/transfer/export.ts';
import { readExport } from '../campaign/transfer/file.ts';
import { importCampaign } from '../campaign/transfer/import.ts';
import { validated } from '../campaign/validation.ts';
import type { Language } from '../game/language.ts';
import { admit, type Hosting } from '../server/access.ts';
import { ROUTES, type Route, type RouteName } from '../server/api.ts';
import { reject, statusOf } from '../server/errors.ts';
import { callerOf, type Exchange, type Handlers, playHandlers } from '../server/play-handlers.ts';
import type { Outlet } from '../server/stream.ts';
import { HEARTBEAT_MS, Streams } from '../server/streams.ts';
import { StoreError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { SITE_REFUSALS } from './refusals.words.ts';
import { withReserve } from './storage.ts';

/** Whoever has the browser is its one person. Seats are stored under this name. */
const PERSON = 'device';
/** Not a server's 503, which tells the page to wait for a connection and try again. */
const STORAGE_FAILED = 507;
const WAYS_OUT_OF_A_FULL_STORE: readonly RouteName[] = [
  'POST /api/campaigns/{campaign}/full-export',
  'DELETE /api/campaigns/{campaign}',
];

export interface DeviceRequest {
  readonly language: Language;
  readonly params?: Readonly<Record<string, string>>;
  readonly query?: unknown;
  readonly json?: string;
  readonly file?: Blob;
  /** For a stream: each frame goes to it as `[name, json]`. A `null` from either end closes it. */
  readonly port?: MessagePort;
}

export interface DeviceAnswer {
  readonly status: number;
  readonly body: string | Blob;
}

interface DeviceExchange extends Exchange, Pick<DeviceRequest, 'file' | 'port'> {}

function outletOver(port: MessagePort): Outlet {
  let closed = (): void => {};
  const outlet = {
    open: true,
    behind: false,
    send: (name: string, json: string): void => port.postMessage([name, json]),
    close(): void {
      outlet.open = false;
      port.postMessage(null);
      port.close();
      closed();
    },
    watch(onClosed: () => void): void {
      closed = onClosed;
      port.onmessage = outlet.close;
    },
  };
  return outlet;
}

/** Safari cannot iterate a stream. */
async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

async function fileOf({ text }: Export): Promise<Blob> {
  const pieces: string[] = [];
  for await (const piece of text) pieces.push(piece);
  return new Blob(pieces);
}

/** The server's campaigns and routes, for the one person at this device. */
export class DeviceHost {
  readonly #hosting: Hosting;
  readonly #handlers: Partial<Handlers<DeviceExchange>>;

  constructor(store: Store) {
    const campaigns = new Campaigns({
      store,
      games: hostedGames(),
      report: (error) => (error instanceof StoreError ? console.warn(error) : console.error(error)),
      // The browser has its own quota of disk.
      quotas: { ...NO_QUOTAS, state: LIMITS.stateBytes },
    });
    const streams = new Streams(campaigns, new Sessions(store));
    this.#hosting = { campaigns, settings: { open: true } };
    this.#handlers = {
      ...playHandlers<DeviceExchange>(this.#hosting, async (_, found) => ({ campaign: await found(PERSON) })),
      'POST /api/imports': async ({ file = new Blob() }) => ({
        campaign: await importCampaign(campaigns, await readExport(chunksOf(file)), PERSON),
      }),
      'GET /api/campaigns/{campaign}/stream': ({ port, ...request }) =>
        streams.open(callerOf(request), request.token, () => port && outletOver(port), request.query),
    };
    const heartbeat = { pauseMs: HEARTBEAT_MS, round: () => streams.beat() };
    for (const job of [...upkeepOf(campaigns), heartbeat]) startJob(campaigns, job);
  }

  get routes(): RouteName[] {
    return Object.keys(this.#handlers) as RouteName[];
  }

  async respond(name: RouteName, request: DeviceRequest): Promise<DeviceAnswer> {
    const { campaigns } = this.#hosting;
    const campaign = request.params?.campaign;
    const attempt = (): Promise<string | Blob> => campaigns.using(campaign ?? '', () => this.#answer(name, request));
    try {
      const body = await attempt().catch((error) => {
        if (denialOf(error).refusal.code !== 'disk-full' || !WAYS_OUT_OF_A_FULL_STORE.includes(name)) throw error;
        return withReserve(attempt);
      });
      return { status: 200, body };
    } catch (error) {
      if (!(error instanceof Denial)) campaigns.report(error, campaign);
      const denial = denialOf(error);
      const here = Object.hasOwn(SITE_REFUSALS, denial.refusal.code)
        ? new Denial(denial.refusal, SITE_REFUSALS)
        : denial;
      return {
        status: error instanceof StoreError && error.isOutage ? STORAGE_FAILED : statusOf(denial),
        body: JSON.stringify({ error: here.plainlyWorded(request.language) }),
      };
    }
  }

  async #answer(name: RouteName, { json = '{}', params = {}, ...request }: DeviceRequest): Promise<string | Blob> {
    const handle = (this.#handlers[name] ?? reject('no-route')) as (request: object) => Promise<unknown>;
    const route: Route = ROUTES[name];
    await admit(this.#hosting, route, PERSON, params.campaign);
    const query = route.query && validated(route.query, request.query ?? {});
    const body = route.body && validated(route.body, await parseJson(json));
    const answer = await handle({ ...request, person: PERSON, token: '', params, query, body });
    return route.answer === 'application/x-ndjson' ? fileOf(answer as Export) : JSON.stringify(answer ?? {});
  }
}
