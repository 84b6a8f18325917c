import { StoreError } from '../../store/errors.ts';
import { campaignsWrittenAfter, dueCampaigns } from '../../store/log.ts';
import type { Campaigns } from './campaigns.ts';
import type { LiveCampaign } from './live-campaign.ts';

const PAUSE_AFTER_FAULT_MS = 60_000;
/** Enough to share a flush, and few enough to let players' commands in between. */
const AT_ONCE = 10;
/** Processes' clocks differ a little, and are trimmed. */
const CLOCK_SLACK_MS = 3_600_000;

/** One that was last played in the future counted its times by a clock that has since been put back, and must do so anew. */
export function isDue({ dueAt, revision }: LiveCampaign, now: number): boolean {
  return dueAt !== null && (dueAt <= now || revision.at > now + CLOCK_SLACK_MS);
}

/** The log's expected version makes this safe for two processes at once: the slower finds nothing left to do. */
export function doWhatIsDue(campaign: LiveCampaign): Promise<number> {
  return campaign.change((pending) => {
    if (isDue(campaign, pending.now)) pending.tick();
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
  // The clock may have been put back while no process ran, so the first round looks for that too.
  let lastRound = Number.POSITIVE_INFINITY;
  return async (stopping) => {
    const now = campaigns.now();
    const ahead = now + CLOCK_SLACK_MS;
    for (const [id, until] of pausedUntil) if (until <= now || until > ahead) pausedUntil.delete(id);
    const stranded = lastRound > ahead ? await campaigns.store.run(campaignsWrittenAfter(ahead)) : [];
    const due = [...(await campaigns.store.run(dueCampaigns(now))), ...stranded].filter((id) => !pausedUntil.has(id));
    lastRound = now;
    while (due.length > 0 && !stopping?.aborted) await Promise.all(due.splice(0, AT_ONCE).map(meet));
  };
}
