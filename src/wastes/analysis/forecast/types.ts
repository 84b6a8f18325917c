import type { Move } from '../../model/battle.ts';
import type { Deed, FirePhase, Stages, Strain } from '../../model/campaign.ts';
import type { Point } from '../../model/grid.ts';
import type { Destination, Slot } from '../../model/orders.ts';
import type { WastesRefusal } from '../../model/refusals.ts';
import type { ActionId, Counts, StateId } from '../../ruleset/index.ts';

// Every `probability` is from 0 to 1. Stories and other players' orders are in none of these numbers, and
// attacks only in a `Raid`.

export interface StateForecast {
  readonly now: number;
  /** The likeliest stage at the day's end, and the bounds. */
  readonly likely: number;
  readonly least: number;
  readonly most: number;
  /** The probability of each stage from 0 to 4. */
  readonly odds: readonly number[];
  /** The terms of the sum that leads to `likely`. */
  readonly causes: readonly Strain[];
}

export type RiskKind =
  | 'death'
  | 'out'
  | 'battle'
  | 'disease'
  | 'astray'
  | 'kindle-fails'
  | 'treat-fails'
  | 'empty-handed'
  | 'settlers-empty-handed';

export interface Risk {
  readonly kind: RiskKind;
  readonly probability: number;
  readonly rule: string;
}

/** There is none to be had, the sheet orders too little, or W3.5 allows no more. */
export type WaterShortage = 'none' | 'ordered' | 'limit';

/** Or there is food, but not the kind that the sheet names, only raw with no fire, or only such as is eaten by name. */
export type FoodShortage = WaterShortage | 'gone' | 'uncooked' | 'unfit';

/** An attack on a night with no fire (W5.5), and the least that it costs (W8.1). */
export interface Raid {
  /** Given that there is no fire. Null when a human Guide decides. */
  readonly probability: number | null;
  /** Fatigue at the day's end if it is beaten off without a Wound, and if it does not come. */
  readonly fatigue: number;
  readonly otherwise: number;
  /** That much more Fatigue calls for the Death Die. */
  readonly deathDie: boolean;
}

/** The lesser a warning's `probability`, the more it hangs on a die. */
export type Warning = {
  readonly probability: number;
  readonly rule: string;
  readonly grave: boolean;
  /** It would help to put these things from the pack in the store first. */
  readonly stow?: Counts;
} & (
  | { readonly kind: 'action-fails'; readonly slot: Slot; readonly action: ActionId; readonly why: WastesRefusal }
  | {
      readonly kind: 'order-fails';
      readonly order: 'leg' | 'double' | 'fire' | 'return' | 'settler';
      readonly why: WastesRefusal;
    }
  | { readonly kind: 'action-lost'; readonly slot: Slot; readonly to: 'story' | 'battle' | 'swoon' }
  /** The slot's `travel` sets out into the unseen, and the forecast takes the road to go on there (W7.6). */
  | { readonly kind: 'road-unseen'; readonly slot: Slot }
  | { readonly kind: 'nothing-named'; readonly slot: Slot }
  /** The Guide is to rule on the Action (W3.10), and the forecast counts on nothing coming of it. */
  | { readonly kind: 'awaits-ruling'; readonly slot: Slot }
  /** The State ends the day where it calls for the Death Die, or newly bars some Actions. */
  | { readonly kind: 'death-die' | 'weakened'; readonly state: StateId; readonly stage: number }
  | { readonly kind: 'spoils'; readonly item: string; readonly count: number }
  | { readonly kind: 'short-of-water'; readonly cause: WaterShortage }
  | {
      readonly kind: 'short-of-food';
      readonly cause: FoodShortage /** The food that is `unfit`. */;
      readonly left?: readonly string[];
    }
  | { readonly kind: 'hardship'; readonly hardship: string }
  | { readonly kind: 'dark-night'; readonly raid?: Raid }
  | {
      readonly kind: 'raw-food' | 'spoiled-food' | 'cold-night' | 'sleepless' | 'heavy-load' | 'settlers-wanting';
    }
);

/** The change in what is at hand: the pack, and the store of the Place where the day began. */
export interface ItemForecast {
  readonly item: string;
  readonly least: number;
  readonly most: number;
  readonly mean: number;
}

/** W9.5: one of a hardship's answers, by its index, that the day may end with. */
export interface AnswerForecast {
  readonly hardship: string;
  readonly answer: number;
  readonly probability: number;
}

/** What a day's sheet will lead to. Where work may start a Battle, all but that risk is for a day without one. */
export interface Forecast {
  /** False when the dice could fall in too many ways, and the numbers come from a sample. */
  readonly exact: boolean;
  readonly states: Readonly<Record<StateId, StateForecast>>;
  /** Those above 0, the gravest first. */
  readonly risks: readonly Risk[];
  /** The grave ones first. */
  readonly warnings: readonly Warning[];
  /** Each hardship's likeliest first. That there may be none is a warning. */
  readonly answers?: readonly AnswerForecast[];
  readonly items: readonly ItemForecast[];
  /** The likeliest course of the day: what takes each slot (null on a Leg), the fire beside them, and where it ends. */
  readonly did: readonly Deed[] | null;
  readonly fire: readonly FirePhase[];
  readonly at: Point;
  /** It leads to an unseen Place, reckoned as bare ground or road, or to a Shelter out of sight, reckoned as empty. */
  readonly unseen: boolean;
}

export interface RouteDay {
  readonly at: Point;
  readonly states: Stages;
}

/** What the way takes from the pack, beyond what its Places give, and what the pack has for it. */
export interface Provision {
  readonly needed: number;
  readonly carried: number;
}

/** A journey on which nobody strays and nothing happens. */
export interface Route {
  /** For the command `set-destination`. */
  readonly destination: Destination;
  /** Every Place on the way, from the first step to the last. */
  readonly path: readonly Point[];
  readonly days: readonly RouteDay[];
  readonly water: Provision;
  readonly food: Provision;
  /** The nights of the way that have a fire, and whether each lights without a roll (W5.1). */
  readonly fires: { readonly nights: number; readonly sure: boolean };
  /** No one else's orders are awaited, so to set out is to play the first day. */
  readonly atOnce: boolean;
  /** Fatigue on arrival. */
  readonly fatigue: number;
  /** The pack has the water and the food. */
  readonly enough: boolean;
  /** The first day, from 1, that ends with a Death Die. */
  readonly deadly: { readonly day: number; readonly state: StateId } | null;
  /** The probability of going astray at least once (W7.8). */
  readonly astray: number;
  /** Places of the path that they have not seen. */
  readonly unseen: number;
  /** Why the journey stops short; `days` then ends there. */
  readonly blocked: WastesRefusal | null;
}

/** One move's odds in a Battle's next exchange, before any Fate. Other fighters are taken to strike. */
export interface ExchangeOdds {
  readonly move: Move;
  readonly exact: boolean;
  /** The probability of wounding the target, and of that ending its fight. */
  readonly hits: number;
  readonly fells: number;
  /** The probability of taking a Wound, and of that calling for the Death Die. */
  readonly wounded: number;
  readonly deathDie: number;
  /** That of a Wound which leaves Wounds at a stage that bars some Actions, or worse. */
  readonly crippled: number;
  readonly flees: number;
  /** A torch drives off every foe (W8.8). */
  readonly routs?: number;
  /** The part of `fells` in which the target only runs off, and leaves no loot. */
  readonly scares?: number;
  /** A thief makes off with food. */
  readonly robbed?: number;
}
