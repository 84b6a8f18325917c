import rewind from 'virtual:icon/anticlockwise-rotation';
import type { ReactNode } from 'react';
import { feastSentence } from '../../../text/feast/events.ts';
import { Button, Notice, SheetButton, useLanguage, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { useChapter } from './chapter.ts';
import { journalWords } from './journal.words.ts';

/** Shows the step before taking it back: a player may have acted since the game master last looked. */
export function UndoButton(): ReactNode {
  const words = useWords(journalWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const { undo } = view;
  const { entries } = useChapter();
  if (!view.gm) return null;
  // Ending a rest first settles whatever was left undone, but it is the ending that the game master remembers.
  const ending = entries
    .flatMap((line) => (line.kind === 'game' && !line.undone && undo && line.seq >= undo.step ? [line.event] : []))
    .find(({ type }) => type === 'rest-ended');
  return (
    <SheetButton small icon={rewind} label={words.undo} title={words.undoTitle} disabled={!undo}>
      {(close) =>
        undo ? (
          <>
            <Notice tone="warn">{feastSentence(ending ?? undo.event, language)}</Notice>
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
