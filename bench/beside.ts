// What the benchmarks of the rules share: they load the built `dist` of this checkout and of another, and count CPU time.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Context } from '../src/game/game.ts';
import type { Result } from '../src/result/result.ts';
import type { WastesState } from '../src/wastes/model/campaign.ts';
import type { WastesCommand } from '../src/wastes/model/commands.ts';
import type { WastesEvent } from '../src/wastes/model/events.ts';
import type { Pack } from '../src/wastes/ruleset/index.ts';

const LEAST_RUNS = 3;
/** CPU time includes the compiler's threads, which outweigh a quick answer's first few runs. */
const LEAST_MS = 2000;

export const HERE: string = fileURLToPath(new URL('..', import.meta.url));
export const MACHINE: string = `${cpus()[0]?.model}, Node ${process.version}`;

export function built<Module>(checkout: string, path: string): Promise<Module> {
  return import(pathToFileURL(resolve(checkout, 'dist', path)).href);
}

export async function standardPackIn(checkout: string): Promise<Pack> {
  type Standard = typeof import('../src/formats/wastes-pack/standard.ts');
  return (await built<Standard>(checkout, 'formats/wastes-pack/standard.js')).standardPack();
}

const context: Context = {
  actor: { member: 'guide', role: 'gm', owner: true },
  now: 0,
  dice: { face: () => 4 },
  members: [{ id: 'guide', name: 'Guide', role: 'gm' }],
};

function orThrow<Value>(result: Result<Value> | undefined): Value {
  if (!result?.ok) throw new Error(JSON.stringify(result));
  return result.value;
}

export interface Campaign {
  readonly pack: Pack;
  play(command: WastesCommand): WastesState;
  ask<Answer>(query: string, input: object): Answer;
}

/** A campaign of the standard pack, in which the Guide gives every command. */
export async function campaignIn(checkout: string, setup: object): Promise<Campaign> {
  const { wastes } = await built<typeof import('../src/wastes/game.ts')>(checkout, 'wastes/game.js');
  const pack = await standardPackIn(checkout);
  let state!: WastesState;
  const record = (decided: Result<readonly WastesEvent[]>): WastesState => {
    for (const event of orThrow(decided)) state = wastes.evolve(state, event, 0);
    return state;
  };
  record(wastes.start({ ...wastes.setupSchema.parse(setup), pack }, 'bench', context));
  return {
    pack,
    play: (command) => record(wastes.decide(state, command, context)),
    ask: <Answer>(query: string, input: object) =>
      orThrow(wastes.queries[query]?.answer(state, input, context.actor)) as Answer,
  };
}

export function cpuMsOf<Value>(work: () => Value): readonly [ms: number, value: Value] {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1000, value];
}

export interface Measured<Answer> {
  readonly first: number;
  readonly median: number;
  readonly answer: Answer;
}

export function measure<Answer>(ask: () => Answer, leastMs: number = LEAST_MS): Measured<Answer> {
  const [first, answer] = cpuMsOf(ask);
  const times = [first];
  while (times.length < LEAST_RUNS || times.reduce((sum, time) => sum + time, 0) < leastMs) times.push(cpuMsOf(ask)[0]);
  return { first, median: times.toSorted((one, other) => one - other)[times.length >> 1] ?? 0, answer };
}
