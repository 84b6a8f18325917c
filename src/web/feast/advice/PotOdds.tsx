import type { ReactNode } from 'react';
import type { Outlook, SeasonedPot } from '../../../feast/advice/outlook.ts';
import { type Cook, chanceOf, chanceToClear, ratingNeeded } from '../../../feast/advice/party.ts';
import { MAX_POOL_DICE, poolSize } from '../../../feast/model/pool.ts';
import { MIN_POT_DICE } from '../../../feast/model/pot.ts';
import { isExact, quantile } from '../../../feast/odds/distribution.ts';
import { formatNumber } from '../../../text/phrases.ts';
import { Gauge, useLanguage, useWords } from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';
import { chanceText } from './chance-text.ts';
import { RatingChart } from './RatingChart.tsx';
import { Thinking } from './Thinking.tsx';
import { useAdvice } from './use-advice.ts';
import './advice.css';

export interface PotOddsProps {
  readonly pot: SeasonedPot;
  readonly cooks?: readonly Cook[];
}

const PAUSE_BEFORE_EXACT_MS = 400;

/** A quick answer follows each tap. If that was sampled, the exact one takes its place once the taps stop. */
export function PotOdds({ pot: { pool, tokens, sets, next, properties }, cooks = [] }: PotOddsProps): ReactNode {
  const words = useWords(adviceWords);
  const language = useLanguage();
  const dice = poolSize(pool);
  const pot = dice >= MIN_POT_DICE && dice <= MAX_POOL_DICE ? { pool, tokens, sets, next, properties } : undefined;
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
      <PropertyChances outlook={outlook} />
      {cooks.length > 0 && <CookChances outlook={outlook} cooks={cooks} />}
    </div>
  );
}

function PropertyChances({ outlook: { endings, exact } }: { readonly outlook: Outlook }): ReactNode {
  const words = useWords(adviceWords);
  return (['barred', 'windfall'] as const)
    .filter((part) => endings.some((ending) => ending[part] !== undefined))
    .map((part) => (
      <p key={part} className="spread">
        {words.chances[part]} <b className="number">{chanceText(chanceOf(endings, part), exact)}</b>
      </p>
    ));
}

function CookChances({ outlook, cooks }: { readonly outlook: Outlook; readonly cooks: readonly Cook[] }): ReactNode {
  const words = useWords(adviceWords);
  return (
    <div className="stack-tight cook-chances">
      <p className="eyebrow">{words.clears}</p>
      {cooks.map((cook) => {
        const chance = chanceToClear(outlook.endings, [cook]);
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
