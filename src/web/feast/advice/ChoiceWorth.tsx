import token from 'virtual:icon/token';
import type { ReactNode } from 'react';
import type { ChoiceAdvice, SeasonedPot } from '../../../feast/advice/outlook.ts';
import { type Choice, choicesOf, dieOf } from '../../../feast/model/pot.ts';
import { choiceText } from '../../../text/dice/cooking.ts';
import { Button, classes, Die, Icon, useLanguage, useWords } from '../../kit/index.ts';
import { toneOfDie } from '../parts/flavor-looks.ts';
import { adviceWords } from './advice.words.ts';
import { chanceText } from './chance-text.ts';
import { useAdvice } from './use-advice.ts';
import './advice.css';

/** The worth of each choice for this very pot: nothing until it is known, and nothing is asked without a pot. */
export function useChoiceWorth(pot: SeasonedPot | undefined): ChoiceAdvice | undefined {
  const asked = pot && { pool: pot.pool, tokens: pot.tokens, sets: pot.sets, properties: pot.properties };
  const { answer, fresh } = useAdvice('choice', asked);
  return fresh ? answer : undefined;
}

export interface ChoiceWorthProps {
  readonly pot: SeasonedPot;
  /** Makes each choice a button. It can be pressed before its worth is known. */
  readonly onChoose?: (choice: Choice) => unknown;
}

export function ChoiceWorth({ pot, onChoose }: ChoiceWorthProps): ReactNode {
  const words = useWords(adviceWords);
  const language = useLanguage();
  const advice = useChoiceWorth(pot);
  const figure = (worth: number): string =>
    advice?.measure
      ? chanceText(worth, true)
      : worth.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return (
    <div className="stack-tight">
      <p className="muted small">{advice?.measure ? words.choicesForNoSet : words.choices}</p>
      <ul className="plain stack-tight" aria-busy={!advice}>
        {choicesOf(pot).map((choice) => {
          const die = dieOf(choice);
          const best = advice?.best === choice;
          const className = classes('choice-worth', best && 'choice-worth-best');
          const worth = advice?.worth[choice];
          const content = (
            <>
              <span className="choice-worth-sign" aria-hidden>
                {die ? <Die sides={die} tone={toneOfDie(die)} size={32} /> : <Icon of={token} size={28} tone="ember" />}
              </span>
              <span className="grow">
                {choiceText(choice, language)} {best && <span className="choice-worth-mark">{words.best}</span>}
              </span>{' '}
              <span className="number">{worth === undefined ? '…' : figure(worth)}</span>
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
