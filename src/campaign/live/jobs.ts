import { sleep } from '../pacing.ts';
import type { Campaigns } from './campaigns.ts';

export interface Job {
  /** Of all the processes on one store, only the holder of this lease runs the job. Without one, each does. */
  readonly lease?: string;
  readonly pauseMs: number;
  /** One round. Keep it short, as the lease is checked between rounds. */
  round(stopping: AbortSignal): Promise<void> | void;
}

/** Runs a job until the function that it gives is called, which waits for the round under way. */
export function startJob({ store, report }: Campaigns, job: Job): () => Promise<void> {
  const stop = new AbortController();
  const running = (async () => {
    let failing = false;
    while (!stop.signal.aborted) {
      try {
        if (job.lease === undefined || (await store.holds(job.lease))) await job.round(stop.signal);
        failing = false;
      } catch (error) {
        // An outage is one line in the log, not one a second.
        if (!failing && !stop.signal.aborted) report(error);
        failing = true;
      }
      await sleep(job.pauseMs, stop.signal);
    }
  })();
  return () => {
    stop.abort();
    return running;
  };
}
