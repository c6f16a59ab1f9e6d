import { DAY_MS, startOfDay, utcDayOf } from '../../core/days.ts';

/** "14 March". A day has the same name in every time zone. */
export const dayName = (day: string, more?: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', ...more, timeZone: 'UTC' });

/** When the day ends on the player's own clock: "today at 17:00", "tomorrow at 9:00 AM" or "at midnight". */
export function changeOfDay(now: number): string {
  const change = new Date(startOfDay(utcDayOf(now)) + DAY_MS);
  if (change.getHours() === 0 && change.getMinutes() === 0) return 'at midnight';
  const time = change.toLocaleTimeString(undefined, { timeStyle: 'short' });
  return `${change.getDate() === new Date(now).getDate() ? 'today' : 'tomorrow'} at ${time}`;
}
