/** F6.6: what a meal's points can be spent on. */
export const MEAL_TRACKS = ['hp', 'stress', 'hope'] as const;
export type MealTrack = (typeof MEAL_TRACKS)[number];

export const PROPERTY_KINDS = [
  'last-die',
  'too-strong',
  'all-or-nothing',
  'lasting',
  'tokens',
  'rating',
  'text',
] as const;
export type PropertyKind = (typeof PROPERTY_KINDS)[number];

/** F8: what the rules do with a property. */
export type PropertyRule =
  /** F8.2 */
  | { readonly kind: 'last-die' }
  /** F8.3: a set of `from` or more keeps the dish from being spent on `track`. */
  | { readonly kind: 'too-strong'; readonly from: number; readonly track: MealTrack }
  /** F8.4: `hope` is gained by a dish with no set. */
  | { readonly kind: 'all-or-nothing'; readonly hope: number }
  /** F8.5 */
  | { readonly kind: 'lasting' }
  /** F8.6 */
  | { readonly kind: 'tokens'; readonly amount: number }
  | { readonly kind: 'rating'; readonly amount: number }
  | { readonly kind: 'text' };

/** F8.1: the game master names and words it. Without a name it goes by its kind. */
export type Property = PropertyRule & { readonly name?: string; readonly text?: string };
