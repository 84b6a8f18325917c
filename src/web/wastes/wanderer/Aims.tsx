import flag from 'virtual:icon/flying-flag';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { hasAccess } from '../../../game/people.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import { useCampaign } from '../../campaign/index.ts';
import { Badge, Card, ConfirmButton, Icon, SIGNS, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { wandererWords } from './wanderer.words.ts';

export function useMayEnd(): boolean {
  const { view } = useWastes();
  return hasAccess(useCampaign().you, 'keeper') && !view.ending;
}

/** Ends the journey with an aim that is reached, and leads to its ending. */
export function FinishButton({ aim }: { readonly aim: string }): ReactNode {
  const words = useWords(wandererWords);
  const { send } = useWastes();
  const [, navigate] = useLocation();
  return (
    <ConfirmButton
      variant="primary"
      label={words.finish}
      question={words.finishAsk}
      onConfirm={async () => (await send({ type: 'end', aim })) && navigate('/today', { replace: true })}
    />
  );
}

export function Aims({ me: { aims } }: Mine): ReactNode {
  const words = useWords(wandererWords);
  const { pack, names } = useWastes();
  const mayEnd = useMayEnd();
  if (aims.length === 0) return null;
  return (
    <Card title={words.aims} icon={flag}>
      {aims.map(({ id, steps, reached, chosen }) => {
        const aim = entryOf(pack.aims, id);
        return (
          aim && (
            <details key={id} open={reached || chosen}>
              <summary>
                {names.text(aim.title)}{' '}
                <Badge tone={reached ? 'good' : 'plain'}>
                  {reached ? words.reached : `${steps.filter(Boolean).length}/${steps.length}`}
                </Badge>
              </summary>
              <div className="stack-tight">
                <p className="story muted">{names.text(aim.text)}</p>
                <ul className="plain stack-tight small">
                  {[...aim.steps.entries()].map(([place, { text }]) => (
                    <li key={place}>
                      <Icon
                        of={steps[place] ? SIGNS.check : SIGNS.minus}
                        tone={steps[place] ? 'good' : 'plain'}
                        label={steps[place] ? words.done : words.notYet}
                      />{' '}
                      {names.text(text)}
                    </li>
                  ))}
                </ul>
                {reached && mayEnd && <FinishButton aim={id} />}
              </div>
            </details>
          )
        );
      })}
    </Card>
  );
}
