import eye from 'virtual:icon/crystal-ball';
import hazard from 'virtual:icon/hazard-sign';
import type { ReactNode } from 'react';
import { forecastNotes, wordRisk, wordWarning } from '../../../text/wastes/forecast.ts';
import { signed } from '../../../text/wastes/names.ts';
import { wordBar } from '../../../text/wastes/refusals.ts';
import { Badge, Card, Notice, Progress, RuleLink, useWords } from '../../kit/index.ts';
import { StateGauges } from '../parts/StateGauges.tsx';
import { itemIcon } from '../parts/thing-icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { cardWords } from './forecast.words.ts';
import type { Outlook } from './use-forecast.ts';

export function ForecastCard({ me, forecast, refusal, failed }: Mine & Outlook): ReactNode {
  const words = useWords(cardWords);
  const { names } = useWastes();
  const { language } = names;
  return (
    <Card title={words.forecast} icon={eye}>
      <StateGauges states={me.body.states} forecast={forecast?.states} />
      {me.penalty > 0 && (
        <p className="muted small">
          {words.penalty(me.penalty)} <RuleLink rule="W4.2" />
        </p>
      )}
      <div className="stack-tight" aria-live="polite">
        {!forecast && !refusal && !failed && <Progress />}
        {failed && <Notice tone="warn">{words.noForecast}</Notice>}
        {refusal && (
          <Notice tone="bad" icon={hazard}>
            {wordBar(refusal, names)} <RuleLink rule={refusal.rule} />
          </Notice>
        )}
        {forecast?.warnings.map((warning) => (
          <Notice
            key={JSON.stringify(warning)}
            tone={warning.grave ? 'bad' : 'warn'}
            icon={warning.grave ? hazard : undefined}
          >
            {wordWarning(warning, names)} <RuleLink rule={warning.rule} />
          </Notice>
        ))}
        {forecast?.risks.map((risk) => (
          <p key={risk.kind} className="small">
            {wordRisk(risk, language)} <RuleLink rule={risk.rule} />
          </p>
        ))}
        {forecast && forecast.warnings.length + forecast.risks.length === 0 && (
          <p className="toned tone-good small">{words.calm}</p>
        )}
      </div>
      {forecast && forecast.items.length > 0 && (
        <div className="stack-tight">
          <p className="eyebrow">{words.things}</p>
          <p className="row day-facts">
            {forecast.items.map(({ item, least, most, mean }) => (
              <Badge key={item} icon={itemIcon(item)} tone={mean > 0 ? 'good' : 'plain'}>
                {names.item(item)} {[...new Set([least, most])].map((count) => (count ? signed(count) : 0)).join('…')}
              </Badge>
            ))}
          </p>
        </div>
      )}
      {forecast &&
        forecastNotes(forecast, language).map((note) => (
          <p key={note} className="muted small">
            {note}
          </p>
        ))}
    </Card>
  );
}
