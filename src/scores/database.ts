import { Kysely, type SelectQueryBuilder } from 'kysely';
import { PERFECT_SCORE } from '../games/peanuts/game.ts';
import { migrate, versionOf, type Schema } from './schema.ts';
import { PEANUTS_BOARD, type Score, type Standing } from './score.ts';
import { sqliteDialect } from './sqlite.ts';

/** The games on one board that ended at `since` or later. */
export type TableQuery = {
  readonly board: string;
  readonly since: string;
  readonly limit: number;
  /** Only the tries at this day's deal, those that were lost too. */
  readonly day?: string;
};

const STANDING = [
  'id',
  'board',
  'player',
  'name',
  'score',
  'duration_ms as durationMs',
  'ended_at as endedAt',
] as const;

const standingsOn = (db: Kysely<Schema>, board: string): SelectQueryBuilder<Schema, 'scores', Standing> =>
  db.selectFrom('scores').select(STANDING).where('board', '=', board);

/** The score database. Its methods throw when it cannot be used. Only `add` ever changes it. */
export class ScoreDatabase {
  readonly #db: Kysely<Schema>;

  /** Each lock that another process holds is waited for this long. */
  static async open(path: string, patienceMs: number): Promise<ScoreDatabase> {
    return new ScoreDatabase(new Kysely({ dialect: await sqliteDialect(path, patienceMs) }));
  }

  private constructor(db: Kysely<Schema>) {
    this.#db = db;
  }

  /** Adds all or none. A score that is there already is left as it is. */
  add(scores: readonly Score[]): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await migrate(db);
      for (const { id, board, player, name, score, durationMs, endedAt, record } of scores) {
        const row = { id, game: record.game, board, player, name, score };
        await db
          .insertInto('scores')
          .values({ ...row, duration_ms: durationMs, ended_at: endedAt, record: JSON.stringify(record) })
          .onConflict((conflict) => conflict.column('id').doNothing())
          .execute();
      }
    });
  }

  /** Each player's best game, the best first. */
  top({ board, since, limit }: TableQuery): Promise<Standing[]> {
    return this.#read((db) => {
      const games = standingsOn(db, board)
        .where('ended_at', '>=', since)
        .select(({ fn }) =>
          fn
            .agg<number>('row_number')
            .over((over) =>
              over
                .partitionBy('player')
                .orderBy('score', 'desc')
                .orderBy('duration_ms')
                .orderBy('ended_at')
                .orderBy('id'),
            )
            .as('place'),
        );
      return db
        .selectFrom(games.as('games'))
        .select(['id', 'board', 'player', 'name', 'score', 'durationMs', 'endedAt'])
        .where('place', '=', 1)
        .orderBy('score', 'desc')
        .orderBy('durationMs')
        .orderBy('endedAt')
        .orderBy('id')
        .limit(limit)
        .execute();
    });
  }

  /** The latest perfect game of Peanuts and the first of the best others, where there are any. */
  honoured(): Promise<Standing[]> {
    return this.#read(async (db) => {
      const games = standingsOn(db, PEANUTS_BOARD).limit(1);
      const perfect = games.where('score', '=', PERFECT_SCORE).orderBy('ended_at', 'desc').orderBy('id', 'desc');
      const highest = games
        .where('score', '<', PERFECT_SCORE)
        .orderBy('score', 'desc')
        .orderBy('ended_at')
        .orderBy('id');
      return [...(await perfect.execute()), ...(await highest.execute())];
    });
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  #read(query: (db: Kysely<Schema>) => Promise<Standing[]>): Promise<Standing[]> {
    return this.#db
      .transaction()
      .setAccessMode('read only')
      .execute(async (db) => ((await versionOf(db)) === 0 ? [] : query(db)));
  }
}
