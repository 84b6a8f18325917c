#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { LANGUAGES } from '../game/language.ts';
import type { WordedRefusal } from '../text/refusal.ts';
import { Refused, type Register, type Terminal, terminalOf } from './action.ts';
import { helpWords } from './help.words.ts';

const COMMANDS = new URL('./commands/', import.meta.url);

/** Loads only the command that is called, so that a roll of the dice does not wait for the server's libraries. */
async function registerCommands(program: Command, args: readonly string[], terminal: Terminal): Promise<void> {
  const files = readdirSync(COMMANDS).filter((file) => /^[a-z-]+\.[jt]s$/.test(file));
  const called = files.filter((file) => args.includes(file.slice(0, -3)));
  for (const file of called.length > 0 ? called : files) {
    const { register }: { register: Register } = await import(new URL(file, COMMANDS).href);
    register(program, terminal);
  }
}

function createProgram(terminal: Terminal): Command {
  const say = helpWords[terminal.language];
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  return new Command('prival')
    .description(say.about)
    .version(version, '-V, --version', say.version)
    .helpOption('-h, --help', say.help)
    .helpCommand(false)
    .option('--json', say.json)
    .addOption(new Option('--lang <code>', say.lang).choices(LANGUAGES))
    .addHelpText('after', say.examples)
    .configureOutput({
      writeOut: (text) => process.stdout.write(say.parserText(text)),
      writeErr: (text) => process.stderr.write(say.parserText(text)),
      outputError: () => {},
    })
    .exitOverride();
}

function fail(error: WordedRefusal, exitCode: number, terminal: Terminal): void {
  process.exitCode = exitCode;
  if (terminal.json) process.stdout.write(`${JSON.stringify({ error })}\n`);
  else process.stderr.write(`${error.message}${error.rule ? ` (${error.rule})` : ''}\n`);
}

function report(error: unknown, terminal: Terminal): void {
  const say = helpWords[terminal.language];
  if (error instanceof Refused) {
    fail(error.refusal, 1, terminal);
  } else if (!(error instanceof CommanderError)) {
    fail({ code: 'failed', message: say.failed(error instanceof Error ? error.message : String(error)) }, 1, terminal);
  } else if (error.exitCode !== 0) {
    const complaint = error.code === 'commander.help' ? '' : `${say.parserText(error.message)}\n`;
    fail({ code: 'usage', message: complaint + say.seeHelp }, 2, terminal);
  }
}

const args = process.argv.slice(2);
const terminal = terminalOf(args, process.env);
// A reader that has had enough, such as `head`, is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
try {
  const program = createProgram(terminal);
  await registerCommands(program, args, terminal);
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  report(error, terminal);
}
