import rewind from 'virtual:icon/anticlockwise-rotation';
import type { ReactNode } from 'react';
import { feastSentence } from '../../../text/feast/events.ts';
import { Button, Notice, SheetButton, useLanguage, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { journalWords } from './journal.words.ts';

/** Shows the step before taking it back: a player may have acted since the game master last looked. */
export function UndoButton(): ReactNode {
  const words = useWords(journalWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const { undo } = view;
  if (!view.gm) return null;
  return (
    <SheetButton small icon={rewind} label={words.undo} title={words.undoTitle} disabled={!undo}>
      {(close) =>
        undo ? (
          <>
            <Notice tone="warn">{feastSentence(undo.event, language)}</Notice>
            <p className="muted small">{words.undoHint}</p>
            <Button
              wide
              variant="primary"
              onClick={async () => (await send({ type: 'undo', step: undo.step })) && close()}
            >
              {words.undoTitle}
            </Button>
          </>
        ) : (
          <p>{words.nothingToUndo}</p>
        )
      }
    </SheetButton>
  );
}
