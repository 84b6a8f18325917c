import boots from 'virtual:icon/walking-boot';
import type { ReactNode } from 'react';
import { formatPoint } from '../../../text/wastes/names.ts';
import { keyOf } from '../../../wastes/model/grid.ts';
import { Button, LinkButton, Notice, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { ordersWords } from './orders.words.ts';

/** The journey that is under way, or that was cut short and can be taken up again. */
export function Journey({ me }: Mine): ReactNode {
  const words = useWords(ordersWords);
  const { names, send } = useWastes();
  const { id: wanderer, destination } = me.person;
  if (!destination || !(me.travelling || me.interrupted)) return null;
  const place = me.nearby[keyOf(destination.to)];
  const goal = [place && names.place(place), formatPoint(destination.to)].filter(Boolean).join(' ');
  return (
    <Notice icon={boots}>
      <p>{me.travelling ? words.bound(goal) : words.interrupted(goal)}</p>
      <div className="row">
        {me.interrupted && (
          <LinkButton small to={`/map/${keyOf(destination.to)}`}>
            {words.resume}
          </LinkButton>
        )}
        <Button small variant="quiet" onClick={() => send({ type: 'set-destination', wanderer, destination: null })}>
          {words.halt}
        </Button>
      </div>
    </Notice>
  );
}
