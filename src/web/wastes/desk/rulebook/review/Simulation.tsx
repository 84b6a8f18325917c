import { type ReactNode, useCallback, useState } from 'react';
import { formatPercent } from '../../../../../text/phrases.ts';
import type { SimulationReport } from '../../../../../wastes/analysis/simulator/simulate.ts';
import { blindSpotsOf } from '../../../../../wastes/analysis/trial/blind-spots.ts';
import type { Pack } from '../../../../../wastes/ruleset/index.ts';
import { Button, Card, Notice, Progress, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { reviewWords } from './review.words.ts';
import { type Trier, useTrial } from './use-trial.ts';

/** Enough to show a rule that doubles or halves the deaths, and quick on a phone. */
const PLAN = { strategy: 'careful', days: 20, runs: 50, seed: 1 } as const;

interface Compared {
  /** The rules as they are now. The context has them as they would be. */
  readonly present: Pack;
}

function Comparison({ present }: Compared): ReactNode {
  const words = useWords(reviewWords);
  const { pack, names, view } = useWastes();
  const [options] = useState(view.settings.options);
  const reports = useTrial(
    useCallback(
      async (worker: Trier): Promise<readonly [SimulationReport, SimulationReport]> => [
        await worker.simulate({ ...PLAN, options, pack: present }),
        await worker.simulate({ ...PLAN, options, pack }),
      ],
      [present, pack, options],
    ),
  );
  if (!reports) return <Progress label={words.playing} />;
  if (reports === 'failed') return <Notice tone="bad">{words.failed}</Notice>;
  const [now, then] = reports;
  const row = (title: string, cell: (report: SimulationReport) => string | number): ReactNode => (
    <tr key={title}>
      <th scope="row">{title}</th>
      <td>{cell(now)}</td>
      <td>{cell(then)}</td>
    </tr>
  );
  const apart = now.interval[1] < then.interval[0] || then.interval[1] < now.interval[0];
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{words.now}</th>
            <th scope="col">{words.changed}</th>
          </tr>
        </thead>
        <tbody>
          {row(words.survived, ({ survival }) => formatPercent(survival))}
          {row(words.interval, ({ interval }) =>
            interval
              .map((share) => Math.round(share * 100))
              .join('–')
              .concat('%'),
          )}
          {Object.keys({ ...now.deaths, ...then.deaths }).map((cause) =>
            row(words.diedOf(names.state(cause)), ({ deaths }) => deaths[cause] ?? 0),
          )}
        </tbody>
      </table>
      <p>{apart ? (then.survival < now.survival ? words.harsher : words.kinder) : words.tooClose}</p>
    </>
  );
}

export function Simulation({ present }: Compared): ReactNode {
  const words = useWords(reviewWords);
  const { pack, names } = useWastes();
  const [wanted, setWanted] = useState(false);
  const { states, actions, remedies, terrains } = blindSpotsOf(pack);
  const spots = [
    [words.blind.states, states.map((id) => names.state(id))],
    [words.blind.actions, actions.map((id) => names.action(id))],
    [words.blind.remedies, remedies.map((id) => names.item(id))],
    [words.blind.terrains, terrains.map((id) => names.terrain(id))],
  ] as const;
  return (
    <Card title={words.simulation}>
      <p className="small">{words.aboutSimulation(PLAN.runs, PLAN.days)}</p>
      {wanted ? <Comparison present={present} /> : <Button onClick={() => setWanted(true)}>{words.simulate}</Button>}
      <p className="muted small">
        {[words.botsKnow, ...spots.flatMap(([say, named]) => (named.length > 0 ? say(names.list(named)) : []))].join(
          ' ',
        )}
      </p>
    </Card>
  );
}
