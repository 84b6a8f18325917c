import flag from 'virtual:icon/flying-flag';
import type { ReactNode } from 'react';
import { hasAccess } from '../../../game/people.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import { useCampaign } from '../../campaign/index.ts';
import { Badge, Card, ConfirmButton, Icon, SIGNS, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { wandererWords } from './wanderer.words.ts';

/** With `onlyReached`, just those that could end the journey now. */
export function Aims({ me, onlyReached }: Mine & { readonly onlyReached?: boolean }): ReactNode {
  const words = useWords(wandererWords);
  const { view, pack, names, send } = useWastes();
  const mayEnd = hasAccess(useCampaign().you, 'keeper') && !view.ending;
  const aims = me.aims.filter(({ reached }) => reached || !onlyReached);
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
                {reached && mayEnd && (
                  <ConfirmButton
                    variant="primary"
                    label={words.finish}
                    question={words.finishAsk}
                    onConfirm={() => send({ type: 'end', aim: id })}
                  />
                )}
              </div>
            </details>
          )
        );
      })}
    </Card>
  );
}
