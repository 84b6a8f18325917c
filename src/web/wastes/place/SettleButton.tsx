import hut from 'virtual:icon/hut';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { Button, DraftForm, RuleLink, SheetButton, TextField, useFormDraft, useWords } from '../../kit/index.ts';
import { type Mine, usePlace, useWastes } from '../use-wastes.ts';
import { placeWords } from './place.words.ts';

/** Founds a Shelter or joins one, wherever that can be done. */
export function SettleButton({ me }: Mine): ReactNode {
  const words = useWords(placeWords);
  const { view, send } = useWastes();
  const here = usePlace(me.body.at);
  const draft = useFormDraft('shelter-name', '');
  const wanderer = me.person.id;
  if (me.options.settle || !view.can.handle) return null;
  if (here?.site.shelter)
    return (
      <Button icon={hut} onClick={() => send({ type: 'settle', wanderer })}>
        {words.join}
      </Button>
    );
  return (
    <SheetButton icon={hut} label={words.found}>
      {() => (
        <DraftForm
          draft={draft}
          submit={words.found}
          onSave={() => send({ type: 'settle', wanderer, name: draft.value.trim() || undefined })}
        >
          <p>
            {words.shelterHint} <RuleLink rule="W5.5" />
          </p>
          <TextField label={words.shelterName} maxLength={LIMITS.name} value={draft.value} onChange={draft.set} />
        </DraftForm>
      )}
    </SheetButton>
  );
}
