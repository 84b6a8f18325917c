import { InvalidArgumentError, Option } from 'commander';
import { STRATEGIES, type Strategy } from '../../wastes/analysis/simulator/strategies.ts';
import type { Options } from '../../wastes/model/settings.ts';
import { SWITCHES } from '../../wastes/model/settings.ts';
import { print, type Register } from '../action.ts';
import { simulateWords } from '../simulate/simulate.words.ts';

interface Flags extends Partial<Options> {
  readonly strategy: Strategy;
  readonly days: number;
  readonly runs: number;
  readonly seed: number;
  readonly jobs: number;
  readonly pack?: string;
  readonly progress?: true;
}

const MOST_DAYS = 1000;
const MOST_RUNS = 100_000;
const MOST_SEED = 2 ** 32 - 1;
const MOST_JOBS = 64;
const PROGRESS_STEPS = 20;

export const register: Register = (program, terminal) => {
  const say = simulateWords[terminal.language];
  const whole =
    (least: number, most: number) =>
    (typed: string): number => {
      const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
      if (!(value >= least && value <= most)) throw new InvalidArgumentError(say.wholeNumber(least, most));
      return value;
    };
  const command = program
    .command('simulate')
    .description(say.about)
    .addOption(new Option('--strategy <name>', say.strategy).choices(STRATEGIES).default('careful'))
    .option('--days <n>', say.days, whole(1, MOST_DAYS), 30)
    .option('--runs <n>', say.runs, whole(1, MOST_RUNS), 200)
    .option('--seed <n>', say.seed, whole(0, MOST_SEED), 1)
    .option('--jobs <n>', say.jobs, whole(1, MOST_JOBS), 1)
    .option('--pack <path>', say.pack);
  // The simulator has no human Guide to tell anything.
  const { course: _course, battles: _battles, ...simulated } = SWITCHES;
  for (const [name, values] of Object.entries(simulated)) {
    command.addOption(new Option(`--${name} <value>`, say.switch(name)).choices(values));
  }
  command
    .option('--progress', say.progress)
    .addHelpText('after', say.examples)
    .action(async ({ strategy, days, runs, seed, jobs, pack: path, progress, ...flags }: Flags) => {
      // The rules and the pack are large, and no other command should wait for them.
      const [{ simulate }, { simulateInJobs }, { standardPack }, { loadPack }, { Names }, { reportText }] =
        await Promise.all([
          import('../../wastes/analysis/simulator/simulate.ts'),
          import('../simulate/jobs.ts'),
          import('../../formats/wastes-pack/standard.ts'),
          import('../load-pack.ts'),
          import('../../text/wastes/names.ts'),
          import('../simulate/report-text.ts'),
        ]);
      const pack = path === undefined ? standardPack() : await loadPack(path, terminal);
      const { stderr } = process;
      const options = Object.fromEntries(Object.entries(flags).filter(([name]) => name in simulated));
      const plan = { pack, options, strategy, days, runs, seed };
      const onProgress = (done: number): void => {
        if (done % Math.ceil(runs / PROGRESS_STEPS) !== 0 && done !== runs) return;
        if (stderr.isTTY) stderr.write(`\r\x1b[K${done < runs ? say.played(done, runs) : ''}`);
        else if (progress || !terminal.json) stderr.write(`${say.played(done, runs)}\n`);
      };
      const report = jobs > 1 ? await simulateInJobs(plan, jobs, onProgress) : simulate(plan, onProgress);
      print(
        { json: report, text: terminal.json ? '' : reportText(report, new Names(terminal.language, pack)) },
        terminal,
      );
    });
};
