import { sameJson } from '../../game/patch.ts';
import type { CommandOf } from '../model/commands.ts';
import { MAX_TIER } from '../model/numbers.ts';
import { deny, type Verdict } from '../model/refusals.ts';
import type { TableNumbers } from '../model/table-numbers.ts';
import type { Turn } from './turn.ts';

export function setCooking(turn: Turn, { on }: CommandOf<'set-cooking'>): Verdict {
  if (on !== turn.table.cooking) turn.tell({ type: 'cooking-switched', on }, { rule: 'F2.1' });
  return undefined;
}

export function setAdvice(turn: Turn, { on }: CommandOf<'set-advice'>): Verdict {
  if (on !== turn.state.advice) turn.tell({ type: 'advice-switched', on });
  return undefined;
}

export function setOwnDice(turn: Turn, { on }: CommandOf<'set-own-dice'>): Verdict {
  if (on !== turn.state.ownDice) turn.tell({ type: 'own-dice-switched', on });
  return undefined;
}

export function correctTable(turn: Turn, command: CommandOf<'correct-table'>): Verdict {
  const changes = (['fear', 'shortRests', 'tier'] as const).flatMap((field) => {
    const [from, to] = [turn.table[field], command[field]];
    return to === undefined || to === from ? [] : [{ field, from, to }];
  });
  if (changes.length > 0) turn.tell({ type: 'table-corrected', changes });
  return undefined;
}

/** F9.2. A rest is played one way from its start to its end. */
export function setOwnSheets(turn: Turn, { on }: Omit<CommandOf<'set-own-sheets'>, 'type'>): Verdict {
  if (on === turn.table.ownSheets) return;
  if (turn.table.rest) return deny('not-in-a-rest', 'F9.2');
  turn.tell({ type: 'own-sheets-switched', on }, { rule: 'F9.2' });
}

function forEachTier(given: number | readonly number[]): readonly number[] {
  return typeof given === 'number' ? Array<number>(MAX_TIER).fill(given) : given;
}

/** F9.1 */
export function setNumbers(turn: Turn, command: CommandOf<'set-numbers'>): Verdict {
  const before = turn.table.numbers;
  const numbers: TableNumbers = {
    longRestBonus: forEachTier(command.longRestBonus ?? before.longRestBonus),
    recipeTokens: forEachTier(command.recipeTokens ?? before.recipeTokens),
    carry: command.carry ?? before.carry,
    harvestBands: command.harvestBands ?? before.harvestBands,
  };
  if (numbers.harvestBands.some((from, place, bands) => from < (bands[place - 1] ?? 0)))
    return deny('bands-out-of-order', 'F9.1');
  const changed = (Object.keys(numbers) as (keyof TableNumbers)[]).filter(
    (name) => !sameJson(before[name], numbers[name]),
  );
  if (changed.length > 0)
    turn.tell({ type: 'numbers-changed', numbers, changed, waits: turn.table.rest !== null }, { rule: 'F9.1' });
}
