import { ratingOf } from '../../feast/model/pot.ts';
import { cookBest, cookBySteps } from '../../feast/odds/table-steps.ts';
import { randomFace } from '../../random/face.ts';
import { cookingText } from '../../text/dice/cooking.ts';
import { diceRefusals } from '../../text/dice/refusals.ts';
import { wordRefusal } from '../../text/refusal.ts';
import { print, Refused, type Register } from '../action.ts';
import { diceCommandWords } from '../dice/dice.words.ts';
import { type PotOptions, potOf, withPotArguments } from '../dice/pot-arguments.ts';

export const register: Register = (program, terminal) => {
  const say = diceCommandWords[terminal.language];
  withPotArguments(program.command('cook'), terminal)
    .description(say.cook)
    .option('--rolls <steps>', say.rolls)
    .addHelpText('after', say.cookExamples)
    .action((words: string[], options: PotOptions & { rolls?: string }) => {
      const started = potOf(words, options, terminal);
      const cooked = options.rolls === undefined ? cookBest(started, randomFace) : cookBySteps(started, options.rolls);
      if (!cooked.ok) {
        const refusal = wordRefusal(diceRefusals, cooked.refusal, terminal.language);
        const step = cooked.refusal.params?.step;
        throw new Refused(step ? { ...refusal, message: say.atStep(step, refusal.message) } : refusal);
      }
      const { pot, steps } = cooked.value;
      const json = { rating: ratingOf(pot), sets: pot.sets, lastFace: pot.lastFace, steps };
      print({ json, text: cookingText(cooked.value, terminal.language) }, terminal);
    });
};
