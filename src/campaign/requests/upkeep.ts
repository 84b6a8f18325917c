import type { Campaigns } from '../live/campaigns.ts';
import { deadlineRound } from '../live/deadlines.ts';
import type { Job } from '../live/jobs.ts';
import { sweep } from './deleting.ts';

const IDLE_MS = 60_000;
const SWEEP_MS = 600_000;

/** What any host does unasked, for as long as it runs. */
export function upkeepOf(campaigns: Campaigns): Job[] {
  return [
    { lease: 'deadlines', pauseMs: 1000, round: deadlineRound(campaigns) },
    { pauseMs: SWEEP_MS, round: () => sweep(campaigns) },
    { pauseMs: IDLE_MS / 6, round: () => campaigns.unloadIdle(IDLE_MS) },
  ];
}
