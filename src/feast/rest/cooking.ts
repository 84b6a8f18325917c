import { ok, type Result, refuse } from '../../dice/result.ts';
import { type Person, personOf } from '../character.ts';
import type { CommandOf } from '../commands.ts';
import { knownRecipe, tokensFor } from '../cookbook.ts';
import { type Portion, profileOf, revealedRef } from '../ingredient.ts';
import { diceOf, MAX_POOL_DICE, poolSize } from '../pool.ts';
import { chooseInPot, type Pot, type PotRefusal, ratingOf, rollPot, startPot } from '../pot.ts';
import { deny, type FeastRefusal, type Verdict } from '../refusals.ts';
import { portionAt } from '../spoils.ts';
import type { CookingPot, Move, Rest, Table } from '../state.ts';
import type { Turn } from '../turn.ts';
import { cooksOf, nextCooks, potOnFire } from './resting.ts';

export function inNextPot(table: Table): Portion[] {
  return table.portions.filter(({ inPot }) => inPot);
}

/** F6.1 and F3.3: a cook puts in what they carry, and any cook what lies in the spoils. */
export function isCookable({ holder }: Portion, cooks: readonly Move[]): boolean {
  return cooks.some(({ character }) => holder === null || holder === character);
}

function checkCook(turn: Turn, cooks: readonly Move[]): Verdict {
  if (cooks.length === 0) return deny('no-cooks', 'F6.1');
  return cooks.some(({ character }) => turn.actsFor(character)) ? undefined : deny('not-your-pot', 'F6.1');
}

function portionsToMove(turn: Turn, ids: readonly string[], cooks: readonly Move[]): Result<Portion[], FeastRefusal> {
  const portions: Portion[] = [];
  for (const id of new Set(ids)) {
    const portion = portionAt(turn, id);
    if (!portion.ok) return portion;
    const { holder } = portion.value;
    const owner = holder === null ? ok(null) : turn.ownCharacter(holder);
    if (!owner.ok) return owner;
    if (!isCookable(portion.value, cooks)) return deny('not-a-cook', 'F6.1', { name: owner.value?.name ?? '' });
    portions.push(portion.value);
  }
  return ok(portions);
}

/** F6.1 */
export function fillPot(turn: Turn, { add = [], remove = [] }: CommandOf<'fill-pot'>): Verdict {
  const { rest } = turn.table;
  if (!rest) return deny('no-rest');
  if (potOnFire(rest)) return deny('pot-on-fire', 'F6.1');
  const cooks = nextCooks(rest);
  const refused = checkCook(turn, cooks);
  if (refused) return refused;
  const named = portionsToMove(turn, [...add, ...remove], cooks);
  if (!named.ok) return named;
  const added = named.value.filter(({ id, inPot }) => !inPot && add.includes(id)).map(revealedRef);
  const removed = named.value.filter(({ id, inPot }) => inPot && !add.includes(id)).map(revealedRef);
  if (added.length + removed.length > 0) turn.tell({ type: 'pot-filled', added, removed }, { rule: 'F6.1' });
  if (added.length > 0 && poolSize(profileOf(inNextPot(turn.table))) > MAX_POOL_DICE)
    return refuse('pool-too-large', undefined, { max: MAX_POOL_DICE });
}

/** F6.1: those who no longer cook get their ingredients back, and so does everyone when the rest ends. */
export function returnStrayIngredients(turn: Turn): void {
  const filled = inNextPot(turn.table);
  if (filled.length === 0) return;
  const cooks = turn.table.rest ? nextCooks(turn.table.rest) : [];
  const removed = filled.filter((portion) => !isCookable(portion, cooks)).map(revealedRef);
  if (removed.length > 0) turn.tell({ type: 'pot-filled', added: [], removed }, { rule: 'F6.1' });
}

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
  return (potOnFire(rest.value) ? undefined : putOnFire(turn, rest.value)) ?? rollIfOnFire(turn, faces);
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
  return roll ? rollIfOnFire(turn) : undefined;
}
