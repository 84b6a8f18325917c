import { ok } from '../../result/result.ts';
import { type Character, personOf } from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import { FLAVORS, type Flavor } from '../model/flavors.ts';
import { publicRef } from '../model/ingredient.ts';
import { HOPE_DIE } from '../model/numbers.ts';
import { roomOf } from '../model/party.ts';
import { deny, type Verdict } from '../model/refusals.ts';
import type { Table } from '../model/state.ts';
import { checkNewIngredients } from '../table/spoils.ts';
import type { Turn } from '../table/turn.ts';

export type ForageChance = 'allowed' | 'done' | 'no-hope';

/** F5.2: two faces of the Hope Die for each flavor. */
function flavorOfHopeDie(face: number): Flavor {
  return FLAVORS[Math.ceil(face / 2) - 1] ?? 'weird';
}

/** F5.1 */
export function forageChance(table: Table, character: Character): ForageChance {
  if (table.forages.some((forage) => forage.character === character.id)) return 'done';
  return table.ownSheets || character.hope > 0 ? 'allowed' : 'no-hope';
}

export function forage(turn: Turn, command: CommandOf<'forage'>): Verdict {
  const forager = turn.ownCharacter(command.character);
  if (!forager.ok) return forager;
  const { table } = turn;
  const character = forager.value;
  if (character.away) return deny('character-away', undefined, { name: character.name });
  const chance = forageChance(table, character);
  if (chance !== 'allowed')
    return deny(chance === 'done' ? 'already-foraged' : 'no-hope', 'F5.1', { name: character.name });
  if (command.flavor && !turn.byGameMaster) return deny('flavor-is-for-gm', 'F5.2');

  // One round's dice can serve a search before its rest, in it and after it.
  const counter = table.rest ? 0 : table.restsBegun + 1;
  const request = { actor: character.id, purpose: 'forage', counter, sides: HOPE_DIE } as const;
  const roll = command.flavor ? ok(null) : turn.checkedRoll(request, command.face, 'F5.2');
  if (!roll.ok) return roll;
  const flavor = command.flavor ?? flavorOfHopeDie(roll.value?.face ?? HOPE_DIE);
  const portion = { id: turn.nextId('i'), name: command.name ?? '', flavors: { [flavor]: 1 } };
  const refused = checkNewIngredients(turn, [portion]);
  if (refused) return refused;
  const who = personOf(character);
  const to = roomOf(turn.table, character) > 0 ? who : null;
  turn.tell({ type: 'foraged', who, portion, to }, { rule: 'F5.1', ...(roll.value && { rolls: [roll.value] }) });
}

/** F1.7: before `hope` is taken back from one who spent it on a find, the find goes, unless it is cooked already. */
export function takeBackForage(turn: Turn, character: Character, hope: number): void {
  const { forages, portions } = turn.table;
  const forage = forages.find((each) => each.character === character.id && each.onCredit);
  const portion = portions.find(({ id }) => id === forage?.portion);
  if (portion && !turn.table.ownSheets && character.hope < hope)
    turn.tell({ type: 'forage-taken-back', who: personOf(character), portion: publicRef(portion) }, { rule: 'F1.7' });
}
