import { StoreError } from '../store/errors.ts';
import { dueCampaigns } from '../store/log.ts';
import type { Campaigns } from './campaigns.ts';
import type { LiveCampaign } from './live-campaign.ts';

const PAUSE_AFTER_FAULT_MS = 60_000;
/** Enough to share a flush, and few enough to let players' commands in between. */
const AT_ONCE = 10;

export function isDue(campaign: LiveCampaign, now: number): boolean {
  return (campaign.dueAt ?? Number.POSITIVE_INFINITY) <= now;
}

/** The log's expected version makes this safe for two processes at once: the slower finds nothing left to do. */
export function doWhatIsDue(campaign: LiveCampaign): Promise<number> {
  return campaign.change((draft) => {
    if (isDue(campaign, draft.now)) draft.tick();
  });
}

/** Gives one round of the deadlines' job. A campaign whose game fails is left alone for a while, and holds up no other. */
export function deadlineRound(campaigns: Campaigns): (stopping?: AbortSignal) => Promise<void> {
  const pausedUntil = new Map<string, number>();
  const meet = async (id: string): Promise<void> => {
    try {
      await doWhatIsDue(await campaigns.open(id));
    } catch (error) {
      if (error instanceof StoreError && error.isOutage) throw error;
      pausedUntil.set(id, campaigns.now() + PAUSE_AFTER_FAULT_MS);
      campaigns.report(error, id);
    }
  };
  return async (stopping) => {
    for (const [id, until] of pausedUntil) if (until <= campaigns.now()) pausedUntil.delete(id);
    const due = (await campaigns.store.run(dueCampaigns(campaigns.now()))).filter((id) => !pausedUntil.has(id));
    while (due.length > 0 && !stopping?.aborted) await Promise.all(due.splice(0, AT_ONCE).map(meet));
  };
}
