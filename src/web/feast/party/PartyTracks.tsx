import type { ReactNode } from 'react';
import { TRACKS } from '../../../feast/model/character.ts';
import type { CharacterView } from '../../../feast/view-types.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { DraftForm, Icon, SheetButton, useFormDraft, useWords } from '../../kit/index.ts';
import { TRACK_LOOKS } from '../parts/icons.ts';
import { NumberBox } from '../parts/NumberBox.tsx';
import { useFeast } from '../use-feast.ts';
import { partyWords } from './party.words.ts';

const COLUMNS = [...TRACKS, 'hope'] as const;
type Column = (typeof COLUMNS)[number];

function gaugeOf(character: CharacterView, column: Column): { readonly marked: number; readonly max: number } {
  return column === 'hope' ? { marked: character.hope, max: character.hopeLimit } : character[column];
}

/** The game master copies a fight's results for the whole party, on one screen. */
export function PartyTracks(): ReactNode {
  const words = useWords(partyWords);
  const { view } = useFeast();
  if (!view.gm || view.ownSheets) return null;
  return (
    <SheetButton small icon={TRACK_LOOKS.hp.icon} label={words.partyTracks}>
      {(close) => <TracksForm onDone={close} />}
    </SheetButton>
  );
}

function TracksForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const words = useWords(partyWords);
  const { tracks } = useWords(feastTerms);
  const { view, send } = useFeast();
  const party = view.characters.filter(({ away }) => !away);
  const rowOf = (character: CharacterView): Record<string, string> =>
    Object.fromEntries(COLUMNS.map((column) => [column, String(gaugeOf(character, column).marked)]));
  const draft = useFormDraft('party-tracks', Object.fromEntries(party.map((each) => [each.id, rowOf(each)])));
  const save = (): Promise<boolean> => {
    const characters = Object.entries(draft.changes).map(([character, typed = {}]) => ({
      ...Object.fromEntries(Object.entries(typed).map(([column, digits]) => [column, Number(digits)])),
      character,
    }));
    return send({ type: 'set-tracks', characters });
  };
  return (
    <DraftForm draft={draft} submit={words.save} onSave={save} onDone={onDone}>
      <p className="muted small">{words.partyTracksHint}</p>
      <table className="feast-grid">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                <Icon of={TRACK_LOOKS[column].icon} tone={TRACK_LOOKS[column].tone} /> <div>{tracks[column]}</div>
              </th>
            ))}
          </tr>
        </thead>
        {party.map((character) => (
          <tbody key={character.id}>
            <tr>
              <th scope="rowgroup" colSpan={COLUMNS.length}>
                {character.name}
              </th>
            </tr>
            <tr>
              {COLUMNS.map((column) => (
                <td key={column}>
                  <NumberBox
                    label={`${character.name}, ${tracks[column]}`}
                    max={gaugeOf(character, column).max}
                    value={draft.value[character.id]?.[column] ?? ''}
                    onChange={(digits) =>
                      draft.change({ [character.id]: { ...draft.value[character.id], [column]: digits } })
                    }
                  />
                  <small className="muted">/{gaugeOf(character, column).max}</small>
                </td>
              ))}
            </tr>
          </tbody>
        ))}
      </table>
    </DraftForm>
  );
}
