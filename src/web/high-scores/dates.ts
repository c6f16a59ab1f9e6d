import { DAY_MS, startOfDay, utcDayOf } from '../../core/days.ts';

/** The day of a daily deal, `days` after `day`. Both are dates in UTC, such as `2026-03-14`. */
export const dayAfter = (day: string, days = 1): string => utcDayOf(startOfDay(day) + days * DAY_MS);

/** When a day begins, on the reader's own clock. */
export const timeOfNewDay = (): string =>
  new Date(dayAfter(utcDayOf(Date.now()))).toLocaleTimeString(undefined, { hour: 'numeric', minute: '2-digit' });

/** "14 Mar", in the reader's own way, with the year if it is not this one. */
export function shortDate(date: string, timeZone?: 'UTC'): string {
  const moment = new Date(date);
  const year = moment.getUTCFullYear() === new Date().getUTCFullYear() ? undefined : 'numeric';
  return moment.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year, timeZone });
}

/** "Sat 01:00", on the reader's own clock. */
export const dayAndTime = (date: string): string =>
  new Date(date).toLocaleString(undefined, { weekday: 'short', hour: 'numeric', minute: '2-digit' });

/** In UTC, such as `2026-03`. */
export const monthAfter = (now: Date, months: number): string =>
  new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + months)).toISOString().slice(0, 7);

export const monthName = (month: string): string =>
  new Date(month).toLocaleDateString(undefined, { month: 'short', year: 'numeric', timeZone: 'UTC' });
