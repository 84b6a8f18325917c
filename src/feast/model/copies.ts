import type { Character } from './character.ts';
import type { FeastState, Move, Rest, Table } from './state.ts';

// These are copied for nearly every event. Spelt out, each keeps one shape in V8, where a spread of a spread makes new
// ones and slows all code that reads them. The type checker sees to it that no field is forgotten.

export function stateWith(state: FeastState, changes: Partial<FeastState>): FeastState {
  const { table, shelf, revisions, players, advice, ownDice, checkpoints, undone, latestRest } = state;
  return Object.assign({ table, shelf, revisions, players, advice, ownDice, checkpoints, undone, latestRest }, changes);
}

export function tableWith(table: Table, changes: Partial<Table>): Table {
  const {
    characters,
    portions,
    cooking,
    tier,
    fear,
    shortRests,
    restsBegun,
    rest,
    forages,
    lasting,
    ownSheets,
    numbers,
    dishes,
    potStep,
    idsUsed,
  } = table;
  const copy = {
    characters,
    portions,
    cooking,
    tier,
    fear,
    shortRests,
    restsBegun,
    rest,
    forages,
    lasting,
    ownSheets,
    numbers,
    dishes,
    potStep,
    idsUsed,
  };
  return Object.assign(copy, changes);
}

export function restWith(
  { number, length, cutShort, moves, pots, proposal, numbers }: Rest,
  changes: Partial<Rest>,
): Rest {
  return Object.assign({ number, length, cutShort, moves, pots, proposal, numbers }, changes);
}

export function moveWith(
  { character, slot, kind, length, target, resolved, pot, gain }: Move,
  changes: Partial<Move>,
): Move {
  return Object.assign({ character, slot, kind, length, target, resolved, pot, gain }, changes);
}

export function characterWith(character: Character, changes: Partial<Character>): Character {
  const { name, gender, level, traits, hp, stress, armor, hope, maxHope, scars, moves, longMoves, carry, away, id } =
    character;
  const copy = {
    name,
    gender,
    level,
    traits,
    hp,
    stress,
    armor,
    hope,
    maxHope,
    scars,
    moves,
    longMoves,
    carry,
    away,
    id,
  };
  return Object.assign(copy, changes);
}
