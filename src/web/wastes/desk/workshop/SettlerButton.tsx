import farmer from 'virtual:icon/farmer';
import type { ReactNode } from 'react';
import type { Gender } from '../../../../game/people.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import { Chips, GenderChips, SheetButton, TextField, useFormDraft, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { wandererOptions } from '../fields/options.ts';
import { type Closing, Sending } from '../fields/Sending.tsx';
import { workshopWords } from './workshop.words.ts';

interface Master {
  readonly wanderer?: string;
}

function SettlerForm({ wanderer: first, onDone }: Master & Closing): ReactNode {
  const words = useWords(workshopWords);
  const masters = wandererOptions(useWastes().view.wanderers.filter(({ body }) => !body.death));
  const draft = useFormDraft(`settler:${first}`, {
    wanderer: first ?? masters[0]?.value,
    name: '',
    gender: 'masculine' as Gender,
  });
  const { wanderer, name, gender } = draft.value;
  return (
    <Sending
      command={wanderer ? { type: 'add-settler', wanderer, name, gender } : null}
      submit={words.bring}
      draft={draft}
      onDone={onDone}
    >
      <TextField
        label={words.settlerName}
        required
        maxLength={LIMITS.name}
        value={name}
        onChange={(text) => draft.change({ name: text })}
      />
      <GenderChips value={gender} onChange={(chosen) => draft.change({ gender: chosen })} />
      <Chips
        label={words.master}
        options={masters}
        value={wanderer}
        onChange={(id) => draft.change({ wanderer: id })}
      />
    </Sending>
  );
}

export function SettlerButton({ wanderer }: Master): ReactNode {
  const words = useWords(workshopWords);
  return (
    <SheetButton icon={farmer} label={words.settler} disabled={useWastes().view.wanderers.length === 0}>
      {(close) => <SettlerForm wanderer={wanderer} onDone={close} />}
    </SheetButton>
  );
}
