import scroll from 'virtual:icon/tied-scroll';
import { lazy, type ReactNode, Suspense } from 'react';
import { Button, Card, downloadFile, Progress, SheetButton, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { movingInWords } from './moving-in.words.ts';

// The reader brings the stemmers and the detector of encodings with it, and few ever need them.
const PartyForm = lazy(async () => ({ default: (await import('./PartyForm.tsx')).PartyForm }));

/** For a Guide who has entered their own rules first, and whose table is written in them. */
export function BringPartyButton(): ReactNode {
  const words = useWords(movingInWords);
  const { view, pack, send } = useWastes();
  if (!view.can.moveIn) return null;
  return (
    <SheetButton label={words.bring} icon={scroll}>
      {() => (
        <Suspense fallback={<Progress />}>
          <PartyForm pack={pack} onSubmit={(party) => send({ type: 'move-in', ...party })} />
        </Suspense>
      )}
    </SheetButton>
  );
}

export function PartyExportCard(): ReactNode {
  const words = useWords(movingInWords);
  const { view, names } = useWastes();
  if (!view.desk || view.wanderers.length === 0) return null;
  const download = async (): Promise<void> => {
    const { writeParty } = await import('../../../formats/party/write.ts');
    downloadFile(words.fileName(view.day), writeParty(view, names), 'text/csv;charset=utf-8');
  };
  return (
    <Card title={words.export} icon={scroll}>
      <p className="muted small">{words.exportHint}</p>
      <Button onClick={download}>{words.download}</Button>
    </Card>
  );
}
