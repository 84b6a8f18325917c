// The published types. They import nothing, so the rules' own types can change without breaking a user's program.

export interface Options {
  /** The language of error messages. English by default. */
  readonly language?: 'en' | 'ru';
}

export interface RollOptions extends Options {
  /** Gives a face from 1 to `sides`. By default, the system's secure random numbers do. */
  readonly die?: (sides: number) => number;
}

export type Rolled =
  | { readonly total: number; readonly dice: readonly number[] }
  | { readonly success: boolean; readonly dice: readonly number[] };

export type RollOdds = { readonly mean: number } | { readonly probability: number };

export interface CookOptions extends RollOptions {
  readonly tokens?: number;
  /** F8.2: a die that is left alone at the end is rolled and added to the rating. */
  readonly lastDie?: boolean;
  /** The table's own dice, as in `prival cook --rolls`. Without them it rolls, and plays best. */
  readonly rolls?: string;
}

export interface Cooked {
  readonly rating: number;
  readonly sets: readonly number[];
}

export interface OddsOptions extends Options {
  readonly tokens?: number;
  /** F8.2: a die that is left alone at the end is rolled and added to the rating. */
  readonly lastDie?: boolean;
  readonly policy?: 'best' | 'largest';
  /** Leaves out the distribution, which is the slow part. */
  readonly meanOnly?: boolean;
}

export interface Odds {
  readonly mean: number;
  /** The mean after each choice on a roll with no match, keyed `d4` to `d20` and `token`. */
  readonly choices: Readonly<Record<string, number>>;
  /** `distribution[r]` is the probability of rating r. */
  readonly distribution?: readonly number[];
  /** False when the distribution was sampled. */
  readonly exact: boolean;
}

export interface WastesDay {
  readonly day: number;
  readonly wanderers: Readonly<
    Record<
      string,
      {
        readonly alive: boolean;
        readonly at: readonly [x: number, y: number];
        readonly did: readonly string[];
        readonly fate: number;
        readonly items: Readonly<Record<string, number>>;
        /** A pack's own States follow these six, by id. */
        readonly states: Readonly<
          Record<'fatigue' | 'thirst' | 'hunger' | 'cold' | 'disease' | 'wounds', number> &
            Partial<Record<string, number>>
        >;
      }
    >
  >;
  readonly fires: Readonly<Record<string, readonly ('blazing' | 'burning' | 'smouldering' | 'out')[]>>;
}

export interface FeastRest {
  readonly rest: number;
  readonly fear: number;
  readonly dishes: readonly (Cooked & { readonly profile: string; readonly tokens: number })[];
  /** Hit Points, Stress and Armor Slots are the numbers marked. */
  readonly characters: Readonly<Record<string, Readonly<Record<'hp' | 'stress' | 'armor' | 'hope', number>>>>;
}

export type Played = { readonly days: readonly WastesDay[] } | { readonly rests: readonly FeastRest[] };
