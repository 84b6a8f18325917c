import { type Character, fitting, MAX_TRACK, NO_RECOVERY, personOf, type TrackId } from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import type { FactOf } from '../model/events.ts';
import { HOPE_PREPARED_ALONE, HOPE_PREPARED_TOGETHER, RECOVERY_DIE } from '../model/numbers.ts';
import { characterAt, tierOf } from '../model/party.ts';
import { deny, type Verdict } from '../model/refusals.ts';
import type { Move, MoveKind, Rest } from '../model/state.ts';
import type { Turn } from '../table/turn.ts';
import { checkOffer, freeSlotOf, moveAt, nextCooks, restingCharacter, SHARED_MOVES } from './resting.ts';

type Made = Pick<FactOf<'move-made'>, 'type' | 'who' | 'slot' | 'move' | 'tier'>;

const TRACK_OF_MOVE: Readonly<Partial<Record<MoveKind, TrackId>>> = {
  tend: 'hp',
  'clear-stress': 'stress',
  repair: 'armor',
};

export function dieOfMove({ kind, length }: Move): number | null {
  return length === 'short' && TRACK_OF_MOVE[kind] ? RECOVERY_DIE : null;
}

/** F1.3 */
export function chooseMove(turn: Turn, command: Omit<CommandOf<'choose-move'>, 'type'>): Verdict {
  const resting = restingCharacter(turn, command.character);
  if (!resting.ok) return resting;
  const { rest, character } = resting.value;
  const { slot, move: wanted } = command;
  const chosen = moveAt(rest, character.id, slot);
  if (chosen?.resolved) return deny('move-resolved', 'F1.3');
  const who = personOf(character);
  if (wanted === null) {
    if (chosen) turn.tell({ type: 'move-chosen', who, slot, move: null }, { rule: 'F1.3' });
    return;
  }

  const { kind } = wanted;
  const length = wanted.long && kind !== 'prepare' ? 'long' : rest.length;
  const refused = checkOffer(turn.table, rest, character, slot, { kind, length });
  if (refused) return refused;
  const target = turn.anyCharacter(wanted.target ?? character.id);
  if (!target.ok) return target;
  if (target.value !== character && !SHARED_MOVES.includes(kind)) return deny('move-is-personal', 'F1.4');
  if (target.value.away) return deny('character-away', undefined, { name: target.value.name });
  turn.tell(
    { type: 'move-chosen', who, slot, move: { kind, length, target: personOf(target.value) } },
    { rule: 'F1.3' },
  );
  return command.resolve ? resolveMove(turn, command) : undefined;
}

/** Those who are in the next pot already, or have no move left, are passed over unless nobody else was named. */
export function joinPot(turn: Turn, { characters }: Omit<CommandOf<'join-pot'>, 'type'>): Verdict {
  let spent: Verdict;
  for (const id of characters) {
    const resting = restingCharacter(turn, id);
    if (!resting.ok) return resting;
    const { rest, character } = resting.value;
    if (nextCooks(rest).some((cook) => cook.character === id)) continue;
    const slot = freeSlotOf(rest, character);
    if (slot === undefined) spent = deny('no-free-move', 'F1.3', { name: character.name });
    else {
      const refused = chooseMove(turn, { character: id, slot, move: { kind: 'cook' } });
      if (refused) return refused;
    }
  }
  return turn.events.length === 0 ? spent : undefined;
}

/** F1.4 and F1.5 */
export function resolveMove(
  turn: Turn,
  { character: id, slot, face }: Omit<CommandOf<'resolve-move'>, 'type'>,
): Verdict {
  const resting = restingCharacter(turn, id);
  if (!resting.ok) return resting;
  const { rest, character } = resting.value;
  const move = moveAt(rest, id, slot);
  if (!move) return deny('move-not-chosen', 'F1.3');
  if (move.resolved) return deny('move-resolved', 'F1.3');
  if (move.kind === 'cook') return deny('cook-in-the-pot', 'F6.1');

  const target = characterAt(turn.table, move.target) ?? character;
  const chosen = { kind: move.kind, length: move.length, target: personOf(target) };
  const made: Made = { type: 'move-made', who: personOf(character), slot, move: chosen, tier: tierOf(turn.table) };
  const track = TRACK_OF_MOVE[move.kind];
  if (move.kind === 'prepare') prepare(turn, rest, character, made);
  else if (!track) turn.tell({ ...made, offered: null, recovery: NO_RECOVERY }, { rule: 'F1.5' });
  else if (move.length === 'long')
    turn.tell({ ...made, offered: null, recovery: fitting(target, { [track]: MAX_TRACK }) }, { rule: 'F1.5' });
  else {
    const roll = turn.checkedRoll({ actor: id, purpose: 'recover', counter: slot, sides: RECOVERY_DIE }, face, 'F1.4');
    if (!roll.ok) return roll;
    const offered = roll.value.face + made.tier;
    turn.tell(
      { ...made, offered, recovery: fitting(target, { [track]: offered }) },
      { rule: 'F1.4', rolls: [roll.value] },
    );
  }
}

/**
 * F1.4. Everyone's first Prepare is made together, and so is their second. Whoever went first gets the second Hope
 * when they are joined, so the order in which people tap changes nothing.
 */
function prepare(turn: Turn, rest: Rest, character: Character, made: Made): void {
  const preparesOf = (id: string): Move[] =>
    rest.moves.filter((move) => move.character === id && move.kind === 'prepare' && move.resolved);
  const round = preparesOf(character.id).length;
  const company = turn.table.characters.flatMap((other) => {
    const move = preparesOf(other.id)[round];
    return move ? [{ other, slot: move.slot }] : [];
  });
  const offered = company.length > 0 ? HOPE_PREPARED_TOGETHER : HOPE_PREPARED_ALONE;
  turn.tell({ ...made, offered, recovery: fitting(character, { hope: offered }) }, { rule: 'F1.4' });
  const [alone] = company;
  if (alone && company.length === 1) {
    const recovery = fitting(alone.other, { hope: HOPE_PREPARED_TOGETHER - HOPE_PREPARED_ALONE });
    turn.tell({ type: 'preparing-joined', who: personOf(alone.other), slot: alone.slot, recovery }, { rule: 'F1.4' });
  }
}

/** Clears the moves that a correction, or the switch to cooking, has made impossible. */
export function clearStaleMoves(turn: Turn): void {
  for (const move of turn.table.rest?.moves ?? []) {
    const { table } = turn;
    const character = characterAt(table, move.character);
    if (move.resolved || !character || !table.rest) continue;
    const apart = character.away || characterAt(table, move.target)?.away;
    if (apart || checkOffer(table, table.rest, character, move.slot, move))
      turn.tell({ type: 'move-chosen', who: personOf(character), slot: move.slot, move: null }, { rule: 'F1.3' });
  }
}
