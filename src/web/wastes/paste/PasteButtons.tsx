import scroll from 'virtual:icon/scroll-unfurled';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { WandererView } from '../../../wastes/view/types.ts';
import { Chips, Progress, SheetButton, SIGNS, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import type { PasteBoxProps } from './PasteBox.tsx';
import { pasteWords } from './paste.words.ts';

/** The reader's vocabulary is fetched only by those who type their orders. */
const LazyBox = lazy(async () => ({ default: (await import('./PasteBox.tsx')).PasteBox }));

function Box(props: PasteBoxProps): ReactNode {
  return (
    <Suspense fallback={<Progress />}>
      <LazyBox {...props} />
    </Suspense>
  );
}

/** On the order sheet. */
export function TypeOrdersButton({ me, onDone, onAdjust }: Required<PasteBoxProps>): ReactNode {
  const words = useWords(pasteWords);
  return (
    <SheetButton small icon={scroll} label={words.type} title={words.typeTitle}>
      {(close) => (
        <Box
          me={me}
          onAdjust={onAdjust}
          onDone={() => {
            close();
            onDone();
          }}
        />
      )}
    </SheetButton>
  );
}

/** With several wanderers nobody is chosen at first: a post handed in for the wrong one is a misread too. */
function ForumPost({ onDone }: { readonly onDone: () => void }): ReactNode {
  const words = useWords(pasteWords);
  const living = useLiving();
  const [author, setAuthor] = useState(living.length === 1 ? living[0]?.person.id : undefined);
  const me = living.find(({ person }) => person.id === author);
  const options = living.map(({ person, sheet }) => ({
    value: person.id,
    label: person.name,
    icon: sheet ? SIGNS.check : undefined,
  }));
  return (
    <>
      <Chips label={words.whose} options={options} value={author} onChange={setAuthor} />
      {me && <Box key={author} me={me} onDone={onDone} />}
    </>
  );
}

function useLiving(): WandererView[] {
  return useWastes().view.wanderers.filter(({ person, body }) => person.status === 'admitted' && !body.death);
}

/** On the Guide's desk. */
export function PastePostButton(): ReactNode {
  const words = useWords(pasteWords);
  if (useLiving().length === 0) return null;
  return (
    <SheetButton icon={scroll} label={words.paste}>
      {(close) => <ForumPost onDone={close} />}
    </SheetButton>
  );
}
