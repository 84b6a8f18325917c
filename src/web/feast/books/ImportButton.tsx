import { lazy, type ReactNode, Suspense } from 'react';
import { Progress, SheetButton, useWords } from '../../kit/index.ts';
import { importWords } from './import.words.ts';
import type { ImportKind } from './import-plan.ts';

// The readers are large, and players never need them.
const ImportForm = lazy(async () => ({ default: (await import('./ImportForm.tsx')).ImportForm }));

export function ImportButton({ kind }: { readonly kind: ImportKind }): ReactNode {
  const words = useWords(importWords);
  return (
    <SheetButton small label={kind === 'characters' ? words.fromFoundry : words.import}>
      {(close) => (
        <Suspense fallback={<Progress />}>
          <ImportForm kind={kind} onSaved={close} />
        </Suspense>
      )}
    </SheetButton>
  );
}
