import { entryOf, type Pack, type Situation } from '../../ruleset/index.ts';
import { type GuideMemory, ownDay } from './memory.ts';

/** The days that teach the game: nothing grim comes unbidden in them. */
export const TUTORIAL_DAYS = 3;

const MOST_SUSPENSE = 2;
const SUSPENSE_A_DAY = 0.5;

/** Whether the Guide holds back Battles and grim Stories: in the first days, and after a disaster. */
export function isQuiet(memory: GuideMemory, now: Situation, pack: Pack): boolean {
  if (ownDay(memory, now.day) <= TUTORIAL_DAYS) return true;
  return memory.lastDisaster !== null && now.day - memory.lastDisaster <= pack.pacing.quietDays;
}

/** What the pack's odds of a Story are multiplied by: none on the day of an omen or an event, or the day after an event, then more with each dull day. */
export function suspense(memory: GuideMemory, day: number, { pacing }: Pack): number {
  const dull = day - memory.lastEvent;
  const since = dull + (memory.alone && dull > 0 ? (pacing.loneHaste ?? 0) : 0);
  const toldToday = entryOf(memory.told, memory.lastStory ?? '') === day;
  return toldToday || since <= 1 ? 0 : Math.min(MOST_SUSPENSE, since * SUSPENSE_A_DAY);
}

/** The highest `threat` of creature that the wanderer may meet. */
export function threatFor(memory: GuideMemory, day: number, pack: Pack): number {
  return 1 + Math.floor((ownDay(memory, day) - 1) / pack.pacing.threatDays);
}
