import { type Character, NO_RECOVERY, type Recovery, recovered } from '../model/character.ts';
import { moveWith, restWith, tableWith } from '../model/copies.ts';
import { hasLastDie } from '../model/effects.ts';
import type { Eater, FactOf, TableFact } from '../model/events.ts';
import { ingredientOf, isVeiled, type Portion, type PortionRef } from '../model/ingredient.ts';
import { characterAt } from '../model/party.ts';
import { EMPTY_POOL, poolSize } from '../model/pool.ts';
import { ratingOf } from '../model/pot.ts';
import type { CookingPot, Move, Rest, Table } from '../model/state.ts';
import { USUAL_NUMBERS } from '../model/table-numbers.ts';
import { lastingAfter } from './lasting.ts';

type SlotRef = Pick<FactOf<'move-made'>, 'who' | 'slot'>;

/** F5.1 */
const FORAGE_COST: Recovery = { ...NO_RECOVERY, hope: 1 };

export const EMPTY_TABLE: Table = {
  characters: [],
  portions: [],
  cooking: false,
  tier: null,
  fear: 0,
  shortRests: 0,
  restsBegun: 0,
  rest: null,
  forages: [],
  lasting: [],
  ownSheets: false,
  numbers: USUAL_NUMBERS,
  dishes: [],
  potStep: 0,
  idsUsed: 0,
};

export function evolveTable(table: Table, fact: TableFact): Table {
  switch (fact.type) {
    case 'character-added':
      return tableWith(table, { characters: [...table.characters, fact.character], idsUsed: table.idsUsed + 1 });
    case 'character-corrected':
      return withCharacter(table, fact.character.id, () => fact.character);
    case 'character-removed':
      return tableWith(table, { characters: table.characters.filter(({ id }) => id !== fact.who.id) });
    case 'cooking-switched':
      return tableWith(table, { cooking: fact.on });
    case 'own-sheets-switched':
      return tableWith(table, { ownSheets: fact.on });
    case 'numbers-changed':
      return tableWith(table, { numbers: fact.numbers });
    case 'table-corrected':
      return tableWith(table, Object.fromEntries(fact.changes.map(({ field, to }) => [field, to])));

    case 'ingredients-found':
      return withFinds(table, fact.portions, fact.to?.id ?? null, fact.hidden);
    case 'flavors-noted':
      return withRewritten(table, fact.portions);
    case 'ingredient-passed':
      return withPortions(table, [fact.portion], { holder: fact.to?.id ?? null, hidden: false, inPot: false });
    case 'ingredient-corrected':
      return withRewritten(table, [fact.portion]);
    case 'ingredient-discarded':
      return withoutPortions(table, [fact.portion]);
    case 'moved-on':
      return withoutPortions(table, fact.portions);
    case 'foraged':
      return withForage(table, fact);
    case 'forage-taken-back': {
      const refunded = withRecovery(withoutPortions(table, [fact.portion]), fact.who.id, FORAGE_COST, 1);
      return tableWith(refunded, { forages: table.forages.filter(({ character }) => character !== fact.who.id) });
    }

    case 'rest-begun': {
      const rest = {
        number: fact.number,
        length: fact.length,
        cutShort: false,
        moves: [],
        pots: [],
        proposal: null,
        numbers: table.numbers,
      };
      return tableWith(table, { restsBegun: fact.number, rest });
    }
    case 'move-chosen':
      return withChoice(table, fact);
    case 'move-made':
      return withGain(table, fact, fact.move.target.id, fact.recovery);
    case 'preparing-joined':
    case 'points-divided':
      return withGain(table, fact, fact.who.id, fact.recovery);
    case 'rest-interrupted':
      return withRest(table, () => ({ length: 'short', cutShort: true }));
    case 'gain-taken-back': {
      const reopened = withMove(table, fact, ({ pot }) => ({ gain: null, resolved: pot !== null }));
      return withRecovery(reopened, fact.target.id, fact.recovery, -1);
    }
    case 'move-shortened':
      return withMove(table, fact, () => ({ length: 'short' }));
    case 'fear-gained':
      return tableWith(table, { fear: table.fear + fact.gained });
    case 'rest-ended':
      return tableWith(table, {
        rest: null,
        forages: [],
        lasting: lastingAfter(table, fact),
        shortRests: fact.shortRests,
      });

    case 'pot-filled':
      return withPotFilled(table, fact);
    case 'pot-proposed':
      return withRest(table, () => ({
        proposal: { portions: fact.portions.map(({ id }) => id), agreed: fact.agreed },
      }));
    case 'proposal-closed':
      return withRest(table, () => ({ proposal: null }));
    case 'pot-started':
      return withPotStarted(table, fact);
    case 'pot-rolled':
      return withPotStep(table, (pot) => ({
        ...fact.after,
        rating: ratingOf(fact.after),
        lastRoll: fact.dice,
        lastSets: fact.matched.map(({ face }) => face),
        diceRolled: pot.diceRolled + poolSize(pot.pool),
      }));
    case 'pot-reduced':
      return withPotStep(table, () => fact.after);
    case 'dish-done':
      return withDish(table, fact);
    case 'meal-served':
      return withMeal(table, fact);
    case 'points-told':
      return table;
    case 'pot-corrected':
      return withPotCorrected(table, fact);
  }
}

