import type { Point } from '../../../wastes/model/grid.ts';
import type { OrderSheet, Slot, WrittenAction } from '../../../wastes/model/orders.ts';
import type { Counts, Pack, Text } from '../../../wastes/ruleset/index.ts';

export interface Named {
  readonly id: string;
  readonly name: Text;
  /** Other names, such as the player's on a forum. */
  readonly aliases?: readonly string[] | undefined;
}

/** What only a campaign knows of the author. */
export interface Circumstances {
  /** A person reads what is meant for the Guide (W3.10). */
  readonly guided: boolean;
  readonly at: Point;
  readonly home: Point | null;
  /** The named Places that they know. */
  readonly places: readonly { readonly name: Text; readonly at: Point }[];
  readonly yesterday: OrderSheet | undefined;
  /** W9.8: the ids of those that are open to them today. */
  readonly opportunities?: readonly string[];
}

/** What a post may name. With only a pack, an order that names a person or a Place is asked about. */
export interface Scene {
  readonly pack: Pack;
  /** The id of the wanderer whose orders these are. */
  readonly author?: string;
  readonly wanderers?: readonly Named[];
  /** The author's own. */
  readonly settlers?: readonly Named[];
  readonly campaign?: Circumstances;
}

export type QuestionCode =
  | 'no-orders'
  | 'not-understood'
  | 'long-sentence'
  | 'alternative'
  | 'condition'
  | 'undecided'
  | 'correction'
  | 'contradiction'
  | 'only-denial'
  | 'other-day'
  | 'whose-order'
  | 'several-authors'
  | 'too-many-actions'
  | 'slot-taken'
  | 'which-slot'
  | 'night-too'
  | 'diagonal'
  | 'which-way'
  | 'how-far'
  | 'leg-or-road'
  | 'leg-and-actions'
  | 'what-to-make'
  | 'what-to-seek'
  | 'found-otherwise'
  | 'whom'
  | 'how-much'
  | 'which-food'
  | 'over-daily-limit'
  | 'when-fire'
  | 'light-or-feed'
  | 'camp-fire-at-night'
  | 'settler-cannot'
  | 'not-on-sheet';

/** A part of an order sheet, whose Actions have their slots. */
export interface SomeOrders extends Omit<OrderSheet, 'actions'> {
  readonly slots: Partial<Record<Slot, WrittenAction>>;
  readonly gifts?: readonly Gift[];
}

/** One way to settle a question. Its `id` is the same whenever the same words are read. */
export type Choice = { readonly id: string } & (
  | { readonly kind: 'reading'; readonly orders: SomeOrders }
  /** An Action in the author's own words (W3.10). */
  | { readonly kind: 'own'; readonly slots: readonly Slot[] }
  /** The words go to the Guide alone, into the journal for all, or nowhere. */
  | { readonly kind: 'note' | 'narration' | 'skip' }
);

export interface Question {
  readonly id: string;
  readonly code: QuestionCode;
  /** The words as they were typed, without markup. They are a user's text: escape them for each format. */
  readonly quote: string;
  readonly rule?: string;
  readonly choices: readonly Choice[];
}

/** The id of a choice for the id of each question that has been settled. */
export type Answers = Readonly<Record<string, string>>;

/** W3.3: things handed to a companion. */
export interface Gift {
  readonly to: string;
  readonly items: Counts;
}

export interface Reading {
  /** Only what was ordered. While there are questions, it is what was understood so far. */
  readonly sheet: OrderSheet;
  /** Those still open. A post with no order in it has the one question `no-orders`, which offers no choice. */
  readonly questions: readonly Question[];
  readonly settled: readonly (Question & { readonly answer: Choice })[];
  /** The sentences that are not orders, without markup, quotations, asides, or any words that are in question. */
  readonly narration: string;
  /** Asides, and what else is meant for the Guide alone. */
  readonly note: string;
  readonly gifts: readonly Gift[];
  /** Where the sheet's Leg is bound, when that lies farther than the day's way. */
  readonly destination?: Point;
}
