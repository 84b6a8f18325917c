import type { OrderSheet } from '../../../wastes/model/orders.ts';
import type { Pack, Text } from '../../../wastes/ruleset/index.ts';

export interface Named {
  readonly id: string;
  readonly name: Text;
}

/** What a post may name. With only a pack, an order that names a person is asked about. */
export interface Scene {
  readonly pack: Pack;
  /** The id of the wanderer whose orders these are. */
  readonly author?: string;
  readonly wanderers?: readonly Named[];
  /** The author's own. */
  readonly settlers?: readonly Named[];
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

export interface Question {
  readonly code: QuestionCode;
  /** The words as they were typed, without markup. They are a user's text: escape them for each format. */
  readonly quote: string;
  readonly rule?: string;
}

export interface Reading {
  /** Only what was ordered. While there are questions it is a part of the orders at best, and must not be handed in. */
  readonly sheet: OrderSheet;
  /** A post with no order in it has the one question `no-orders`. */
  readonly questions: readonly Question[];
  /** The sentences that are not orders, without markup, quotations or struck-out text. */
  readonly narration: string;
}