function withCharacter(table: Table, id: string, change: (character: Character) => Character): Table {
  return tableWith(table, { characters: table.characters.map((each) => (each.id === id ? change(each) : each)) });
}

function withRecovery(table: Table, id: string, recovery: Recovery, direction: 1 | -1): Table {
  if (table.ownSheets) return table;
  return withCharacter(table, id, (character) => recovered(character, recovery, direction));
}

function withFinds(table: Table, finds: readonly PortionRef[], holder: string | null, hidden: boolean): Table {
  const portions = [...table.portions, ...finds.map((find) => ({ ...find, holder, hidden, inPot: false }))];
  return tableWith(table, { portions, idsUsed: table.idsUsed + finds.length });
}

function withPortions(table: Table, refs: readonly PortionRef[], change: Partial<Portion>): Table {
  const portions = table.portions.map((portion) =>
    refs.some(({ id }) => id === portion.id) ? { ...portion, ...change } : portion,
  );
  return tableWith(table, { portions });
}

function withRewritten(table: Table, refs: readonly PortionRef[]): Table {
  const portions = table.portions.map((portion) => {
    const { id, holder, hidden, inPot } = portion;
    const ref = refs.find((each) => each.id === id);
    return ref ? { ...ref, holder, hidden, inPot } : portion;
  });
  return tableWith(table, { portions });
}

/** An event of version 1 names the flavors of a hidden ingredient that is put in, and so uncovers it. */
function withPotFilled(table: Table, { added, removed }: FactOf<'pot-filled'>): Table {
  const uncovered = withPortions(
    table,
    added.filter((ref) => !isVeiled(ref)),
    { hidden: false },
  );
  return withPortions(withPortions(uncovered, added, { inPot: true }), removed, { inPot: false });
}

function withForage(table: Table, { who, portion, to }: FactOf<'foraged'>): Table {
  const gains = (table.rest?.moves ?? []).flatMap(({ gain }) => (gain?.character === who.id ? gain.recovery : []));
  const onCredit = (characterAt(table, who.id)?.hope ?? 0) <= gains.reduce((sum, { hope }) => sum + hope, 0);
  const found = withFinds(withRecovery(table, who.id, FORAGE_COST, -1), [portion], to?.id ?? null, false);
  return tableWith(found, { forages: [...table.forages, { character: who.id, portion: portion.id, onCredit }] });
}

function withoutPortions(table: Table, refs: readonly PortionRef[]): Table {
  return tableWith(table, { portions: table.portions.filter((portion) => !refs.some(({ id }) => id === portion.id)) });
}

function withRest(table: Table, change: (rest: Rest) => Partial<Rest>): Table {
  return table.rest ? tableWith(table, { rest: restWith(table.rest, change(table.rest)) }) : table;
}

function isSlot(move: Move, { who, slot }: SlotRef): boolean {
  return move.character === who.id && move.slot === slot;
}

