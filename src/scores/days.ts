// The days of the daily deals: dates in UTC, such as `2026-03-14`.
import { ok, refuse, type Result } from '../core/result.ts';
import { LONGEST_DAILY_GAME_MS } from './score.ts';

const DAY_MS = 86_400_000;

/** One game's deal of one day. */
export type DailyKey = { readonly game: string; readonly day: string };

export const utcDayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const dayBefore = (day: string): string => utcDayOf(Date.parse(day) - DAY_MS);

/** A date, `today` or `yesterday`. */
export function readDay(text: string, now: Date): Result<string> {
  if (text === 'today' || text === 'yesterday') return ok(utcDayOf(now.getTime() - (text === 'today' ? 0 : DAY_MS)));
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  const isDate = !Number.isNaN(time) && utcDayOf(time) === text;
  return isDate ? ok(text) : refuse('A day must be today, yesterday or a date such as 2026-03-14.');
}

/** When the last game of a day's deal has ended, if that is still to come. Till then a record would give the deck away. */
export function privateUntil(day: string | undefined, now: Date): string | undefined {
  const end = day === undefined ? 0 : Date.parse(day) + DAY_MS + LONGEST_DAILY_GAME_MS;
  return now.getTime() < end ? new Date(end).toISOString() : undefined;
}
