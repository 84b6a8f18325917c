import { capitalised } from '../../game/letters.ts';
import type { BattleView } from '../../wastes/view/types.ts';
import type { Names } from './names.ts';

/** A wanderer's name, or a foe's; foes of one kind are numbered. */
export function fighterName(id: string, battle: BattleView, names: Names): string {
  const foe = battle.foes.find((each) => each.id === id);
  if (!foe) return names.who(id).name;
  const kin = battle.foes.filter(({ creature }) => creature === foe.creature);
  return capitalised(names.thing('creatures', foe.creature)) + (kin.length > 1 ? ` ${kin.indexOf(foe) + 1}` : '');
}
