import { type ReactNode, useState } from 'react';
import type { FeastCommand } from '../../../feast/commands.ts';
import { isFlavorProfile } from '../../../feast/flavors.ts';
import { harvestSize } from '../../../feast/hunting.ts';
import { LIMITS } from '../../../feast/limits.ts';
import { nameKey } from '../../../feast/party.ts';
import type { Creature, PantryEntry } from '../../../feast/state.ts';
import { joinList, splitList, tidyName } from '../../../formats/table/cells.ts';
import { Button, ConfirmButton, Form, Stepper, TextArea, TextField, useWords } from '../../kit/index.ts';
import { FlavorPicker } from '../parts/FlavorPicker.tsx';
import { useBook, useFeast } from '../use-feast.ts';
import { libraryWords } from './library.words.ts';

interface FormProps<Entry> {
  /** Undefined for a new one. */
  readonly entry?: Entry | undefined;
  readonly onDone: () => void;
}

interface FrameProps extends FormProps<PantryEntry | Creature> {
  readonly book: 'pantry' | 'bestiary';
  readonly isValid: boolean;
  readonly commandFor: (common: { name: string; note?: string }) => FeastCommand;
  readonly children: ReactNode;
}

/** What an ingredient and a creature have in common: a name, a note, and a way out of the list. */
function EntryFrame({ book, entry, isValid, commandFor, onDone, children }: FrameProps): ReactNode {
  const words = useWords(libraryWords);
  const { send } = useFeast();
  const [name, setName] = useState(entry?.name ?? '');
  const [note, setNote] = useState(entry?.note ?? '');
  const isTaken = useBook(book).data?.some(
    (other) => other.name !== entry?.name && nameKey(other.name) === nameKey(name),
  );
  const finish = async (command: FeastCommand): Promise<void> => {
    if (await send(command)) onDone();
  };
  return (
    <Form onSubmit={() => finish(commandFor({ name: tidyName(name), ...(note.trim() && { note: note.trim() }) }))}>
      <TextField
        label={words.name}
        required
        maxLength={LIMITS.name}
        hint={isTaken && words.nameTaken}
        value={name}
        onChange={setName}
      />
      {children}
      <TextArea label={words.note} rows={2} maxLength={LIMITS.text} value={note} onChange={setNote} />
      <Button type="submit" variant="primary" wide disabled={!isValid || tidyName(name) === ''}>
        {words.save}
      </Button>
      {entry && (
        <ConfirmButton
          variant="danger"
          label={words.remove}
          question={words.removeQuestion(entry.name)}
          onConfirm={() => finish({ type: 'remove-entries', book, names: [entry.name] })}
        />
      )}
    </Form>
  );
}

export function PantryEntryForm({ entry, onDone }: FormProps<PantryEntry>): ReactNode {
  const words = useWords(libraryWords);
  const [flavors, setFlavors] = useState(entry?.flavors ?? {});
  const [tagsText, setTagsText] = useState(joinList(entry?.tags ?? []));
  const tags = splitList(tagsText);
  return (
    <EntryFrame
      book="pantry"
      {...{ entry, onDone }}
      isValid={isFlavorProfile(flavors)}
      commandFor={(common) => ({
        type: 'save-pantry-entry',
        entry: { ...common, flavors, ...(tags.length > 0 && { tags }) },
        replaces: entry?.name,
      })}
    >
      <FlavorPicker value={flavors} onChange={setFlavors} />
      <TextField label={words.tags} hint={words.tagsHint} value={tagsText} onChange={setTagsText} />
    </EntryFrame>
  );
}

export function CreatureForm({ entry, onDone }: FormProps<Creature>): ReactNode {
  const words = useWords(libraryWords);
  const [hp, setHp] = useState(entry?.hp ?? 5);
  const kept = { tier: entry?.tier, tags: entry?.tags?.slice(), harvest: entry?.harvest?.slice() };
  return (
    <EntryFrame
      book="bestiary"
      {...{ entry, onDone }}
      isValid
      commandFor={(common) => ({ type: 'save-creature', creature: { ...kept, ...common, hp }, replaces: entry?.name })}
    >
      <Stepper
        label={words.maxHp}
        hint={words.yields(harvestSize(hp))}
        min={1}
        max={LIMITS.creatureHitPoints}
        value={hp}
        onChange={setHp}
      />
    </EntryFrame>
  );
}
