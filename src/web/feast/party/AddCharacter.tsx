import type { ReactNode } from 'react';
import { BLANK_SHEET, type Sheet, withChanges } from '../../../feast/character.ts';
import { SheetButton, SIGNS } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { SheetForm } from './SheetForm.tsx';

/** A beginner's best trait is 2, so a form that is saved in a hurry still gives a bag that holds something. */
const NEWCOMER: Sheet = withChanges(BLANK_SHEET, { traits: { agility: 2 } });

export function AddCharacter({ label, primary }: { readonly label: string; readonly primary?: boolean }): ReactNode {
  const { send } = useFeast();
  return (
    <SheetButton label={label} icon={SIGNS.plus} variant={primary ? 'primary' : undefined}>
      {(close) => (
        <SheetForm
          draftKey="new-character"
          sheet={NEWCOMER}
          onSave={(changes) => send({ type: 'add-character', sheet: withChanges(NEWCOMER, changes) })}
          onDone={close}
        />
      )}
    </SheetButton>
  );
}
