import type { ReactNode } from 'react';
import { Select, useWords } from '../../../../kit/index.ts';
import type { Editing } from '../../fields/options.ts';
import { fieldWords } from './fields.words.ts';

const FACES = [1, 2, 3, 4, 5, 6];

export interface ChanceFieldProps extends Editing<number | undefined> {
  readonly label: string;
  /** What it means to have no Chance. With none, there must be one. */
  readonly none?: string;
}

/** W2.1: the least face of a d6 that succeeds. */
export function ChanceField({ label, none, value = 0, onChange }: ChanceFieldProps): ReactNode {
  const words = useWords(fieldWords);
  const faces = FACES.map((face) => ({ value: face, label: words.face(face) }));
  return (
    <Select
      label={label}
      options={none ? [{ value: 0, label: none }, ...faces] : faces}
      value={value}
      onChange={(face) => onChange(face || undefined)}
    />
  );
}
