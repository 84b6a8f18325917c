import type { ReactNode } from 'react';
import { fighterName } from '../../../text/wastes/fighter-name.ts';
import { stageOfRole, stateOfRole } from '../../../wastes/rules/states.ts';
import type { BattleView } from '../../../wastes/view/types.ts';
import { Gauge } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

export interface WoundGaugeProps {
  readonly battle: BattleView;
  /** A fighter or a foe. */
  readonly id: string;
  /** What blows that have yet to land will leave. */
  readonly next?: number;
}

export function WoundGauge({ battle, id, next }: WoundGaugeProps): ReactNode {
  const { view, names } = useWastes();
  const foe = battle.foes.find((each) => each.id === id);
  const states = view.roster.find((entry) => entry.id === id)?.sight?.states ?? {};
  const wounds = foe?.taken ?? stageOfRole(names.ruleset, states, 'wounds');
  const bears = foe?.toughness ?? stateOfRole(names.ruleset, 'wounds')?.top ?? 0;
  const now = `${Math.min(wounds, bears)}`;
  return (
    <Gauge
      label={fighterName(id, battle, names)}
      value={wounds}
      next={next}
      max={bears}
      tone="bad"
      text={`${names.role('wounds')} ${next === undefined ? `${now}/${bears}` : `${now} → ${next}`}`}
    />
  );
}
