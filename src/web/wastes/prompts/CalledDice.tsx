import type { ReactNode } from 'react';
import { wordCalledDie } from '../../../text/wastes/report/battle.ts';
import type { BattleView } from '../../../wastes/view/types.ts';
import { useWastes } from '../use-wastes.ts';

/** W8.7: the dice that the Guide has had a fighter or a foe roll in this round. */
export function CalledDice({ battle, id }: { readonly battle: BattleView; readonly id: string }): ReactNode {
  const { names } = useWastes();
  const dice = (battle.called ?? []).filter(({ who }) => who === id).map((die) => wordCalledDie(die, names));
  return dice.length > 0 && <p className="small toned tone-cool">{dice.join(' · ')}</p>;
}
