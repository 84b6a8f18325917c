import type { ReactNode } from 'react';
import type { Pot } from '../../../feast/pot.ts';
import { formatNumber } from '../../../text/phrases.ts';
import { useLanguage, useWords } from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';
import { useAdvice } from './use-advice.ts';

/** The mean alone, for where the chart is out of sight. */
export function MeanRating({ pool, tokens }: Pick<Pot, 'pool' | 'tokens'>): ReactNode {
  const words = useWords(adviceWords);
  const language = useLanguage();
  const { answer, fresh } = useAdvice('outlook', { pool, tokens, sets: [0], next: 'roll' });
  return (
    <p className="small">
      {words.mean} <b className="number">{answer && fresh ? formatNumber(answer.mean, language) : '…'}</b>
    </p>
  );
}
