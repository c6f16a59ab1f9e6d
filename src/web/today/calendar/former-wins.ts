// The dates that were won in the calendar that each card game once had. They are still among its statistics.
import * as z from 'zod/mini';
import { isDay } from '../../../core/days.ts';
import { timeTaken } from '../../../core/session/clock.ts';
import type { VersionedStorage } from '../../../core/storage/storage.ts';
import type { History } from './history.ts';

const finish = z.object({ score: z.number(), ms: z.number() });
const statistics = z.object({
  results: z.record(z.string(), z.array(z.object({ deal: z.number(), best: z.optional(finish) }))),
  /** By date and way of playing: "2026-12-25 manual/draw1". */
  dailyDeals: z.record(z.string(), z.number()),
});

/** That calendar did not note when a date was played, so such a win is neither late nor part of a streak. */
export function formerWins(saves: Pick<VersionedStorage, 'glance'>): History {
  const wins: Record<string, History[string]> = {};
  for (const game of ['peanuts', '13out']) {
    const { results = {}, dailyDeals = {} } = saves.glance(`${game}.results`, statistics) ?? {};
    const finishes = new Map(
      Object.values(results)
        .flat()
        .flatMap(({ deal, best }) => (best ? [[deal, best]] : [])),
    );
    for (const [key, deal] of Object.entries(dailyDeals)) {
      const [day, best] = [key.split(' ')[0]!, finishes.get(deal)];
      if (best && isDay(day)) wins[day] = { ...wins[day], [game]: { words: `${best.score} in ${timeTaken(best.ms)}` } };
    }
  }
  return wins;
}
