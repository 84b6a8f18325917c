#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { LANGUAGES } from '../game/language.ts';
import type { WordedRefusal } from '../text/refusal.ts';
import { Refused, type Register, type Terminal, terminalOf } from './action.ts';

const COMMANDS = new URL('./commands/', import.meta.url);

/** Loads the one command that is called, so that a roll of the dice does not wait for the server's libraries. */
async function registerCommands(program: Command, args: readonly string[], terminal: Terminal): Promise<void> {
  const files = readdirSync(COMMANDS).filter((file) => /^[a-z-]+\.[jt]s$/.test(file));
  const called = files.filter((file) => args.includes(file.slice(0, -3)));
  for (const file of called.length > 0 ? called : files) {
    const { register }: { register: Register } = await import(new URL(file, COMMANDS).href);
    register(program, terminal);
  }
}

function fail(error: WordedRefusal, exitCode: number, terminal: Terminal): void {
  process.exitCode = exitCode;
  if (terminal.json) process.stdout.write(`${JSON.stringify({ error })}\n`);
  else process.stderr.write(`${error.message}${error.rule ? ` (${error.rule})` : ''}\n`);
}

async function main(args: readonly string[]): Promise<void> {
  const terminal = terminalOf(args, process.env);
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('prival')
    .version(version)
    .option('--json')
    .addOption(new Option('--lang <language>').choices(LANGUAGES))
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  try {
    await registerCommands(program, args, terminal);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof Refused) fail(error.refusal, 1, terminal);
    else if (!(error instanceof CommanderError))
      fail({ code: 'failed', message: (error as Error).message }, 1, terminal);
    else if (error.exitCode !== 0) fail({ code: 'usage', message: error.message }, 2, terminal);
  }
}

await main(process.argv.slice(2));
