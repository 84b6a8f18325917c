export const TELEGRAM_API = 'https://api.telegram.org';

/** As the usual variables give them. An empty one is no proxy. */
export interface Proxies {
  readonly httpProxy: string;
  readonly httpsProxy: string;
  readonly noProxy: string;
}

export interface ChatSettings {
  /** A token given here is used in place of one that the host entered in the app. */
  readonly telegram?: { readonly token?: string | undefined; readonly apiRoot: string } | undefined;
  readonly proxies?: Proxies;
  /** Webhooks may be at this origin too, beside Discord's own. */
  readonly webhookOrigin?: string | undefined;
  /** The pause after a first failure, to which every other pause is in proportion. A second by default. */
  readonly paceMs?: number;
}

export function isBotToken(text: string): boolean {
  return /^\d+:[\w-]{20,}$/.test(text);
}
