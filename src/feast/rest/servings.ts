import { refuse } from '../../dice/result.ts';
import { fitting, NO_RECOVERY, needOf, personOf, pointsIn, type Recovery, type Sheet } from '../character.ts';
import type { CommandOf } from '../commands.ts';
import { LONG_REST_BONUS } from '../numbers.ts';
import { characterAt } from '../party.ts';
import { deny, type Verdict } from '../refusals.ts';
import type { Move } from '../state.ts';
import type { Turn } from '../turn.ts';
import { takeBackForage } from './foraging.ts';
import { cooksOf } from './resting.ts';

/** F6.7 */
export function bonusOf(move: Pick<Move, 'length'>): number {
  return move.length === 'long' ? LONG_REST_BONUS : 0;
}

/** F6.6: the points of a meal that a character could use. Food mends no armor. */
export function appetiteOf(sheet: Sheet): number {
  return pointsIn({ ...needOf(sheet), armor: 0 });
}

/** Hit Points first, then Stress, then Hope. */
export function suggestedDivision(sheet: Sheet, points: number): Recovery {
  const need = needOf(sheet);
  const hp = Math.min(need.hp, points);
  const stress = Math.min(need.stress, points - hp);
  return { hp, stress, armor: 0, hope: Math.min(need.hope, points - hp - stress) };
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
  const bonus = bonusOf(move);
  if (pointsIn(wanted) > pot.rating + bonus) return deny('too-many-points', 'F6.6', { max: pot.rating + bonus });
  const recovery = fitting(character.value, wanted);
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
  }
}
