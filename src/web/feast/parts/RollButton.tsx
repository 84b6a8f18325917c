import type { ReactNode } from 'react';
import { formatDie } from '../../../feast/model/pool.ts';
import { phrases } from '../../../text/phrases.ts';
import type { ButtonProps } from '../../kit/Button.tsx';
import { Button, SheetButton, useLanguage, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';

const rollWords = phrases({
  en: { which: (die: string) => `What did your ${die} show?` },
  ru: { which: (die: string) => `Что выпало на вашей ${die}?` },
});

export interface RollButtonProps extends Omit<ButtonProps, 'children' | 'onClick'> {
  readonly label: string;
  readonly sides: number;
  /** Gets the table's own face, or nothing when the app is to roll. */
  readonly onRoll: (face?: number) => Promise<boolean>;
}

export function RollButton({ label, sides, onRoll, ...button }: RollButtonProps): ReactNode {
  const { ownDice } = useFeast().view;
  const question = useWords(rollWords).which(formatDie(sides, useLanguage()));
  if (!ownDice)
    return (
      <Button onClick={() => onRoll()} {...button}>
        {label}
      </Button>
    );
  return (
    <SheetButton label={label} title={question} {...button}>
      {(close) => (
        <div className="feast-faces">
          {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
            <Button key={face} onClick={async () => (await onRoll(face)) && close()}>
              {face}
            </Button>
          ))}
        </div>
      )}
    </SheetButton>
  );
}
