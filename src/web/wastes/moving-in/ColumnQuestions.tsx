import type { ReactNode } from 'react';
import { partyChoicesOf } from '../../../formats/party/layout.ts';
import type { Party } from '../../../formats/party/types.ts';
import type { Names } from '../../../text/wastes/names.ts';
import { rulesetOf } from '../../../wastes/ruleset/index.ts';
import { Card, Select, useWords } from '../../kit/index.ts';
import { movingInWords } from './moving-in.words.ts';

/** By header: a column of the party's table, `note` or `skip`. */
export type ColumnAnswers = Readonly<Record<string, string>>;

interface ColumnQuestionsProps {
  /** Undefined while the table is refused, which an answer here may be the cause of. */
  readonly party: Party | undefined;
  readonly answers: ColumnAnswers;
  readonly names: Names;
  readonly onAnswer: (answers: ColumnAnswers) => void;
}

/** The columns that look like things and have had no answer. */
export function openColumns({ doubts }: Party, answers: ColumnAnswers): string[] {
  return doubts.map(({ header }) => header).filter((header) => !Object.hasOwn(answers, header));
}

/** Asks about the columns whose headers are not known. Unless the Guide says otherwise, they are kept as notes. */
export function ColumnQuestions({ party, answers, names, onAnswer }: ColumnQuestionsProps): ReactNode {
  const words = useWords(movingInWords);
  const headers = [...new Set([...(party?.unread ?? []), ...Object.keys(answers)])].sort();
  if (headers.length === 0) return null;
  const open = party ? openColumns(party, answers) : [];
  const labels: Readonly<Record<string, string>> = {
    ...words.kinds,
    ...Object.fromEntries(rulesetOf(names.pack).states.all.map(({ id, name }) => [`state-${id}`, names.text(name)])),
  };
  const options = ['note', 'skip', ...partyChoicesOf(names.pack)].map((value) => ({
    value,
    label: labels[value] ?? value,
  }));
  return (
    <Card title={words.columns} tone={open.length > 0 ? 'warn' : undefined}>
      {headers.map((header) => (
        <Select
          key={header}
          label={words.column(header)}
          options={options}
          value={open.includes(header) ? '' : (answers[header] ?? 'note')}
          onChange={(kind) => onAnswer({ [header]: kind })}
        />
      ))}
    </Card>
  );
}
