import { ok, type Result } from '../../result/result.ts';
import { type Character, MAX_MOVES } from '../model/character.ts';
import { deny, type FeastRefusal, type Verdict } from '../model/refusals.ts';
import {
  type CookingPot,
  MOVE_KINDS,
  type Move,
  type MoveKind,
  type Rest,
  type RestLength,
  type Table,
} from '../model/state.ts';
import type { Turn } from '../table/turn.ts';

export interface MoveOffer {
  readonly kind: MoveKind;
  readonly length: RestLength;
}

const SLOTS: readonly number[] = Array.from({ length: MAX_MOVES }, (_, slot) => slot);

/** F2.2 */
const REPLACED_BY_COOKING: readonly MoveKind[] = ['tend', 'clear-stress', 'prepare'];

/** F1.4: these can be made for an ally. */
export const SHARED_MOVES: readonly MoveKind[] = ['tend', 'repair'];

export function restingCharacter(turn: Turn, id: string): Result<{ rest: Rest; character: Character }, FeastRefusal> {
  const character = turn.ownCharacter(id);
  if (!character.ok) return character;
  const { rest } = turn.table;
  if (!rest) return deny('no-rest');
  if (character.value.away) return deny('character-away', undefined, { name: character.value.name });
  return ok({ rest, character: character.value });
}

export function moveAt(rest: Rest, character: string, slot: number): Move | undefined {
  return rest.moves.find((move) => move.character === character && move.slot === slot);
}

export function slotsOf(character: Character): number[] {
  return SLOTS.slice(0, character.moves);
}

export function freeSlotOf(rest: Rest, character: Character): number | undefined {
  return slotsOf(character).find((slot) => !moveAt(rest, character.id, slot));
}

/** F1.3, F1.5 and F2.2: why this move cannot be chosen for this slot, if it cannot. */
export function checkOffer(
  table: Table,
  rest: Rest,
  character: Character,
  slot: number,
  { kind, length }: MoveOffer,
): Verdict {
  const { name } = character;
  if (slot >= character.moves) return deny('no-such-move', 'F1.3', { name, count: character.moves });
  if (kind === 'cook' && !table.cooking) return deny('cooking-off', 'F2.1');
  if (kind !== 'cook' && table.ownSheets) return deny('move-on-own-sheet', 'F9.2');
  if (table.cooking && REPLACED_BY_COOKING.includes(kind)) return deny('move-replaced', 'F2.2');
  if (length === 'short') return kind === 'project' ? deny('move-needs-long-rest', 'F1.5', { name }) : undefined;
  const longOnes = rest.moves.filter(
    (move) => move.character === character.id && move.slot !== slot && move.length === 'long',
  );
  const allowed = rest.length === 'long' || longOnes.length < character.longMoves;
  return allowed ? undefined : deny('move-needs-long-rest', 'F1.3', { name });
}

export function offersFor(table: Table, rest: Rest, character: Character, slot: number): MoveOffer[] {
  const offers = MOVE_KINDS.map((kind): MoveOffer => ({ kind, length: rest.length }));
  if (rest.length === 'short' && character.longMoves > 0)
    offers.push(
      ...MOVE_KINDS.filter((kind) => kind !== 'prepare').map((kind): MoveOffer => ({ kind, length: 'long' })),
    );
  return offers.filter((offer) => !checkOffer(table, rest, character, slot, offer));
}

/** F6.8: each character's first Cook move that is not yet in a pot. */
export function nextCooks(rest: Rest): Move[] {
  const waiting = rest.moves.filter(({ kind, resolved }) => kind === 'cook' && !resolved);
  return waiting.filter((move) => waiting.find(({ character }) => character === move.character) === move);
}

export function cooksOf(rest: Rest, pot: number): Move[] {
  return rest.moves.filter((move) => move.pot === pot);
}

export function potOnFire(rest: Rest): CookingPot | undefined {
  return rest.pots.find(({ next }) => next !== 'done');
}
