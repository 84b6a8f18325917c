import type { ReactNode } from 'react';
import { wordRaidOdds, wordRisk } from '../../../text/wastes/forecast.ts';
import type { Forecast } from '../../../wastes/analysis/forecast/index.ts';
import { Badge, useWords } from '../../kit/index.ts';
import { StageBadge } from '../parts/StageBadge.tsx';
import { useWastes } from '../use-wastes.ts';
import { ordersWords } from './orders.words.ts';

/** The gist of the forecast, for the bar that stays in sight while the sheet is being changed. */
export function Glance({ forecast }: { readonly forecast: Forecast }): ReactNode {
  const words = useWords(ordersWords);
  const { names } = useWastes();
  const { states, risks, warnings } = forecast;
  const raid = wordRaidOdds(forecast, names.language);
  const death = risks.find(({ kind }) => kind === 'death');
  return (
    <p className="row day-facts glance">
      {death ? (
        <Badge tone="bad">{wordRisk(death, names.language)}</Badge>
      ) : (
        warnings.some(({ grave }) => grave) && <Badge tone="bad">{words.heed}</Badge>
      )}
      {raid && <Badge tone="warn">{raid}</Badge>}
      {names.ruleset.states.all.map((state) => {
        const { now = 0, likely = now } = states[state.id] ?? {};
        return now !== likely && <StageBadge key={state.id} state={state} stage={now} next={likely} />;
      })}
    </p>
  );
}
