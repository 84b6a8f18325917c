// Loaded into the server under test: on SIGUSR2 it logs what the process has used.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const probe = { cpuMs: (user + system) / 1000, rss, heapUsed, peakRss: process.resourceUsage().maxRSS * 1024 };
  process.stderr.write(`${JSON.stringify({ probe })}\n`);
});
