import scroll from 'virtual:icon/scroll-unfurled';
import { lazy, type ReactNode, Suspense } from 'react';
import { Progress, SheetButton, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import type { PasteBoxProps } from './PasteBox.tsx';
import { pasteWords } from './paste.words.ts';

/** The reader and its stemmers are fetched only by those who type or paste orders. */
const PasteBox = lazy(async () => ({ default: (await import('./PasteBox.tsx')).PasteBox }));
const ThreadBox = lazy(async () => ({ default: (await import('./ThreadBox.tsx')).ThreadBox }));

/** On the order sheet. */
export function TypeOrdersButton({ me, onDone, onAdjust }: PasteBoxProps): ReactNode {
  const words = useWords(pasteWords);
  return (
    <SheetButton small icon={scroll} label={words.type} title={words.typeTitle}>
      {(close) => (
        <Suspense fallback={<Progress />}>
          <PasteBox
            me={me}
            onAdjust={onAdjust}
            onDone={() => {
              close();
              onDone();
            }}
          />
        </Suspense>
      )}
    </SheetButton>
  );
}

/** On the Guide's desk. */
export function PastePostButton(): ReactNode {
  const words = useWords(pasteWords);
  if (!useWastes().view.roster.some(({ status, alive }) => status === 'admitted' && alive)) return null;
  return (
    <SheetButton icon={scroll} label={words.paste}>
      {(close) => (
        <Suspense fallback={<Progress />}>
          <ThreadBox onDone={close} />
        </Suspense>
      )}
    </SheetButton>
  );
}
