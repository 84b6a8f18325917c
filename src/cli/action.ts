import type { Command } from 'commander';
import type { Language } from '../game/language.ts';
import type { Result } from '../result/result.ts';
import { languageOf } from '../text/phrases.ts';
import { type RefusalWords, type WordedRefusal, wordRefusal } from '../text/refusal.ts';

/** How this run of the command line speaks. */
export interface Terminal {
  readonly language: Language;
  readonly json: boolean;
}

/** What a command gives: one JSON value for scripts, and the same for a person. */
export interface Output {
  readonly json: unknown;
  readonly text: string;
}

/** Each file in `commands/` exports one of these as `register`. */
export type Register = (program: Command, terminal: Terminal) => void;

/** Thrown to end a command with exit code 1. */
export class Refused extends Error {
  readonly refusal: WordedRefusal;

  constructor(refusal: WordedRefusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export function orRefuse<Value>(result: Result<Value>, words: RefusalWords<string>, terminal: Terminal): Value {
  if (!result.ok) throw new Refused(wordRefusal(words, result.refusal, terminal.language));
  return result.value;
}

export function print(output: Output, terminal: Terminal): void {
  process.stdout.write(`${terminal.json ? JSON.stringify(output.json) : output.text}\n`);
}

/** Read ahead of the parser, because help and the parser's own complaints need the language too. */
export function terminalOf(args: readonly string[], env: NodeJS.ProcessEnv): Terminal {
  const asked = args
    .flatMap((arg, index) => (arg === '--lang' ? [args[index + 1]] : (/^--lang=(.*)/.exec(arg)?.[1] ?? [])))
    .at(-1);
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return { language: languageOf(asked ?? locale), json: args.includes('--json') };
}
