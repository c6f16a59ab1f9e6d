// The page's note of the tries that it has spent, so that it can say so before a start. The server has the last word.
import * as z from 'zod/mini';
import { keptSignal } from '../../storage/storage.ts';

/** By game. */
const latestDays = keptSignal({
  key: 'cards.daily',
  label: 'note of the daily deals played',
  schema: z.record(z.string(), z.string()),
  fallback: {},
});

export const hasSpentTry = (game: string, day: string): boolean => latestDays.value[game] === day;

export function noteTry(game: string, day: string): void {
  if (!hasSpentTry(game, day)) latestDays.value = { ...latestDays.peek(), [game]: day };
}
