// The scores of one folder: its database, and the games that still wait in its outbox.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DONE, ok, type Result } from '../core/result.ts';
import { PEANUTS_BOARD } from '../games/peanuts/info.ts';
import { shownName } from './bbs/caller-keys.ts';
import { asStored, BATCH, ScoreDatabase } from './database/database.ts';
import { faultOf } from './database/fault-wording.ts';
import type { DailyKey } from './days.ts';
import type { DatabaseFigures } from './figures.ts';
import { championsOf, historyOf, type BoardHistory, type HistoryQuery, type MonthsBest } from './tables/history.ts';
import { DATABASE_NAME, isPostgres } from './database/location.ts';
import { newsOf, noteCalls, type NewsEvent, type NewsQuery } from './tables/news.ts';
import { bestGamesOf, meritsOf } from './tables/places.ts';
import { Outbox, waitingInMemory, type Waiting } from './outbox.ts';
import type { NamedPlayer } from './players/enrol.ts';
import type { KnownPlayer } from './players/players.ts';
import {
  isRead,
  runPlayerTask,
  type AnswerTo,
  type GivenTo,
  type PlayerTables,
  type PlayerTask,
} from './players/tasks.ts';
import { belongsIn, bestOfEach, byAge, honoursAmong, type Honours, type TableQuery } from './tables/ranking.ts';
import { RatingCache } from './ratings/rating-cache.ts';
import type { Rating } from './ratings/ratings.ts';
import type { Score, RankedScore } from './score.ts';
import { joinRecord } from './database/shared-record.ts';

/** How long a lock that another process holds, or a silent server, is waited for. */
const PATIENCE_MS = 8000;

/** With its whole record, in JSON. */
export type FoundGame = { readonly standing: RankedScore; readonly record: string };

async function addAll(games: readonly Waiting[], database: ScoreDatabase): Promise<void> {
  for (let at = 0; at < games.length; at += BATCH)
    await database.add({ games: asStored(games.slice(at, at + BATCH).flatMap(({ whole }) => whole() ?? [])) });
}

/** A refusal names the database and its fault, for whoever runs it. The next call tries again. */
export class ScoreStore implements PlayerTables {
  readonly outbox: Outbox;
  readonly #location: string;
  readonly #patienceMs: number;
  readonly #ratings = new RatingCache();
  #held: readonly Waiting[] = [];
  #database: Promise<ScoreDatabase> | undefined;
  /** The reads and writes that have not ended. */
  readonly #inUse = new Set<Promise<unknown>>();
  #hasFailed = false;

  constructor(folder: string, database = join(folder, DATABASE_NAME), patienceMs = PATIENCE_MS) {
    this.outbox = new Outbox(folder);
    this.#location = database;
    this.#patienceMs = patienceMs;
  }

