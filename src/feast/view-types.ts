import type { Character, Recovery } from './model/character.ts';
import type { FeastEvent } from './model/events.ts';
import type { Portion } from './model/ingredient.ts';
import type { Pool } from './model/pool.ts';
import type { Property } from './model/property.ts';
import type { CookingPot, FeastState, Lasting, Move, Proposal, RestLength } from './model/state.ts';
import type { TableNumbers } from './model/table-numbers.ts';
import type { ForageChance } from './rest/foraging.ts';
import type { MoveOffer } from './rest/resting.ts';

export interface CharacterView extends Character {
  /** The member who plays them. */
  readonly player: string | null;
  /** The viewer may act for them. */
  readonly mine: boolean;
  readonly hopeLimit: number;
  readonly carryLimit: number;
  /** How many more ingredients they can take. */
  readonly room: number;
  readonly need: Recovery;
  readonly forage: ForageChance;
}

/** While it is hidden from the viewer, `flavors` is empty and it has no note or properties. */
export interface PortionView extends Portion {
  /** The viewer may put it in the next pot, or take it back out. */
  readonly cookable: boolean;
}

export interface SlotView {
  readonly move: Move | null;
  /** The die that making the chosen move rolls, if it rolls one. */
  readonly die: number | null;
  /** For whom the chosen move can be made. */
  readonly targets: readonly string[];
  /** What may be chosen here. Empty once the move is resolved, and for other people's characters. */
  readonly offers: readonly MoveOffer[];
}

export interface RestingView {
  readonly character: string;
  readonly slots: readonly SlotView[];
  readonly forage: ForageChance;
  /** Has a free move, and is not yet in the next pot. */
  readonly canJoinPot: boolean;
}

export interface CookView {
  readonly character: string;
  /** F6.7 */
  readonly bonus: number;
  /** The points that they could use, in all and by track. None are known on their own sheets. */
  readonly need: number;
  readonly appetite: Recovery;
}

/** The pot that is being filled. */
export interface NextPotView {
  readonly number: number;
  readonly cooks: readonly CookView[];
  /** The ingredients that its cooks have put in, or could. */
  readonly stock: readonly string[];
  /** Of the ingredients that the viewer knows. */
  readonly profile: Pool;
  readonly tokens: number;
  /** Those that would act (F8.1). */
  readonly properties: readonly Property[];
  /** How many hidden ingredients are in it. With any, nothing is said of its recipe until it is rolled. */
  readonly unknown: number;
  /** `asked` are the characters who have yet to agree. */
  readonly proposal: (Proposal & { readonly asked: readonly string[] }) | null;
  /** The recipe's name, which may be empty; null if the profile is not in the Cookbook. */
  readonly recipe: string | null;
  /** It has the two dice that make a dish (F6.5), or may have. */
  readonly ready: boolean;
  readonly mine: boolean;
}

export interface ServingView extends CookView {
  /** The rating and the bonus. */
  readonly points: number;
  /** F8.4: what they get besides. */
  readonly windfall: Recovery;
  /** What the cook took; null until they have divided. */
  readonly taken: Recovery | null;
  /** Hit Points first, then Stress, then Hope. */
  readonly suggested: Recovery;
}

export interface PotView extends CookingPot {
  readonly cooks: readonly ServingView[];
  readonly recipe: { readonly name: string; readonly method: string };
  /** The viewer may roll and choose. */
  readonly mine: boolean;
}

export interface RestView {
  readonly number: number;
  readonly length: RestLength;
  readonly cutShort: boolean;
  readonly resting: readonly RestingView[];
  /** The pots that have been rolled. Only the last can be unfinished. */
  readonly pots: readonly PotView[];
  /** Null while a pot is on the fire, or nobody has chosen Cook. */
  readonly nextPot: NextPotView | null;
  /** What `roll-pot` and `remove-from-pot` must name. */
  readonly potStep: number;
  /** Characters with a move not chosen or not made, or points not divided. */
  readonly waitingOn: readonly string[];
}

export interface FeastView {
  readonly gm: boolean;
  /** The viewer may add or claim a character. */
  readonly plays: boolean;
  readonly cooking: boolean;
  readonly advice: boolean;
  readonly ownDice: boolean;
  /** F9.2 */
  readonly ownSheets: boolean;
  /** F9.1: those in force, and those of the next rest. They differ only in a rest. */
  readonly numbers: TableNumbers;
  readonly nextNumbers: TableNumbers;
  /** Those in force, at the present tier. */
  readonly longRestBonus: number;
  readonly recipeTokens: number;
  readonly lasting: readonly Lasting[];
  readonly tier: number;
  readonly tierIsSet: boolean;
  readonly fear: number;
  readonly shortRests: number;
  /** F1.7 */
  readonly longRestDue: boolean;
  readonly characters: readonly CharacterView[];
  /** Every ingredient in play: carried, in the spoils, and in the next pot. */
  readonly portions: readonly PortionView[];
  readonly rest: RestView | null;
  /** The journal's present chapter: the latest rest, and what has followed it. */
  readonly chapter: number;
  /** For the game master: the step that an undo would take back, its first event and all of them. */
  readonly undo: { readonly step: number; readonly event: FeastEvent; readonly events: readonly FeastEvent[] } | null;
  /** Ask a book's query again when its number changes. */
  readonly revisions: FeastState['revisions'];
}
