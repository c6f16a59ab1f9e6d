import { ok, refuse, type Result } from '../../../core/result.ts';
import type { NewsEvent } from '../../../scores/tables/news.ts';
import { belongsIn, bestOfEach, honoursAmong } from '../../../scores/tables/ranking.ts';
import { RatingCache } from '../../../scores/ratings/rating-cache.ts';
import type { Score } from '../../../scores/score.ts';
import type { DailyKey } from '../../../scores/days.ts';
import type { ScoreService } from '../score-service.ts';

const nameOf = ({ game, day }: DailyKey) => `${game} ${day}`;

/** Set `isDown` to cut off the database, and `synced` to hold up the disk. */
export function memoryScoreService() {
  const [scores, decks, tries] = [[] as Score[], new Map<string, string>(), new Set<string>()];
  const state = { scores, decks, tries, news: [] as NewsEvent[], isDown: false, synced: Promise.resolve() };
  const answer = async <T>(find: () => T): Promise<Result<T>> => (state.isDown ? refuse('Down.') : ok(find()));
  const scoreService: ScoreService = {
    keep: (kept) => state.synced.then(() => void scores.push(...kept)),
    tables: (queries) =>
      answer(() =>
        queries.map((query) =>
          bestOfEach(
            scores.filter((game) => belongsIn(query, game)),
            query.limit,
          ),
        ),
      ),
    honours: () => answer(() => honoursAmong(scores.filter(({ board }) => board === 'peanuts'))),
    history: () => answer(() => ({ champions: [], hallOfFame: [] })),
    news: () => answer(() => state.news),
    ratings: (limit) =>
      new RatingCache().read(undefined, scores, Date.now()).then((all) => answer(() => all.leaders(limit, Date.now()))),
    dailyDeal: (key) => answer(() => decks.get(nameOf(key))),
    offerDailyDeal: (key, deal) =>
      answer(() => {
        if (!decks.has(nameOf(key))) decks.set(nameOf(key), deal);
        return decks.get(nameOf(key))!;
      }),
    hasDailyTry: (key, player) => answer(() => tries.has(`${nameOf(key)} ${player}`)),
    claimDailyTry: (key, player) => answer(() => tries.size < tries.add(`${nameOf(key)} ${player}`).size),
    close: async () => {},
  };
  return Object.assign(state, { scoreService });
}
