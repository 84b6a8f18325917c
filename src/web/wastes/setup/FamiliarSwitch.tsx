import { type ReactNode, useState } from 'react';
import { familiarStories } from '../../http/familiar.ts';
import { Switch, useWords } from '../../kit/index.ts';
import { setupWords } from './setup.words.ts';

export interface FamiliarSwitchProps {
  readonly value: string[] | undefined;
  readonly onChange: (familiar: string[]) => unknown;
}

/** W9.4. A newcomer, whose device has met no Story, is not asked. */
export function FamiliarSwitch({ value = [], onChange }: FamiliarSwitchProps): ReactNode {
  const words = useWords(setupWords);
  const [met] = useState(() => (value.length > 0 ? value : familiarStories()));
  if (met.length === 0) return null;
  return (
    <Switch
      label={words.familiar}
      hint={words.familiarHint}
      value={value.length > 0}
      onChange={(on) => onChange(on ? met : [])}
    />
  );
}
