import type { Result } from '../../core/result.ts';
import type { PlayerTables } from '../../scores/players/tasks.ts';
import type { ScoreReader } from '../../scores/caller-scores.ts';
import type { DailyStore } from '../../scores/daily/daily-tries.ts';
import type { Rating } from '../../scores/ratings/ratings.ts';
import type { RankedScore } from '../../scores/score.ts';
import type { HistoryQuery, MonthsBest } from '../../scores/tables/history.ts';
import type { Placed } from '../../scores/tables/places.ts';
import type { TableQuery } from '../../scores/tables/ranking.ts';

/** The server's scores. Nothing here blocks the thread that serves rooms, and nothing rejects. */
export interface ScoreService extends DailyStore, ScoreReader {
  /** The best `limit` of pool's settled ratings, and then as many provisional ones. */
  ratings(limit: number): Promise<Result<Rating[]>>;
  close(): Promise<void>;
}

export type KeptGame = {
  readonly standing: RankedScore;
  /** In JSON, or the sentence that says until when it is private. */
  readonly record: Result<string>;
};

/** What the routes need besides. A record of Sheep is large, so they pass it on unread. */
export interface RecordService extends ScoreService, PlayerTables {
  find(id: string): Promise<Result<KeptGame | undefined>>;
  /** The latest first. */
  champions(query: HistoryQuery): Promise<Result<MonthsBest[]>>;
  /** In the table that `queries` make together. Undefined for a player who is not in it. */
  place(player: string, queries: readonly TableQuery[]): Promise<Result<Placed<RankedScore> | undefined>>;
  ratingPlace(player: string): Promise<Result<Placed<Rating> | undefined>>;
}
