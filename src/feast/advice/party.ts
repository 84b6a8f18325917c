import { BLANK_SHEET } from '../model/character.ts';
import type { Outcome } from '../model/effects.ts';
import type { Pool } from '../model/pool.ts';
import type { MealTrack, Property } from '../model/property.ts';
import { expectation } from '../odds/distribution.ts';
import type { Ending } from './outlook.ts';

/** Someone who will eat from the pot. */
export interface Cook {
  readonly id: string;
  readonly name: string;
  /** The points that they could use (F6.6): marked Hit Points and Stress, and room for Hope. */
  readonly need: number;
  /** That need by track. A table with its own sheets gives none (F9.2). */
  readonly lack?: Readonly<Record<MealTrack, number>> | undefined;
  /** Their own extra points (F6.7). */
  readonly bonus: number;
}

/** An ingredient that the cooks could put in. */
export interface Stock {
  readonly id: string;
  readonly name: string;
  readonly pool: Pool;
  readonly properties?: readonly Property[] | undefined;
}

/** A profile that the Cookbook knows. Its name may be empty. */
export interface Recipe {
  readonly name: string;
  readonly pool: Pool;
}

/** The lowest rating that leaves none of these cooks in need. */
export function ratingNeeded(cooks: readonly Cook[]): number {
  return cooks.reduce((highest, { need, bonus }) => Math.max(highest, need - bonus), 0);
}

/** What F8.4 is taken to clear for a cook whose tracks are not known. */
const USUAL_TRACKS = BLANK_SHEET.hp.max + BLANK_SHEET.stress.max;

/** The points that a cook puts to use. Those past their need are lost (F6.6). */
function pointsUsed({ need, lack, bonus }: Cook, { barred, windfall }: Outcome, rating: number): number {
  const room = need - (barred && lack ? lack[barred] : 0);
  const given = windfall === undefined ? 0 : windfall + (lack ? lack.hp + lack.stress : USUAL_TRACKS);
  return Math.min(room, given + rating + bonus);
}

function meanOver(endings: readonly Ending[], value: (ending: Ending, rating: number) => number): number {
  return endings.reduce((sum, ending) => sum + expectation(ending.chances, (rating) => value(ending, rating)), 0);
}

export function chanceToClear(endings: readonly Ending[], cooks: readonly Cook[]): number {
  const clears = (ending: Ending, rating: number): boolean =>
    cooks.every((cook) => pointsUsed(cook, ending, rating) === cook.need);
  // A certainty must not be shown as ">99%" because its parts do not add up to the last digit.
  if (meanOver(endings, (ending, rating) => Number(!clears(ending, rating))) === 0) return 1;
  return Math.min(
    1,
    meanOver(endings, (ending, rating) => Number(clears(ending, rating))),
  );
}

/** The mean number of points that the cooks put to use. */
export function usefulRecovery(endings: readonly Ending[], cooks: readonly Cook[]): number {
  return meanOver(endings, (ending, rating) => cooks.reduce((sum, cook) => sum + pointsUsed(cook, ending, rating), 0));
}

/** The chance that a dish turns out in some way. */
export function chanceOf(endings: readonly Ending[], part: keyof Outcome): number {
  return meanOver(endings, (ending) => Number(ending[part] !== undefined));
}
