import type { Character, Recovery } from './character.ts';
import type { Outcome } from './effects.ts';
import type { FeastEvent } from './events.ts';
import type { Ingredient, Portion } from './ingredient.ts';
import type { DieSize, Pool } from './pool.ts';
import type { Pot } from './pot.ts';
import type { Property } from './property.ts';
import type { TableNumbers } from './table-numbers.ts';

export const REST_LENGTHS = ['short', 'long'] as const;
export type RestLength = (typeof REST_LENGTHS)[number];

export const MOVE_KINDS = ['cook', 'tend', 'clear-stress', 'repair', 'prepare', 'project'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** What a move gave to one character, kept so that an interruption can take it back (F1.7). */
export interface Gain {
  readonly character: string;
  readonly recovery: Recovery;
}

export interface Move {
  readonly character: string;
  /** Which of the character's moves this is, from 0. */
  readonly slot: number;
  readonly kind: MoveKind;
  readonly length: RestLength;
  /** Whose wounds or armor. The character themself for every other move. */
  readonly target: string;
  /** A Cook move is resolved by its pot's first roll. */
  readonly resolved: boolean;
  /** The number of the pot that a Cook move went into. */
  readonly pot: number | null;
  /** Null until the move has given something: for a Cook move, until the cook has divided their points. */
  readonly gain: Gain | null;
}

export interface PotDie {
  readonly sides: DieSize;
  readonly face: number;
}

/** A pot from when it is put on the fire, or a meal that was bought or given. */
export interface CookingPot extends Pot {
  /** From 1 within a rest. */
  readonly number: number;
  readonly ingredients: readonly Ingredient[];
  readonly profile: Pool;
  readonly startingTokens: number;
  /** From the smallest die to the largest. */
  readonly lastRoll: readonly PotDie[];
  /** The faces that matched in it. */
  readonly lastSets: readonly number[];
  readonly diceRolled: number;
  /** The sum of the sets until it is done. Properties may then change it, and the game master may. */
  readonly rating: number;
  /** Those that act (F8.1). */
  readonly properties: readonly Property[];
  readonly outcome: Outcome;
  /** F9.3: the name of a meal that nobody here cooked, which may be empty. */
  readonly served: string | null;
}

export interface Rest {
  readonly number: number;
  readonly length: RestLength;
  /** A long rest that was interrupted, and goes on as a short one. */
  readonly cutShort: boolean;
  readonly moves: readonly Move[];
  readonly pots: readonly CookingPot[];
  readonly proposal: Proposal | null;
  /** The table's, when it began. */
  readonly numbers: TableNumbers;
}

/** A filling of the next pot that waits for cooks whose ingredients it would move. */
export interface Proposal {
  readonly portions: readonly string[];
  /** Characters, the first of whom proposed it. */
  readonly agreed: readonly string[];
}

/** F5.1: one since the last rest ended. */
export interface Forage {
  readonly character: string;
  readonly portion: string;
  /** It was paid for with Hope that the present rest gave, and may yet take back (F1.7). */
  readonly onCredit: boolean;
}

/** One time that a recipe was cooked. */
export interface Cooking {
  readonly rating: number;
  readonly tokens: number;
  /** Names. */
  readonly cooks: readonly string[];
  readonly ingredients: readonly Ingredient[];
}

export interface Dish extends Cooking {
  readonly pot: number;
  readonly profile: Pool;
}

export interface Recipe {
  readonly profile: Pool;
  readonly name: string;
  readonly method: string;
  /** Oldest first. */
  readonly cookings: readonly Cooking[];
}

/** F8.5 */
export interface Lasting {
  readonly character: string;
  readonly property: Property;
}

/** All that an undo puts back. */
export interface Table {
  readonly characters: readonly Character[];
  readonly portions: readonly Portion[];
  readonly cooking: boolean;
  /** Set by the game master; null follows the party (F1.2). */
  readonly tier: number | null;
  readonly fear: number;
  /** Since the last long rest. */
  readonly shortRests: number;
  readonly restsBegun: number;
  readonly rest: Rest | null;
  readonly forages: readonly Forage[];
  /** From the meals of earlier rests. */
  readonly lasting: readonly Lasting[];
  /** F9.2: the tracks here are left as they are, and limit nothing. */
  readonly ownSheets: boolean;
  /** As the game master last set them. `numbersOf` gives those in force. */
  readonly numbers: TableNumbers;
  /** The dishes of the latest rest. They move to the shelf when they can no longer be undone. */
  readonly dishes: readonly Dish[];
  /** Counts every step of every pot, so that an answer can name the step it is for. */
  readonly potStep: number;
  readonly idsUsed: number;
}

export interface PantryEntry extends Ingredient {
  /** Habitats and kinds of creature. */
  readonly tags?: readonly string[];
}

export interface Creature {
  readonly name: string;
  /** The maximum. */
  readonly hp: number;
  readonly tier?: number;
  readonly note?: string;
  readonly tags?: readonly string[];
  /** F4.2: what it yielded last time. */
  readonly harvest?: readonly Ingredient[];
}

export interface ShelvedRecipe extends Recipe {
  /** False while the entry only holds a name for a dish that may yet be undone. */
  readonly written: boolean;
}

/** The campaign's books. They are too large for the view, and an undo leaves them alone. */
export interface Shelf {
  readonly pantry: readonly PantryEntry[];
  readonly bestiary: readonly Creature[];
  readonly recipes: readonly ShelvedRecipe[];
}

/** The table as it was before one command. */
export interface Checkpoint {
  /** The place in the log of the command's first event. */
  readonly step: number;
  /** All that the command did at the table. */
  readonly events: readonly [FeastEvent, ...FeastEvent[]];
  readonly table: Table;
}

export interface FeastState {
  readonly table: Table;
  readonly shelf: Shelf;
  /** The place in the log of the last event that may have changed each book. */
  readonly revisions: Readonly<Record<'pantry' | 'bestiary' | 'cookbook', number>>;
  readonly players: readonly { readonly character: string; readonly member: string }[];
  readonly advice: boolean;
  /** The table rolls real dice, and types the faces in. */
  readonly ownDice: boolean;
  /** Oldest first. */
  readonly checkpoints: readonly Checkpoint[];
  /** Stretches of the log, both ends included, whose events at the table were undone. In order, and apart. */
  readonly undone: readonly (readonly [number, number])[];
  /** The highest rest ever begun. Unlike the table's count, an undo does not lower it. */
  readonly latestRest: number;
}
