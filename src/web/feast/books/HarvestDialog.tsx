import { lazy, type ReactNode, Suspense } from 'react';
import type { Creature } from '../../../feast/model/state.ts';
import { Progress, Sheet, useWords } from '../../kit/index.ts';
import { bookWords } from './books.words.ts';

const HarvestForm = lazy(async () => ({ default: (await import('./HarvestForm.tsx')).HarvestForm }));

export interface HarvestProps {
  /** Without one, the game master names it or picks it from the bestiary. */
  readonly creature?: Creature | undefined;
  readonly onClose: () => void;
}

export function HarvestDialog(props: HarvestProps): ReactNode {
  const words = useWords(bookWords);
  return (
    <Sheet title={words.gather} onClose={props.onClose}>
      <Suspense fallback={<Progress />}>
        <HarvestForm {...props} />
      </Suspense>
    </Sheet>
  );
}
