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
import type { Forecast } from '../../../wastes/analysis/forecast/types.ts';
import { keyOf } from '../../../wastes/model/grid.ts';
import { Badge, Card, Icon, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';

const TONES = {
  ready: 'good',
  paid: 'cool',
  orders: 'cool',
  short: 'warn',
  lacking: 'plain',
  taken: 'good',
  maybe: 'warn',
  unused: 'plain',
  reorder: 'cool',
  away: 'cool',
} as const;

/** What today's orders should look ahead to: the hardships that are announced, the chosen aim, and rumours. */
export function Ahead({ me, forecast }: Mine & { readonly forecast: Forecast | undefined }): ReactNode {
  const words = useWords(hardshipWords);
  const { view, names } = useWastes();
  const hardships = wordHardships(me, view.day, names, forecast);
  const steps = wordNextSteps(me, names);
  const rumours = rumoursInSight(me, names);
  if (me.body.death || view.ending || hardships.length + steps.length + rumours.length === 0) return null;
  return (
    <Card>
      <div className="stack-tight small">
        {hardships.map(({ id, heading, pressing, windfall, lead, readiness, badge, answers, toll }) => (
          <details key={id} open={pressing}>
            <summary>
              <span>
                {heading}{' '}
                <Badge tone={windfall ? 'good' : readiness === 'lacking' ? 'warn' : TONES[readiness]}>{badge}</Badge>
              </span>
            </summary>
            <div className="stack-tight">
              {answers.length > 0 && <p className="muted">{lead}</p>}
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
        {rumours.map((place) => (
          <p key={keyOf(place.at)}>
            <Link to={`/map/${place.at.join(',')}`}>{wordRumour(place, names)}</Link>
          </p>
        ))}
      </div>
    </Card>
  );
}
