import { type Command, InvalidArgumentError } from 'commander';
import { parsePool } from '../../feast/pool.ts';
import { type Pot, startPot } from '../../feast/pot.ts';
import { diceRefusals } from '../../text/dice/refusals.ts';
import { orRefuse, type Terminal } from '../action.ts';
import { diceCommandWords } from './dice.words.ts';

/** Gives a command the pool, which may be several words if its quotes were left out, and `--tokens`. */
export function withPotArguments(command: Command, terminal: Terminal): Command {
  const say = diceCommandWords[terminal.language];
  return command.argument('<pool...>', say.pool).option('--tokens <n>', say.tokens, (text: string): number => {
    if (!/^-?\d+$/.test(text.trim())) throw new InvalidArgumentError(say.wholeNumber);
    return Number(text);
  });
}

export function potOf(words: readonly string[], tokens: number | undefined, terminal: Terminal): Pot {
  const pool = orRefuse(parsePool(words.join(' ')), diceRefusals, terminal);
  return orRefuse(startPot(pool, tokens ?? 0), diceRefusals, terminal);
}
