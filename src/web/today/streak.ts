// What the days' results add up to.
import { dayBefore, isDay } from '../../core/days.ts';
import type { ChallengeResults } from './results.ts';

/** Any one challenge will do, if it was begun on its own day. */
export const isKept = (results: ChallengeResults, day: string): boolean =>
  Object.values(results[day] ?? {}).some(({ isLate }) => !isLate);

/** The kept days in a row, up to today. Today breaks nothing while it lasts. */
export function streakOn(results: ChallengeResults, today: string): number {
  let streak = Number(isKept(results, today));
  for (let day = dayBefore(today); isKept(results, day); day = dayBefore(day)) streak++;
  return streak;
}

export function longestStreak(results: ChallengeResults, today: string): number {
  const streaks = new Map<string, number>();
  for (const day of Object.keys(results).sort()) {
    if (isDay(day) && day <= today && isKept(results, day)) streaks.set(day, (streaks.get(dayBefore(day)) ?? 0) + 1);
  }
  return Math.max(0, ...streaks.values());
}
