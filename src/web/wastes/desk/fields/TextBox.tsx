import type { ReactNode } from 'react';
import type { Text } from '../../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import { TextArea, TextField } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';

export interface TextBoxProps {
  readonly label: string;
  readonly value: Text | undefined;
  readonly onChange: (text: string) => void;
  readonly required?: boolean;
  readonly line?: boolean;
  readonly hint?: string;
}

/** A text of the pack's kind. Once it is edited it is the Guide's own, and everyone reads it as written. */
export function TextBox({ value = '', line, ...field }: TextBoxProps): ReactNode {
  const text = useWastes().names.text(value);
  return line ? (
    <TextField {...field} value={text} maxLength={LIMITS.prose} />
  ) : (
    <TextArea {...field} value={text} maxLength={LIMITS.prose} />
  );
}
