import { type Character, personOf, pointsIn } from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import { FEAR_DIE, MAX_FEAR, MAX_SHORT_RESTS } from '../model/numbers.ts';
import { characterAt, presentIn } from '../model/party.ts';
import { deny, type Verdict } from '../model/refusals.ts';
import type { Move, Rest, Table } from '../model/state.ts';
import { isFinished } from '../table/lasting.ts';
import type { Turn } from '../table/turn.ts';
import { resolveMove } from './moves.ts';
import { potOnFire } from './resting.ts';
import { appetiteOf, bonusOf, divide, suggestedDivision, takeBack, tellPoints } from './servings.ts';

/** F1.7 */
export function isLongRestDue(table: Table): boolean {
  return table.shortRests >= MAX_SHORT_RESTS;
}

export function beginRest(turn: Turn, { length, waive }: CommandOf<'begin-rest'>): Verdict {
  const { table } = turn;
  if (table.rest) return deny('rest-under-way');
  const waived = length === 'short' && isLongRestDue(table);
  if (waived && !waive) return deny('long-rest-due', 'F1.7');
  turn.tell(
    { type: 'rest-begun', number: table.restsBegun + 1, length, waived },
    { rule: length === 'long' ? 'F1.5' : 'F1.4' },
  );
}

/** F1.7. The command names the rest's length, so that a second tap does not interrupt it again. */
export function interruptRest(turn: Turn, { length }: CommandOf<'interrupt-rest'>): Verdict {
  const { rest, shortRests, characters } = turn.table;
  if (!rest) return deny('no-rest');
  if (rest.length !== length) return deny('rest-changed');
  turn.tell({ type: 'rest-interrupted', length }, { rule: 'F1.7' });
  if (length === 'long') {
    for (const character of characters) shortenMoves(turn, rest, character);
    for (const { number, next } of rest.pots) if (next === 'done') tellPoints(turn, number);
    return;
  }
  for (const move of rest.moves) takeBack(turn, move, 'F1.7');
  turn.tell({ type: 'rest-ended', number: rest.number, countsAs: null, shortRests }, { rule: 'F1.7' });
}

/** F1.7 and F1.3: all but the long moves that this character could have made in a short rest become short. */
function shortenMoves(turn: Turn, rest: Rest, character: Character): void {
  const moves = rest.moves.filter((move) => move.character === character.id);
  const kept = moves.filter(({ kind }) => kind !== 'prepare').slice(0, character.longMoves);
  for (const move of moves.filter((each) => !kept.includes(each))) {
    const rating = rest.pots.find(({ number }) => number === move.pot)?.rating;
    const tookTooMuch =
      rating === undefined ? move.kind !== 'prepare' : move.gain && pointsIn(move.gain.recovery) > rating;
    if (tookTooMuch) takeBack(turn, move, 'F1.7');
    turn.tell({ type: 'move-shortened', who: personOf(character), slot: move.slot, kind: move.kind }, { rule: 'F1.7' });
  }
}

function unfinished(table: Table, { moves }: Rest): Move[] {
  return moves.filter((move) => !isFinished(table, move));
}

/** Makes the moves that were chosen, and divides the points that were not. A Cook move with no pot gives nothing. */
function settleMoves(turn: Turn, rest: Rest): void {
  for (const move of unfinished(turn.table, rest)) {
    const character = characterAt(turn.table, move.character);
    const pot = rest.pots.find(({ number }) => number === move.pot);
    if (!character) continue;
    if (pot)
      divide(turn, {
        character: character.id,
        pot: pot.number,
        ...suggestedDivision(appetiteOf(character, pot.outcome), pot.rating + bonusOf(turn.table, move)),
      });
    else if (move.kind !== 'cook') resolveMove(turn, move);
  }
}

/** F1.6. Fear comes at the end, when it is known what kind of rest this was. */
export function endRest(turn: Turn, { settle, face }: CommandOf<'end-rest'>): Verdict {
  const { rest, fear, shortRests } = turn.table;
  if (!rest) return deny('no-rest');
  if (potOnFire(rest)) return deny('pot-on-fire', 'F6.5');
  if (!settle && unfinished(turn.table, rest).length > 0) return deny('rest-unfinished', 'F1.3');
  const roll = turn.checkedRoll({ actor: 'gm', purpose: 'fear', counter: 0, sides: FEAR_DIE }, face, 'F1.6');
  if (!roll.ok) return roll;
  settleMoves(turn, rest);

  const isLong = rest.length === 'long';
  const characters = isLong ? presentIn(turn.table).length : 0;
  const offered = roll.value.face + characters;
  const after = isLong ? 0 : Math.min(MAX_SHORT_RESTS, shortRests + 1);
  turn.tell({ type: 'rest-ended', number: rest.number, countsAs: rest.length, shortRests: after }, { rule: 'F1.7' });
  turn.tell(
    { type: 'fear-gained', characters, offered, gained: Math.min(offered, MAX_FEAR - fear) },
    { rule: 'F1.6', rolls: [roll.value] },
  );
}
