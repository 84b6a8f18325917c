export const TELEGRAM_API = 'https://api.telegram.org';

export interface ChatSettings {
  readonly telegram?: { readonly token: string; readonly apiRoot: string } | undefined;
  /** Webhooks may be at this origin too, beside Discord's own. */
  readonly webhookOrigin?: string | undefined;
  /** The pause after a first failure, to which every other pause is in proportion. A second by default. */
  readonly paceMs?: number;
}

export function isBotToken(text: string): boolean {
  return /^\d+:[\w-]{20,}$/.test(text);
}
