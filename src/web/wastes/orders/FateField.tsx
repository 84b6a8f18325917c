import type { ReactNode } from 'react';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { Switch, TextArea, useWords } from '../../kit/index.ts';
import { wastesWords } from '../wastes.words.ts';

export interface FateFieldProps {
  readonly label: string;
  readonly hint?: string;
  /** The description; absent while no Fate is offered. */
  readonly value: string | undefined;
  readonly onChange: (text: string | undefined) => void;
}

/** A Fate offered beforehand, with the words that it will be spent with (W10.2). */
export function FateField({ label, hint, value, onChange }: FateFieldProps): ReactNode {
  const words = useWords(wastesWords);
  return (
    <>
      <Switch label={label} hint={hint} value={value !== undefined} onChange={(on) => onChange(on ? '' : undefined)} />
      {value !== undefined && (
        <TextArea label={words.describeFate} value={value} onChange={onChange} required maxLength={LIMITS.prose} />
      )}
    </>
  );
}
