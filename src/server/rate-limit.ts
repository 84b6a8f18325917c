/** A burst may spend this many seconds' allowance at once. */
const BURST_SECONDS = 10;
const REMEMBERED = 100_000;

/** Allows each caller `perSecond` requests on average; 0 allows everything. */
export function rateLimit(perSecond: number, now: () => number = () => performance.now()): (caller: string) => boolean {
  // For each caller, the time by which the requests that they have made will have been earned.
  let paidUntil = new Map<string, number>();
  let older = new Map<string, number>();
  let turnedAt = now();
  return (caller) => {
    if (perSecond === 0) return true;
    const time = Math.floor(now());
    if (time - turnedAt > BURST_SECONDS * 1000 || paidUntil.size >= REMEMBERED) {
      [older, paidUntil, turnedAt] = [paidUntil, new Map(), time];
    }
    const until = Math.max(paidUntil.get(caller) ?? older.get(caller) ?? 0, time) + 1000 / perSecond;
    if (until - time > BURST_SECONDS * 1000) return false;
    paidUntil.set(caller, until);
    return true;
  };
}
