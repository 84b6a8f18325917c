import type { ReactNode } from 'react';
import type { FeastCommand } from '../../../feast/model/commands.ts';
import { isFlavorProfile } from '../../../feast/model/flavors.ts';
import { harvestSize } from '../../../feast/model/hunting.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { nameKey } from '../../../feast/model/party.ts';
import type { Creature, PantryEntry } from '../../../feast/model/state.ts';
import { joinList, splitList, tidyName } from '../../../formats/table/cells.ts';
import {
  ConfirmButton,
  DraftForm,
  type DraftState,
  Stepper,
  TextArea,
  TextField,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { FlavorPicker } from '../parts/FlavorPicker.tsx';
import { PropertyEditor } from '../parts/PropertyEditor.tsx';
import { useBook, useFeast } from '../use-feast.ts';
import { bookWords } from './books.words.ts';

interface FormProps<Entry> {
  /** Undefined for a new one. */
  readonly entry?: Entry | undefined;
  readonly onDone: () => void;
}

interface Common {
  readonly name: string;
  readonly note: string;
}

const commonOf = (entry: PantryEntry | Creature | undefined): Common => ({
  name: entry?.name ?? '',
  note: entry?.note ?? '',
});

interface FrameProps extends FormProps<PantryEntry | Creature> {
  readonly book: 'pantry' | 'bestiary';
  readonly draft: DraftState & { readonly value: Common; readonly change: (part: Partial<Common>) => void };
  readonly isValid: boolean;
  readonly commandFor: (common: { name: string; note?: string }) => FeastCommand;
  readonly children: ReactNode;
}

/** What an ingredient and a creature have in common: a name, a note, and a way out of the list. */
function EntryFrame({ book, entry, draft, isValid, commandFor, onDone, children }: FrameProps): ReactNode {
  const words = useWords(bookWords);
  const { send } = useFeast();
  const { name, note } = draft.value;
  const isTaken = useBook(book).data?.some(
    (other) => other.name !== entry?.name && nameKey(other.name) === nameKey(name),
  );
  const remove = async (names: string[]): Promise<void> => {
    if (!(await send({ type: 'remove-entries', book, names }))) return;
    draft.discard();
    onDone();
  };
  return (
    <>
      <DraftForm
        draft={draft}
        submit={words.save}
        disabled={!isValid || tidyName(name) === ''}
        onSave={() => send(commandFor({ name: tidyName(name), ...(note.trim() && { note: note.trim() }) }))}
        onDone={onDone}
      >
        <TextField
          label={words.name}
          required
          maxLength={LIMITS.name}
          hint={isTaken && words.nameTaken}
          value={name}
          onChange={(text) => draft.change({ name: text })}
        />
        {children}
        <TextArea
          label={words.note}
          hint={book === 'pantry' && words.noteHint}
          rows={2}
          maxLength={LIMITS.text}
          value={note}
          onChange={(text) => draft.change({ note: text })}
        />
      </DraftForm>
      {entry && (
        <ConfirmButton
          variant="danger"
          label={words.remove}
          question={words.removeQuestion(entry.name)}
          onConfirm={() => remove([entry.name])}
        />
      )}
    </>
  );
}

export function PantryEntryForm({ entry, onDone }: FormProps<PantryEntry>): ReactNode {
  const words = useWords(bookWords);
  const draft = useFormDraft(`pantry:${entry?.name ?? ''}`, {
    ...commonOf(entry),
    flavors: entry?.flavors ?? {},
    properties: entry?.properties ?? [],
    tagsText: joinList(entry?.tags ?? []),
  });
  const { flavors, properties, tagsText } = draft.value;
  const tags = splitList(tagsText);
  return (
    <EntryFrame
      book="pantry"
      {...{ entry, draft, onDone }}
      isValid={isFlavorProfile(flavors)}
      commandFor={(common) => ({
        type: 'save-pantry-entry',
        entry: { ...common, flavors, ...(properties.length > 0 && { properties }), ...(tags.length > 0 && { tags }) },
        replaces: entry?.name,
      })}
    >
      <FlavorPicker value={flavors} onChange={(picked) => draft.change({ flavors: picked })} />
      <PropertyEditor value={properties} onChange={(changed) => draft.change({ properties: changed })} />
      <TextField
        label={words.tags}
        hint={words.tagsHint}
        value={tagsText}
        onChange={(text) => draft.change({ tagsText: text })}
      />
    </EntryFrame>
  );
}

export function CreatureForm({ entry, onDone }: FormProps<Creature>): ReactNode {
  const words = useWords(bookWords);
  const draft = useFormDraft(`creature:${entry?.name ?? ''}`, { ...commonOf(entry), hp: entry?.hp ?? 5 });
  const { numbers } = useFeast().view;
  const { hp } = draft.value;
  const kept = { tier: entry?.tier, tags: entry?.tags?.slice(), harvest: entry?.harvest?.slice() };
  return (
    <EntryFrame
      book="bestiary"
      {...{ entry, draft, onDone }}
      isValid
      commandFor={(common) => ({ type: 'save-creature', creature: { ...kept, ...common, hp }, replaces: entry?.name })}
    >
      <Stepper
        label={words.maxHp}
        hint={words.yields(harvestSize(hp, numbers))}
        min={1}
        max={LIMITS.creatureHitPoints}
        value={hp}
        onChange={(max) => draft.change({ hp: max })}
      />
    </EntryFrame>
  );
}
