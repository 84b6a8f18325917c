import type { ReactNode } from 'react';
import { termsOfRating } from '../../../feast/model/effects.ts';
import type { FeastEvent } from '../../../feast/model/events.ts';
import type { PotView } from '../../../feast/view-types.ts';
import { classes, useWords } from '../../kit/index.ts';
import { HowItCame } from '../journal/HowItCame.tsx';
import { potWords } from './pot.words.ts';

/** A pot's own steps do not name it: they are those that follow its start. */
function stepsOf(pot: number, events: readonly FeastEvent[]): FeastEvent[] {
  let current = 0;
  return events.filter((event) => {
    if (event.type === 'pot-started') current = event.pot;
    if (event.type === 'pot-rolled' || event.type === 'pot-reduced') return current === pot;
    return event.type !== 'points-divided' && 'pot' in event && event.pot === pot;
  });
}

export function Rating({ pot, large }: { readonly pot: PotView; readonly large?: boolean }): ReactNode {
  const words = useWords(potWords);
  const done = pot.next === 'done';
  const terms = termsOfRating(pot);
  return (
    <div className={classes('feast-rating', large && 'feast-rating-done')}>
      <span className="eyebrow">{done ? words.rating : words.soFar}</span>
      <HowItCame title={words.rating} from={(events) => stepsOf(pot.number, events)}>
        <strong key={pot.rating} className="number feast-outcome">
          {pot.rating}
        </strong>
      </HowItCame>
      {terms.length > 0 && (
        <span key={terms.join()} className="muted number feast-outcome">
          {terms.join(' + ')}
        </span>
      )}
    </div>
  );
}