function withMove(table: Table, ref: SlotRef, change: (move: Move) => Partial<Move>): Table {
  return withRest(table, ({ moves }) => ({
    moves: moves.map((move) => (isSlot(move, ref) ? moveWith(move, change(move)) : move)),
  }));
}

function withChoice(table: Table, fact: FactOf<'move-chosen'>): Table {
  return withRest(table, ({ moves }) => {
    const others = moves.filter((move) => !isSlot(move, fact));
    if (!fact.move) return { moves: others };
    const { kind, length, target } = fact.move;
    const { who, slot } = fact;
    const chosen = { character: who.id, slot, kind, length, target: target.id, resolved: false, pot: null, gain: null };
    return { moves: [...others, chosen].sort((a, b) => a.slot - b.slot) };
  });
}

function withGain(table: Table, ref: SlotRef, character: string, recovery: Recovery): Table {
  return withMove(withRecovery(table, character, recovery, 1), ref, ({ gain }) => ({
    resolved: true,
    gain: { character, recovery: gain ? { ...recovery, hope: recovery.hope + gain.recovery.hope } : recovery },
  }));
}

const NO_POT: CookingPot = {
  number: 0,
  ingredients: [],
  profile: EMPTY_POOL,
  startingTokens: 0,
  pool: EMPTY_POOL,
  tokens: 0,
  sets: [],
  next: 'roll',
  lastRoll: [],
  lastSets: [],
  diceRolled: 0,
  rating: 0,
  properties: [],
  outcome: {},
  served: null,
};

function withPot(table: Table, cooks: readonly Eater[], pot: CookingPot): Table {
  const seated = cooks.reduce(
    (before, cook) => withMove(before, { who: cook, slot: cook.slot }, () => ({ resolved: true, pot: pot.number })),
    table,
  );
  return withRest(seated, ({ pots }) => ({ pots: [...pots, pot] }));
}

function withPotStarted(table: Table, fact: FactOf<'pot-started'>): Table {
  const { portions, profile, tokens, properties = [] } = fact;
  return withPot(withoutPortions(table, portions), fact.cooks, {
    ...NO_POT,
    number: fact.pot,
    ingredients: portions.map((ref) => ingredientOf(table.portions.find(({ id }) => id === ref.id) ?? ref)),
    profile,
    startingTokens: tokens,
    pool: profile,
    tokens,
    properties,
    ...(hasLastDie(properties) && { lastDie: true }),
  });
}

function withMeal(table: Table, { pot: number, name, rating, cooks }: FactOf<'meal-served'>): Table {
  return withPotStep(withPot(table, cooks, { ...NO_POT, number, served: name }), () => ({ rating, next: 'done' }));
}

function withPotStep(table: Table, change: (pot: CookingPot) => Partial<CookingPot>): Table {
  return withRest(tableWith(table, { potStep: table.potStep + 1 }), ({ pots }) => ({
    pots: pots.map((pot) => (pot.next === 'done' ? pot : { ...pot, ...change(pot) })),
  }));
}

function withDish(table: Table, { pot, rating, cooks, typed, outcome = {} }: FactOf<'dish-done'>): Table {
  const dishes = (table.rest?.pots ?? [])
    .filter(({ number }) => number === pot)
    .map(({ profile, startingTokens, ingredients }) => ({
      pot,
      profile,
      rating,
      tokens: startingTokens,
      cooks: cooks.map(({ name }) => name),
      ingredients,
    }));
  const ended = typed ? withPotStep(table, () => ({ sets: [], tokens: 0, next: 'done' })) : table;
  return withRest(tableWith(ended, { dishes: [...table.dishes, ...dishes] }), ({ pots }) => ({
    pots: pots.map((each) => (each.number === pot ? { ...each, rating, outcome } : each)),
  }));
}

function withPotCorrected(table: Table, { pot, change }: FactOf<'pot-corrected'>): Table {
  const corrected = { [change.field]: change.to };
  const dishes = table.dishes.map((dish) => (dish.pot === pot ? { ...dish, ...corrected } : dish));
  return withRest(tableWith(table, { dishes }), ({ pots }) => ({
    pots: pots.map((each) => (each.number === pot ? { ...each, ...corrected } : each)),
  }));
}
