import { MAX_POOL_DICE } from './pool.ts';
import { MAX_TOKENS } from './pot.ts';

/** Bounds that keep a campaign's view small and its commands quick. */
export const LIMITS = {
  name: 120,
  text: 4000,
  /** Of one ingredient. */
  properties: 4,
  propertyText: 500,
  /** What one property can add to a rating. */
  ratingBonus: 20,
  characters: 12,
  /** Ingredients in play: carried and in the spoils. */
  portions: 120,
  /** Characters in the notes and properties of those ingredients together, which every view holds. */
  textInPlay: 60_000,
  potDice: MAX_POOL_DICE,
  tokens: MAX_TOKENS,
  rating: 1200,
  creatureHitPoints: 999,
  /** Entries in the pantry, and in the bestiary. */
  book: 5000,
  undoSteps: 30,
} as const;
