// Measures the simulator on one core, from the built `dist`. See docs/balance.md.
//   npm run build && npx tsx bench/simulate.ts
import { cpus } from 'node:os';
import { STRATEGIES } from '../src/wastes/analysis/simulator/strategies.ts';

const built = (path: string): string => new URL(`../dist/${path}.js`, import.meta.url).href;
const { simulate }: typeof import('../src/wastes/analysis/simulator/simulate.ts') = await import(
  built('wastes/analysis/simulator/simulate')
);
const { standardPack }: typeof import('../src/formats/wastes-pack/standard.ts') = await import(
  built('formats/wastes-pack/standard')
);

const WARM_UP_RUNS = 100;
const RUNS = 150;

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const strategy of STRATEGIES) {
  const plan = { pack: standardPack(), options: {}, strategy, days: 30, seed: 1 };
  simulate({ ...plan, runs: WARM_UP_RUNS });
  const before = process.cpuUsage();
  const { wandererDays } = simulate({ ...plan, runs: RUNS });
  const { user, system } = process.cpuUsage(before);
  console.log(`${strategy.padEnd(9)} ${Math.round((wandererDays * 1e6) / (user + system))} wanderer-days a CPU second`);
}
