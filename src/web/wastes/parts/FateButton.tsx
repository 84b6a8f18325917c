import type { ReactNode } from 'react';
import { LIMITS } from '../../../wastes/limits.ts';
import { Button, Form, RuleLink, SheetButton, TextArea, useDraft, useWords } from '../../kit/index.ts';
import type { Mine } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { FATE_ICON } from './icons.ts';

export interface FateButtonProps extends Mine {
  /** Names the draft. */
  readonly use: string;
  readonly label: string;
  readonly primary?: boolean;
  readonly onSpend: (text: string) => Promise<boolean>;
  /** What the Fate buys. */
  readonly children?: ReactNode;
}

/** W10.2: whoever spends a Fate tells how it happens. */
export function FateButton({ me, use, label, primary, onSpend, children }: FateButtonProps): ReactNode {
  const words = useWords(wastesWords);
  const [text, setText, clear] = useDraft(`fate:${me.person.id}:${use}`, '');
  const spend = async (close: () => void): Promise<void> => {
    if (!(await onSpend(text))) return;
    clear();
    close();
  };
  return (
    <SheetButton
      label={label}
      icon={FATE_ICON}
      variant={primary ? 'primary' : undefined}
      className={primary ? undefined : 'fate-button'}
    >
      {(close) => (
        <Form onSubmit={() => spend(close)}>
          {children}
          <TextArea
            label={words.describeFate}
            hint={
              <>
                {words.fateHint(me.body.fate)} <RuleLink rule="W10.2" />
              </>
            }
            value={text}
            onChange={setText}
            required
            maxLength={LIMITS.prose}
          />
          <Button type="submit" variant="primary" wide>
            {words.spendFate}
          </Button>
        </Form>
      )}
    </SheetButton>
  );
}
