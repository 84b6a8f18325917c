import { DateTime } from 'luxon';
import type { Deadline } from '../model/settings.ts';

/** A day that resolves early, or late after an outage, must not leave the players only minutes for the next. */
const LEAST_HOURS = 6;
const HOUR = 3_600_000;

/** W3.8: the next time that the campaign's wall clock shows the deadline, across any change of its offset. */
export function nextDeadline({ time, everyDays }: Deadline, timeZone: string, now: number): number {
  const [hour, minute] = time.split(':').map(Number);
  const earliest = DateTime.fromMillis(now, { zone: timeZone }).plus({ days: everyDays - 1, hours: LEAST_HOURS });
  const on = (days: number): number => earliest.startOf('day').plus({ days }).set({ hour, minute }).toMillis();
  return on(0) >= earliest.toMillis() ? on(0) : on(1);
}

/** A clock that is put back by less than this is only being trimmed. It also covers a change of the zone's offset. */
const SLACK_HOURS = 2;

/** Whether a time that was once the present lies ahead, as after a clock that ran wild has been put right. */
export function isAhead(past: number, now: number): boolean {
  return past > now + SLACK_HOURS * HOUR;
}

/** Whether `dueAt` is further off than any that `nextDeadline` gives. */
export function isTooFar({ everyDays }: Deadline, dueAt: number, now: number): boolean {
  return isAhead(dueAt - (everyDays * 24 + LEAST_HOURS) * HOUR, now);
}
