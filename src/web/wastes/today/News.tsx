import book from 'virtual:icon/open-book';
import type { ReactNode } from 'react';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import type { Journal } from '../../campaign/index.ts';
import { Button, Card, useDraft, useWords } from '../../kit/index.ts';
import { NarrateButton } from '../report/Narration.tsx';
import { ReportLines, rowsOf } from '../report/ReportLines.tsx';
import { reportWords } from '../report/report.words.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { isNews, sinceLastMove } from './recent.ts';

/** So few lines are told whole. */
const FEW_LINES = 5;

/** What has happened since a player's last move. */
export function News({ me, recent }: Mine & { readonly recent: Journal<WastesEvent> }): ReactNode {
  const words = useWords(reportWords);
  const { view, names } = useWastes();
  const [whole, setWhole] = useDraft('news:whole', false);
  const { id } = me.person;
  const since = rowsOf(sinceLastMove(recent.entries, id), names, false);
  // The scene that waits for an answer has a card of its own.
  const asked = view.prompts.flatMap((prompt) =>
    prompt.kind === 'scene' && prompt.wanderer === id ? prompt.telling : [],
  );
  const open = since.findLast(({ line }) => line?.event.type === 'scene-shown' && asked.includes(line.event.telling));
  const all = since.filter((row) => row !== open && row.line?.event.type !== 'day-opened');
  const short = all.length > FEW_LINES ? all.filter(({ line }) => !line || isNews(line.event, id)) : all;
  const rows = whole ? all : short;
  if (all.length === 0) return null;
  return (
    <Card title={words.news} icon={book}>
      {rows.length > 0 ? (
        <ReportLines rows={rows} seals={recent.seals} datesDays />
      ) : (
        <p className="story muted">{words.asOrdered}</p>
      )}
      <div className="row">
        <NarrateButton day={all[0]?.line?.day ?? view.day} />
        {short.length < all.length && (
          <Button variant="quiet" small onClick={() => setWhole(!whole)}>
            {whole ? words.short : words.whole}
          </Button>
        )}
      </div>
    </Card>
  );
}
