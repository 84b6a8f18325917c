import { ok, type Result, refuse } from '../../dice/result.ts';
import { type Person, personOf } from '../character.ts';
import type { CommandOf } from '../commands.ts';
import { knownRecipe, tokensFor } from '../cookbook.ts';
import { profileOf, revealedRef } from '../ingredient.ts';
import { diceOf } from '../pool.ts';
import { chooseInPot, type Pot, type PotRefusal, ratingOf, rollPot, startPot } from '../pot.ts';
import { deny, type FeastRefusal, type Verdict } from '../refusals.ts';
import type { CookingPot, Move, Rest, Table } from '../state.ts';
import type { Turn } from '../turn.ts';
import { checkCook, inNextPot } from './filling.ts';
import { cooksOf, nextCooks, potOnFire } from './resting.ts';

function peopleOf(table: Table, cooks: readonly Move[]): (Person & { slot: number })[] {
  return table.characters.flatMap((character) =>
    cooks.filter((cook) => cook.character === character.id).map(({ slot }) => ({ ...personOf(character), slot })),
  );
}

/** The rest, if this answer is for the pot's present step and comes from one of its cooks. */
function restAtStep(turn: Turn, step: number): Result<Rest, FeastRefusal | PotRefusal> {
  const { rest, potStep } = turn.table;
  if (!rest) return deny('no-rest');
  if (step !== potStep) return deny('pot-moved-on', 'F6.2');
  const pot = potOnFire(rest);
  return checkCook(turn, pot ? cooksOf(rest, pot.number) : nextCooks(rest)) ?? ok(rest);
}

/** F6.1, F6.5, F6.8 and F7.2 */
function putOnFire(turn: Turn, rest: Rest): Verdict {
  const portions = inNextPot(turn.table).map(revealedRef);
  const profile = profileOf(portions);
  const tokens = tokensFor(turn.state.shelf.recipes, turn.table, profile);
  const pot = startPot(profile, tokens);
  if (!pot.ok) return pot;
  const cooks = peopleOf(turn.table, nextCooks(rest));
  turn.tell(
    { type: 'pot-started', pot: rest.pots.length + 1, cooks, portions, profile, tokens },
    { rule: tokens > 0 ? 'F7.2' : 'F6.1' },
  );
}

function bare({ pool, tokens, sets, next }: Pot): Pot {
  return { pool, tokens, sets, next };
}

/** F6.5 and F7.1 */
function serveIfDone(turn: Turn, { number, profile }: CookingPot, after: Pot): void {
  const { table } = turn;
  if (after.next !== 'done' || !table.rest) return;
  const cooks = peopleOf(table, cooksOf(table.rest, number)).map(personOf);
  const isNew = !knownRecipe(turn.state.shelf.recipes, table, profile);
  turn.tell(
    { type: 'dish-done', pot: number, rating: ratingOf(after), sets: after.sets, cooks, isNew },
    { rule: 'F6.5' },
  );
}

/** F6.2 and F6.3 */
function rollIfOnFire(turn: Turn, faces?: readonly number[]): Verdict {
  const pot = turn.table.rest && potOnFire(turn.table.rest);
  if (!pot) return;
  const dice = diceOf(pot.pool);
  const actor = `pot-${pot.number}`;
  const rolls = dice.map((sides, index) =>
    turn.roll({ actor, purpose: 'cook', counter: pot.diceRolled + index, sides }, faces && (faces[index] ?? 0)),
  );
  const rolled = rollPot(bare(pot), faces ?? rolls.map(({ face }) => face));
  if (!rolled.ok) return rolled;
  const { pot: after, matched } = rolled.value;
  const shown = dice.map((sides, index) => ({ sides, face: rolls[index]?.face ?? 0 }));
  turn.tell({ type: 'pot-rolled', dice: shown, matched, after }, { rule: matched.length > 0 ? 'F6.3' : 'F6.2', rolls });
  serveIfDone(turn, pot, after);
}

export function rollThePot(turn: Turn, { step, faces }: CommandOf<'roll-pot'>): Verdict {
  const rest = restAtStep(turn, step);
  if (!rest.ok) return rest;
  const onFire = potOnFire(rest.value);
  // A table with its own dice may need the pot started first, to learn a hidden ingredient's dice.
  if (!faces && turn.state.ownDice) return onFire ? deny('faces-needed', 'F6.2') : putOnFire(turn, rest.value);
  return (onFire ? undefined : putOnFire(turn, rest.value)) ?? rollIfOnFire(turn, faces);
}

/** F6.4 and F7.3 */
export function removeFromPot(turn: Turn, { step, choice, roll }: CommandOf<'remove-from-pot'>): Verdict {
  const rest = restAtStep(turn, step);
  if (!rest.ok) return rest;
  const pot = potOnFire(rest.value);
  if (!pot) return refuse('pot-needs-roll', 'F6.4');
  const after = chooseInPot(bare(pot), choice);
  if (!after.ok) return after;
  turn.tell({ type: 'pot-reduced', choice, after: after.value }, { rule: choice === 'token' ? 'F7.3' : 'F6.4' });
  serveIfDone(turn, pot, after.value);
  return roll && !turn.state.ownDice ? rollIfOnFire(turn) : undefined;
}
