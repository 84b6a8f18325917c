import { existsSync } from 'node:fs';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { hostedGames } from '../../campaign/games/registry.ts';
import { Campaigns } from '../../campaign/live/campaigns.ts';
import { NO_QUOTAS } from '../../campaign/live/quotas.ts';
import { Denial, denialOf } from '../../campaign/refusals.ts';
import { SetupError, StoreError } from '../../store/errors.ts';
import { type CampaignRow, readCampaign } from '../../store/log.ts';
import { isPostgresUrl, openStore, placeOf } from '../../store/open.ts';
import type { Store } from '../../store/store.ts';
import { Refused, type Terminal } from '../action.ts';
import { hostWords } from './host.words.ts';
import { setupWords } from './setup.words.ts';

export interface DataOptions {
  readonly data: string;
}

export function dataOption({ language }: Terminal): Option {
  const usual = envPaths('prival', { suffix: '' }).data;
  return new Option('--data <where>', hostWords[language].data).env('PRIVAL_DATA').default(usual, usual);
}

/** Turns what the campaign layer and the store throw into the command's refusal. A host is also told the cause. */
export async function refusing<Value>(terminal: Terminal, place: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Denial || error instanceof StoreError)) throw error;
    const { code, message } = denialOf(error).worded(terminal.language);
    if (error instanceof Denial) throw new Refused({ code, message });
    if (error instanceof SetupError) {
      const remedy = setupWords[terminal.language][error.problem](error.message.replace(/\n.*/s, ''));
      throw new Refused({ code, message: `${place}: ${remedy}` });
    }
    const unusable = code === 'store-unavailable' ? hostWords[terminal.language].unusable(error.message) : message;
    throw new Refused({ code, message: `${place}: ${unusable}` });
  }
}

export function withStore<Value>(
  data: string,
  terminal: Terminal,
  use: (store: Store) => Promise<Value>,
): Promise<Value> {
  return refusing(terminal, placeOf(data), async () => {
    if (!isPostgresUrl(data) && /^[a-z][a-z\d+]+:\/\//i.test(data)) {
      throw new Refused({ code: 'unknown-database', message: hostWords[terminal.language].unknownDatabase });
    }
    const store = await openStore(data);
    try {
      return await use(store);
    } finally {
      await store.close();
    }
  });
}

/** A mistyped folder is refused, where opening it would make a new, empty one. */
export function requireData(data: string, terminal: Terminal): void {
  if (isPostgresUrl(data) || existsSync(placeOf(data))) return;
  throw new Refused({ code: 'no-data', message: hostWords[terminal.language].noData(placeOf(data)) });
}

export function withCampaigns<Value>(
  data: string,
  terminal: Terminal,
  use: (campaigns: Campaigns) => Promise<Value>,
): Promise<Value> {
  const report = (error: unknown, campaign?: string): void =>
    void process.stderr.write(`${campaign}: ${denialOf(error).worded(terminal.language).message}\n`);
  return withStore(data, terminal, (store) =>
    use(new Campaigns({ store, games: hostedGames(), report, quotas: NO_QUOTAS })),
  );
}

export async function requireCampaign({ store }: Campaigns, id: string, { language }: Terminal): Promise<CampaignRow> {
  const row = await store.run(readCampaign(id));
  if (row) return row;
  throw new Refused({ code: 'no-campaign', message: hostWords[language].noCampaign(id) });
}
