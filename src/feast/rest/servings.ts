import { refuse } from '../../result/result.ts';
import {
  fitting,
  MAX_TRACK,
  NO_RECOVERY,
  needOf,
  personOf,
  pointsIn,
  type Recovery,
  type Sheet,
} from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import type { Outcome } from '../model/effects.ts';
import { byTier, characterAt } from '../model/party.ts';
import type { MealTrack } from '../model/property.ts';
import { deny, type Verdict } from '../model/refusals.ts';
import type { Move, Table } from '../model/state.ts';
import type { Turn } from '../table/turn.ts';
import { takeBackForage } from './foraging.ts';
import { cooksOf } from './resting.ts';

/** F6.7 */
export function bonusOf(table: Table, move: Pick<Move, 'length'>): number {
  return move.length === 'long' ? byTier(table, 'longRestBonus') : 0;
}

/** F8.4: what a cook gets before any point is spent. */
export function windfallOf(sheet: Sheet, { windfall }: Outcome): Recovery {
  return windfall === undefined ? NO_RECOVERY : fitting(sheet, { hp: MAX_TRACK, stress: MAX_TRACK, hope: windfall });
}

/** F6.6 and F8.3: the points of a meal that a character could use on each track. Food mends no armor. */
export function appetiteOf(sheet: Sheet, outcome: Outcome): Recovery {
  const [need, given] = [needOf(sheet), windfallOf(sheet, outcome)];
  const room = (track: MealTrack): number => (track === outcome.barred ? 0 : need[track] - given[track]);
  return { hp: room('hp'), stress: room('stress'), armor: 0, hope: room('hope') };
}

/** Hit Points first, then Stress, then Hope. */
export function suggestedDivision(appetite: Recovery, points: number): Recovery {
  const hp = Math.min(appetite.hp, points);
  const stress = Math.min(appetite.stress, points - hp);
  return { hp, stress, armor: 0, hope: Math.min(appetite.hope, points - hp - stress) };
}

/** F9.2: those who keep their own sheets divide their points there. */
export function tellPoints(turn: Turn, pot: number): void {
  const { table } = turn;
  const dish = table.rest?.pots[pot - 1];
  if (!table.ownSheets || !table.rest || !dish) return;
  const servings = cooksOf(table.rest, pot).flatMap((move) => {
    const cook = characterAt(table, move.character);
    return cook ? { who: personOf(cook), points: dish.rating + bonusOf(table, move) } : [];
  });
  turn.tell({ type: 'points-told', pot, servings }, { rule: 'F9.2' });
}

/** F6.6 and F6.7. Points that are not placed, or do not fit, are lost. */
export function divide(turn: Turn, command: Omit<CommandOf<'divide'>, 'type'>): Verdict {
  const character = turn.ownCharacter(command.character);
  if (!character.ok) return character;
  const { rest } = turn.table;
  if (!rest) return deny('no-rest');
  const pot = rest.pots[command.pot - 1];
  if (pot?.next !== 'done') return deny('dish-not-done', 'F6.5');
  const who = personOf(character.value);
  const move = cooksOf(rest, pot.number).find((cook) => cook.character === who.id);
  if (!move) return deny('no-serving', 'F6.6', { name: who.name });
  if (move.gain) return deny('already-divided', 'F6.8', { name: who.name });

  const { hp = 0, stress = 0, hope = 0 } = command;
  const wanted = { ...NO_RECOVERY, hp, stress, hope };
  const bonus = bonusOf(turn.table, move);
  if (pointsIn(wanted) > pot.rating + bonus) return deny('too-many-points', 'F6.6', { max: pot.rating + bonus });
  const { barred } = pot.outcome;
  if (barred && wanted[barred] > 0) return deny('track-barred', 'F8.3', { track: barred });
  const given = windfallOf(character.value, pot.outcome);
  const offered = { hp: hp + given.hp, stress: stress + given.stress, hope: hope + given.hope };
  const recovery = turn.table.ownSheets ? wanted : fitting(character.value, offered);
  turn.tell(
    { type: 'points-divided', who, slot: move.slot, pot: pot.number, rating: pot.rating, bonus, recovery },
    { rule: bonus > 0 ? 'F6.7' : 'F6.6' },
  );
}

/** Takes back what a move gave, and leaves it to be made, or its points to be divided, again. */
export function takeBack(turn: Turn, { character, slot, gain }: Move, rule: string): void {
  const who = characterAt(turn.table, character);
  const target = gain && characterAt(turn.table, gain.character);
  if (!who || !target) return;
  takeBackForage(turn, target, gain.recovery.hope);
  turn.tell(
    { type: 'gain-taken-back', who: personOf(who), slot, target: personOf(target), recovery: gain.recovery },
    { rule },
  );
}

export function correctPot(turn: Turn, { pot: number, tokens, rating }: CommandOf<'correct-pot'>): Verdict {
  const { rest } = turn.table;
  const pot = rest?.pots[number - 1];
  if (!rest || !pot) return deny('no-such-pot');
  if (tokens !== undefined && tokens !== pot.tokens) {
    if (pot.next === 'done') return refuse('pot-done', 'F7.3');
    turn.tell({ type: 'pot-corrected', pot: number, change: { field: 'tokens', from: pot.tokens, to: tokens } });
  }
  if (rating !== undefined && rating !== pot.rating) {
    if (pot.next !== 'done') return deny('dish-not-done', 'F6.5');
    turn.tell({ type: 'pot-corrected', pot: number, change: { field: 'rating', from: pot.rating, to: rating } });
    for (const cook of cooksOf(rest, number)) takeBack(turn, cook, 'F6.6');
    tellPoints(turn, number);
  }
}
