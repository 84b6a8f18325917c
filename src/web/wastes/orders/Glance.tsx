import type { ReactNode } from 'react';
import { wordRaidOdds, wordRisk } from '../../../text/wastes/forecast.ts';
import type { Forecast } from '../../../wastes/analysis/forecast/index.ts';
import { STATES } from '../../../wastes/ruleset/index.ts';
import { Badge, useWords } from '../../kit/index.ts';
import { STATE_ICONS } from '../parts/icons.ts';
import { toneOfStage } from '../parts/StateGauges.tsx';
import { useWastes } from '../use-wastes.ts';
import { ordersWords } from './orders.words.ts';

/** The gist of the forecast, for the bar that stays in sight while the sheet is being changed. */
export function Glance({ forecast }: { readonly forecast: Forecast }): ReactNode {
  const words = useWords(ordersWords);
  const { names, pack } = useWastes();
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
      {STATES.map((state) => {
        const { now, likely } = states[state];
        return (
          now !== likely && (
            <Badge key={state} icon={STATE_ICONS[state]} tone={likely < now ? 'good' : toneOfStage(likely, pack.rules)}>
              {names.terms.states[state]} {now} → {likely}
            </Badge>
          )
        );
      })}
    </p>
  );
}
