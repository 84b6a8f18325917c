// Times the odds cold, each case in a new process, from the built `dist`. See docs/odds.md.
//   npx tsx bench/odds.ts [path/to/icepool_peer.py]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Kitchen } from '../src/feast/advice/suggest.ts';
import { makePool, type Pool } from '../src/feast/model/pool.ts';
import type { Case, Measurement } from './odds-case.mjs';

const RUNS = 5;

const each = (count: number): Pool => makePool(() => count);

/** Six cooks with five ingredients each, of one to three flavors at strength 1 to `strongest`. */
function party(strongest: number, needs: readonly number[]): Kitchen {
  let seed = 1;
  const below = (limit: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const ingredient = (): Pool => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let flavors = below(3); flavors >= 0; flavors--) counts[below(6)] = below(strongest) + 1;
    return counts as unknown as Pool;
  };
  return {
    cooks: needs.map((need, index) => ({ id: `c${index}`, name: '', need, bonus: 0 })),
    stock: Array.from({ length: 30 }, (_, index) => ({ id: `i${index}`, name: '', pool: ingredient() })),
    recipes: Array.from({ length: 40 }, () => ({ name: '', pool: makePool(() => below(4)) })),
    recipeTokens: 4,
    canForage: true,
  };
}

const PEER_CASES = [2, 3].map((count): [string, Case] => [
  `mean, ${count} of each die, policy largest`,
  { task: 'mean', pool: each(count), tokens: 0, policy: 'largest' },
]);

const CASES: [string, Case][] = [
  ['mean and choices, 18 dice', { task: 'choices', pool: each(3), tokens: 0, policy: 'best' }],
  ['mean and choices, 24 dice', { task: 'choices', pool: each(4), tokens: 0, policy: 'best' }],
  ['mean and choices, 24 dice, 4 tokens', { task: 'choices', pool: each(4), tokens: 4, policy: 'best' }],
  ['mean and choices, 120 dice, 4 tokens', { task: 'choices', pool: each(20), tokens: 4, policy: 'best' }],
  ['exact distribution, 12 dice', { task: 'distribution', pool: each(2), tokens: 0, policy: 'best' }],
  ['exact distribution, 18 dice', { task: 'distribution', pool: each(3), tokens: 0, policy: 'best' }],
  [
    'exact distribution, 18 dice, 4 tokens',
    { task: 'distribution', pool: [2, 2, 3, 3, 4, 4], tokens: 4, policy: 'best' },
  ],
  [
    'mean and choices, 24 dice, 4 tokens, last die',
    { task: 'choices', pool: each(4), tokens: 4, policy: 'best', lastDie: true },
  ],
  [
    'exact distribution, 18 dice, last die',
    { task: 'distribution', pool: each(3), tokens: 0, policy: 'best', lastDie: true },
  ],
  ['sampled distribution, 120 dice, 4 tokens', { task: 'distribution', pool: each(20), tokens: 4, policy: 'best' }],
  ['suggestions, 30 ingredients', { task: 'suggest', kitchen: party(3, [4, 7, 9, 11, 12, 14]) }],
  ['suggestions, 30 weak ingredients, dire needs', { task: 'suggest', kitchen: party(1, [18, 20, 22, 24, 27, 30]) }],
];

function report(name: string, task: Case): Measurement {
  const script = fileURLToPath(new URL('./odds-case.mjs', import.meta.url));
  const runs = Array.from(
    { length: RUNS },
    (): Measurement => JSON.parse(execFileSync(process.execPath, [script, JSON.stringify(task)], { encoding: 'utf8' })),
  );
  const median = (key: keyof Measurement): number => runs.map((run) => run[key]).sort((a, b) => a - b)[RUNS >> 1] ?? 0;
  const result = { value: median('value'), wallMs: median('wallMs'), cpuMs: median('cpuMs'), peakMb: median('peakMb') };
  const figures = [result.wallMs, result.cpuMs, result.peakMb].map((figure) => figure.toFixed(0).padStart(9));
  console.log(`${name.padEnd(48)}${figures.join('')}  ${result.value.toFixed(9)}`);
  return result;
}

function comparePeer(script: string, count: number, ours: Measurement): void {
  const peer = JSON.parse(execFileSync('python3', [script, String(count)], { encoding: 'utf8' }));
  if (Math.abs(peer.mean - ours.value) > 1e-8) throw new Error(`Icepool's mean is ${peer.mean}, ours ${ours.value}`);
  const times = (seconds: number, ms: number): string =>
    `${seconds} s, ${((seconds * 1000) / ms).toFixed(0)} times ours`;
  console.log(
    `  Icepool ${peer.icepool}: wall ${times(peer.wall_s, ours.wallMs)}; CPU ${times(peer.cpu_s, ours.cpuMs)}`,
  );
}

const [peerScript] = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, median of ${RUNS} cold runs`);
console.log(`${''.padEnd(48)}  wall ms   CPU ms  peak MB  result`);
for (const [name, task] of CASES) report(name, task);
for (const [index, [name, task]] of PEER_CASES.entries()) {
  const ours = report(name, task);
  if (peerScript) comparePeer(peerScript, index + 2, ours);
}
