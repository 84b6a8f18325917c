import meeples from 'virtual:icon/meeple-group';
import type { ReactNode } from 'react';
import { type Answers, verdictOn } from '../../../formats/party/moving-in.ts';
import type { Belongings, Party } from '../../../formats/party/types.ts';
import { formatPoint, type Names } from '../../../text/wastes/names.ts';
import { wordCondition } from '../../../text/wastes/party.ts';
import { keyOf, type Point } from '../../../wastes/model/grid.ts';
import { Card, Notice, useWords } from '../../kit/index.ts';
import { movingInWords } from './moving-in.words.ts';

interface PartyPreviewProps {
  readonly party: Party;
  readonly answers: Answers;
  readonly names: Names;
}

/** Everyone as they will begin, with the answers so far. */
export function PartyPreview({ party, answers, names }: PartyPreviewProps): ReactNode {
  const words = useWords(movingInWords);
  const thingsOf = ({ items, unknown }: Belongings): string => {
    const strange = unknown.flatMap((lot) => {
      const verdict = verdictOn(lot, answers);
      if (typeof verdict === 'object') return names.counted(verdict.item, lot.count);
      return verdict === 'drop' ? [] : verdict ? words.isNew(lot.written) : `${lot.written} (?)`;
    });
    return [...Object.entries(items).map(([id, count]) => names.counted(id, count)), ...strange].join(', ');
  };
  const heading = (name: string, at: Point): ReactNode => (
    <p className="spread">
      <strong className="grow">{name}</strong>
      <span className="muted small">{formatPoint(at)}</span>
    </p>
  );
  return (
    <Card title={words.preview(party.wanderers.length)} icon={meeples}>
      <ul className="list">
        {party.wanderers.map((member) => (
          <li key={member.name}>
            {heading(member.name, member.at)}
            <p className="small">{wordCondition(member, names)}</p>
            <p className="muted small">{thingsOf(member) || words.nothing}</p>
            {member.remarks.length > 0 && <p className="muted small">{words.noted(member.remarks.join('; '))}</p>}
          </li>
        ))}
        {party.places.filter(thingsOf).map((place) => (
          <li key={keyOf(place.at)}>
            {heading(words.store, place.at)}
            <p className="muted small">{thingsOf(place)}</p>
          </li>
        ))}
      </ul>
      {party.leftOut.length > 0 && <Notice tone="warn">{words.leftOut(party.leftOut.slice(0, 20).join('; '))}</Notice>}
    </Card>
  );
}
