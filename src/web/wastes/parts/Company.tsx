import meeples from 'virtual:icon/meeple-group';
import type { ReactNode } from 'react';
import type { RosterEntry } from '../../../wastes/view/types.ts';
import { Badge, Button, Card, SIGNS, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';

function Status({ entry }: { readonly entry: RosterEntry }): ReactNode {
  const { status, admit } = useWords(wastesWords);
  const { view, send } = useWastes();
  if (entry.status === 'applying' && view.can.admit) {
    return (
      <Button
        small
        variant="primary"
        aria-label={`${admit}: ${entry.name}`}
        onClick={() => send({ type: 'admit', wanderer: entry.id })}
      >
        {admit}
      </Button>
    );
  }
  if (entry.status === 'applying') return <Badge tone="cool">{status.applying}</Badge>;
  if (!entry.alive) return <Badge tone="bad">{status.dead}</Badge>;
  if (entry.awaited) return <Badge tone="warn">{status.awaited}</Badge>;
  if (entry.ordered)
    return (
      <Badge tone="good" icon={SIGNS.check}>
        {status.ordered}
      </Badge>
    );
  return entry.absent && <Badge>{status.absent}</Badge>;
}

/** Whom the day is waiting for. */
export function Company(): ReactNode {
  const words = useWords(wastesWords);
  const company = useWastes().view.roster.filter(({ status }) => status === 'admitted' || status === 'applying');
  if (company.length === 0) return null;
  return (
    <Card title={words.company} icon={meeples}>
      <ul className="plain stack-tight">
        {company.map((entry) => (
          <li key={entry.id} className="spread">
            <span className="story grow">{entry.name}</span>
            <Status entry={entry} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
