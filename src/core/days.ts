// The days of the daily challenges: dates in UTC, such as `2026-03-14`. So a day is the same for everyone.
/* oxlint-disable no-restricted-globals -- These only convert a given time. Nothing here reads a clock. */

export const DAY_MS = 86_400_000;

export const utcDayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const startOfDay = (day: string): number => Date.parse(day);

export const dayBefore = (day: string): string => utcDayOf(startOfDay(day) - DAY_MS);

/** The days of a month such as `2026-03`, in order. */
export function daysOfMonth(month: string): string[] {
  const first = startOfDay(`${month}-01`);
  return Array.from({ length: 31 }, (_, index) => utcDayOf(first + index * DAY_MS)).filter((day) =>
    day.startsWith(month),
  );
}

export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? startOfDay(text) : NaN;
  return !Number.isNaN(time) && utcDayOf(time) === text;
}

/** A daily game ends this long after its start at the latest, so a day's records are safe to show this long after it. */
export const LONGEST_DAILY_GAME_MS = 3_600_000;

/** What a player means to start. */
export type DailyChoice = { readonly day: string; readonly isRanked: boolean };

export type DailyOffer = {
  readonly day: string;
  /** Anyone may play this day, unranked. While a ranked game of yesterday may be in play, it is the day before. */
  readonly yesterday: string;
  /** It is unknown while the database is down. */
  readonly rankedTry: 'open' | 'spent' | 'unknown';
};
