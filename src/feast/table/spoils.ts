import { ok, type Result } from '../../result/result.ts';
import { type Character, carryLimit, personOf } from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import type { FactOf } from '../model/events.ts';
import { harvestSize } from '../model/hunting.ts';
import {
  checkFlavors,
  type Ingredient,
  ingredientOf,
  type Portion,
  publicRef,
  revealedRef,
  veiled,
} from '../model/ingredient.ts';
import { LIMITS } from '../model/limits.ts';
import { numbersOf, roomOf } from '../model/party.ts';
import { deny, type FeastRefusal, type Verdict } from '../model/refusals.ts';
import type { Turn } from './turn.ts';

type Find = Pick<FactOf<'ingredients-found'>, 'to' | 'hidden' | 'creature'>;

export function portionAt(turn: Turn, id: string): Result<Portion, FeastRefusal> {
  const portion = turn.table.portions.find((each) => each.id === id);
  return portion ? ok(portion) : deny('ingredient-gone');
}

export function checkNewIngredients(turn: Turn, ingredients: readonly Ingredient[]): Verdict {
  if (turn.table.portions.length + ingredients.length > LIMITS.portions)
    return deny('too-many-ingredients', undefined, { max: LIMITS.portions });
  return checkFlavors(ingredients) ?? checkText(turn.table.portions, ingredients);
}

function lettersIn(ingredients: readonly Ingredient[]): number {
  const texts = ingredients.flatMap(({ note, properties = [] }) => [note, ...properties.map(({ text }) => text)]);
  return texts.reduce((sum, text = '') => sum + text.length, 0);
}

function checkText(inPlay: readonly Ingredient[], added: readonly Ingredient[]): Verdict {
  const fits = lettersIn(inPlay) + lettersIn(added) <= LIMITS.textInPlay;
  return fits ? undefined : deny('too-much-text', undefined, { max: LIMITS.textInPlay });
}

function tellFind(turn: Turn, ingredients: readonly Ingredient[], find: Find, rule: string): void {
  if (ingredients.length === 0) return;
  const portions = ingredients.map((each, index) => ({ id: turn.nextId('i', index), ...ingredientOf(each) }));
  const shown = find.hidden ? portions.map((each) => ({ id: each.id, ...veiled(each) })) : portions;
  turn.tell({ type: 'ingredients-found', portions: shown, ...find }, { rule });
  if (find.hidden) turn.tell({ type: 'flavors-noted', portions }, { rule: 'F4.2' });
}

/** F4.1 and F4.2. The game master says what is edible, so a harvest may be smaller than its creature allows. */
export function harvest(turn: Turn, { creature, ingredients, hidden = false }: CommandOf<'harvest'>): Verdict {
  const max = harvestSize(creature.hp, numbersOf(turn.table));
  if (ingredients.length > max) return deny('harvest-too-large', 'F4.1', { hp: creature.hp, max });
  const refused = checkNewIngredients(turn, ingredients);
  if (refused) return refused;
  tellFind(turn, ingredients, { to: null, hidden, creature }, 'F4.1');
  turn.tell({ type: 'harvest-remembered', ...creature, harvest: ingredients }, { rule: 'F4.2' });
}

export function grant(turn: Turn, { ingredients, to, hidden = false }: CommandOf<'grant'>): Verdict {
  const taker = to === undefined ? ok(null) : turn.anyCharacter(to);
  if (!taker.ok) return taker;
  const refused = checkNewIngredients(turn, ingredients);
  if (refused) return refused;
  const room = taker.value ? roomOf(turn.table, taker.value) : 0;
  const person = taker.value && personOf(taker.value);
  tellFind(turn, ingredients.slice(0, room), { to: person, hidden: false, creature: null }, 'F3.2');
  tellFind(turn, ingredients.slice(room), { to: null, hidden, creature: null }, 'F3.3');
}

/** Names where the ingredient is thought to be, so that of two who reach for it only the first gets it. */
function loosePortion(turn: Turn, id: string, holder: string | null): Result<Portion, FeastRefusal> {
  const portion = portionAt(turn, id);
  if (!portion.ok) return portion;
  if (portion.value.holder !== holder) return deny('ingredient-gone');
  return portion.value.inPot ? deny('ingredient-in-pot', 'F6.1') : portion;
}

function tellPassed(turn: Turn, portion: Portion, from: Character | null, to: Character | null): void {
  const ends = { from: from && personOf(from), to: to && personOf(to) };
  turn.tell({ type: 'ingredient-passed', portion: revealedRef(portion), ...ends }, { rule: 'F3.3' });
}

/** F3.3. Anyone may be handed an ingredient; only a character's own player takes for them, or swaps theirs away. */
export function passIngredient(turn: Turn, command: CommandOf<'pass-ingredient'>): Verdict {
  const { from, to, swapFor } = command;
  const giver = from === null ? ok(null) : turn.ownCharacter(from);
  if (!giver.ok) return giver;
  const isGift = from !== null && swapFor === undefined;
  const taker = to === null ? ok(null) : isGift ? turn.anyCharacter(to) : turn.ownCharacter(to);
  if (!taker.ok) return taker;
  const portion = loosePortion(turn, command.ingredient, from);
  if (!portion.ok) return portion;
  const swapped = swapFor === undefined ? ok(null) : loosePortion(turn, swapFor, to);
  if (!swapped.ok) return swapped;
  if (from === to) return;
  if (taker.value && !swapped.value && roomOf(turn.table, taker.value) === 0)
    return deny('cannot-carry', 'F3.2', {
      name: taker.value.name,
      max: carryLimit(taker.value, numbersOf(turn.table)),
    });
  tellPassed(turn, portion.value, giver.value, taker.value);
  if (swapped.value) tellPassed(turn, swapped.value, taker.value, giver.value);
}

export function correctIngredient(turn: Turn, command: CommandOf<'correct-ingredient'>): Verdict {
  const { ingredient: id, name, flavors } = command;
  const before = portionAt(turn, id);
  if (!before.ok) return before;
  const { note = before.value.note, properties = before.value.properties } = command;
  const portion = { id, ...ingredientOf({ name, flavors, note, properties }) };
  const others = turn.table.portions.filter((each) => each.id !== id);
  const refused = checkFlavors([portion]) ?? checkText(others, [portion]);
  const audience = before.value.hidden ? 'gm' : 'all';
  if (!refused) turn.tell({ type: 'ingredient-corrected', portion, was: revealedRef(before.value) }, { audience });
  return refused;
}

export function discardIngredient(turn: Turn, { ingredient }: CommandOf<'discard-ingredient'>): Verdict {
  const portion = portionAt(turn, ingredient);
  if (!portion.ok) return portion;
  turn.tell({ type: 'ingredient-discarded', portion: publicRef(portion.value) });
}

/** F3.3: the command lists what the game master was warned of, so nothing dropped since then is lost unseen. */
export function moveOn(turn: Turn, { leaving }: CommandOf<'move-on'>): Verdict {
  if (turn.table.rest) return deny('not-in-a-rest');
  const spoils = turn.table.portions.filter(({ holder }) => holder === null);
  if (spoils.some(({ id }) => !leaving.includes(id))) return deny('spoils-left', 'F3.3', { count: spoils.length });
  turn.tell({ type: 'moved-on', portions: spoils.map(publicRef) }, { rule: 'F3.3' });
}
