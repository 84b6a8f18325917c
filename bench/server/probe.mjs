// Loaded into the server under test: on SIGUSR2 it logs what the process has used.
import { readFileSync } from 'node:fs';

/** The most CPU time that the main thread has spent in one turn of its loop. A busy machine does not lengthen it. */
let longestHoldMs = 0;
if (process.env.PROBE_HOLDS) {
  const usedMs = () => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'latin1'), 10) / 1e6;
  let last = usedMs();
  setInterval(() => {
    const now = usedMs();
    [longestHoldMs, last] = [Math.max(longestHoldMs, now - last), now];
  }, 1).unref();
}

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const peakRss = process.resourceUsage().maxRSS * 1024;
  const probe = { cpuMs: (user + system) / 1000, rss, heapUsed, peakRss, longestHoldMs };
  longestHoldMs = 0;
  process.stderr.write(`${JSON.stringify({ probe })}\n`);
});
