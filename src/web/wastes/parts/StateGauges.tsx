import type { ReactNode } from 'react';
import { formatPercent } from '../../../text/phrases.ts';
import { signed } from '../../../text/wastes/names.ts';
import { wordState } from '../../../text/wastes/rules/state-text.ts';
import type { Forecast, StateForecast } from '../../../wastes/analysis/forecast/types.ts';
import type { Stages } from '../../../wastes/model/campaign.ts';
import { stageOf } from '../../../wastes/rules/states.ts';
import type { StateRule } from '../../../wastes/ruleset/index.ts';
import { Badge, Explain, Gauge, Heading, RuleLink, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { stateIcon } from './icons.ts';
import { toneOfStage } from './StageBadge.tsx';

function Outlook({ state, causes, odds, least, most }: StateForecast & { readonly state: StateRule }): ReactNode {
  const words = useWords(wastesWords);
  const { names } = useWastes();
  return (
    <>
      {causes.length > 0 && <Heading>{words.byEvening}</Heading>}
      {[...causes.entries()].map(([place, term]) => (
        <p key={place} className="spread">
          <span>
            {names.cause(term, causes)} <RuleLink rule={term.rule} />
          </span>
          <span className="number">{signed(term.by)}</span>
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
                    {state.shown === 'name' ? names.stage(state.id, stage) : words.stage(stage)} —{' '}
                    {formatPercent(chance)}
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

/** The States in play. A tap on one tells what it does, and what moves it. */
export function StateGauges({ states, forecast }: StateGaugesProps): ReactNode {
  const words = useWords(wastesWords);
  const { names } = useWastes();
  return (
    <div className="state-gauges">
      {names.ruleset.states.all.map((state) => {
        const { id, top, stages, shown } = state;
        const [now, outlook, label] = [stageOf(states, id), forecast?.[id], names.state(id)];
        const next = outlook?.likely ?? now;
        const called = (stage: number): string => names.stage(id, stage);
        const unsure = outlook && outlook.least !== outlook.most;
        const ending = unsure ? `${called(outlook.least)}–${called(outlook.most)}` : called(next);
        const text = ending === called(now) ? ending : `${called(now)} → ${ending}`;
        const tone = next < now ? 'good' : toneOfStage(state, next);
        const gauge = (
          <Gauge label={label} icon={stateIcon(id)} value={now} next={next} max={top} text={text} tone={tone} />
        );
        const name = stages[now] && names.text(stages[now]);
        const { changes, effects } = wordState(state, names);
        return (
          <Explain key={id} title={label} value={gauge} label={`${label} ${text}`}>
            <p className="story">
              {shown === 'name' ? words.stageCalled(called(now)) : words.stageNow(now, top, name)}{' '}
              {state.text && names.text(state.text)}
            </p>
            {outlook && <Outlook state={state} {...outlook} />}
            <ul className="plain stack-tight small">
              {[...new Set(changes)].map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
            <p className="muted small">
              {effects.join(' ')} <RuleLink rule="W4.2" />
            </p>
          </Explain>
        );
      })}
    </div>
  );
}
