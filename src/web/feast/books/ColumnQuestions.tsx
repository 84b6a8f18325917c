import type { ReactNode } from 'react';
import type { Choices } from '../../../formats/table/layout.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { Card, Select, useLanguage, useWords } from '../../kit/index.ts';
import { importWords } from './import.words.ts';

const OPEN = '';
const SKIP = 'skip';

export interface ColumnQuestion {
  readonly header: string;
  readonly sample?: string;
}

interface ColumnQuestionsProps {
  readonly questions: readonly ColumnQuestion[];
  /** What a column may be read as. */
  readonly columns: readonly string[];
  readonly choices: Choices;
  readonly onChoose: (question: ColumnQuestion, column: string | null) => void;
}

/** Asks what to do with each column that looks like data and has a header that is not known. */
export function ColumnQuestions({ questions, columns, choices, onChoose }: ColumnQuestionsProps): ReactNode {
  const words = useWords(importWords);
  const names: Readonly<Record<string, string>> = { ...words.columns, ...feastTerms[useLanguage()].flavors };
  if (questions.length === 0) return null;
  const options = [SKIP, ...columns].map((value) => ({ value, label: names[value] ?? value }));
  return (
    <Card tone={questions.every(({ header }) => choices.has(header)) ? 'plain' : 'warn'} title={words.columnQuestions}>
      {questions.map((question) => (
        <Select
          key={question.header}
          label={words.column(question.header)}
          hint={question.sample && words.sample(question.sample)}
          options={options}
          value={choices.has(question.header) ? (choices.get(question.header) ?? SKIP) : OPEN}
          onChange={(value) => onChoose(question, value === SKIP ? null : value)}
        />
      ))}
    </Card>
  );
}
