import scroll from 'virtual:icon/scroll-quill';
import type { ReactNode } from 'react';
import type { FeastEvent } from '../../../feast/model/events.ts';
import { useJournal } from '../../campaign/index.ts';
import { Button, Card, Notice, Progress, useWords } from '../../kit/index.ts';
import { useChapter } from './chapter.ts';
import { Entries } from './Entries.tsx';
import { journalWords } from './journal.words.ts';
import { withRunsJoined } from './runs.ts';
import { UndoButton } from './UndoButton.tsx';

const LATELY = 5;

export function JournalPage(): ReactNode {
  const words = useWords(journalWords);
  const { entries, seals, loading, error, loadOlder } = useJournal<FeastEvent>();
  if (loading) return <Progress />;
  if (error) return <Notice tone="bad">{error.message}</Notice>;
  const newestFirst = withRunsJoined(entries).toReversed();
  const chapters = [...new Set(newestFirst.map(({ chapter }) => chapter))];
  return (
    <>
      {chapters.map((chapter, index) => (
        <Card
          key={chapter}
          title={chapter === 0 ? words.beginning : words.chapter(chapter)}
          aside={index === 0 && <UndoButton />}
        >
          <Entries entries={newestFirst.filter((line) => line.chapter === chapter)} seals={seals} />
        </Card>
      ))}
      {loadOlder && <Button onClick={loadOlder}>{words.older}</Button>}
    </>
  );
}

export function Lately(): ReactNode {
  const { entries, seals } = useChapter();
  const words = useWords(journalWords);
  if (entries.length === 0) return null;
  return (
    <Card title={words.lately} icon={scroll}>
      <Entries entries={withRunsJoined(entries).slice(-LATELY).toReversed()} seals={seals} />
    </Card>
  );
}
