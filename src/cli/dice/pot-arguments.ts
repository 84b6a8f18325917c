import { type Command, InvalidArgumentError } from 'commander';
import { parsePool } from '../../feast/model/pool.ts';
import { type Pot, startPot } from '../../feast/model/pot.ts';
import { diceRefusals } from '../../text/dice/refusals.ts';
import { orRefuse, type Terminal } from '../action.ts';
import { diceCommandWords } from './dice.words.ts';

export interface PotOptions {
  readonly tokens?: number;
  readonly lastDie?: true;
}

/** Gives a command the pool, which may be several words if its quotes were left out, `--tokens` and `--last-die`. */
export function withPotArguments(command: Command, terminal: Terminal): Command {
  const say = diceCommandWords[terminal.language];
  return command
    .argument('<pool...>', say.pool)
    .option('--tokens <n>', say.tokens, (text: string): number => {
      if (!/^-?\d+$/.test(text.trim())) throw new InvalidArgumentError(say.wholeNumber);
      return Number(text);
    })
    .option('--last-die', say.lastDie);
}

export function potOf(words: readonly string[], { tokens = 0, lastDie }: PotOptions, terminal: Terminal): Pot {
  const pool = orRefuse(parsePool(words.join(' ')), diceRefusals, terminal);
  return orRefuse(startPot(pool, tokens, lastDie), diceRefusals, terminal);
}
