import type { ReactNode } from 'react';
import type { FeastEvent } from '../../../feast/model/events.ts';
import { Explain, Progress } from '../../kit/index.ts';
import { standingEvents, useChapter } from './chapter.ts';
import { Entries } from './Entries.tsx';

export interface HowItCameProps {
  readonly title: string;
  /** Picks, from this rest's events, those that made the number. */
  readonly from: (events: readonly FeastEvent[]) => readonly FeastEvent[];
  readonly children: ReactNode;
}

/** A number that opens the rolls and rules behind it. */
export function HowItCame({ title, from, children }: HowItCameProps): ReactNode {
  const chapter = useChapter();
  const picked = from(standingEvents(chapter));
  const entries = chapter.entries.filter((line) => line.kind === 'game' && picked.includes(line.event));
  return (
    <Explain title={title} value={children}>
      {entries.length > 0 ? <Entries entries={entries} seals={chapter.seals} /> : <Progress />}
    </Explain>
  );
}
