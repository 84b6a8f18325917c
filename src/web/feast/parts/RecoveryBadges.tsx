import type { ReactNode } from 'react';
import { pointsIn, type Recovery } from '../../../feast/model/character.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { phrases } from '../../../text/phrases.ts';
import { Badge, useWords } from '../../kit/index.ts';
import { TRACK_LOOKS } from './icons.ts';

const recoveryWords = phrases({ en: { nothing: 'nothing recovered' }, ru: { nothing: 'без восстановления' } });

/** As on the sheet's gauges: marks go down, and Hope goes up. */
export function RecoveryBadges({ recovery }: { readonly recovery: Recovery }): ReactNode {
  const { tracks } = useWords(feastTerms);
  const words = useWords(recoveryWords);
  return (
    <span className="feast-badges">
      {(['hp', 'stress', 'armor', 'hope'] as const)
        .filter((part) => recovery[part] > 0)
        .map((part) => (
          <Badge key={part} {...TRACK_LOOKS[part]}>
            {`${tracks[part]} ${part === 'hope' ? '+' : '−'}${recovery[part]}`}
          </Badge>
        ))}
      {pointsIn(recovery) === 0 && <Badge>{words.nothing}</Badge>}
    </span>
  );
}
