import type { ReactNode } from 'react';
import { formatPercent } from '../../../text/phrases.ts';
import { signed } from '../../../text/wastes/names.ts';
import type { Forecast, StateForecast } from '../../../wastes/analysis/forecast/types.ts';
import type { Stages } from '../../../wastes/model/campaign.ts';
import { TOP_STAGE } from '../../../wastes/rules/states.ts';
import { type RuleNumbers, STATES } from '../../../wastes/ruleset/index.ts';
import { Badge, Explain, Gauge, Heading, RuleLink, type Tone, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { STATE_ICONS } from './icons.ts';

export function toneOfStage(stage: number, rules: RuleNumbers): Tone {
  if (stage >= rules.noHeavyStage) return 'bad';
  return stage >= rules.penaltyStage ? 'warn' : 'plain';
}

function Outlook({ causes, odds, least, most }: StateForecast): ReactNode {
  const words = useWords(wastesWords);
  const { terms } = useWastes().names;
  return (
    <>
      {causes.length > 0 && <Heading>{words.byEvening}</Heading>}
      {[...causes.entries()].map(([place, { cause, by, rule }]) => (
        <p key={place} className="spread">
          <span>
            {terms.causes[cause]} <RuleLink rule={rule} />
          </span>
          <span className="number">{signed(by)}</span>
        </p>
      ))}
      {least !== most && (
        <>
          <Heading>{words.chances}</Heading>
          <p className="row">
            {[...odds.entries()].map(
              ([stage, chance]) =>
                chance > 0 && (
                  <Badge key={stage}>
                    {words.stage(stage)} — {formatPercent(chance)}
                  </Badge>
                ),
            )}
          </p>
        </>
      )}
    </>
  );
}

export interface StateGaugesProps {
  readonly states: Stages;
  /** With it, each gauge also shows where the day will leave it. */
  readonly forecast?: Forecast['states'];
}

/** The six States. A tap on one tells what it does, and what moves it. */
export function StateGauges({ states, forecast }: StateGaugesProps): ReactNode {
  const words = useWords(wastesWords);
  const {
    names,
    pack: { rules },
  } = useWastes();
  return (
    <div className="state-gauges">
      {STATES.map((state) => {
        const [now, outlook, label] = [states[state], forecast?.[state], names.terms.states[state]];
        const next = outlook?.likely ?? now;
        const ending = outlook && outlook.least !== outlook.most ? `${outlook.least}–${outlook.most}` : `${next}`;
        const text = ending === `${now}` ? ending : `${now} → ${ending}`;
        const gauge = (
          <Gauge
            label={label}
            icon={STATE_ICONS[state]}
            value={now}
            next={next}
            max={TOP_STAGE}
            text={text}
            tone={next < now ? 'good' : toneOfStage(next, rules)}
          />
        );
        return (
          <Explain key={state} title={label} value={gauge} label={`${label} ${text}`}>
            <p className="story">
              {words.stageNow(now)} {words.stateHelp[state]}
            </p>
            {outlook && <Outlook {...outlook} />}
            <p className="muted small">
              {words.stageScale(rules.penaltyStage, rules.noHeavyStage, rules.deathStage)} <RuleLink rule="W4.2" />{' '}
              <RuleLink rule="W4.8" />
            </p>
          </Explain>
        );
      })}
    </div>
  );
}
