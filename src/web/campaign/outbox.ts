import { useEffect } from 'react';
import { phrases } from '../../text/phrases.ts';
import { call, isPassing, RequestError, showFailure } from '../http/call.ts';
import { currentLanguage } from '../kit/language.ts';
import { toast } from '../kit/messages.ts';
import { saved } from '../kit/saved.ts';
import { type Store, useStore } from '../kit/store.ts';
import { useCampaign } from './context.ts';

const RETRY_MS = 10_000;

export const outboxWords = phrases({
  en: { queued: 'No connection. It will be sent as soon as there is one.', sent: 'What was waiting has been sent.' },
  ru: { queued: 'Связи нет. Отправим, как только она появится.', sent: 'Отложенное отправлено.' },
});

/** A command waiting for a connection. It keeps its id, so it acts once however many tabs send it. */
export interface Queued {
  readonly slot: string;
  readonly id: string;
  readonly command: unknown;
}

const outboxOf = (campaign: string): Store<readonly Queued[] | undefined> => saved(`${campaign}:outbox`);

export function dequeue(campaign: string, which: (queued: Queued) => boolean): void {
  const outbox = outboxOf(campaign);
  if (outbox.get()?.some(which)) outbox.set(outbox.get()?.filter((queued) => !which(queued)));
}

export function enqueue(campaign: string, queued: Queued): void {
  dequeue(campaign, ({ slot }) => slot === queued.slot);
  outboxOf(campaign).set([...(outboxOf(campaign).get() ?? []), queued]);
}

async function flush(campaign: string): Promise<void> {
  for (const { id, command } of outboxOf(campaign).get() ?? []) {
    try {
      await call('POST /api/campaigns/{campaign}/commands', { params: { campaign }, body: { id, command } });
      toast(outboxWords[currentLanguage()].sent);
    } catch (error) {
      if (isPassing(error) || (error instanceof RequestError && error.status >= 500)) return;
      showFailure(error);
    }
    dequeue(campaign, (queued) => queued.id === id);
  }
}

export function useOutbox(): readonly Queued[] {
  return useStore(outboxOf(useCampaign().campaign.id)) ?? [];
}

/** Sends what is waiting whenever the campaign is within reach. */
export function useOutboxDelivery(): void {
  const { campaign, online } = useCampaign();
  const waiting = useOutbox().length > 0;
  useEffect(() => {
    if (!online || !waiting) return undefined;
    void flush(campaign.id);
    const timer = setInterval(() => flush(campaign.id), RETRY_MS);
    return () => clearInterval(timer);
  }, [campaign.id, online, waiting]);
}
