import flag from 'virtual:icon/flying-flag';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import {
  hardshipWords,
  rumoursInSight,
  wordHardships,
  wordNextSteps,
  wordRumour,
} from '../../../text/wastes/hardships.ts';
import { keyOf } from '../../../wastes/model/grid.ts';
import { Badge, Card, Icon, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';

const TONES = { ready: 'good', paid: 'cool', orders: 'cool', short: 'warn', lacking: 'plain' } as const;

/** What today's orders should look ahead to: the hardships that are announced, the chosen aim, and rumours. */
export function Ahead({ me }: Mine): ReactNode {
  const words = useWords(hardshipWords);
  const { view, names } = useWastes();
  const hardships = wordHardships(me, view.day, names);
  const steps = wordNextSteps(me, names);
  if (me.body.death || view.ending || hardships.length + steps.length + me.rumours.length === 0) return null;
  return (
    <Card>
      <div className="stack-tight small">
        {hardships.map(({ id, heading, upon, windfall, lead, readiness, answers, toll }) => (
          <details key={id} open={upon && (windfall || readiness !== 'ready')}>
            <summary>
              <span>
                {heading}{' '}
                {windfall ? (
                  <Badge tone="good">{words.windfall}</Badge>
                ) : (
                  <Badge tone={readiness === 'lacking' ? 'warn' : TONES[readiness]}>
                    {readiness === 'lacking' ? words.unready : words.readiness[readiness]}
                  </Badge>
                )}
              </span>
            </summary>
            <div className="stack-tight">
              <p className="muted">{lead}</p>
              <ul className="plain stack-tight">
                {[...answers.entries()].map(([place, answer]) => (
                  <li key={place}>
                    {answer.text} <Badge tone={TONES[answer.readiness]}>{words.readiness[answer.readiness]}</Badge>
                  </li>
                ))}
              </ul>
              {toll && <p>{toll}</p>}
            </div>
          </details>
        ))}
        {steps.map((step) => (
          <p key={step}>
            <Icon of={flag} /> {step}
          </p>
        ))}
        {rumoursInSight(me, names).map((place) => (
          <p key={keyOf(place.at)}>
            <Link to={`/map/${place.at.join(',')}`}>{wordRumour(place, names)}</Link>
          </p>
        ))}
      </div>
    </Card>
  );
}
