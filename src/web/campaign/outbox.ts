import { useEffect } from 'react';
import { phrases } from '../../text/phrases.ts';
import { call, isPassing, RequestError, showFailure } from '../http/call.ts';
import { draftStore } from '../kit/draft.ts';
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
  /** The draft of the slot's name as it then stood, which is cleared on delivery unless it has changed. */
  readonly draft?: string;
}

const outboxOf = (campaign: string): Store<readonly Queued[] | undefined> => saved(`${campaign}:outbox`);

export function dequeue(campaign: string, which: (queued: Queued) => boolean): void {
  const outbox = outboxOf(campaign);
  if (outbox.get()?.some(which)) outbox.set(outbox.get()?.filter((queued) => !which(queued)));
}

export function enqueue(campaign: string, queued: Queued): void {
  dequeue(campaign, ({ slot }) => slot === queued.slot);
  const draft = JSON.stringify(draftStore(campaign, queued.slot).get());
  outboxOf(campaign).set([...(outboxOf(campaign).get() ?? []), { ...queued, draft }]);
}

async function flush(campaign: string): Promise<void> {
  for (const { slot, id, command, draft } of outboxOf(campaign).get() ?? []) {
    try {
      await call('POST /api/campaigns/{campaign}/commands', { params: { campaign }, body: { id, command } });
      const kept = draftStore(campaign, slot);
      if (JSON.stringify(kept.get()) === draft) kept.set(undefined);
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
