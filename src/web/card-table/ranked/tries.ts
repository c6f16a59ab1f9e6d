// The page's note of the tries that it has spent, so that it can say so before a start. The server has the last word.
import * as z from 'zod/mini';
import type { GameNews } from '../../../protocol/daily.ts';
import { keptSignal } from '../../shell/storage.ts';

const spentTry = z.object({ day: z.string(), scoreId: z.optional(z.string()) });
export type SpentTry = z.infer<typeof spentTry>;

const latestTries = keptSignal({
  key: 'cards.daily',
  label: 'note of the daily deals played',
  schema: z.record(z.string(), spentTry),
  fallback: {},
});

export function spentTryOf(game: string, day: string): SpentTry | undefined {
  const latest = latestTries.value[game];
  return latest?.day === day ? latest : undefined;
}

export function noteTry(game: string, { day, end }: GameNews): void {
  const scoreId = end?.scoreId;
  if (scoreId === undefined && spentTryOf(game, day)) return;
  latestTries.value = { ...latestTries.peek(), [game]: { day, scoreId } };
}
