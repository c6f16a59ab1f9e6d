// The days of the score tables.
import { DAY_MS, isDay, LONGEST_DAILY_GAME_MS, startOfDay, utcDayOf } from '../core/days.ts';
import { ok, refuse, type Result } from '../core/result.ts';

/** One game's deal of one day. */
export type DailyKey = { readonly game: string; readonly day: string };

/** A date, `today` or `yesterday`. */
export function readDay(text: string, now: Date): Result<string> {
  if (text === 'today' || text === 'yesterday') return ok(utcDayOf(now.getTime() - (text === 'today' ? 0 : DAY_MS)));
  return isDay(text) ? ok(text) : refuse('A day must be today, yesterday or a date such as 2026-03-14.');
}

/** When the last game of a day's deal has ended, if that is still to come. Till then a record would give the deck away. */
export function privateUntil(day: string | undefined, now: Date): string | undefined {
  const end = day === undefined ? 0 : startOfDay(day) + DAY_MS + LONGEST_DAILY_GAME_MS;
  return now.getTime() < end ? new Date(end).toISOString() : undefined;
}

/** The latest day of which no ranked game can be in play. */
export const latestPublicDay = (now: Date): string => utcDayOf(now.getTime() - DAY_MS - LONGEST_DAILY_GAME_MS);
