import type { RouteName } from '../../server/api.ts';
import { call } from '../http/call.ts';
import { saved } from '../kit/saved.ts';
import { createStore, type Store } from '../kit/store.ts';

/** Whether the browser has promised not to clear the store by itself when the device runs short of room. */
export const isKept = createStore(false);
void navigator.storage?.persisted?.().then(isKept.set, () => {});

let asked = false;

export async function askToKeep(): Promise<boolean> {
  asked = true;
  isKept.set((await navigator.storage.persist?.().catch(() => false)) ?? false);
  return isKept.get();
}

/** The place in a campaign's log from which what is unsaved is counted. */
export function lastCopy(campaign: string): Store<number | undefined> {
  return saved(`${campaign}:last-copy`);
}

async function noteCopy(campaign: string): Promise<void> {
  lastCopy(campaign).set((await call('GET /api/campaigns/{campaign}/latest', { params: { campaign } })).seq);
}

/** Hears of each request that succeeded, whichever screen made it. */
export async function noteAnswer(
  name: RouteName,
  params: { readonly campaign?: string } | undefined,
  answer: string | Blob,
): Promise<void> {
  // Firefox puts the question to the reader, so it waits until there is something to lose.
  if (!asked && /^POST \/api\/(imports|campaigns)/.test(name)) void askToKeep();
  if (name === 'POST /api/campaigns/{campaign}/full-export') await noteCopy(params?.campaign ?? '');
  if (name === 'POST /api/imports') await noteCopy(JSON.parse(answer as string).campaign);
}
