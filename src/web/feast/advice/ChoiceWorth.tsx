import token from 'virtual:icon/token';
import type { ReactNode } from 'react';
import { type Choice, choicesOf, dieOf, type Pot } from '../../../feast/pot.ts';
import { choiceText } from '../../../text/dice/cooking.ts';
import { Button, classes, Die, Icon, useLanguage, useWords } from '../../kit/index.ts';
import { toneOfDie } from '../parts/flavor-looks.ts';
import { adviceWords } from './advice.words.ts';
import { useAdvice } from './use-advice.ts';
import './advice.css';

export interface ChoiceWorthProps {
  readonly pot: Pick<Pot, 'pool' | 'tokens' | 'sets'>;
  /** Makes each choice a button. It can be pressed before its worth is known. */
  readonly onChoose?: (choice: Choice) => unknown;
}

export function ChoiceWorth({ pot: { pool, tokens, sets }, onChoose }: ChoiceWorthProps): ReactNode {
  const words = useWords(adviceWords);
  const language = useLanguage();
  const { answer, fresh } = useAdvice('choice', { pool, tokens, sets });
  const advice = fresh ? answer : undefined;
  return (
    <div className="stack-tight">
      <p className="muted small">{words.choices}</p>
      <ul className="plain stack-tight" aria-busy={!fresh}>
        {choicesOf({ pool, tokens }).map((choice) => {
          const die = dieOf(choice);
          const best = advice?.best === choice;
          const className = classes('choice-worth', best && 'choice-worth-best');
          const worth = advice?.worth[choice]?.toLocaleString(language, {
            minimumFractionDigits: 2,
            maximumFractionDigits: 2,
          });
          const content = (
            <>
              <span className="choice-worth-sign" aria-hidden>
                {die ? <Die sides={die} tone={toneOfDie(die)} size={32} /> : <Icon of={token} size={28} tone="ember" />}
              </span>
              <span className="grow">
                {choiceText(choice, language)} {best && <span className="choice-worth-mark">{words.best}</span>}
              </span>{' '}
              <span className="number">{worth ?? '…'}</span>
            </>
          );
          return (
            <li key={choice}>
              {onChoose ? (
                <Button className={className} onClick={() => onChoose(choice)}>
                  {content}
                </Button>
              ) : (
                <div className={className}>{content}</div>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
