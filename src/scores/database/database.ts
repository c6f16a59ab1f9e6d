import { Kysely } from 'kysely';
import { bbsRows, putBbses, type BbsRow } from '../bbs/bbses.ts';
import { memoriesAfter, rememberCallers, type CallerMemory } from '../bbs/memories.ts';
import type { DailyKey } from '../days.ts';
import { LATEST_VERSION, migrate, versionOf, type SqlEngine, type Database, type Schema } from './schema.ts';
import { figuresOf, type DatabaseFigures } from '../figures.ts';
import { isPostgres } from './location.ts';
import { playersAfter, putPlayers } from '../players/copy.ts';
import type { PlayerRow } from '../players/enrol.ts';
import { heirOf, withPlayersEnrolled } from '../players/merge.ts';
import { nameWords, putNameWords, type NameWord } from '../players/players.ts';
import {
  honouredIn,
  latestOf,
  ratedFramesAfter,
  ratedHistoryOf,
  type RatedHistory,
  storedGame,
  storedGamesAfter,
  topOf,
  type StoredGame,
} from '../tables/queries.ts';
import type { RatedFrame } from '../ratings/ratings.ts';
import type { TableQuery } from '../tables/ranking.ts';
import type { Score, RankedScore } from '../score.ts';
import { recordSplitter } from './shared-record.ts';
import { sqliteEngine } from './sqlite.ts';

/** How many rows one statement takes. So many whole records fit in memory, too. */
export const BATCH = 50;

/** How many rows a copy moves in one transaction, which holds SQLite's lock. */
export const COPY_BATCH = 500;

export type Contents = {
  readonly games?: readonly StoredGame[];
  readonly removals?: readonly Schema['removed_scores'][];
  readonly deals?: readonly Schema['daily_deals'][];
  readonly tries?: readonly Schema['daily_tries'][];
  readonly players?: readonly PlayerRow[];
  readonly words?: readonly NameWord[];
  readonly bbses?: readonly BbsRow[];
  readonly memories?: readonly CallerMemory[];
};

const LARGEST_INTEGER = 2 ** 31 - 1;

export function asStored(scores: readonly Score[]): StoredGame[] {
  const split = recordSplitter();
  return scores.map(({ record, ...standing }) => ({ ...standing, game: record.game, record: split(record) }));
}

/** PostgreSQL takes no NUL and no larger integer, and one game that it refused would hold up all behind it. */
function rowOf({
  id,
  game,
  board,
  player,
  name,
  score,
  durationMs,
  endedAt,
  day,
  loser,
  record,
}: StoredGame): Schema['scores'] {
  const text = (value: string): string => value.replaceAll('\0', '');
  return {
    id,
    game: text(game),
    board: text(board),
    player: text(player),
    name: text(name),
    score,
    duration_ms: Math.min(Math.max(durationMs, 0), LARGEST_INTEGER),
    ended_at: endedAt,
    record: record.own,
    day: day ?? null,
    record_id: record.shared?.id ?? null,
    loser: loser ? text(loser.player) : null,
    loser_name: loser ? text(loser.name) : null,
  };
}

/** The score database. Its methods throw when it cannot be used. */
export class ScoreDatabase {
  readonly #engine: SqlEngine;
  readonly #db: Database;
  #migration: Promise<void> | undefined;

  /** A lock that another process holds, or a server that is silent, is waited for this long. */
  static async open(location: string, patienceMs: number): Promise<ScoreDatabase> {
    const engineFor = isPostgres(location) ? (await import('./postgres.ts')).postgresEngine : sqliteEngine;
    return new ScoreDatabase(await engineFor(location, patienceMs));
  }

  private constructor(engine: SqlEngine) {
    this.#engine = engine;
    this.#db = new Kysely({ dialect: engine.dialect });
  }

