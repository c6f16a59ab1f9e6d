// The days of the daily challenges: dates in UTC, such as `2026-03-14`. So a day is the same for everyone.
/* oxlint-disable no-restricted-globals -- These only convert a given time. Nothing here reads a clock. */

export const DAY_MS = 86_400_000;

export const utcDayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const startOfDay = (day: string): number => Date.parse(day);

export const dayBefore = (day: string): string => utcDayOf(startOfDay(day) - DAY_MS);

export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? startOfDay(text) : NaN;
  return !Number.isNaN(time) && utcDayOf(time) === text;
}
