// Runs one case of bench/odds.ts. It is plain JavaScript so that no loader adds to its time or memory.

/**
 * @typedef {{ task: 'mean' | 'choices' | 'distribution', pool: import('../src/feast/model/pool.ts').Pool, tokens: number,
 *   policy: import('../src/feast/odds/policy.ts').Policy, lastDie?: true }
 *   | { task: 'suggest', kitchen: import('../src/feast/advice/suggest.ts').Kitchen }} Case
 * @typedef {{ value: number, wallMs: number, cpuMs: number, peakMb: number }} Measurement
 */

/** @type {Case} */
const given = JSON.parse(process.argv[2] ?? '');

/** @type {(path: string) => Promise<any>} */
const built = (path) => import(new URL(`../dist/feast/${path}.js`, import.meta.url).href);

/** @type {() => Promise<number>} */
const run = async () => {
  if (given.task === 'suggest') return (await built('advice/suggest')).suggestPots(given.kitchen).suggestions[0].useful;
  const { task, pool, tokens, policy, lastDie } = given;
  const { meanRating, choiceWorth } = await built('odds/mean');
  if (task !== 'mean') choiceWorth({ pool, tokens, lastDie }, policy);
  if (task !== 'distribution') return meanRating(pool, tokens, policy, lastDie);
  const { ratingDistribution, expectation } = await built('odds/distribution');
  return expectation(ratingDistribution(pool, tokens, policy, 'full', { lastDie }).distribution, Number);
};

// The odds' modules fill small tables as they load, so loading them is timed too.
const cpuBefore = process.cpuUsage();
const began = performance.now();
const value = await run();
const wallMs = performance.now() - began;
const { user, system } = process.cpuUsage(cpuBefore);
console.log(
  JSON.stringify({ value, wallMs, cpuMs: (user + system) / 1000, peakMb: process.resourceUsage().maxRSS / 1024 }),
);
