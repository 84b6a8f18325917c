import type { ReactNode } from 'react';
import { hasSheet, type Reading, wordChoice, wordEnclosures, wordQuestion } from '../../../formats/orders/index.ts';
import { wordSheet } from '../../../text/wastes/orders.ts';
import { Chips, Notice, RuleLink, Switch, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { pasteWords } from './paste.words.ts';

interface Of {
  readonly reading: Reading;
}

/** A settled line keeps its choices, so that a wrong tap can be mended. */
export function Questions({
  reading,
  onAnswer,
}: Of & { readonly onAnswer: (question: string, choice: string) => void }): ReactNode {
  const words = useWords(pasteWords);
  const { names } = useWastes();
  const lines = [...reading.settled, ...reading.questions.map((question) => ({ ...question, answer: undefined }))];
  return lines.map((line) => (
    <Notice key={line.id} tone={line.answer ? 'plain' : 'warn'}>
      <div className="stack-tight">
        <p>
          {wordQuestion(line, names.language)} <RuleLink rule={line.rule} />
        </p>
        {line.choices.length > 0 && (
          <Chips
            hideLabel
            label={words.settle(line.quote)}
            options={line.choices.map((choice) => ({ value: choice.id, label: wordChoice(choice, names) }))}
            value={line.answer?.id}
            onChange={(choice) => onAnswer(line.id, choice)}
          />
        )}
      </div>
    </Notice>
  ));
}

export function OrderLines({ reading }: Of): ReactNode {
  const { names } = useWastes();
  const lines = [...(hasSheet(reading) ? wordSheet(reading.sheet, names) : []), ...wordEnclosures(reading, names)];
  return (
    lines.length > 0 && (
      <ul className="plain story">
        {[...lines.entries()].map(([place, line]) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    )
  );
}

export function Writings({
  reading: { narration, note },
  narrates,
  onNarrates,
}: Of & { readonly narrates: boolean; readonly onNarrates: (narrates: boolean) => void }): ReactNode {
  const words = useWords(pasteWords);
  const { view } = useWastes();
  return (
    <>
      {narration && (
        <div className="stack-tight">
          <p className="eyebrow">{words.narration}</p>
          <p className="story">{narration}</p>
          <Switch label={words.keepNarration} value={narrates} onChange={onNarrates} />
        </div>
      )}
      {note && (
        <div className="stack-tight">
          <p className="eyebrow">{view.guided ? words.note : words.unsent}</p>
          <p className="story muted">{note}</p>
        </div>
      )}
    </>
  );
}
