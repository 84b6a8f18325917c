import { readFileSync } from 'node:fs';
import type { Logger } from 'pino';
import type { Campaigns } from '../campaign/live/campaigns.ts';
import type { Sessions } from '../campaign/requests/keys.ts';
import type { ChatSettings } from '../chat/delivery/settings.ts';
import type { Reach } from './addresses.ts';
import type { Streams } from './streams.ts';

export const RELEASE: string = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;

export interface Settings extends Reach {
  /** Anyone may create campaigns, without the host's key. */
  readonly open: boolean;
  /** Requests a second for each person, or for each address of those not signed in; 0 for no limit. */
  readonly rateLimit: number;
  readonly webFolder: string;
  readonly chat?: ChatSettings;
}

/** What the routes work with. */
export interface Services {
  readonly settings: Settings;
  readonly campaigns: Campaigns;
  readonly sessions: Sessions;
  readonly streams: Streams;
  readonly log: Logger;
}
