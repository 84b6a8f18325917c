import { stateIcon } from '../parts/icons.ts';
import './report.css';
import type { ReactNode } from 'react';
import type { Seal } from '../../../game/audit.ts';
import type { JournalLine } from '../../../server/api.ts';
import type { Names } from '../../../text/wastes/names.ts';
import { type ReportLine, reportOf } from '../../../text/wastes/report/index.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import { CampaignLine, FairMark } from '../../campaign/index.ts';
import { Badge, classes, Die, Icon, RuleLink, typeset, useWords } from '../../kit/index.ts';
import { HOUR_ICONS } from '../parts/icons.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { Post } from './Narration.tsx';
import { reportWords } from './report.words.ts';

export interface Row {
  readonly entry: JournalLine<WastesEvent>;
  /** Absent for an entry about the campaign itself. */
  readonly line?: ReportLine;
}

/** The entries that have something to say. A short report leaves out what changed nothing, and what was taken back. */
export function rowsOf(entries: readonly JournalLine<WastesEvent>[], names: Names, everything: boolean): Row[] {
  const played = new Map(entries.flatMap((entry) => (entry.kind === 'game' ? [[entry.seq, entry]] : [])));
  const rows = reportOf([...played.values()], names).flatMap((line): Row[] => {
    const entry = played.get(line.seq);
    return entry && (everything || !(line.minor || line.undone)) ? [{ entry, line }] : [];
  });
  for (const entry of entries) {
    if (entry.kind === 'game' || !(everything || entry.event.type === 'exported')) continue;
    rows.splice(rows.findLastIndex((row) => row.entry.seq < entry.seq) + 1, 0, { entry });
  }
  return rows;
}

function Line({
  line,
  seals,
  uncited,
}: Pick<ReportLinesProps, 'seals' | 'uncited'> & { readonly line: ReportLine }): ReactNode {
  const words = useWords(reportWords);
  const { event } = line;
  return (
    <p className={classes(`report-${line.kind}`, line.kind === 'story' && 'story', line.undone && 'report-undone')}>
      {line.title && <b className="report-title">{line.title}</b>}
      {event.type === 'state-changed' && (
        <Icon of={stateIcon(event.state)} tone={event.to > event.from ? 'bad' : 'good'} />
      )}{' '}
      {typeset(line.text)}{' '}
      <span className="report-marks">
        {[...line.rolls.entries()].map(([place, { sides, face, purpose }]) => (
          <span key={place} className="report-die">
            {purpose === 'encounter' && words.encounter}
            <Die sides={sides} face={face} size={24} tumble={place} />
          </span>
        ))}
        <FairMark rolls={line.rolls} seals={seals} />
        {!uncited && line.kind !== 'story' && line.rules.map((rule) => <RuleLink key={rule} rule={rule} />)}
        {event.type === 'battle-began' && event.private && <Badge tone="plum">{words.marks.private}</Badge>}
        {line.undone && <Badge>{words.undone}</Badge>}
      </span>
    </p>
  );
}

export interface ReportLinesProps {
  readonly rows: readonly Row[];
  readonly seals: readonly Seal[];
  /** The first hour of each day names it, for a stretch of more than one. */
  readonly datesDays?: boolean;
  /** No line names its rules. */
  readonly uncited?: boolean | undefined;
}

export function ReportLines({ rows, seals, datesDays, uncited }: ReportLinesProps): ReactNode {
  const common = useWords(wastesWords);
  const { terms } = useWastes().names;
  const timed = rows.flatMap(({ line }) => (line && line.kind !== 'post' ? line : []));
  const opensHour = new Set(
    timed.filter((line, index) => line.hour !== timed[index - 1]?.hour || line.day !== timed[index - 1]?.day),
  );
  const opensDay = new Set(timed.filter((line, index) => line.day !== timed[index - 1]?.day));
  return (
    <ol className="plain report">
      {rows.map(({ entry, line }) => (
        <li key={entry.seq}>
          {line && opensHour.has(line) && (
            <p className="report-hour eyebrow">
              <Icon of={HOUR_ICONS[line.hour]} tone="ember" />
              {datesDays && opensDay.has(line) && `${common.day(line.day)} · `}
              {terms.hours[line.hour]}
            </p>
          )}
          {entry.kind === 'campaign' && <CampaignLine event={entry.event} />}
          {line &&
            (line.event.type === 'posted' ? (
              <Post post={line.event} by={entry.by} undone={Boolean(line.undone)} />
            ) : (
              <Line line={line} seals={seals} uncited={uncited} />
            ))}
        </li>
      ))}
    </ol>
  );
}
