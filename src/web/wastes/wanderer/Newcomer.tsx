import hooded from 'virtual:icon/cowled';
import type { ReactNode } from 'react';
import { likelyGender } from '../../../game/likely-gender.ts';
import type { Gender } from '../../../game/people.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { DraftForm, GenderChips, SheetButton, TextArea, TextField, useFormDraft, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { newcomerWords } from './newcomer.words.ts';

export interface Likeness {
  readonly name: string;
  readonly gender: Gender;
  readonly about: string;
}

export interface LikenessFormProps {
  readonly draftKey: string;
  /** With no gender, it follows the name until it is chosen. */
  readonly initial: Omit<Likeness, 'gender'> & Partial<Likeness>;
  readonly submit: string;
  readonly onSubmit: (likeness: Likeness) => Promise<boolean>;
  readonly onDone?: () => void;
}

/** Who a wanderer is: for making one, and for changing one. */
export function LikenessForm({ draftKey, initial, submit, onSubmit, onDone }: LikenessFormProps): ReactNode {
  const words = useWords(newcomerWords);
  const draft = useFormDraft(draftKey, initial);
  const { value: form, change } = draft;
  const gender = form.gender ?? likelyGender(form.name);
  return (
    <DraftForm draft={draft} submit={submit} onSave={() => onSubmit({ ...form, gender })} onDone={onDone}>
      <TextField
        label={words.name}
        required
        maxLength={LIMITS.name}
        value={form.name}
        onChange={(name) => change({ name })}
      />
      <GenderChips value={gender} onChange={(chosen) => change({ gender: chosen })} />
      <TextArea
        label={words.about}
        hint={words.optional}
        maxLength={LIMITS.prose}
        value={form.about}
        onChange={(about) => change({ about })}
      />
    </DraftForm>
  );
}

export function NewcomerForm({
  name = '',
  onDone,
}: {
  readonly name?: string;
  readonly onDone?: () => void;
}): ReactNode {
  const words = useWords(newcomerWords);
  const { send, playAs } = useWastes();
  const join = async (likeness: Likeness): Promise<boolean> => {
    const joined = await send({ type: 'join', ...likeness });
    if (joined) playAs(undefined);
    return joined;
  };
  return (
    <LikenessForm
      draftKey="newcomer"
      initial={{ name, about: '' }}
      submit={words.setOut}
      onSubmit={join}
      onDone={onDone}
    />
  );
}

export function NewcomerButton(): ReactNode {
  const words = useWords(newcomerWords);
  if (!useWastes().view.can.join) return null;
  return (
    <SheetButton label={words.another} icon={hooded}>
      {(close) => <NewcomerForm onDone={close} />}
    </SheetButton>
  );
}
