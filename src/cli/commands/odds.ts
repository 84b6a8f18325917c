import { Option } from 'commander';
import { ratingDistribution } from '../../feast/odds/distribution.ts';
import { choiceWorth, meanRating } from '../../feast/odds/mean.ts';
import { POLICIES, type Policy } from '../../feast/odds/policy.ts';
import { print, type Register } from '../action.ts';
import { diceCommandWords } from '../dice/dice.words.ts';
import { distributionText, meanText } from '../dice/odds-text.ts';
import { type PotOptions, potOf, withPotArguments } from '../dice/pot-arguments.ts';

export const register: Register = (program, terminal) => {
  const { language } = terminal;
  const say = diceCommandWords[language];
  withPotArguments(program.command('odds'), terminal)
    .description(say.odds)
    .addOption(new Option('--policy <name>', say.policy).choices(POLICIES).default('best'))
    .option('--mean-only', say.meanOnly)
    .addHelpText('after', say.oddsExamples)
    .action((words: string[], { policy, meanOnly, ...options }: PotOptions & { policy: Policy; meanOnly?: true }) => {
      const pot = potOf(words, options, terminal);
      const mean = meanRating(pot.pool, pot.tokens, policy, pot.lastDie);
      const choices = choiceWorth(pot, policy);
      const chances = meanOnly ? undefined : ratingDistribution(pot.pool, pot.tokens, policy, 'full', pot);
      // Writing numbers for a locale loads its data, which a script need not wait for.
      const parts = terminal.json
        ? []
        : [meanText(mean, choices, language), chances && distributionText(chances, language)];
      print({ json: { mean, choices, ...(chances ?? { exact: true }) }, text: parts.join('\n\n').trimEnd() }, terminal);
    });
};
