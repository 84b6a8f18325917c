import { ok } from '../../dice/result.ts';
import { type Character, personOf } from '../character.ts';
import type { CommandOf } from '../commands.ts';
import { FLAVORS, type Flavor } from '../flavors.ts';
import { HOPE_DIE } from '../numbers.ts';
import { roomOf } from '../party.ts';
import { deny, type Verdict } from '../refusals.ts';
import { checkNewIngredients } from '../spoils.ts';
import type { Rest } from '../state.ts';
import type { Turn } from '../turn.ts';
import { restingCharacter } from './resting.ts';

export type ForageChance = 'allowed' | 'done' | 'no-hope';

/** F5.2: two faces of the Hope Die for each flavor. */
function flavorOfHopeDie(face: number): Flavor {
  return FLAVORS[Math.ceil(face / 2) - 1] ?? 'weird';
}

/** F5.1 */
export function forageChance(rest: Rest, character: Character): ForageChance {
  if (rest.foragers.includes(character.id)) return 'done';
  return character.hope > 0 ? 'allowed' : 'no-hope';
}

export function forage(turn: Turn, command: CommandOf<'forage'>): Verdict {
  const resting = restingCharacter(turn, command.character);
  if (!resting.ok) return resting;
  const { rest, character } = resting.value;
  const chance = forageChance(rest, character);
  if (chance !== 'allowed')
    return deny(chance === 'done' ? 'already-foraged' : 'no-hope', 'F5.1', { name: character.name });
  if (command.flavor && !turn.byGameMaster) return deny('flavor-is-for-gm', 'F5.2');

  const request = { actor: character.id, purpose: 'forage', counter: 0, sides: HOPE_DIE } as const;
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
