import { type ReactNode, useState } from 'react';
import { withMinus } from '../../../../text/wastes/names.ts';
import { type Conditions, MOST_REPUTATION } from '../../../../wastes/ruleset/index.ts';
import { Select, Stepper, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, knownSettlers } from '../fields/options.ts';
import { MarkList } from '../marks/MarkFields.tsx';
import { storyWords } from './stories.words.ts';

const ANY = 99;
const NOBODY = '-';
const BOUNDS = ['minReputation', 'maxReputation'] as const;
const ASKED = ['flags', 'notFlags', 'settler', ...BOUNDS] as const;

function Past({ value, onChange }: Editing<Conditions>): ReactNode {
  const words = useWords(storyWords);
  const { view, names } = useWastes();
  const settlers = knownSettlers(names);
  const levels = Array.from({ length: 2 * MOST_REPUTATION + 1 }, (_, index) => index - MOST_REPUTATION);
  const options = [
    { value: ANY, label: words.anyReputation },
    ...levels.map((level) => ({ value: level, label: withMinus(level) })),
  ];
  return (
    <div className="stack">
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
      {BOUNDS.filter((bound) => view.settings.options.reputation === 'on' || value[bound] !== undefined).map(
        (bound) => (
          <Select
            key={bound}
            label={words[bound]}
            options={options}
            value={value[bound] ?? ANY}
            onChange={(level) => onChange({ [bound]: level === ANY ? undefined : level })}
          />
        ),
      )}
      {settlers.length > 0 && (
        <Select
          label={words.needsSettler}
          options={[{ value: NOBODY, label: words.nothing }, ...settlers]}
          value={value.settler ?? NOBODY}
          onChange={(settler) => onChange({ settler: settler === NOBODY ? undefined : settler })}
        />
      )}
    </div>
  );
}

/** The conditions that ask about a wanderer's past (W9.3), folded unless one is set. `onChange` gets only the part that changed. */
export function MemoryFields({ value, onChange }: Editing<Conditions>): ReactNode {
  const words = useWords(storyWords);
  const [open, setOpen] = useState(ASKED.some((key) => value[key] !== undefined));
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.memory}</summary>
      {open && <Past value={value} onChange={onChange} />}
    </details>
  );
}
