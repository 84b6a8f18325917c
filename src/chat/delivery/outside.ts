import { Api } from 'grammy';
import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from 'undici';
import { type ChatSettings, TELEGRAM_API } from './settings.ts';

export const POLL_SECONDS = 25;

/** How this server reaches Telegram and Discord: through the host's proxy, if there is one. */
export class Outside {
  readonly #dispatcher: EnvHttpProxyAgent;
  readonly #apiRoot: string;

  constructor({ proxies = { httpProxy: '', httpsProxy: '', noProxy: '' }, telegram }: ChatSettings) {
    this.#dispatcher = new EnvHttpProxyAgent(proxies);
    this.#apiRoot = telegram?.apiRoot ?? TELEGRAM_API;
  }

  fetch(url: string, request: RequestInit): Promise<Response> {
    return fetch(url, { ...request, dispatcher: this.#dispatcher });
  }

  telegram(token: string): Api {
    const send = (url: string, { method, headers, body, signal }: RequestInit): Promise<Response> => {
      // grammY's signal is a polyfill, which fetch does not take.
      const stop = new AbortController();
      if (signal?.aborted) stop.abort();
      signal?.addEventListener('abort', () => stop.abort());
      return this.fetch(url, { method, headers, body, signal: stop.signal });
    };
    return new Api(token, { apiRoot: this.#apiRoot, timeoutSeconds: POLL_SECONDS + 10, fetch: send as never });
  }
}
