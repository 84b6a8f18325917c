import type { ReactNode } from 'react';
import { nameKey } from '../../../feast/model/party.ts';
import { tidyName } from '../../../formats/table/cells.ts';
import { DraftForm, TextField, useFormDraft, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { newSheet } from './new-sheet.ts';
import { partyWords } from './party.words.ts';

/** F9.2: with the sheets on paper, a whole party is one line of names. */
export function NameTheParty(): ReactNode {
  const words = useWords(partyWords);
  const { view, send } = useFeast();
  const draft = useFormDraft('party-names', { names: '' });
  const known = view.characters.map(({ name }) => nameKey(name));
  const names = draft.value.names
    .split(/[,;]/)
    .map(tidyName)
    .filter((name) => name && !known.includes(nameKey(name)));
  return (
    <DraftForm
      draft={draft}
      submit={words.seatThem}
      disabled={names.length === 0}
      onSave={() => send({ type: 'import', characters: names.map((name) => newSheet({ name })) })}
    >
      <TextField
        label={words.names}
        hint={words.namesHint}
        enterKeyHint="go"
        value={draft.value.names}
        onChange={(typed) => draft.change({ names: typed })}
      />
    </DraftForm>
  );
}
