/** Bounds that keep a campaign's view small and its commands quick. None is a rule of the game. */
export const LIMITS = {
  name: 120,
  text: 4000,
  characters: 12,
  /** Ingredients in play: carried and in the spoils. */
  portions: 120,
  potDice: 120,
  tokens: 4,
  rating: 1200,
  creatureHitPoints: 999,
  /** Entries in the pantry, and in the bestiary. */
  book: 5000,
  undoSteps: 30,
} as const;
