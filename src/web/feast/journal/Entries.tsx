import type { ReactNode } from 'react';
import type { FeastEvent } from '../../../feast/model/events.ts';
import type { JournalLine } from '../../../server/api.ts';
import { feastSentence } from '../../../text/feast/events.ts';
import { CampaignLine, FairMark, useMemberName } from '../../campaign/index.ts';
import { Badge, classes, RuleLink, useLanguage, useWords } from '../../kit/index.ts';
import type { FeastJournal } from './chapter.ts';
import { journalWords } from './journal.words.ts';

/** The entries that a reader skims for. */
const MILESTONES: readonly FeastEvent['type'][] = ['rest-begun', 'dish-done', 'meal-served', 'cooking-switched'];

export function Entries({ entries, seals }: Pick<FeastJournal, 'entries' | 'seals'>): ReactNode {
  return (
    <ul className="list feast-entries">
      {entries.map((line) => (
        <li key={line.seq}>
          {line.kind === 'game' ? <Entry line={line} seals={seals} /> : <CampaignLine event={line.event} />}
        </li>
      ))}
    </ul>
  );
}

interface EntryProps extends Pick<FeastJournal, 'seals'> {
  readonly line: Extract<JournalLine<FeastEvent>, { kind: 'game' }>;
}

function Entry({ line: { event, undone, at, by }, seals }: EntryProps): ReactNode {
  const words = useWords(journalWords);
  const language = useLanguage();
  const author = useMemberName()(by);
  const sentence = feastSentence(event, language);
  const time = new Date(at).toLocaleString(language, {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
  return (
    <>
      <p className={classes('story', undone && 'muted', MILESTONES.includes(event.type) && 'feast-milestone')}>
        {undone ? <s>{sentence}</s> : sentence}
      </p>
      <div className="row muted small">
        <span>{[time, author].filter(Boolean).join(' · ')}</span>
        <RuleLink rule={event.rule} />
        <FairMark rolls={event.rolls} seals={seals} />
        {undone && <Badge tone="warn">{words.undone}</Badge>}
        {event.audience === 'gm' && <Badge tone="plum">{words.secret}</Badge>}
      </div>
    </>
  );
}
