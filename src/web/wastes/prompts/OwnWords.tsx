import quill from 'virtual:icon/quill-ink';
import type { ReactNode } from 'react';
import { promptWords } from '../../../text/wastes/prompts.ts';
import type { Answer } from '../../../wastes/model/prompts.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { DraftForm, SheetButton, TextArea, useFormDraft, useWords } from '../../kit/index.ts';

export interface OwnWordsProps {
  /** What the words are about, so that they are kept while that lasts. */
  readonly about: string;
  readonly hint: string;
  readonly answer: (answer: Answer) => Promise<boolean>;
}

/** An answer in the player's own words, for the Guide. */
export function OwnWordsForm({ about, hint, answer }: OwnWordsProps): ReactNode {
  const words = useWords(promptWords);
  const own = useFormDraft(`say:${about}`, '');
  return (
    <DraftForm draft={own} submit={words.tellGuide} onSave={() => answer({ kind: 'say', text: own.value })}>
      <TextArea
        label={words.ownLabel}
        hint={hint}
        value={own.value}
        onChange={own.set}
        required
        maxLength={LIMITS.prose}
      />
    </DraftForm>
  );
}

export function OwnWordsButton(props: Omit<OwnWordsProps, 'hint'>): ReactNode {
  const words = useWords(promptWords);
  return (
    <SheetButton label={words.own} icon={quill} variant="quiet">
      {() => <OwnWordsForm {...props} hint={words.ownHint} />}
    </SheetButton>
  );
}