  /**
   * Adds all or none, and with nothing only brings the layout up to date. What is there already is left as it is, but
   * a removal deletes its game, and keeps it out for good.
   */
  add(contents: Contents): Promise<void> {
    const { games = [], removals = [], deals = [], tries = [], players = [], words = [] } = contents;
    return this.#write(async (db) => {
      // Or else a game that is delivered during its removal would stay.
      if (games.length + removals.length + players.length > 0) await this.#engine.lockGames?.(db);
      await putPlayers(db, players);
      await putNameWords(db, words);
      await putBbses(db, contents.bbses ?? []);
      await rememberCallers(db, contents.memories ?? []);
      await removeGames(db, removals);
      await addGames(db, games);
      await insertNew(db, 'daily_deals', deals);
      await insertNew(db, 'daily_tries', tries);
    });
  }

  /** Each player's best game, the best first. */
  top(query: TableQuery): Promise<RankedScore[]> {
    return this.#read((db) => topOf(db, query));
  }

  latest(query: TableQuery): Promise<RankedScore[]> {
    return this.#read((db) => latestOf(db, query));
  }

  ratedFramesAfter(last: RatedFrame | undefined): Promise<RatedFrame[]> {
    return this.#read((db) => ratedFramesAfter(db, last, COPY_BATCH));
  }

  async ratedHistory(last: RatedFrame | undefined): Promise<RatedHistory> {
    const [history = { frames: 0, removals: 0 }] = await this.#read(async (db) => [await ratedHistoryOf(db, last)]);
    return history;
  }

  honoured(): Promise<RankedScore[]> {
    return this.#read(honouredIn);
  }

  /** One, or none. */
  find(id: string): Promise<StoredGame[]> {
    return this.#read((db) => storedGame(db, id));
  }

  /** Those of `ids` that the host has removed. */
  async removedAmong(ids: readonly string[]): Promise<string[]> {
    return ids.length > 0 ? this.#read((db) => removedIn(db, ids)) : [];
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
    return this.#read(async (db) => {
      const own = { game, day, player: await heirOf(db, player) };
      return db
        .selectFrom('daily_tries')
        .select('player')
        .where((is) => is.and(own))
        .execute();
    });
  }

  /** True the first time only. */
  claimDailyTry({ game, day }: DailyKey, player: string): Promise<boolean> {
    return this.writeAlone(
      async (db) => (await insertNew(db, 'daily_tries', [{ game, day, player: await heirOf(db, player) }])) === 1,
    );
  }

  read<T>(query: (db: Database) => Promise<T[]>): Promise<T[]> {
    return this.#read(query);
  }

  /** While nobody else changes a player or adds a game. */
  writeAlone<T>(change: (db: Database) => Promise<T>): Promise<T> {
    return this.#write(async (db) => {
      await this.#engine.lockGames?.(db);
      return change(db);
    });
  }

  /** All that it holds, a little at a time, so that play goes on while it is copied. */
  async *contents(): AsyncGenerator<Contents> {
    yield { words: await this.#read(nameWords), bbses: await this.#read(bbsRows) };
    for await (const memories of inBatches<CallerMemory>((last) => this.#read((db) => memoriesAfter(db, last))))
      yield { memories };
    // Twice, since a name that has changed hands is free only once its former holder has been copied.
    for (let pass = 0; pass < 2; pass++) {
      for await (const players of inBatches<PlayerRow>((last) => this.#read((db) => playersAfter(db, last))))
        yield { players };
    }
    const removalsAfter = (last: Schema['removed_scores'] | undefined): Promise<Schema['removed_scores'][]> =>
      this.#read((db) =>
        db
          .selectFrom('removed_scores')
          .selectAll()
          .where('id', '>', last?.id ?? '')
          .orderBy('id')
          .limit(COPY_BATCH)
          .execute(),
      );
    for await (const removals of inBatches(removalsAfter)) yield { removals };
    const deals = await this.#read((db) => db.selectFrom('daily_deals').selectAll().execute());
    yield { deals };
    for (const { game, day } of deals) {
      const tries = await this.#read((db) =>
        db.selectFrom('daily_tries').selectAll().where('game', '=', game).where('day', '=', day).execute(),
      );
      yield { tries };
    }
    const gamesAfter = (last: StoredGame | undefined): Promise<StoredGame[]> =>
      this.#read((db) => storedGamesAfter(db, last, COPY_BATCH));
    for await (const games of inBatches(gamesAfter)) yield { games };
  }

  /** One, or none for an empty database. */
  figures(location: string, firstDay: string): Promise<DatabaseFigures[]> {
    return this.#read(async (db) => [await figuresOf(db, location, firstDay)]);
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
    if (found) return found;
    // Reads that come together share it. Each would otherwise wait for the first one's lock, and lose patience.
    await (this.#migration ??= this.add({}).finally(() => (this.#migration = undefined)));
    return this.#read(query);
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

/** Gives the batches that `next` finds, each after the last row of the one before, until one is empty. */
export async function* inBatches<Row>(next: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await next(undefined); rows.length > 0; rows = await next(rows.at(-1))) yield rows;
}

async function removedIn(db: Database, ids: readonly string[]): Promise<string[]> {
  const removed: string[] = [];
  for (let at = 0; at < ids.length; at += COPY_BATCH) {
    const found = db
      .selectFrom('removed_scores')
      .select('id')
      .where('id', 'in', ids.slice(at, at + COPY_BATCH));
    removed.push(...(await found.execute()).map(({ id }) => id));
  }
  return removed;
}

async function addGames(db: Database, games: readonly StoredGame[]): Promise<void> {
  const removed = new Set(
    await removedIn(
      db,
      games.map(({ id }) => id),
    ),
  );
  const kept = await withPlayersEnrolled(
    db,
    games.filter(({ id }) => !removed.has(id)),
  );
  const records = new Map(kept.flatMap(({ record: { shared } }) => (shared ? [[shared.id, shared]] : [])));
  await insertNew(db, 'records', [...records.values()]);
  await insertNew(db, 'scores', kept.map(rowOf));
}

/** A shared record goes with the last of its scores. */
async function removeGames(db: Database, removals: readonly Schema['removed_scores'][]): Promise<void> {
  await insertNew(db, 'removed_scores', removals);
  for (const { id } of removals) {
    const gone = await db.deleteFrom('scores').where('id', '=', id).returning('record_id').executeTakeFirst();
    if (!gone?.record_id) continue;
    const sharers = db.selectFrom('scores').select('id').where('record_id', '=', gone.record_id);
    await db
      .deleteFrom('records')
      .where('id', '=', gone.record_id)
      .where((is) => is.not(is.exists(sharers)))
      .execute();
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
