import type * as onServer from './event-loop.ts';

// One person's commits seldom meet, so a browser has no groups to wait for.

export const afterArrivals: typeof onServer.afterArrivals = (act) => queueMicrotask(act);
export const afterPromises: typeof onServer.afterPromises = afterArrivals;
