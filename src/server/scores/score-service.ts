import type { Result } from '../../core/result.ts';
import type { PlayerTables } from '../../scores/players/tasks.ts';
import type { TableQuery } from '../../scores/ranking.ts';
import type { DailyKey } from '../../scores/days.ts';
import type { Rating } from '../../scores/ratings/ratings.ts';
import type { Score, RankedScore } from '../../scores/score.ts';

/** The server's scores. Nothing here blocks the thread that serves rooms, and nothing rejects. */
export interface ScoreService {
  /** Settles once the games are synced to the outbox. The database follows, however long it is down. */
  keep(scores: readonly Score[]): Promise<void>;
  /** Counts the games that still wait in the outbox. */
  tables(queries: readonly TableQuery[]): Promise<Result<RankedScore[][]>>;
  /** The best `limit` of pool's settled ratings, and then as many provisional ones. */
  ratings(limit: number): Promise<Result<Rating[]>>;
  /** Undefined until a deal has been offered. */
  dailyDeal(key: DailyKey): Promise<Result<string | undefined>>;
  /** Gives the deal that stands, which is another server's if that came first. */
  offerDailyDeal(key: DailyKey, deal: string): Promise<Result<string>>;
  /** Whether the player has claimed it. */
  hasDailyTry(key: DailyKey, player: string): Promise<Result<boolean>>;
  /** True the first time for each player, and false ever after, on any server. */
  claimDailyTry(key: DailyKey, player: string): Promise<Result<boolean>>;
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
}
