import type { ReactNode } from 'react';
import { SheetButton, SIGNS, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { newSheet } from './new-sheet.ts';
import { partyWords } from './party.words.ts';
import { SheetForm } from './SheetForm.tsx';

export function AddCharacter(): ReactNode {
  const words = useWords(partyWords);
  const { send } = useFeast();
  return (
    <SheetButton label={words.add} icon={SIGNS.plus}>
      {(close) => (
        <SheetForm
          draftKey="new-character"
          sheetWith={newSheet}
          onSave={(changes) => send({ type: 'add-character', sheet: newSheet(changes) })}
          onDone={close}
        />
      )}
    </SheetButton>
  );
}
