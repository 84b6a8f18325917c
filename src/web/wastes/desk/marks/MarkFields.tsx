import { type ReactNode, useState } from 'react';
import { foldLetters } from '../../../../game/letters.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import {
  DraftForm,
  IconButton,
  newId,
  Select,
  Sheet,
  SIGNS,
  TextField,
  useFormDraft,
  useWords,
} from '../../../kit/index.ts';
import { type Mine, useWastes } from '../../use-wastes.ts';
import type { Editing } from '../fields/options.ts';
import { bareLabel } from './marks.ts';
import { markWords } from './marks.words.ts';
import { useMarks } from './use-marks.ts';

const MOST_MARKS = 20;
const FRESH = '+';

interface NameSheetProps {
  /** With none, the mark is a new one. */
  readonly flag?: string;
  readonly onNamed?: (flag: string) => void;
  readonly onClose: () => void;
}

function NameSheet({ flag, onNamed, onClose }: NameSheetProps): ReactNode {
  const words = useWords(markWords);
  const { pack, names, send } = useWastes();
  const marks = useMarks();
  const draft = useFormDraft(`mark:${flag}`, names.text(pack.flags?.[flag ?? '']?.name ?? ''));
  const save = async (): Promise<boolean> => {
    const name = draft.value.trim();
    // To type a name again is to pick that mark.
    const same = flag ? undefined : [...marks].find(([, label]) => foldLetters(label) === foldLetters(name))?.[0];
    const id = flag ?? same ?? `own-${newId()}`;
    if (!same && !(await send({ type: 'name-flag', flag: id, name }))) return false;
    onNamed?.(id);
    return true;
  };
  return (
    <Sheet title={marks.get(flag ?? '') ?? words.mark} onClose={onClose}>
      <DraftForm draft={draft} submit={words.keep} disabled={!draft.value.trim()} onSave={save} onDone={onClose}>
        <TextField
          label={words.name}
          hint={words.nameHint}
          required
          maxLength={LIMITS.name}
          value={draft.value}
          onChange={draft.set}
        />
      </DraftForm>
    </Sheet>
  );
}

export interface MarkSelectProps extends Editing<string> {
  readonly label: string;
  /** These stand at the top of the list. */
  readonly first?: readonly string[];
  /** What it shows while no mark is picked. */
  readonly blank?: string;
  readonly hideLabel?: boolean;
}

/** Picks a mark by its name, or names a new one. */
export function MarkSelect({ value, onChange, first = [], blank, ...labelling }: MarkSelectProps): ReactNode {
  const words = useWords(markWords);
  const [naming, setNaming] = useState(false);
  const options = [...useMarks()]
    .map(([flag, name]) => ({ value: flag, label: name }))
    .sort((one, other) => Number(first.includes(other.value)) - Number(first.includes(one.value)));
  return (
    <>
      <Select
        {...labelling}
        value={value}
        options={[
          { value: '', label: blank ?? words.pick, disabled: true },
          { value: FRESH, label: words.fresh },
          ...options,
        ]}
        onChange={(flag) => (flag === FRESH ? setNaming(true) : onChange(flag))}
      />
      {naming && <NameSheet onNamed={onChange} onClose={() => setNaming(false)} />}
    </>
  );
}

export function MarkList({
  label,
  value = [],
  onChange,
}: Editing<string[] | undefined> & { readonly label: string }): ReactNode {
  const words = useWords(markWords);
  const marks = useMarks();
  const { language } = useWastes().names;
  const labelOf = (flag: string): string => marks.get(flag) ?? bareLabel(flag, language);
  const add = (flag: string): void => onChange([...new Set([...value, flag])].slice(0, MOST_MARKS));
  const drop = (flag: string): void => onChange(value.length > 1 ? value.filter((other) => other !== flag) : undefined);
  return (
    <div className="stack-tight">
      <p className="field-label" aria-hidden>
        {label}
      </p>
      {value.map((flag) => (
        <div key={flag} className="spread">
          <span className="grow story">{labelOf(flag)}</span>
          <IconButton
            small
            variant="quiet"
            icon={SIGNS.close}
            label={words.drop(labelOf(flag))}
            onClick={() => drop(flag)}
          />
        </div>
      ))}
      <MarkSelect hideLabel label={label} blank={value.length > 0 ? words.more : undefined} value="" onChange={add} />
    </div>
  );
}

/** Gives any mark another name. */
export function MarkRenamer(): ReactNode {
  const words = useWords(markWords);
  const [flag, setFlag] = useState('');
  const options = [...useMarks()].map(([value, label]) => ({ value, label }));
  return (
    <>
      <Select label={words.mark} options={options} value="" onChange={setFlag} />
      {flag && <NameSheet flag={flag} onClose={() => setFlag('')} />}
    </>
  );
}

function Remembered({ me: { body } }: Mine): ReactNode {
  const words = useWords(markWords);
  return (
    <ul className="plain stack-tight small">
      {[...useMarks()].map(([flag, label]) => {
        const day = body.flags[flag];
        return (
          day !== undefined && (
            <li key={flag}>
              {label} <span className="muted">· {words.since(day)}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** A wanderer's marks. It is folded, so that the Stories are fetched only if the Guide looks. */
export function MarksOf({ me }: Mine): ReactNode {
  const words = useWords(markWords);
  const [open, setOpen] = useState(false);
  const count = Object.keys(me.body.flags).length;
  if (count === 0) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.marks(count)}</summary>
      {open && <Remembered me={me} />}
    </details>
  );
}
