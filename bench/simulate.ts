// Measures the simulator on one core from the built `dist`, beside another built checkout if one is given.
// See docs/balance.md.
//   npx tsx bench/simulate.ts [path/to/another/checkout] [--strategy careful] [--runs 1000]
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Strategy } from '../src/wastes/analysis/simulator/strategies.ts';
import { built, cpuMsOf, HERE, MACHINE, standardPackIn } from './beside.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { strategy: { type: 'string', default: 'careful' }, runs: { type: 'string', default: '1000' } },
});

/** The checkouts take turns, so that a slow minute of the machine falls on both. */
const ROUNDS = 5;
/** Now, and in release 0.1.0. */
const PATHS = ['wastes/analysis/simulator/simulate.js', 'wastes/simulation/simulate.js'] as const;

/** Both play the other checkout's pack. */
const pack = await standardPackIn(positionals[0] ?? HERE);

async function sideOf(checkout: string): Promise<{ play(seed: number): void; rates: number[] }> {
  type Simulator = typeof import('../src/wastes/analysis/simulator/simulate.ts');
  const path = PATHS.find((one) => existsSync(resolve(checkout, 'dist', one))) ?? PATHS[0];
  const { simulate } = await built<Simulator>(checkout, path);
  const plan = { pack, options: {}, strategy: values.strategy as Strategy, days: 30 };
  const rates: number[] = [];
  return {
    rates,
    play(seed): void {
      const [ms, report] = cpuMsOf(() => simulate({ ...plan, seed, runs: Math.ceil(Number(values.runs) / ROUNDS) }));
      rates.push(Math.round((report.wandererDays * 1000) / ms));
    },
  };
}

const sides = await Promise.all([HERE, ...positionals].map(sideOf));
for (let seed = 1; seed <= ROUNDS; seed++) for (const side of sides) side.play(seed);
console.log(`${MACHINE}. Wanderer-days a CPU second, ${values.strategy}: the median, and each round.`);
for (const [index, { rates }] of sides.entries()) {
  const median = rates.toSorted((one, other) => one - other)[ROUNDS >> 1];
  console.log(`${index === 0 ? 'ours' : 'peer'}: ${median} | ${rates.join(', ')}`);
}
