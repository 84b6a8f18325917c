import type { ReactNode } from 'react';
import { wordSwing } from '../../../text/wastes/report/battle.ts';
import type { BattleView } from '../../../wastes/view/types.ts';
import { useWastes } from '../use-wastes.ts';
import { WoundGauge } from './WoundGauge.tsx';

export interface StandoffProps {
  readonly battle: BattleView;
  readonly wanderer: string;
  readonly target: string | undefined;
}

/** All that a move hangs on, short enough to share a phone's screen with the moves: two gauges, and the last rolls. */
export function Standoff({ battle, wanderer, target }: StandoffProps): ReactNode {
  const { names } = useWastes();
  const aimed = battle.lastRound.find(({ who }) => who === wanderer)?.target;
  const swings = battle.lastRound.filter(({ who }) => who === wanderer || who === (aimed ?? target));
  return (
    <div className="standoff">
      <WoundGauge battle={battle} id={wanderer} />
      {target && <WoundGauge battle={battle} id={target} />}
      {swings.map((swing) => (
        <p key={swing.who} className="muted small">
          {wordSwing(swing, battle.foes.find(({ id }) => id === swing.who)?.creature, names)}
        </p>
      ))}
    </div>
  );
}
