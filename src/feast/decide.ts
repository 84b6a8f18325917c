import type { Context } from '../game/game.ts';
import { ok, type Result } from '../result/result.ts';
import type { CommandOf, FeastCommand, FeastSetup } from './model/commands.ts';
import type { FeastEvent } from './model/events.ts';
import { deny, type Verdict } from './model/refusals.ts';
import type { FeastState } from './model/state.ts';
import { enterRating, lightPot, removeFromPot, rollThePot, serveMeal } from './rest/cooking.ts';
import { declinePot, fillPot, proposePot, returnStrayIngredients, settleProposal } from './rest/filling.ts';
import { forage } from './rest/foraging.ts';
import { chooseMove, clearStaleMoves, joinPot, resolveMove } from './rest/moves.ts';
import { beginRest, endRest, interruptRest } from './rest/rests.ts';
import { correctPot, divide } from './rest/servings.ts';
import { forgetRecipe, nameRecipe } from './table/cookbook.ts';
import { UNOPENED } from './table/evolve.ts';
import { correctTable, setAdvice, setCooking, setNumbers, setOwnDice, setOwnSheets } from './table/settings.ts';
import {
  addCharacter,
  assignCharacter,
  claimCharacter,
  correctCharacter,
  mark,
  releaseAbandoned,
  removeCharacter,
  setTracks,
} from './table/sheets.ts';
import { importEntries, removeEntries, saveCreature, savePantryEntry } from './table/shelf.ts';
import { correctIngredient, discardIngredient, grant, harvest, moveOn, passIngredient } from './table/spoils.ts';
import { Turn } from './table/turn.ts';

const DECIDERS: { readonly [Type in FeastCommand['type']]: (turn: Turn, command: CommandOf<Type>) => Verdict } = {
  'add-character': addCharacter,
  'correct-character': correctCharacter,
  mark,
  'set-tracks': setTracks,
  'remove-character': removeCharacter,
  'claim-character': claimCharacter,
  'assign-character': assignCharacter,
  'set-cooking': setCooking,
  'set-advice': setAdvice,
  'set-own-dice': setOwnDice,
  'set-own-sheets': setOwnSheets,
  'set-numbers': setNumbers,
  'correct-table': correctTable,
  undo,
  harvest,
  grant,
  'pass-ingredient': passIngredient,
  'correct-ingredient': correctIngredient,
  'discard-ingredient': discardIngredient,
  'move-on': moveOn,
  'begin-rest': beginRest,
  'choose-move': chooseMove,
  'resolve-move': resolveMove,
  'join-pot': joinPot,
  forage,
  'interrupt-rest': interruptRest,
  'end-rest': endRest,
  'fill-pot': fillPot,
  'propose-pot': proposePot,
  'decline-pot': declinePot,
  'light-pot': lightPot,
  'roll-pot': rollThePot,
  'remove-from-pot': removeFromPot,
  'enter-rating': enterRating,
  'serve-meal': serveMeal,
  'correct-pot': correctPot,
  divide,
  'name-recipe': nameRecipe,
  'forget-recipe': forgetRecipe,
  import: importEntries,
  'save-pantry-entry': savePantryEntry,
  'save-creature': saveCreature,
  'remove-entries': removeEntries,
};

export function decide(state: FeastState, command: FeastCommand, context: Context): Result<readonly FeastEvent[]> {
  const turn = new Turn(state, context);
  const decider = DECIDERS[command.type] as (turn: Turn, command: FeastCommand) => Verdict;
  const refused = decider(turn, command);
  if (refused) return refused;
  clearStaleMoves(turn);
  returnStrayIngredients(turn);
  settleProposal(turn);
  return ok(turn.events);
}

export function start(setup: FeastSetup, _seed: string, context: Context): Result<readonly FeastEvent[]> {
  const turn = new Turn(UNOPENED, context);
  turn.tell(
    { type: 'campaign-opened', cooking: setup.cooking ?? false, advice: setup.advice ?? true },
    { rule: 'F2.1' },
  );
  setOwnSheets(turn, { on: setup.ownSheets ?? false });
  for (const sheet of setup.characters ?? []) {
    const refused = addCharacter(turn, { sheet });
    if (refused) return refused;
  }
  return ok(turn.events);
}

export function tick(state: FeastState, context: Context): readonly FeastEvent[] {
  const turn = new Turn(state, context);
  releaseAbandoned(turn);
  return turn.events;
}

/** The command names its step, so that neither a second tap nor a player's move just before it is undone by mistake. */
function undo(turn: Turn, { step }: CommandOf<'undo'>): Verdict {
  const last = turn.state.checkpoints.at(-1);
  if (!last) return deny('nothing-to-undo');
  if (last.step !== step) return deny('undo-moved-on');
  turn.tell({ type: 'undone', step }, { audience: last.events[0].audience });
}
