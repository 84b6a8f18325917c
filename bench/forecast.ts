// Times the query `forecast` from the built `dist`, beside another built checkout if one is given. See docs/balance.md.
//   npx tsx bench/forecast.ts [path/to/another/checkout]
import type { Forecast } from '../src/wastes/analysis/forecast/types.ts';
import { campaignIn, HERE, MACHINE, type Measured, measure } from './beside.ts';

/** Long enough for the compiler to have finished with either. */
const MS_EACH = 15_000;

/** Hunt, Extract and Hunt by a torch, on a plain with water. It ends in a Death Die for Fatigue. */
async function measureIn(checkout: string): Promise<Measured<Forecast>> {
  const { ask } = await campaignIn(checkout, {
    land: 'seeded',
    tutorial: false,
    places: [{ at: [0, 0], terrain: 'plain', water: true }],
    wanderers: [{ name: 'W', outfit: { at: [0, 0], items: { knife: 1, torch: 1 } } }],
  });
  const sheet = { actions: ['hunt', 'extract', 'hunt'] };
  return measure(() => ask<Forecast>('forecast', { wanderer: 'w1', sheet }), MS_EACH);
}

function line(name: string, { first, median, answer }: Measured<Forecast>): string {
  const risks = answer.risks.map(({ kind, probability }) => `${kind} ${probability.toFixed(4)}`).join(', ');
  return `${name}: ${first.toFixed(0)}, ${median.toFixed(1)} | ${answer.exact ? 'exact' : 'sampled'} | ${risks}`;
}

const [, , peer] = process.argv;
console.log(`${MACHINE}. CPU milliseconds: the first run, and the median.`);
const ours = await measureIn(HERE);
console.log(line('ours', ours));
if (peer) {
  const theirs = await measureIn(peer);
  console.log(`${line('peer', theirs)}\n${(theirs.median / ours.median).toFixed(0)} times faster`);
}
