import flag from 'virtual:icon/flying-flag';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { wordRoute, wordSettingOut } from '../../../text/wastes/forecast.ts';
import type { Route } from '../../../wastes/analysis/forecast/types.ts';
import { type Point, samePoint } from '../../../wastes/model/grid.ts';
import type { Destination } from '../../../wastes/model/orders.ts';
import { Button, Notice, RuleLink, Switch, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { mapWords } from './map.words.ts';

/** How a journey is made: by double Legs or not, and with how much wood for each night's fire. */
export interface Pace {
  readonly double: boolean;
  readonly fire: number;
}

export function hasPace(destination: Destination, { double, fire }: Pace): boolean {
  return !!destination.double === double && destination.fire === fire;
}

export interface RouteCardProps extends Mine {
  readonly to: Point;
  readonly route: Route | undefined;
  readonly pace: Pace;
  readonly onPace: (pace: Pace) => void;
}

/** What the way to a Place would take, and the order to go there (W7.1). */
export function RouteCard({ me, to, route, pace, onPace }: RouteCardProps): ReactNode {
  const words = useWords(mapWords);
  const { view, names, send } = useWastes();
  const [, navigate] = useLocation();
  const { id: wanderer, destination } = me.person;
  if (me.body.death) return null;
  if (samePoint(me.body.at, to)) return <p className="muted small">{words.tapForRoute}</p>;
  const bound = me.travelling && destination && samePoint(destination.to, to);
  const setOut = async ({ destination: chosen }: Route): Promise<void> => {
    // A sheet that is already in would be followed in place of the destination.
    if (me.sheet && !(await send({ type: 'withdraw', wanderer }))) return;
    if (await send({ type: 'set-destination', wanderer, destination: chosen })) navigate('/today');
  };
  const [summary, ...details] = route ? wordRoute(route, names) : [];
  const grave = route && (route.blocked || route.deadly);
  return (
    <>
      {route && (
        <Notice tone={grave ? 'bad' : route.enough ? 'good' : 'warn'}>
          <div role="status" className="small">
            <strong>{summary}</strong> <RuleLink rule="W7.2" />
            <ul className="plain">
              {details.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        </Notice>
      )}
      {route && !(bound && hasPace(destination, pace)) && (
        <div className="map-set-out">
          <p className="small">{wordSettingOut(route, view.orderDay, names.language)}</p>
          <Button variant="primary" icon={flag} wide onClick={() => setOut(route)}>
            {me.sheet ? words.setOutInstead : words.setOut}
          </Button>
        </div>
      )}
      {bound && (
        <Button onClick={() => send({ type: 'set-destination', wanderer, destination: null })}>{words.giveUp}</Button>
      )}
      <Switch
        label={words.fire}
        hint={words.fireHint}
        value={pace.fire > 0}
        onChange={(on) => onPace({ ...pace, fire: on ? 1 : 0 })}
      />
      <Switch
        label={words.double}
        hint={words.doubleHint}
        value={pace.double}
        onChange={(double) => onPace({ ...pace, double })}
      />
    </>
  );
}
