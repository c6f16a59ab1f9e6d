import { Kysely } from 'kysely';
import type { DailyKey } from './days.ts';
import { LATEST_VERSION, migrate, versionOf, type SqlEngine, type Database, type Schema } from './schema.ts';
import { isPostgres } from './location.ts';
import { honouredIn, storedGames, topOf, type StoredGame } from './queries.ts';
import type { TableQuery } from './ranking.ts';
import type { Score, RankedScore } from './score.ts';
import { sqliteEngine } from './sqlite.ts';

/** How many games are read or written in one transaction, which holds SQLite's lock and their records. */
export const BATCH = 50;

export type Contents = {
  readonly games?: readonly StoredGame[];
  readonly deals?: readonly Schema['daily_deals'][];
  readonly tries?: readonly Schema['daily_tries'][];
};

const LARGEST_INTEGER = 2 ** 31 - 1;

export const asStored = ({ record, ...standing }: Score): StoredGame => ({
  ...standing,
  game: record.game,
  record: JSON.stringify(record),
});

/** PostgreSQL takes no NUL and no larger integer, and one game that it refused would hold up all behind it. */
function rowOf({ durationMs, endedAt, day, ...stored }: StoredGame): Schema['scores'] {
  const { id, game, board, player, name, score, record } = stored;
  const text = (value: string): string => value.replaceAll('\0', '');
  const time = { duration_ms: Math.min(Math.max(durationMs, 0), LARGEST_INTEGER), ended_at: endedAt, day: day ?? null };
  return { id, game: text(game), board: text(board), player: text(player), name: text(name), score, record, ...time };
}

/** The score database. Its methods throw when it cannot be used. */
export class ScoreDatabase {
  readonly #engine: SqlEngine;
  readonly #db: Database;

  /** A lock that another process holds, or a server that is silent, is waited for this long. */
  static async open(location: string, patienceMs: number): Promise<ScoreDatabase> {
    const engineFor = isPostgres(location) ? (await import('./postgres.ts')).postgresEngine : sqliteEngine;
    return new ScoreDatabase(await engineFor(location, patienceMs));
  }

  private constructor(engine: SqlEngine) {
    this.#engine = engine;
    this.#db = new Kysely({ dialect: engine.dialect });
  }

  /** Adds all or none, and with nothing only brings the layout up to date. What is there already is left as it is. */
  add({ games = [], deals = [], tries = [] }: Contents): Promise<void> {
    // In one order, so that two processes that deliver the same games never wait for each other in a ring.
    const rows = games.map(rowOf).sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
    return this.#write(async (db) => {
      await insertNew(db, 'scores', rows);
      await insertNew(db, 'daily_deals', deals);
      await insertNew(db, 'daily_tries', tries);
    });
  }

  /** Each player's best game, the best first. */
  top(query: TableQuery): Promise<RankedScore[]> {
    return this.#read((db) => topOf(db, query));
  }

  honoured(): Promise<RankedScore[]> {
    return this.#read(honouredIn);
  }

  /** One, or none. */
  find(id: string): Promise<StoredGame[]> {
    return this.#read((db) => storedGames(db, '=', id, 1));
  }

  /** One, or none. */
  dailyDeal(key: DailyKey): Promise<string[]> {
    return this.#read((db) => dealsOf(db, key));
  }

  /** Gives the deal that stands, which is the first that was offered. */
  offerDailyDeal({ game, day }: DailyKey, deal: string): Promise<string> {
    return this.#write(async (db) => {
      await insertNew(db, 'daily_deals', [{ game, day, deal }]);
      return (await dealsOf(db, { game, day }))[0]!;
    });
  }

  /** One, or none. */
  dailyTry({ game, day }: DailyKey, player: string): Promise<unknown[]> {
    return this.#read((db) =>
      db
        .selectFrom('daily_tries')
        .select('player')
        .where((is) => is.and({ game, day, player }))
        .execute(),
    );
  }

  /** True the first time only. */
  claimDailyTry({ game, day }: DailyKey, player: string): Promise<boolean> {
    return this.#write(async (db) => (await insertNew(db, 'daily_tries', [{ game, day, player }])) === 1);
  }

  /** All that it holds, a little at a time, so that play goes on while it is copied. */
  async *contents(): AsyncGenerator<Contents> {
    const deals = await this.#read((db) => db.selectFrom('daily_deals').selectAll().execute());
    yield { deals };
    for (const { game, day } of deals) {
      const tries = await this.#read((db) =>
        db.selectFrom('daily_tries').selectAll().where('game', '=', game).where('day', '=', day).execute(),
      );
      yield { tries };
    }
    for (let lastId: string | undefined = ''; lastId !== undefined;) {
      const after: string = lastId;
      const games: StoredGame[] = await this.#read((db) => storedGames(db, '>', after, BATCH));
      yield { games };
      lastId = games.at(-1)?.id;
    }
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  /** An empty database has nothing to find, and is left empty. An old one is migrated first. */
  async #read<T>(query: (db: Database) => Promise<T[]>): Promise<T[]> {
    const found = await this.#transaction('read only', async (db) => {
      const version = await versionOf(db, this.#engine);
      if (version === 0) return [];
      return version === LATEST_VERSION ? query(db) : undefined;
    });
    return found ?? this.#write(query);
  }

  #write<T>(change: (db: Database) => Promise<T>): Promise<T> {
    return this.#transaction('read write', async (db) => {
      await migrate(db, this.#engine);
      return change(db);
    });
  }

  async #transaction<T>(mode: 'read only' | 'read write', work: (db: Database) => Promise<T>): Promise<T> {
    let cause: unknown;
    const noting = (db: Database): Promise<T> => work(db).catch((error: unknown) => Promise.reject((cause = error)));
    // On a broken connection the rollback fails too, and its error would hide the first.
    return this.#db
      .transaction()
      .setAccessMode(mode)
      .execute(noting)
      .catch((error: unknown) => Promise.reject(cause ?? error));
  }
}

/** Counts the rows that were not there. */
async function insertNew(db: Database, table: keyof Schema, rows: readonly Schema[keyof Schema][]): Promise<number> {
  let added = 0;
  for (let at = 0; at < rows.length; at += BATCH) {
    const insert = db.insertInto(table).values(rows.slice(at, at + BATCH));
    const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    added += Number(result.numInsertedOrUpdatedRows);
  }
  return added;
}

async function dealsOf(db: Database, { game, day }: DailyKey): Promise<string[]> {
  const found = db.selectFrom('daily_deals').select('deal').where('game', '=', game).where('day', '=', day);
  return (await found.execute()).map(({ deal }) => deal);
}
