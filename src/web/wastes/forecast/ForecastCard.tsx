import eye from 'virtual:icon/crystal-ball';
import hazard from 'virtual:icon/hazard-sign';
import type { ReactNode } from 'react';
import { forecastNotes, wordHindrance, wordRisk, wordWarning } from '../../../text/wastes/forecast.ts';
import { wordAnswer } from '../../../text/wastes/hardships.ts';
import { wordMending } from '../../../text/wastes/mending.ts';
import { signed } from '../../../text/wastes/names.ts';
import { wordProwlers } from '../../../text/wastes/prowlers.ts';
import { wordBar } from '../../../text/wastes/refusals.ts';
import { hindrancesOf, troublesOf } from '../../../wastes/analysis/forecast/reading.ts';
import type { Warning } from '../../../wastes/analysis/forecast/types.ts';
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
  const hindrances = forecast ? hindrancesOf(forecast, names.ruleset) : [];
  const mending = forecast && wordMending(forecast, names);
  const prowlers = forecast && wordProwlers(me, forecast, names);
  const worded = (warning: Warning): ReactNode => (
    <>
      {wordWarning(warning, names)} <RuleLink rule={warning.rule} />
    </>
  );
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
        {forecast &&
          troublesOf(forecast).map(({ gravest, rest }) => (
            <Notice
              key={JSON.stringify(gravest)}
              tone={gravest.grave ? 'bad' : 'warn'}
              icon={gravest.grave ? hazard : undefined}
            >
              {worded(gravest)}
              {rest.length > 0 && (
                <details>
                  <summary>{words.sameOdds(rest.length)}</summary>
                  {rest.map((warning) => (
                    <p key={JSON.stringify(warning)}>{worded(warning)}</p>
                  ))}
                </details>
              )}
            </Notice>
          ))}
        {mending && (
          <details className="small">
            <summary>{words.mending}</summary>
            {mending} <RuleLink rule="W4.7" />
          </details>
        )}
        {forecast?.answers?.map((answer) => (
          <Notice key={`${answer.hardship} ${answer.answer}`}>
            {wordAnswer(answer, names)} <RuleLink rule="W9.5" />
          </Notice>
        ))}
        {hindrances.map((hindrance) => (
          <p key={hindrance.state} className="toned tone-warn small">
            {wordHindrance(hindrance, names)} <RuleLink rule="W4.2" />
          </p>
        ))}
        {forecast?.risks.map((risk) => (
          <p key={risk.kind} className="small">
            {wordRisk(risk, language)} <RuleLink rule={risk.rule} />
          </p>
        ))}
        {forecast &&
          !forecast.answers &&
          !prowlers &&
          forecast.warnings.length + forecast.risks.length + hindrances.length === 0 && (
            <p className="toned tone-good small">{words.calm}</p>
          )}
        {prowlers && <p className="muted small">{prowlers}</p>}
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
