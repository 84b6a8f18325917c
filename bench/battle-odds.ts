// Times the query `battle-odds` from the built `dist`, beside another built checkout if one is given, and compares
// their answers. See docs/odds.md.
//   npx tsx bench/battle-odds.ts [path/to/another/checkout]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Result } from '../src/dice/result.ts';
import type { Context } from '../src/game/game.ts';
import type { ExchangeOdds } from '../src/wastes/analysis/forecast/types.ts';
import type { WastesState } from '../src/wastes/model/campaign.ts';
import type { WastesEvent } from '../src/wastes/model/events.ts';

const LEAST_RUNS = 3;
/** CPU time includes the compiler's threads, which outweigh a quick answer's first few runs. */
const LEAST_MS = 2000;
const SIDES = [
  [6, 12],
  [6, 6],
] as const;
const CHANCES = ['hits', 'fells', 'wounded', 'deathDie', 'flees'] as const;

const context: Context = {
  actor: { member: 'guide', role: 'gm', owner: true },
  now: 0,
  dice: { face: () => 4 },
  members: [{ id: 'guide', name: 'Guide', role: 'gm' }],
};

function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  return result.value;
}

/** The first wanderer's question, with a knife, against the standard pack's creatures in turn. */
async function questionIn(checkout: string, fighters: number, foes: number): Promise<() => ExchangeOdds[]> {
  const load = <Module>(path: string): Promise<Module> => import(pathToFileURL(resolve(checkout, 'dist', path)).href);
  const { wastes } = await load<typeof import('../src/wastes/game.ts')>('wastes/game.js');
  const { standardPack } = await load<typeof import('../src/formats/wastes-pack/standard.ts')>(
    'formats/wastes-pack/standard.js',
  );
  const pack = standardPack();
  let state!: WastesState;
  const record = (decided: Result<readonly WastesEvent[]>): void => {
    for (const event of orThrow(decided)) state = wastes.evolve(state, event, 0);
  };
  const outfit = { items: { knife: 1, water: 2 } };
  const wanderers = Array.from({ length: fighters }, (_, index) => ({ name: `W${index}`, outfit }));
  record(wastes.start({ ...wastes.setupSchema.parse({ land: 'blank', wanderers }), pack }, 'bench', context));
  const kinds = Object.keys(pack.creatures).filter((id) => !pack.creatures[id]?.traits.includes('ambush'));
  const happening = {
    kind: 'battle' as const,
    foes: Array.from({ length: foes }, (_, index) => kinds[index % kinds.length] ?? ''),
  };
  record(wastes.decide(state, { type: 'happen', wanderers: state.roster.map(({ id }) => id), happening }, context));
  const input = { wanderer: 'w1', battle: state.world.battles[0]?.id };
  return () => orThrow(wastes.queries['battle-odds']?.answer(state, input, context.actor) as Result<ExchangeOdds[]>);
}

function measure(ask: () => ExchangeOdds[]): { first: number; median: number; odds: ExchangeOdds[] } {
  let odds: ExchangeOdds[] = [];
  const times: number[] = [];
  while (times.length < LEAST_RUNS || times.reduce((sum, time) => sum + time, 0) < LEAST_MS) {
    const before = process.cpuUsage();
    odds = ask();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return { first: times[0] ?? 0, median: times.toSorted((one, other) => one - other)[times.length >> 1] ?? 0, odds };
}

const [, , peer] = process.argv;
console.log(`${cpus()[0]?.model}, Node ${process.version}. CPU milliseconds: the first run, and the median.`);
for (const [fighters, foes] of SIDES) {
  const ours = measure(await questionIn(fileURLToPath(new URL('..', import.meta.url)), fighters, foes));
  const cells = [
    `${fighters} against ${foes}, ${ours.odds.length} moves`,
    `${ours.first.toFixed(0)}, ${ours.median.toFixed(0)}`,
  ];
  if (peer) {
    const theirs = measure(await questionIn(peer, fighters, foes));
    const gaps = ours.odds.flatMap((odds, index) =>
      CHANCES.map((chance) => Math.abs(odds[chance] - (theirs.odds[index]?.[chance] ?? Number.NaN))),
    );
    cells.push(
      `peer ${theirs.first.toFixed(0)}, ${theirs.median.toFixed(0)}`,
      `widest gap ${Math.max(...gaps).toFixed(6)}`,
    );
  }
  console.log(cells.join(' | '));
}
