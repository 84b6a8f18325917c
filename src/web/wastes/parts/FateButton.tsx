import type { ReactNode } from 'react';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { DraftForm, RuleLink, SheetButton, TextArea, useFormDraft, useWords } from '../../kit/index.ts';
import type { Mine } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { FATE_ICON } from './icons.ts';

export interface FateButtonProps extends Mine {
  /** Names the draft. */
  readonly use: string;
  readonly label: string;
  readonly primary?: boolean;
  /** The words that the telling starts from. */
  readonly suggested?: string | undefined;
  readonly onSpend: (text: string) => Promise<boolean>;
  /** What the Fate buys. */
  readonly children?: ReactNode;
}

/** W10.2: whoever spends a Fate tells how it happens. */
export function FateButton({ me, use, label, primary, suggested = '', onSpend, children }: FateButtonProps): ReactNode {
  const words = useWords(wastesWords);
  const draft = useFormDraft(`fate:${me.person.id}:${use}`, suggested);
  return (
    <SheetButton
      label={label}
      icon={FATE_ICON}
      variant={primary ? 'primary' : undefined}
      className={primary ? undefined : 'fate-button'}
    >
      {(close) => (
        <DraftForm draft={draft} submit={words.spendFate} onSave={() => onSpend(draft.value)} onDone={close}>
          {children}
          <TextArea
            label={words.describeFate}
            hint={
              <>
                {words.fateHint(me.body.fate)} <RuleLink rule="W10.2" />
              </>
            }
            value={draft.value}
            onChange={draft.set}
            required
            maxLength={LIMITS.prose}
          />
        </DraftForm>
      )}
    </SheetButton>
  );
}