  /** Reading never makes an SQLite file: one made by root would lock the door's own user out. */
  get hasDatabase(): boolean {
    return isPostgres(this.#location) || existsSync(this.#location);
  }

  /** Makes the database, or brings its layout up to date. */
  prepare(): Promise<Result<void>> {
    return this.#use((database) => database.add({}));
  }

  /** These games wait too, though no outbox has them. */
  hold(unwritten: readonly Score[]): void {
    this.#held = [...this.#held, ...unwritten.map(waitingInMemory)];
  }

  /** Copies what waits to the database, and returns it. It stays in the outbox until the caller has it forgotten. */
  async deliver(): Promise<Result<RankedScore[]>> {
    const games = this.#waiting();
    const added = games.length > 0 ? await this.#use((database) => addAll(games, database)) : DONE;
    if (!added.ok) return added;
    this.#held = this.#held.filter((game) => !games.includes(game));
    return ok(games.map(({ standing }) => standing));
  }

  async tables(queries: readonly TableQuery[]): Promise<Result<RankedScore[][]>> {
    // The outbox is read first, so a game that moves on meanwhile is met twice and never missed.
    const waiting = await this.#waitingStandings();
    if (!waiting.ok) return waiting;
    const stored = await this.#read((database) => Promise.all(queries.map((query) => database.top(query))));
    if (!stored.ok) return stored;
    const late = (query: TableQuery): RankedScore[] => waiting.value.filter((game) => belongsIn(query, game));
    const tables: RankedScore[][] = [];
    for (const [index, query] of queries.entries()) {
      const games = await this.#asNow([...(stored.value[index] ?? []), ...late(query)], 'dropped');
      if (!games.ok) return games;
      tables.push(bestOfEach(games.value, query.limit));
    }
    return ok(tables);
  }

  /** Of each player in the table that `queries` make together. Games that wait in the outbox do not count yet. */
  merits(queries: readonly TableQuery[]): Promise<Result<number[]>> {
    return this.#read((database) => database.read((db) => meritsOf(db, queries)));
  }

  /** The player's row in that table, if they have one. */
  async bestOf(player: string, queries: readonly TableQuery[]): Promise<Result<RankedScore | undefined>> {
    const waiting = await this.#waitingStandings();
    if (!waiting.ok) return waiting;
    const stored = await this.#read((database) => database.read((db) => bestGamesOf(db, player, queries)));
    if (!stored.ok) return stored;
    const late = waiting.value.filter(
      (game) => game.player === player && queries.some((each) => belongsIn(each, game)),
    );
    const games = await this.asShown([...stored.value, ...late]);
    return games.ok ? ok(bestOfEach(games.value, 1)[0]) : games;
  }

  /** The latest games that any of `queries` asks for, also those that no table shows. */
  async latest(queries: readonly TableQuery[], limit: number): Promise<Result<RankedScore[]>> {
    const waiting = await this.#waitingStandings();
    if (!waiting.ok) return waiting;
    const stored = await this.#read((database) => Promise.all(queries.map((query) => database.latest(query))));
    if (!stored.ok) return stored;
    const late = waiting.value.filter((game) =>
      queries.some(
        ({ board, since, day }) => game.board === board && game.endedAt >= since && game.day === (day ?? game.day),
      ),
    );
    const games = new Map([...stored.value.flat(), ...late].map((game) => [game.id, game]));
    return this.#asNow([...games.values()].sort(byAge).reverse().slice(0, limit), 'kept');
  }

  /** The best `limit` of pool's settled ratings, and then as many provisional ones. */
  async ratings(limit: number, now = Date.now()): Promise<Result<Rating[]>> {
    const leaders = await this.ratedPlayers(limit, now);
    return leaders.ok ? this.asShown(leaders.value) : leaders;
  }

  /** The same, under the names that they had in their last frames. */
  async ratedPlayers(limit: number, now = Date.now()): Promise<Result<Rating[]>> {
    const waiting = await this.#waitingStandings();
    if (!waiting.ok) return waiting;
    const banned = await this.askPlayers('bannedPlayers');
    if (!banned.ok) return banned;
    const rate = (database: ScoreDatabase | undefined): Promise<Rating[]> =>
      this.#ratings
        .read(database, waiting.value, now)
        .then((ratings) => ratings.leaders(limit + banned.value.length, now));
    const leaders = this.hasDatabase ? await this.#use(rate) : ok(await rate(undefined));
    if (!leaders.ok) return leaders;
    const hidden = new Set(banned.value.map(({ player }) => player));
    const shown = leaders.value.filter(({ player }) => !hidden.has(player));
    return ok([false, true].flatMap((kind) => shown.filter((row) => row.isProvisional === kind).slice(0, limit)));
  }

  async honours(): Promise<Result<Honours>> {
    const waiting = await this.#waitingStandings();
    if (!waiting.ok) return waiting;
    const late = waiting.value.filter((game) => belongsIn({ board: PEANUTS_BOARD, since: '' }, game));
    const stored = await this.#read((database) => database.honoured());
    const games = stored.ok ? await this.#asNow([...stored.value, ...late], 'dropped') : stored;
    return games.ok ? ok(honoursAmong(games.value)) : games;
  }

  /** The champions and the hall of fame. Games that wait in the outbox do not count yet. */
  async history(query: HistoryQuery): Promise<Result<BoardHistory>> {
    const found = await this.#read((database) => database.read(async (db) => [await historyOf(db, query)]));
    if (!found.ok) return found;
    const [{ champions, hallOfFame } = { champions: [], hallOfFame: [] }] = found.value;
    const named = await this.#asNow(champions, 'dropped');
    if (!named.ok) return named;
    const famous = await this.#asNow(hallOfFame, 'dropped');
    return famous.ok ? ok({ champions: named.value, hallOfFame: famous.value }) : famous;
  }

  /** Only the champions, which cost far less than the hall of fame. */
  async champions(query: HistoryQuery): Promise<Result<MonthsBest[]>> {
    const found = await this.#read((database) => database.read((db) => championsOf(db, query)));
    return found.ok ? this.asShown(found.value.slice(0, query.limit)) : found;
  }

  /** It counts as the player's call, so each event is given once. If that cannot be stored, they hear it again. */
  async news(query: NewsQuery): Promise<Result<NewsEvent[]>> {
    const found = await this.#read((database) => database.read((db) => newsOf(db, query)));
    if (!found.ok) return found;
    const news = await this.#asNow(
      found.value.flatMap(({ events }) => events),
      'dropped',
    );
    const calls = found.value.map(({ call }) => call);
    if (news.ok && calls.length > 0) await this.#use((database) => database.writeAlone((db) => noteCalls(db, calls)));
    return news;
  }

