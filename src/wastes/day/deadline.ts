import { DateTime } from 'luxon';
import type { Deadline } from '../settings.ts';

/** A day that resolves early, or late after an outage, must not leave the players only minutes for the next. */
const LEAST_HOURS = 6;

/** W3.8: the next time that the campaign's wall clock shows the deadline, across any change of its offset. */
export function nextDeadline({ time, everyDays }: Deadline, timeZone: string, now: number): number {
  const [hour, minute] = time.split(':').map(Number);
  const earliest = DateTime.fromMillis(now, { zone: timeZone }).plus({ days: everyDays - 1, hours: LEAST_HOURS });
  const on = (days: number): number => earliest.startOf('day').plus({ days }).set({ hour, minute }).toMillis();
  return on(0) >= earliest.toMillis() ? on(0) : on(1);
}
