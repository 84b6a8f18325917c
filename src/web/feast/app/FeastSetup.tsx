import type { ReactNode } from 'react';
import type { FeastSetup as Setup } from '../../../feast/model/commands.ts';
import type { SetupProps } from '../../campaign/index.ts';
import { Switch, useWords } from '../../kit/index.ts';
import { feastWords } from '../feast.words.ts';

export function FeastSetup({ value, onChange }: SetupProps<Setup>): ReactNode {
  const words = useWords(feastWords);
  return (
    <>
      <Switch
        label={words.ownSheets}
        hint={words.ownSheetsHint}
        value={value.ownSheets ?? false}
        // Without sheets, there is little to do here until the party cooks.
        onChange={(ownSheets) => onChange({ ...value, ownSheets, cooking: ownSheets || value.cooking })}
      />
      <Switch
        label={words.cooking}
        hint={words.cookingHint}
        value={value.cooking ?? false}
        onChange={(cooking) => onChange({ ...value, cooking })}
      />
      <Switch
        label={words.advice}
        hint={words.adviceHint}
        value={value.advice ?? true}
        onChange={(advice) => onChange({ ...value, advice })}
      />
    </>
  );
}
