import { type ReactNode, useState } from 'react';
import { Button, Stepper, Switch, useDraft, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { DayReport } from './DayReport.tsx';
import { reportWords } from './report.words.ts';

const DAYS_AT_ONCE = 3;

/** The days' reports, the latest first. */
export function JournalScreen(): ReactNode {
  const words = useWords(reportWords);
  const { day: today, firstDay } = useWastes().view;
  const [chosen, setChosen] = useState<number>();
  const [count, setCount] = useState(DAYS_AT_ONCE);
  const [everything, setEverything] = useDraft('journal:everything', false);
  const latest = Math.min(chosen ?? today, today);
  const written = Math.max(1, latest - firstDay + 1);
  const days = Array.from({ length: Math.min(count, written) }, (_, back) => latest - back);
  return (
    <div className="stack wastes-reading">
      <div className="no-print">
        {today > DAYS_AT_ONCE && (
          <Stepper
            label={words.fromDay}
            min={1}
            max={today}
            value={latest}
            onChange={(day) => setChosen(day === today ? undefined : day)}
          />
        )}
        <Switch label={words.everything} value={everything} onChange={setEverything} />
      </div>
      {days.map((day) => (
        <DayReport key={day} day={day} everything={everything} />
      ))}
      {written > count && <Button onClick={() => setCount(count + DAYS_AT_ONCE)}>{words.earlier}</Button>}
    </div>
  );
}
