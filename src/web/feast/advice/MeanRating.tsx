import type { ReactNode } from 'react';
import type { SeasonedPot } from '../../../feast/advice/outlook.ts';
import { formatNumber } from '../../../text/phrases.ts';
import { useLanguage, useWords } from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';
import { useAdvice } from './use-advice.ts';

/** The mean alone, for where the chart is out of sight. */
export function MeanRating(pot: SeasonedPot): ReactNode {
  const words = useWords(adviceWords);
  const language = useLanguage();
  const { answer, fresh } = useAdvice('means', [pot]);
  return (
    <p className="small">
      {words.mean}{' '}
      <b className="number">{answer?.[0] !== undefined && fresh ? formatNumber(answer[0], language) : '…'}</b>
    </p>
  );
}
