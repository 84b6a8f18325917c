import back from 'virtual:icon/return-arrow';
import type { ReactNode } from 'react';
import { Button, ConfirmButton, SheetButton, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { deskWords } from './desk.words.ts';

/** W1.4. Unpublished narration may tell of the result that is being thrown away, so the Guide says what becomes of it. */
export function TakeBackButton({ day }: { readonly day: number }): ReactNode {
  const words = useWords(deskWords);
  const { view, send } = useWastes();
  const takeBack = (narration?: 'keep' | 'discard'): Promise<boolean> => send({ type: 'take-back', day, narration });
  const look = { icon: back, label: words.takeBack(day) };
  if (!view.desk?.narrated)
    return <ConfirmButton {...look} question={words.takeBackAsk} onConfirm={() => takeBack()} />;
  return (
    <SheetButton {...look}>
      {(close) => (
        <>
          <p>{words.takeBackAsk}</p>
          <p>{words.narrationAsk}</p>
          <Button wide variant="primary" onClick={() => takeBack('discard').then(close)}>
            {words.discardNarration}
          </Button>
          <Button wide onClick={() => takeBack('keep').then(close)}>
            {words.keepNarration}
          </Button>
        </>
      )}
    </SheetButton>
  );
}
