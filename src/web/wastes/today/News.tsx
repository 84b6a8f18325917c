import book from 'virtual:icon/open-book';
import type { ReactNode } from 'react';
import { wordChores } from '../../../text/wastes/report/chores.ts';
import { isNews } from '../../../text/wastes/report/routine.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import type { Journal } from '../../campaign/index.ts';
import { Button, Card, QuietRules, useDraft, useWords } from '../../kit/index.ts';
import { NarrateButton } from '../report/Narration.tsx';
import { ReportLines, type Row, rowsOf } from '../report/ReportLines.tsx';
import { reportWords } from '../report/report.words.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { answeredLast, sinceLastMove } from './recent.ts';

/** So few lines are told whole. */
const FEW_LINES = 5;

const SHOWN_ELSEWHERE: readonly string[] = ['day-opened', 'ended'];

export interface NewsProps extends Mine {
  readonly recent: Journal<WastesEvent>;
  /** The days that were carried on through before the last. */
  readonly earlier?: readonly WastesEvent[];
}

/** The lines since a player's last move. While a Story waits, the `outcome` of their last answer is set apart from the rest. */
function useUnread({ me, recent }: NewsProps): { readonly outcome: Row[]; readonly rest: Row[] } {
  const { view, names } = useWastes();
  const { id } = me.person;
  const since = rowsOf(sinceLastMove(recent.entries, id), names, false);
  // The scene that waits for an answer has a card of its own, and so has the ending.
  const asked = view.prompts.flatMap((prompt) =>
    prompt.kind === 'scene' && prompt.wanderer === id ? prompt.telling : [],
  );
  const open = since.findLast(({ line }) => line?.event.type === 'scene-shown' && asked.includes(line.event.telling));
  const all = since.filter((row) => row !== open && !SHOWN_ELSEWHERE.includes(row.line?.event.type ?? ''));
  const began = asked.length > 0 && answeredLast(recent.entries, id) ? all[0]?.line : undefined;
  const outcome = all.filter(
    ({ line }) => began && line?.day === began.day && line.hour === began.hour && isNews(line.event, id),
  );
  return { outcome, rest: all.filter((row) => !outcome.includes(row)) };
}

/** What came of the choice just made, for above the Story that now waits, and above all later news. */
export function Outcome(props: NewsProps): ReactNode {
  const { outcome } = useUnread(props);
  return (
    outcome.length > 0 && (
      <Card className="today-story">
        <ReportLines rows={outcome} seals={props.recent.seals} datesDays uncited />
      </Card>
    )
  );
}

/** What has happened since a player's last move. */
export function News({ me, recent, earlier = [] }: NewsProps): ReactNode {
  const words = useWords(reportWords);
  const { view, names } = useWastes();
  const [whole, setWhole] = useDraft('news:whole', false);
  const { id } = me.person;
  const all = useUnread({ me, recent }).rest;
  const folds = all.length > FEW_LINES || earlier.length > 0;
  const short = folds ? all.filter(({ line }) => !line || isNews(line.event, id)) : all;
  const played = sinceLastMove(recent.entries, id).flatMap((entry) =>
    entry.kind === 'game' && !entry.undone ? entry.event : [],
  );
  const chores = folds && (!whole || earlier.length > 0) && wordChores([...earlier, ...played], id, names);
  const rows = whole ? all : short;
  if (all.length === 0 && !chores) return null;
  return (
    <Card title={words.news} icon={book}>
      {(chores || rows.length === 0) && <p className="story">{chores || words.nothingMore}</p>}
      {rows.length > 0 && (
        <QuietRules value={false}>
          <ReportLines rows={rows} seals={recent.seals} datesDays uncited={!whole} />
        </QuietRules>
      )}
      <div className="row">
        <NarrateButton day={all[0]?.line?.day ?? view.day} />
        {all.length > 0 && (
          <Button variant="quiet" small onClick={() => setWhole(!whole)}>
            {whole ? words.short : words.whole}
          </Button>
        )}
      </div>
    </Card>
  );
}
