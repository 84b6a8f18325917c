import type { ReactNode } from 'react';
import type { Outlook } from '../../../feast/advice/outlook.ts';
import { type Cook, chanceToClear, ratingNeeded } from '../../../feast/advice/party.ts';
import { isExact, quantile } from '../../../feast/odds/distribution.ts';
import { MAX_POOL_DICE, type Pool, poolSize } from '../../../feast/pool.ts';
import { MIN_POT_DICE, type Pot } from '../../../feast/pot.ts';
import { formatNumber } from '../../../text/phrases.ts';
import { Gauge, useLanguage, useWords } from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';
import { chanceText } from './chance-text.ts';
import { RatingChart } from './RatingChart.tsx';
import { Thinking } from './Thinking.tsx';
import { useAdvice } from './use-advice.ts';
import './advice.css';

export interface PotOddsProps {
  readonly pool: Pool;
  readonly tokens: number;
  readonly cooks?: readonly Cook[];
  /** What a pot on the fire has recorded already. */
  readonly scored?: number;
  /** Its last roll had no match, so a die or a token goes before the next. */
  readonly choosing?: boolean;
}

const PAUSE_BEFORE_EXACT_MS = 400;

/** A quick answer follows each tap. If that was sampled, the exact one takes its place once the taps stop. */
export function PotOdds({ pool, tokens, cooks = [], scored = 0, choosing = false }: PotOddsProps): ReactNode {
  const words = useWords(adviceWords);
  const language = useLanguage();
  const dice = poolSize(pool);
  const pot: Pot | undefined =
    dice >= MIN_POT_DICE && dice <= MAX_POOL_DICE
      ? { pool, tokens, sets: [scored], next: choosing ? 'choose' : 'roll' }
      : undefined;
  const quick = useAdvice('outlook', pot);
  const refinable = !isExact(pool, 'quick') && isExact(pool, 'full');
  const refined = useAdvice('exactOutlook', refinable ? pot : undefined, PAUSE_BEFORE_EXACT_MS);
  const outlook = refined.fresh ? refined.answer : quick.answer;

  if (!pot) return dice < MIN_POT_DICE && <p className="muted">{words.tooFew}</p>;
  if (!outlook || quick.failed) return <Thinking failed={quick.failed} />;
  return (
    <div className="stack-tight pot-odds" aria-busy={!quick.fresh}>
      <div>
        <p className="spread">
          {words.mean} <strong className="number pot-odds-mean">{formatNumber(outlook.mean, language)}</strong>
        </p>
        <p className="muted small">
          {words.usual(quantile(outlook.distribution, 0.1), quantile(outlook.distribution, 0.9))}
        </p>
      </div>
      <RatingChart outlook={outlook} target={ratingNeeded(cooks) || Math.ceil(outlook.mean)} />
      <p className="muted small">
        {outlook.exact ? words.exact : words.sampled} {words.slide}
      </p>
      {cooks.length > 0 && <CookChances outlook={outlook} cooks={cooks} />}
    </div>
  );
}

function CookChances({ outlook, cooks }: { readonly outlook: Outlook; readonly cooks: readonly Cook[] }): ReactNode {
  const words = useWords(adviceWords);
  return (
    <div className="stack-tight cook-chances">
      <p className="eyebrow">{words.clears}</p>
      {cooks.map((cook) => {
        const chance = chanceToClear(outlook.distribution, [cook]);
        const needed = ratingNeeded([cook]);
        return (
          <Gauge
            key={cook.id}
            label={`${cook.name}: ${needed > 0 ? words.needs(needed) : words.needsNothing}`}
            value={Math.round(chance * 100)}
            max={100}
            text={chanceText(chance, outlook.exact || needed === 0)}
            tone="good"
          />
        );
      })}
    </div>
  );
}
