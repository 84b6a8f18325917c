import type { GameEvent } from '../../game/game.ts';
import type { Character, Person, Recovery, TrackId, Trait } from './character.ts';
import type { Outcome } from './effects.ts';
import type { Ingredient, PortionRef } from './ingredient.ts';
import type { Pool } from './pool.ts';
import type { Choice, MatchedSet, Pot } from './pot.ts';
import type { Property } from './property.ts';
import type { Creature, MoveKind, PantryEntry, PotDie, Recipe, RestLength } from './state.ts';
import type { TableNumbers } from './table-numbers.ts';

export type SheetField =
  | Trait
  | `${TrackId}.${'max' | 'marked'}`
  | 'name'
  | 'gender'
  | 'level'
  | 'hope'
  | 'maxHope'
  | 'scars'
  | 'moves'
  | 'longMoves'
  | 'carry'
  | 'away';

export interface Change<Field extends string, Value> {
  readonly field: Field;
  readonly from: Value;
  readonly to: Value;
}

export type SheetChange = Change<SheetField, string | number | boolean | null>;
export type TableChange = Change<'fear' | 'shortRests' | 'tier', number | null>;

export interface ChosenMove {
  readonly kind: MoveKind;
  readonly length: RestLength;
  readonly target: Person;
}

/** Someone at a pot, and the move that they spent on it. */
export interface Eater extends Person {
  readonly slot: number;
}

export interface CopiedRecipe extends Recipe {
  /** The parts that the Cookbook has already. They stay as they are there, and are empty here. */
  readonly kept?: readonly ('method' | 'cookings')[];
}

/** What happens at the table, and can be undone. */
interface TableFacts {
  'character-added': { character: Character; member: string | null };
  'character-corrected': { character: Character; changes: readonly SheetChange[] };
  'character-removed': { who: Person };
  'cooking-switched': { on: boolean };
  'own-sheets-switched': { on: boolean };
  /** `waits` while a rest is under way. */
  'numbers-changed': { numbers: TableNumbers; changed: readonly (keyof TableNumbers)[]; waits: boolean };
  'table-corrected': { changes: readonly TableChange[] };

  /** Hidden portions come without flavors, which `flavors-noted` then tells the game master. */
  'ingredients-found': {
    portions: readonly PortionRef[];
    to: Person | null;
    hidden: boolean;
    creature: { readonly name: string; readonly hp: number } | null;
  };
  'flavors-noted': { portions: readonly PortionRef[] };
  'ingredient-passed': { portion: PortionRef; from: Person | null; to: Person | null };
  'ingredient-corrected': { portion: PortionRef; was: PortionRef };
  'ingredient-discarded': { portion: PortionRef };
  'moved-on': { portions: readonly PortionRef[] };
  /** `to` is null when the find did not fit. */
  foraged: { who: Person; portion: PortionRef; to: Person | null };
  /** The Hope that paid for it is being taken back. */
  'forage-taken-back': { who: Person; portion: PortionRef };

  'rest-begun': { number: number; length: RestLength; waived: boolean };
  'move-chosen': { who: Person; slot: number; move: ChosenMove | null };
  /** `offered` is what the move could give, or null for everything; `recovery` is what fitted. */
  'move-made': {
    who: Person;
    slot: number;
    move: ChosenMove;
    tier: number;
    offered: number | null;
    recovery: Recovery;
  };
  /** Somebody joined a character who had prepared alone. */
  'preparing-joined': { who: Person; slot: number; recovery: Recovery };
  'rest-interrupted': { length: RestLength };
  'gain-taken-back': { who: Person; slot: number; target: Person; recovery: Recovery };
  'move-shortened': { who: Person; slot: number; kind: MoveKind };
  'fear-gained': { characters: number; offered: number; gained: number };
  /** `countsAs` is null for an interrupted short rest. */
  'rest-ended': { number: number; countsAs: RestLength | null; shortRests: number };

  'pot-filled': { added: readonly PortionRef[]; removed: readonly PortionRef[] };
  /** `agreed` are characters, the first of whom proposed it. `asked` have yet to agree. */
  'pot-proposed': { who: Person; portions: readonly PortionRef[]; agreed: readonly string[]; asked: readonly Person[] };
  'proposal-closed': { adopted: boolean };
  'pot-started': {
    pot: number;
    cooks: readonly Eater[];
    portions: readonly PortionRef[];
    profile: Pool;
    tokens: number;
    /** Those that act, if any do. */
    properties?: readonly Property[];
  };
  'pot-rolled': { dice: readonly PotDie[]; matched: readonly MatchedSet[]; after: Pot };
  'pot-reduced': { choice: Choice; after: Pot };
  'dish-done': {
    pot: number;
    rating: number;
    sets: readonly number[];
    cooks: readonly Person[];
    isNew: boolean;
    /** F9.3: the rating was entered alone. */
    typed?: true;
    /** These three come only with properties. */
    lastFace?: number;
    properties?: readonly Property[];
    outcome?: Outcome;
  };
  'meal-served': { pot: number; name: string; rating: number; cooks: readonly Eater[] };
  /** F9.2: what a dish gives to those who keep their own sheets. */
  'points-told': { pot: number; servings: readonly { readonly who: Person; readonly points: number }[] };
  'pot-corrected': { pot: number; change: Change<'tokens' | 'rating', number> };
  'points-divided': { who: Person; slot: number; pot: number; rating: number; bonus: number; recovery: Recovery };
}

/** What an undo leaves alone. */
interface StandingFacts {
  'campaign-opened': { cooking: boolean; advice: boolean };
  'character-assigned': { who: Person; member: string | null; memberName: string | null };
  'advice-switched': { on: boolean };
  'own-dice-switched': { on: boolean };
  undone: { step: number };
  'recipe-named': { profile: Pool; name: string; method: string };
  'recipe-forgotten': { profile: Pool; name: string };
  'recipes-copied': { recipes: readonly CopiedRecipe[] };
  'pantry-changed': { saved: readonly PantryEntry[]; removed: readonly string[] };
  'bestiary-changed': { saved: readonly Creature[]; removed: readonly string[] };
  'harvest-remembered': { name: string; hp: number; harvest: readonly Ingredient[] };
}

type FactsOf<Facts> = { [Type in keyof Facts]: Readonly<{ type: Type } & Facts[Type]> }[keyof Facts];

export type TableFact = FactsOf<TableFacts>;
export type StandingFact = FactsOf<StandingFacts>;
export type Fact = TableFact | StandingFact;
export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;

export type FeastEvent = Fact &
  GameEvent & {
    /** The first event at the table of its command: an undo goes back to just before it. */
    readonly opensStep?: true;
  };
export type EventOf<Type extends Fact['type']> = Extract<FeastEvent, { type: Type }>;

const STANDING: Readonly<Record<StandingFact['type'], true>> = {
  'campaign-opened': true,
  'character-assigned': true,
  'advice-switched': true,
  'own-dice-switched': true,
  undone: true,
  'recipe-named': true,
  'recipe-forgotten': true,
  'recipes-copied': true,
  'pantry-changed': true,
  'bestiary-changed': true,
  'harvest-remembered': true,
};

export function isStanding(fact: Fact): fact is StandingFact {
  return Object.hasOwn(STANDING, fact.type);
}
