// All that the calendar shows of the player's days.
import { daysOfMonth, isDay } from '../../../core/days.ts';
import { mergeByKey } from '../../../core/storage/merge-by-key.ts';
import type { ChallengeResults } from '../results.ts';

/** `isLate` is absent where that is not known. */
type Played = { readonly words: string; readonly isLate?: boolean };

/** By day, and then by game. */
export type History = Readonly<Record<string, Readonly<Record<string, Played>>>>;

/** Playing a date again late does not make a former win late. */
export const historyOf = (results: ChallengeResults, formerWins: History): History =>
  mergeByKey(results as History, formerWins, (now, former) =>
    mergeByKey(now, former, (one, other) => (one.isLate ? other : one)),
  );

export type DayMark = 'kept' | 'late' | 'played';

export function markOf(history: History, day: string): DayMark | undefined {
  const played = Object.values(history[day] ?? {});
  if (played.length === 0) return undefined;
  if (played.some(({ isLate }) => isLate === false)) return 'kept';
  return played.every(({ isLate }) => isLate) ? 'late' : 'played';
}

/** A full month has a challenge played for each of its days. In a perfect one, each was played on the day. */
export type Badge = 'full' | 'perfect';

export function badgeOf(history: History, month: string): Badge | undefined {
  const marks = daysOfMonth(month).map((day) => markOf(history, day));
  if (marks.includes(undefined)) return undefined;
  return marks.every((mark) => mark === 'kept') ? 'perfect' : 'full';
}

export const monthOf = (day: string): string => day.slice(0, 7);

/** The latest first. */
export function badgesIn(history: History): { readonly month: string; readonly badge: Badge }[] {
  const months = [...new Set(Object.keys(history).filter(isDay).map(monthOf))].sort().reverse();
  return months.flatMap((month) => {
    const badge = badgeOf(history, month);
    return badge ? [{ month, badge }] : [];
  });
}
