// npm run bench -- [--peer path/to/boardgame-io.mjs] [--play NAME] [--only GROUP] [--rounds N] [load] [postgres] [growth] [crowd] [refusals] [stalls]
// Runs the built server, and prints one JSON document. The method is in docs/performance-server.md.
import { execFileSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { crowd, type Figures, growth, load, refusals } from './server/measures.ts';
import { PLAYS, type Play } from './server/plays.ts';
import { type Deployment, type Servers, withServers } from './server/servers.ts';
import { spreadOf, type Tree } from './server/spread.ts';
import { stalls } from './server/stalls.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: 'string' },
    play: { type: 'string', multiple: true },
    only: { type: 'string', multiple: true },
    rounds: { type: 'string', default: '1' },
  },
});

type Measure = (servers: Servers, play: Play) => Promise<Figures>;

const SQLITE: Deployment = { store: 'sqlite', processes: 1 };

async function eachPlay(deployment: Deployment, measure: Measure): Promise<Record<string, Figures>> {
  const figures: Record<string, Figures> = {};
  for (const [name, play] of Object.entries(PLAYS).filter(([one]) => values.play?.includes(one) ?? true)) {
    figures[name] = await withServers(deployment, (servers) => measure(servers, play));
    console.error(measure.name, name, JSON.stringify(figures[name]));
  }
  return figures;
}

const SUITES: Readonly<Record<string, () => Promise<Tree>>> = {
  load: () => eachPlay(SQLITE, load),
  postgres: async () => ({
    oneProcess: await eachPlay({ store: 'postgres', processes: 1 }, load),
    twoProcesses: await eachPlay({ store: 'postgres', processes: 2 }, load),
  }),
  growth: () => eachPlay(SQLITE, growth),
  crowd: () => eachPlay(SQLITE, crowd),
  refusals: () => withServers(SQLITE, refusals),
  stalls: () => withServers({ ...SQLITE, holds: true }, (servers) => stalls(servers, values.only)),
};

function peerFigures(script: string, suite: string): Tree {
  return JSON.parse(execFileSync(process.execPath, [script, suite], { encoding: 'utf8' }))[suite];
}

const chosen = positionals.length > 0 ? positionals : Object.keys(SUITES);
const report: Record<string, unknown> = {
  machine: {
    node: process.version,
    cpu: cpus()[0]?.model,
    cores: cpus().length,
    gigabytes: Math.round(totalmem() / 2 ** 30),
  },
};
for (const name of chosen) {
  const suite = SUITES[name];
  if (!suite) throw new Error(`There is no suite ${name}. Choose from: ${Object.keys(SUITES).join(', ')}.`);
  // Prival and the peer take turns, so that a slow minute of the machine falls on both.
  const rounds: Tree[] = [];
  while (rounds.length < Number(values.rounds)) {
    const prival = await suite();
    rounds.push(
      values.peer && (name === 'load' || name === 'growth')
        ? { prival, peer: peerFigures(values.peer, name) }
        : { prival },
    );
  }
  report[name] = rounds.length === 1 ? rounds[0] : spreadOf(rounds);
}
console.log(JSON.stringify(report, null, 2));
