import { expressionOdds, parseExpression, rollExpression } from '../../dice/expression.ts';
import { randomFace } from '../../random/face.ts';
import { diceRefusals } from '../../text/dice/refusals.ts';
import { expressionOddsText, facesText, rollOutcomeText } from '../../text/dice/rolls.ts';
import { orRefuse, print, type Register } from '../action.ts';
import { diceCommandWords } from '../dice/dice.words.ts';

export const register: Register = (program, terminal) => {
  const { language } = terminal;
  const say = diceCommandWords[language];
  program
    .command('roll')
    .description(say.roll)
    .argument('<expr...>', say.expression)
    .option('--odds', say.rollOdds)
    .addHelpText('after', say.rollExamples)
    .action((words: string[], options: { odds?: true }) => {
      const expression = orRefuse(parseExpression(words.join(' ')), diceRefusals, terminal);
      const { label } = expression;
      const show = (json: object, text: string): void =>
        print(label ? { json: { ...json, label }, text: `${label}: ${text}` } : { json, text }, terminal);
      if (options.odds) {
        const odds = expressionOdds(expression);
        show(odds, expressionOddsText(odds, language));
      } else {
        const roll = rollExpression(expression, randomFace);
        const outcome = rollOutcomeText(roll, expression.kind === 'added-chance', language);
        show(roll, `${outcome} (${facesText(roll, language)})`);
      }
    });
};