  async find(id: string): Promise<Result<FoundGame | undefined>> {
    const late = this.#waiting().find(({ standing }) => standing.id === id);
    const record = late?.whole()?.record;
    if (late && record) {
      // A game that waits for a database that is down can still be watched.
      const removed = await this.#removedAmong([id]);
      return ok(
        removed.ok && removed.value.length > 0
          ? undefined
          : { standing: late.standing, record: JSON.stringify(record) },
      );
    }
    const found = await this.#read(async (database) =>
      (await database.find(id)).map(({ record, ...standing }) => ({ standing, record: joinRecord(record) })),
    );
    if (!found.ok) return found;
    const named = await this.#asNow(
      found.value.map(({ standing }) => standing),
      'kept',
    );
    return named.ok ? ok(found.value[0] && { ...found.value[0], standing: named.value[0]! }) : named;
  }

  /** Removes a game for good, also one that waits. Gives `unknown` if no game here has or had this id. */
  async remove(id: string): Promise<Result<RankedScore | 'removed-before' | 'unknown'>> {
    const found = await this.find(id);
    if (!found.ok) return found;
    if (!found.value) {
      const removed = await this.#removedAmong([id]);
      return removed.ok ? ok(removed.value.length > 0 ? 'removed-before' : 'unknown') : removed;
    }
    const removed = await this.#use((database) =>
      database.add({ removals: [{ id, removed_at: new Date().toISOString() }] }),
    );
    if (!removed.ok) return removed;
    this.outbox.forget([found.value.standing]);
    return ok(found.value.standing);
  }

  async dailyDeal(key: DailyKey): Promise<Result<string | undefined>> {
    const found = await this.#read((database) => database.dailyDeal(key));
    return found.ok ? ok(found.value[0]) : found;
  }

  offerDailyDeal(key: DailyKey, deal: string): Promise<Result<string>> {
    return this.#use((database) => database.offerDailyDeal(key, deal));
  }

  async hasDailyTry(key: DailyKey, player: string): Promise<Result<boolean>> {
    const found = await this.#read((database) => database.dailyTry(key, player));
    return found.ok ? ok(found.value.length > 0) : found;
  }

  claimDailyTry(key: DailyKey, player: string): Promise<Result<boolean>> {
    return this.#use((database) => database.claimDailyTry(key, player));
  }

  /** Gives the database of `target` every game, removal, daily deal and try that it lacks. Nothing here changes. */
  async copyTo(target: ScoreStore): Promise<Result<void>> {
    const late = this.#waiting();
    const prepared = await target.prepare();
    const begun = prepared.ok ? await target.#use((database) => addAll(late, database)) : prepared;
    if (!begun.ok || !this.hasDatabase) return begun;
    const copied = await this.#use(async (source) => {
      for await (const contents of source.contents()) {
        const added = await target.#use((database) => database.add(contents));
        if (!added.ok) return added;
      }
      return DONE;
    });
    return copied.ok ? copied.value : copied;
  }

  askPlayers<Task extends PlayerTask>(task: Task, ...given: GivenTo<Task>): Promise<Result<AnswerTo<Task>>> {
    if (isRead(task) && !this.hasDatabase) return Promise.resolve(ok([] as AnswerTo<Task>));
    return this.#use((database) => runPlayerTask(database, task, given));
  }

  async figures(firstDay: string): Promise<Result<DatabaseFigures>> {
    const found = await this.#read((database) => database.figures(this.#location, firstDay));
    return found.ok ? ok(found.value[0] ?? { players: 0, games: {}, bytes: 0 }) : found;
  }

  async close(): Promise<void> {
    const database = this.#database;
    this.#database = undefined;
    // libsql panics at a statement for a database that has been closed.
    await Promise.allSettled(this.#inUse);
    await database?.then((open) => open.close()).catch(() => {});
  }

  /** Each row as a table would show it now, which leaves out those of banned players. */
  protected asShown<Row extends NamedPlayer>(rows: readonly Row[]): Promise<Result<Row[]>> {
    return this.#asNow(rows, 'dropped');
  }

  /** On a BBS's own tables, the sysop decides what a caller may be called. */
  protected withFitNames<Row extends NamedPlayer>(rows: Row[]): Promise<Result<Row[]>> {
    return Promise.resolve(ok(rows));
  }

  /** Each row with the key and name that its player has now. */
  async #asNow<Row extends NamedPlayer>(rows: readonly Row[], banned: 'kept' | 'dropped'): Promise<Result<Row[]>> {
    const found =
      rows.length > 0
        ? await this.askPlayers(
            'findPlayers',
            rows.map(({ player }) => player),
          )
        : ok<KnownPlayer[]>([]);
    if (!found.ok) return found;
    const known = new Map(found.value.map((each) => [each.key, each]));
    return this.withFitNames(
      rows.flatMap((row) => {
        const { player, name, isBanned = false }: NamedPlayer & { isBanned?: boolean } = known.get(row.player) ?? row;
        return isBanned && banned === 'dropped' ? [] : [{ ...row, player, name: shownName({ player, name }) }];
      }),
    );
  }

  #waiting(): Waiting[] {
    return [...this.outbox.waiting(), ...this.#held];
  }

  /** Less those that were removed while they waited here. */
  async #waitingStandings(): Promise<Result<RankedScore[]>> {
    const games = this.#waiting().map(({ standing }) => standing);
    const removed = await this.#removedAmong(games.map(({ id }) => id));
    return removed.ok ? ok(games.filter(({ id }) => !removed.value.includes(id))) : removed;
  }

  #removedAmong(ids: readonly string[]): Promise<Result<string[]>> {
    return this.#read((database) => database.removedAmong(ids));
  }

  async #read<T>(read: (database: ScoreDatabase) => Promise<T[]>): Promise<Result<T[]>> {
    return this.hasDatabase ? this.#use(read) : ok([]);
  }

  async #use<T>(use: (database: ScoreDatabase) => Promise<T>): Promise<Result<T>> {
    const using = (this.#database ??= ScoreDatabase.open(this.#location, this.#patienceMs)).then(use);
    this.#inUse.add(using);
    try {
      return ok(await using);
    } catch (error) {
      this.#hasFailed = true;
      return faultOf(error, this.#location);
    } finally {
      this.#inUse.delete(using);
      // A file that has failed may be moved away or replaced, so it is opened afresh.
      if (this.#inUse.size === 0 && this.#hasFailed) {
        this.#hasFailed = false;
        void this.close();
      }
    }
  }
}
