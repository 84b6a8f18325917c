import rewind from 'virtual:icon/anticlockwise-rotation';
import { type ReactNode, useState } from 'react';
import { feastSentence } from '../../../text/feast/events.ts';
import { Button, Notice, SheetButton, useLanguage, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { journalWords } from './journal.words.ts';

export function UndoButton(): ReactNode {
  const words = useWords(journalWords);
  const { view } = useFeast();
  if (!view.gm) return null;
  return (
    <SheetButton small icon={rewind} label={words.undo} title={words.undoTitle} disabled={!view.undo}>
      {(close) => <LastStep onDone={close} />}
    </SheetButton>
  );
}

/** Keeps to the step that was last when it opened, so that nothing is undone unread. */
function LastStep({ onDone }: { readonly onDone: () => void }): ReactNode {
  const words = useWords(journalWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const [shown, setShown] = useState(view.undo);
  if (!shown) return <p>{words.nothingToUndo}</p>;
  const overtaken = view.undo?.step !== shown.step;
  return (
    <>
      <Notice tone="warn">
        {[...shown.events.entries()].map(([place, event]) => (
          <p key={place}>{feastSentence(event, language)}</p>
        ))}
      </Notice>
      <p className="muted small">{words.undoHint}</p>
      <Button
        wide
        variant="primary"
        disabled={overtaken}
        onClick={async () => (await send({ type: 'undo', step: shown.step })) && onDone()}
      >
        {words.undoTitle}
      </Button>
      {overtaken && (
        <>
          <p role="status">{words.overtaken}</p>
          <Button wide onClick={() => setShown(view.undo)}>
            {words.showLast}
          </Button>
        </>
      )}
    </>
  );
}
