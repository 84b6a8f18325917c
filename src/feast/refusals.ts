import { type Refusal, type Refused, refuse } from '../dice/result.ts';
import type { PotRefusal } from './pot.ts';

export type FeastRefusal =
  | 'no-such-character'
  | 'not-your-character'
  | 'character-taken'
  | 'no-such-player'
  | 'name-taken'
  | 'too-many-characters'
  | 'track-out-of-range'
  | 'hope-out-of-range'
  | 'not-in-a-rest'
  | 'bad-flavors'
  | 'harvest-too-large'
  | 'too-many-ingredients'
  | 'too-much-text'
  | 'ingredient-gone'
  | 'ingredient-in-pot'
  | 'cannot-carry'
  | 'spoils-left'
  | 'no-rest'
  | 'rest-under-way'
  | 'rest-changed'
  | 'long-rest-due'
  | 'rest-unfinished'
  | 'character-away'
  | 'no-such-move'
  | 'move-resolved'
  | 'move-not-chosen'
  | 'move-replaced'
  | 'move-needs-long-rest'
  | 'move-is-personal'
  | 'no-free-move'
  | 'cooking-off'
  | 'cook-in-the-pot'
  | 'bad-face'
  | 'already-foraged'
  | 'no-hope'
  | 'flavor-is-for-gm'
  | 'no-cooks'
  | 'not-a-cook'
  | 'not-your-pot'
  | 'pot-on-fire'
  | 'pot-moved-on'
  | 'faces-needed'
  | 'no-such-pot'
  | 'dish-not-done'
  | 'no-serving'
  | 'already-divided'
  | 'too-many-points'
  | 'no-such-recipe'
  | 'recipe-is-fresh'
  | 'entry-exists'
  | 'book-full'
  | 'nothing-to-undo'
  | 'undo-moved-on';

/** A decision either refuses, or has told its turn what happened. */
export type Verdict = Refused<FeastRefusal | PotRefusal> | undefined;

export function deny(code: FeastRefusal, rule?: string, params?: Refusal['params']): Refused<FeastRefusal> {
  return refuse(code, rule, params);
}
