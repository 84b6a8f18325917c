import { type ReactNode, useCallback, useState } from 'react';
import { Names } from '../../../../../text/wastes/names.ts';
import { wordBar } from '../../../../../text/wastes/refusals.ts';
import { reportOf } from '../../../../../text/wastes/report/index.ts';
import type { Sample } from '../../../../../wastes/analysis/trial/sample-day.ts';
import type { WastesRefusal } from '../../../../../wastes/model/refusals.ts';
import { PLAIN, type Ruleset } from '../../../../../wastes/ruleset/index.ts';
import { Button, Card, Die, Notice, Progress, Select, Switch, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { ruleOptions } from '../fields/rule-options.ts';
import { StagePicks } from '../fields/StagePicks.tsx';
import type { Heading } from './reading.ts';
import { reviewWords } from './review.words.ts';
import { type Trier, useTrial } from './use-trial.ts';

/** These must be told a direction or an object, which a sample has no way to choose. */
const AIMED: readonly string[] = ['travel', 'sortie', 'craft', 'build', 'fight'];

/** A day on which the rule has something to do. */
function firstSample({ part, id }: Heading, { states, actions, terrains }: Ruleset): Sample {
  const action = part === 'actions' && !AIMED.includes(id) ? actions.get(id) : undefined;
  const needs = action?.needs;
  const ground = part === 'terrains' ? terrains.get(id) : undefined;
  const raised = part === 'states' ? { [id]: 1 } : needs?.atLeast;
  const stages = states.all.flatMap(({ id: state, top }) =>
    raised?.[state] ? [[state, Math.min(top, raised[state])]] : [],
  );
  return {
    deed: ground ? 'leg' : (action?.id ?? actions.get('gather')?.id ?? 'rest'),
    terrain: ground?.id ?? needs?.terrain?.find((each) => terrains.get(each)) ?? PLAIN,
    states: Object.fromEntries(stages),
    water: needs?.water ?? false,
    nightFire: false,
    seed: 1,
  };
}

export function SampleDay({ of }: { readonly of: Heading }): ReactNode {
  const words = useWords(reviewWords);
  const { pack, names, view } = useWastes();
  const [sample, setSample] = useState(() => firstSample(of, names.ruleset));
  const [options] = useState(view.settings.options);
  const change = (part: Partial<Sample>): void => setSample({ ...sample, ...part });
  const day = useTrial(
    useCallback(
      async (worker: Trier) => worker.sampleDay({ ...pack, stories: {} }, options, sample),
      [pack, options, sample],
    ),
  );
  const cast = new Names(names.language, pack, [{ id: 'w1', name: words.wanderer, gender: 'masculine' }]);
  const deeds = ruleOptions('actions', names).filter(({ value }) => !AIMED.includes(value));
  return (
    <Card title={words.sample}>
      {day === undefined && <Progress />}
      {day === 'failed' && <Notice tone="bad">{words.failed}</Notice>}
      {typeof day === 'object' &&
        (day.ok ? (
          <ol className="plain stack-tight small">
            {reportOf(
              [...day.value.entries()].map(([seq, event]) => ({ seq, event })),
              cast,
            )
              .filter(({ minor }) => !minor)
              .map(({ seq, text, rolls }) => (
                <li key={seq}>
                  {text}{' '}
                  {[...rolls.entries()].map(([place, { sides, face }]) => (
                    <Die key={place} sides={sides} face={face} size={20} />
                  ))}
                </li>
              ))}
          </ol>
        ) : (
          <Notice tone="warn">{wordBar(day.refusal as WastesRefusal, cast)}</Notice>
        ))}
      <Button small onClick={() => change({ seed: sample.seed + 1 })}>
        {words.again}
      </Button>
      <details>
        <summary>{words.anotherDay}</summary>
        <div className="stack">
          <Select
            label={words.deed}
            options={[...deeds, { value: 'leg', label: words.leg }]}
            value={sample.deed}
            onChange={(deed) => change({ deed })}
          />
          <Select
            label={words.terrain}
            options={ruleOptions('terrains', names)}
            value={sample.terrain}
            onChange={(terrain) => change({ terrain })}
          />
          <StagePicks label={words.atDawn} value={sample.states} onChange={(states) => change({ states })} />
          <Switch label={words.water} value={sample.water} onChange={(water) => change({ water })} />
          <Switch label={words.nightFire} value={sample.nightFire} onChange={(nightFire) => change({ nightFire })} />
        </div>
      </details>
    </Card>
  );
}
