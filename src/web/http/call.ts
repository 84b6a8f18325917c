import type { AnswerOf, ApiError, BodyOf, ParamsOf, QueryOf, RouteName } from '../../server/api.ts';
import { phrases } from '../../text/phrases.ts';
import { currentLanguage } from '../kit/language.ts';
import { toast } from '../kit/messages.ts';

const PATIENCE_MS = 20_000;
const RETRY_DELAYS_MS = [400, 1200];

const failureWords = phrases({
  en: { unreachable: 'The server cannot be reached. What you typed is kept: try again in a moment.' },
  ru: { unreachable: 'Нет связи с сервером. Набранное сохранено — попробуйте ещё раз чуть позже.' },
});

/** A request that failed, worded for the reader. The status is 0 when no answer came. */
export class RequestError extends Error {
  readonly status: number;
  readonly code: string;
  readonly rule: string | undefined;

  constructor(status: number, error?: ApiError['error']) {
    super(error?.message ?? failureWords[currentLanguage()].unreachable);
    this.status = status;
    this.code = error?.code ?? 'unreachable';
    this.rule = error?.rule;
  }
}

/** The same request may yet succeed, and for all we know it already has. */
export function isPassing(error: unknown): boolean {
  return error instanceof RequestError && (error.code === 'unreachable' || [429, 503].includes(error.status));
}

export interface Request<Name extends RouteName> {
  readonly params?: ParamsOf<Name>;
  readonly query?: QueryOf<Name>;
  readonly body?: BodyOf<Name>;
  readonly file?: File;
}

function urlOf<Name extends RouteName>(name: Name, { params, query }: Request<Name>): string {
  const values: Readonly<Record<string, string>> = params ?? {};
  const path = name.slice(name.indexOf(' ') + 1).replace(/{(\w+)}/g, (_, key) => encodeURIComponent(values[key] ?? ''));
  const given = Object.entries(query ?? {}).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export type StreamRoute = 'GET /api/campaigns/{campaign}/stream';

/** As much of an `EventSource` as is used. */
export interface FrameSource {
  addEventListener(name: string, hear: (frame: MessageEvent) => void): void;
  close(): void;
}

/** Whatever keeps the campaigns: a server, or a worker in this browser. */
export interface Host {
  /** Screens leave out what the host cannot do. */
  serves(name: RouteName): boolean;
  fetch<Name extends RouteName>(name: Name, request: Request<Name>): Promise<Response>;
  stream(request: Request<StreamRoute>): FrameSource;
}

export let host: Host = {
  serves: () => true,
  fetch(name, request): Promise<Response> {
    const { body, file } = request;
    return fetch(urlOf(name, request), {
      method: name.slice(0, name.indexOf(' ')),
      headers: {
        'Accept-Language': currentLanguage(),
        Prefer: 'plain-words',
        ...((file || body) && { 'Content-Type': file ? 'application/x-ndjson' : 'application/json' }),
      },
      body: file ?? (body && JSON.stringify(body)),
      signal: file || name.endsWith('export') ? undefined : AbortSignal.timeout(PATIENCE_MS),
    });
  },
  stream: (request) => new EventSource(urlOf('GET /api/campaigns/{campaign}/stream', request)),
};

export function setHost(other: Host): void {
  host = other;
}

export async function respond<Name extends RouteName>(name: Name, request: Request<Name> = {}): Promise<Response> {
  const response = await host.fetch(name, request).catch(() => undefined);
  if (response?.ok) return response;
  const answer: Partial<ApiError> | undefined = await response?.json().catch(() => undefined);
  throw new RequestError(response?.status ?? 0, answer?.error);
}

export async function call<Name extends RouteName>(name: Name, request?: Request<Name>): Promise<AnswerOf<Name>> {
  return (await respond(name, request)).json().catch(() => Promise.reject(new RequestError(0)));
}

/** Only for a request that carries a client's id, which the server acts on once however often it comes. */
export async function insist<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await request();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return request();
}

/** For `.catch`: tells the reader why a request failed. */
export function showFailure(error: unknown): undefined {
  if (!(error instanceof RequestError)) throw error;
  toast(error.message, { tone: 'bad', rule: error.rule });
}
