import quill from 'virtual:icon/scroll-quill';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatPoint } from '../../../text/wastes/names.ts';
import type { Note } from '../../../wastes/model/campaign.ts';
import { keyOf, samePoint } from '../../../wastes/model/grid.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { useGameQuery } from '../../campaign/index.ts';
import { ConfirmButton, DraftForm, Notice, SheetButton, TextArea, useFormDraft, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { noteWords } from './notes.words.ts';

type Subject = Pick<Note, 'at' | 'wanderer'>;

/** The Guide's secret notes; none for anyone else. */
export function useNotes(): readonly Note[] {
  const { desk } = useWastes().view;
  return useGameQuery<Note[]>('notes', {}, { enabled: !!desk?.notes }).data ?? [];
}

function NoteForm({ note, onDone }: { readonly note: Partial<Note>; readonly onDone: () => void }): ReactNode {
  const words = useWords(noteWords);
  const common = useWords(wastesWords);
  const { send } = useWastes();
  const draft = useFormDraft(`note:${note.id ?? note.wanderer ?? (note.at && keyOf(note.at))}`, note.text ?? '');
  const remove = async (): Promise<void> => {
    if (!(await send({ type: 'note', ...note, text: '' }))) return;
    draft.discard();
    onDone();
  };
  return (
    <>
      <DraftForm
        draft={draft}
        submit={common.save}
        onSave={() => send({ type: 'note', ...note, text: draft.value })}
        onDone={onDone}
      >
        <TextArea
          label={words.text}
          hint={words.secret}
          required
          maxLength={LIMITS.prose}
          value={draft.value}
          onChange={draft.set}
        />
      </DraftForm>
      {note.id && <ConfirmButton variant="danger" label={words.remove} question={words.removeAsk} onConfirm={remove} />}
    </>
  );
}

/** The notes on one Place or wanderer or, with no subject, all of them. */
export function NoteList({ about }: { readonly about?: Subject }): ReactNode {
  const words = useWords(noteWords);
  const { names } = useWastes();
  const notes = useNotes().filter(
    ({ at, wanderer }) => !about || (about.at ? at && samePoint(at, about.at) : wanderer === about.wanderer),
  );
  return (
    <div className="stack-tight">
      {notes.map((note) => (
        <Notice key={note.id} tone="plum">
          <p className="story">{note.text}</p>
          <div className="spread small">
            <span className="grow">
              {!about && note.wanderer && names.who(note.wanderer).name}
              {!about && note.at && <Link to={`/map/${keyOf(note.at)}`}>{words.onMap(formatPoint(note.at))}</Link>}
            </span>
            <SheetButton small variant="quiet" label={words.edit} title={words.note}>
              {(close) => <NoteForm note={note} onDone={close} />}
            </SheetButton>
          </div>
        </Notice>
      ))}
      <div>
        <SheetButton small icon={quill} label={about?.at ? words.pin : words.add} title={words.note}>
          {(close) => <NoteForm note={about ?? {}} onDone={close} />}
        </SheetButton>
      </div>
    </div>
  );
}
