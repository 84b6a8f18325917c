import knapsack from 'virtual:icon/knapsack';
import { type ReactNode, useState } from 'react';
import { type Answers, type Verdict, verdictOn } from '../../../formats/party/moving-in.ts';
import type { StrangeThing } from '../../../formats/party/types.ts';
import type { Names } from '../../../text/wastes/names.ts';
import { Button, Card, Chips, Select, useWords } from '../../kit/index.ts';
import { movingInWords } from './moving-in.words.ts';

/** An item's id starts with a letter, so these are never taken for one. */
const [MAKE, DROP, ANOTHER] = ['+make', '+drop', '+another'];

interface QuestionProps {
  readonly thing: StrangeThing;
  readonly verdict: Verdict | undefined;
  readonly names: Names;
  readonly onAnswer: (verdict: Verdict) => void;
}

function Question({ thing: { name, maybe, shared }, verdict, names, onAnswer }: QuestionProps): ReactNode {
  const words = useWords(movingInWords);
  const [browsing, setBrowsing] = useState(false);
  const item = typeof verdict === 'object' ? verdict.item : undefined;
  const pick = (value: string): void => {
    setBrowsing(value === ANOTHER);
    if (value !== ANOTHER) onAnswer(value === MAKE ? 'make' : value === DROP ? 'drop' : { item: value });
  };
  const everyItem = (): { value: string; label: string }[] =>
    Object.keys(names.pack.items)
      .map((value) => ({ value, label: names.item(value) }))
      .sort((one, other) => one.label.localeCompare(other.label, names.language));
  return (
    <div className="stack-tight">
      <Chips
        label={words.thing(name)}
        value={browsing ? ANOTHER : (item ?? (verdict && `+${verdict}`))}
        onChange={pick}
        options={[
          ...[...new Set([...maybe, item ?? []].flat())].map((value) => ({
            value,
            label: words.isItem(names.item(value)),
          })),
          ...(shared ? [] : [{ value: MAKE, label: words.make }]),
          { value: DROP, label: words.drop },
          { value: ANOTHER, label: words.another },
        ]}
      />
      {browsing && <Select label={words.whichItem(name)} options={everyItem()} value="" onChange={pick} />}
    </div>
  );
}

interface ThingQuestionsProps {
  readonly things: readonly StrangeThing[];
  readonly answers: Answers;
  readonly names: Names;
  readonly onAnswer: (verdicts: Answers['things']) => void;
}

/** Asks about each thing that the pack lacks. An answered question stays, so that the answer can be changed. */
export function ThingQuestions({ things, answers, names, onAnswer }: ThingQuestionsProps): ReactNode {
  const words = useWords(movingInWords);
  if (things.length === 0) return null;
  const open = things.filter((thing) => !verdictOn(thing, answers));
  const makable = open.filter(({ shared }) => !shared);
  return (
    <Card title={words.things} icon={knapsack} tone={open.length > 0 ? 'warn' : undefined}>
      {things.map((thing) => (
        <Question
          key={thing.key}
          {...{ thing, names }}
          verdict={verdictOn(thing, answers)}
          onAnswer={(verdict) => onAnswer({ [thing.key]: verdict })}
        />
      ))}
      {makable.length > 1 && (
        <Button onClick={() => onAnswer(Object.fromEntries(makable.map(({ key }) => [key, 'make'])))}>
          {words.makeRest}
        </Button>
      )}
      {things.some((thing) => verdictOn(thing, answers) === 'make') && <p className="muted small">{words.madeHint}</p>}
    </Card>
  );
}
