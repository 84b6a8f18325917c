import { ok, type Result, refuse } from '../../result/result.ts';
import { personOf } from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import { actingProperties, dependsOnSets, extraRating, outcomeOf, tokensWith } from '../model/effects.ts';
import type { Eater, FactOf } from '../model/events.ts';
import { profileOf, revealedRef } from '../model/ingredient.ts';
import { diceOf } from '../model/pool.ts';
import { chooseInPot, type Pot, type PotRefusal, ratingOf, rollPot, startPot } from '../model/pot.ts';
import { deny, type FeastRefusal, type Verdict } from '../model/refusals.ts';
import type { CookingPot, Move, Rest, Table } from '../model/state.ts';
import { knownRecipe, tokensFor } from '../table/cookbook.ts';
import type { Turn } from '../table/turn.ts';
import { checkCook, inNextPot } from './filling.ts';
import { joinPot } from './moves.ts';
import { cooksOf, nextCooks, potOnFire } from './resting.ts';
import { tellPoints } from './servings.ts';

function peopleOf(table: Table, cooks: readonly Move[]): Eater[] {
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

/** F6.1, F6.5, F6.8, F7.2 and F8.1. A pot that is on the fire already stays as it is. */
function putOnFire(turn: Turn, rest: Rest): Verdict {
  if (potOnFire(rest)) return;
  const portions = inNextPot(turn.table).map(revealedRef);
  const profile = profileOf(portions);
  const properties = actingProperties(portions);
  const forRecipe = tokensFor(turn.state.shelf.recipes, turn.table, profile);
  const tokens = tokensWith(properties, forRecipe);
  const pot = startPot(profile, tokens);
  if (!pot.ok) return pot;
  const cooks = peopleOf(turn.table, nextCooks(rest));
  turn.tell(
    {
      type: 'pot-started',
      pot: rest.pots.length + 1,
      cooks,
      portions,
      profile,
      tokens,
      ...(properties.length > 0 && { properties }),
    },
    { rule: forRecipe > 0 ? 'F7.2' : 'F6.1' },
  );
}

function bare({ pool, tokens, sets, next, lastDie }: Pot): Pot {
  return { pool, tokens, sets, next, ...(lastDie && { lastDie }) };
}

type Scored = Pick<FactOf<'dish-done'>, 'rating' | 'sets' | 'typed' | 'lastFace'>;

/** F6.5, F7.1 and F8.4, which comes last. */
function serve(turn: Turn, { number, profile, properties }: CookingPot, scored: Scored, highestSet: number): void {
  const { table } = turn;
  const cooks = peopleOf(table, table.rest ? cooksOf(table.rest, number) : []).map(personOf);
  const isNew = !knownRecipe(turn.state.shelf.recipes, table, profile);
  const outcome = outcomeOf(properties, highestSet);
  const rating = outcome.ruined ? 0 : scored.rating;
  turn.tell(
    {
      type: 'dish-done',
      pot: number,
      ...scored,
      rating,
      cooks,
      isNew,
      ...(properties.length > 0 && { properties, outcome }),
    },
    { rule: scored.typed ? 'F9.3' : 'F6.5' },
  );
  tellPoints(turn, number);
}

function serveIfDone(turn: Turn, pot: CookingPot, after: Pot): void {
  if (after.next !== 'done') return;
  const { sets, lastFace } = after;
  const rating = ratingOf(after) + extraRating(pot.properties);
  serve(turn, pot, { rating, sets, ...(lastFace && { lastFace }) }, Math.max(0, ...sets));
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
  const rule = after.lastFace ? 'F8.2' : matched.length > 0 ? 'F6.3' : 'F6.2';
  turn.tell({ type: 'pot-rolled', dice: shown, matched, after }, { rule, rolls });
  serveIfDone(turn, pot, after);
}

export function rollThePot(turn: Turn, { step, faces }: CommandOf<'roll-pot'>): Verdict {
  const rest = restAtStep(turn, step);
  if (!rest.ok) return rest;
  if (!faces && turn.state.ownDice) return deny('faces-needed', 'F6.2');
  return putOnFire(turn, rest.value) ?? rollIfOnFire(turn, faces);
}

/** Cooks with their own dice must learn a hidden ingredient's before they can roll them. */
export function lightPot(turn: Turn, { step }: CommandOf<'light-pot'>): Verdict {
  const rest = restAtStep(turn, step);
  return rest.ok ? putOnFire(turn, rest.value) : rest;
}

/** F9.3. The number is the dish's whole rating. It does not replace dice that the app has rolled. */
export function enterRating(turn: Turn, { step, rating, highestSet }: CommandOf<'enter-rating'>): Verdict {
  const rest = restAtStep(turn, step);
  if (!rest.ok) return rest;
  if (potOnFire(rest.value)?.diceRolled && !turn.state.ownDice) return deny('pot-on-fire', 'F9.3');
  if (!turn.byGameMaster && inNextPot(turn.table).some(({ hidden }) => hidden)) return deny('flavors-hidden', 'F4.2');
  const refused = putOnFire(turn, rest.value);
  const pot = turn.table.rest && potOnFire(turn.table.rest);
  if (refused || !pot) return refused;
  if (highestSet === undefined && dependsOnSets(pot.properties)) return deny('highest-set-needed', 'F9.3');
  serve(turn, pot, { rating, sets: [], typed: true }, Math.max(highestSet ?? 0, ...pot.sets));
}

/** F9.3. Eating takes a Cook move: the one that a character has chosen, or else a free one. */
export function serveMeal(turn: Turn, { step, characters, rating, name = '' }: CommandOf<'serve-meal'>): Verdict {
  const { rest, potStep } = turn.table;
  if (!rest) return deny('no-rest');
  if (step !== potStep) return deny('pot-moved-on', 'F9.3');
  if (potOnFire(rest)) return deny('pot-on-fire', 'F9.3');
  const refused = joinPot(turn, { characters });
  if (refused) return refused;
  const eating = nextCooks(turn.table.rest ?? rest).filter(({ character }) => characters.includes(character));
  const left = turn.table.characters.find(
    ({ id }) => characters.includes(id) && !eating.some(({ character }) => character === id),
  );
  if (left) return deny('no-free-move', 'F1.3', { name: left.name });
  const pot = rest.pots.length + 1;
  turn.tell({ type: 'meal-served', pot, name, rating, cooks: peopleOf(turn.table, eating) }, { rule: 'F9.3' });
  tellPoints(turn, pot);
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
