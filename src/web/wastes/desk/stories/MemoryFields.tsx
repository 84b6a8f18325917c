import type { ReactNode } from 'react';
import { type Conditions, MOST_REPUTATION } from '../../../../wastes/ruleset/index.ts';
import { IconButton, Select, SIGNS, Stepper, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, marksOf } from '../fields/options.ts';
import { storyWords } from './stories.words.ts';

/** The Guide's own marks go by number, until a Story that is kept in the Workshop gives them its name. */
const OWN_MARKS = 30;
const MOST_MARKS = 20;
const ANY = 99;

export function MarkList({
  label,
  value = [],
  onChange,
}: Editing<string[] | undefined> & { readonly label: string }): ReactNode {
  const words = useWords(storyWords);
  const named = new Map(marksOf(useWastes().names).map((mark) => [mark.value, mark.label]));
  const own = Array.from({ length: OWN_MARKS }, (_, index) => [`own-${index + 1}`, words.ownMark(index + 1)] as const);
  const labels = new Map([...own, ...named]);
  const without = (mark: string): void =>
    onChange(value.length > 1 ? value.filter((other) => other !== mark) : undefined);
  return (
    <div className="stack-tight">
      <Select<string>
        label={label}
        value=""
        options={[...labels]
          .filter(([mark]) => !value.includes(mark))
          .map(([mark, name]) => ({ value: mark, label: name }))}
        onChange={(mark) => mark && onChange([...value, mark].slice(0, MOST_MARKS))}
      />
      {value.map((mark) => (
        <div key={mark} className="spread small">
          <span className="grow">{labels.get(mark) ?? mark}</span>
          <IconButton
            small
            variant="quiet"
            icon={SIGNS.close}
            label={words.drop(labels.get(mark) ?? mark)}
            onClick={() => without(mark)}
          />
        </div>
      ))}
    </div>
  );
}

/** The conditions that ask about a wanderer's past (W9.3). `onChange` gets only the part that changed. */
export function MemoryFields({ value, onChange }: Editing<Conditions>): ReactNode {
  const words = useWords(storyWords);
  const levels = Array.from({ length: 2 * MOST_REPUTATION + 1 }, (_, index) => index - MOST_REPUTATION);
  const options = [
    { value: ANY, label: words.anyReputation },
    ...levels.map((level) => ({ value: level, label: String(level) })),
  ];
  return (
    <>
      <MarkList
        label={words.needsMarks}
        value={value.flags}
        onChange={(flags) => onChange({ flags, daysSince: flags && value.daysSince })}
      />
      {value.flags && (
        <Stepper
          label={words.daysSince}
          min={0}
          max={999}
          value={value.daysSince ?? 0}
          onChange={(days) => onChange({ daysSince: days || undefined })}
        />
      )}
      <MarkList label={words.needsNoMarks} value={value.notFlags} onChange={(notFlags) => onChange({ notFlags })} />
      {(['minReputation', 'maxReputation'] as const).map((bound) => (
        <Select
          key={bound}
          label={words[bound]}
          options={options}
          value={value[bound] ?? ANY}
          onChange={(level) => onChange({ [bound]: level === ANY ? undefined : level })}
        />
      ))}
    </>
  );
}
