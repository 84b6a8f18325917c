import candle from 'virtual:icon/candle-light';
import type { ReactNode } from 'react';
import { Button, Notice, useDraft, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { hintWords } from './hint.words.ts';

/** One piece of advice on each of a wanderer's first days. */
export function Hint({ me }: Mine): ReactNode {
  const words = useWords(hintWords);
  const { view } = useWastes();
  const [read, setRead] = useDraft('hints-read', 0);
  const index = view.orderDay - me.body.began.day;
  const hint = words.hints[index];
  if (!view.settings.tutorial || !hint || index < read) return null;
  return (
    <Notice icon={candle}>
      <p>{hint}</p>
      <Button small variant="quiet" className="hint-read" onClick={() => setRead(index + 1)}>
        {words.gotIt}
      </Button>
    </Notice>
  );
}
