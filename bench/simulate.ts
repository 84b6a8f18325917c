// Measures the simulator on one core from the built `dist`, beside another built checkout if one is given, and
// compares their reports. See docs/balance.md.
//   npx tsx bench/simulate.ts [path/to/another/checkout] [--strategy careful] [--runs 1000]
import { parseArgs } from 'node:util';
import type { Strategy } from '../src/wastes/analysis/simulator/strategies.ts';
import { built, cpuMsOf, HERE, MACHINE, standardPackIn } from './beside.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { strategy: { type: 'string', default: 'careful' }, runs: { type: 'string', default: '1000' } },
});

/** The checkouts take turns, so that a slow minute of the machine falls on both. */
const ROUNDS = 5;

async function sideOf(checkout: string): Promise<{ play(seed: number): string; rates: number[] }> {
  type Simulator = typeof import('../src/wastes/analysis/simulator/simulate.ts');
  const { simulate } = await built<Simulator>(checkout, 'wastes/analysis/simulator/simulate.js');
  const plan = { pack: await standardPackIn(checkout), options: {}, strategy: values.strategy as Strategy, days: 30 };
  const rates: number[] = [];
  return {
    rates,
    play(seed): string {
      const [ms, report] = cpuMsOf(() => simulate({ ...plan, seed, runs: Math.ceil(Number(values.runs) / ROUNDS) }));
      rates.push(Math.round((report.wandererDays * 1000) / ms));
      return JSON.stringify(report);
    },
  };
}

const sides = await Promise.all([HERE, ...positionals].map(sideOf));
let same = true;
for (let seed = 1; seed <= ROUNDS; seed++) {
  const reports = sides.map((side) => side.play(seed));
  same &&= new Set(reports).size === 1;
}
console.log(`${MACHINE}. Wanderer-days a CPU second, ${values.strategy}: the median, and each round.`);
for (const [index, { rates }] of sides.entries()) {
  const median = rates.toSorted((one, other) => one - other)[ROUNDS >> 1];
  console.log(`${index === 0 ? 'ours' : 'peer'}: ${median} | ${rates.join(', ')}`);
}
if (sides.length > 1) console.log(same ? 'The reports are the same.' : 'The reports differ.');
