import type { ReactNode } from 'react';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import { useJournal } from '../../campaign/index.ts';
import { Card, Notice, Progress, useWords } from '../../kit/index.ts';
import { CopyReport } from '../parts/CopyWastes.tsx';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { NarrateButton } from './Narration.tsx';
import { ReportLines, rowsOf } from './ReportLines.tsx';
import { reportWords } from './report.words.ts';

export function DayReport({
  day,
  everything = false,
}: {
  readonly day: number;
  readonly everything?: boolean;
}): ReactNode {
  const words = useWords(reportWords);
  const common = useWords(wastesWords);
  const { names } = useWastes();
  const { entries, seals, loading, error } = useJournal<WastesEvent>({ chapter: day });
  const rows = rowsOf(entries, names, everything);
  return (
    <Card title={common.day(day)}>
      {loading && <Progress />}
      {error && <Notice tone="warn">{error.message}</Notice>}
      {rows.length > 0 ? (
        <ReportLines rows={rows} seals={seals} />
      ) : (
        !loading && !error && <p className="muted">{words.quiet}</p>
      )}
      <div className="row no-print">
        <NarrateButton day={day} />
        <CopyReport day={day} />
      </div>
    </Card>
  );
}
