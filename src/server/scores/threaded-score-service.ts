// The score service as the thread that serves rooms sees it. Two other threads do its work: the disk's and the database's.
import type { Logger } from 'pino';
import type { Timers } from '../../core/session/clock.ts';
import { DONE, ok, refuse, type Refusal, type Result } from '../../core/result.ts';
import { printable } from '../../core/text/text.ts';
import { WorkerClient } from '../../host/workers.ts';
import { privateUntil, type DailyKey } from '../../scores/days.ts';
import { putBackByHand } from '../../scores/outbox.ts';
import type { FoundGame } from '../../scores/score-store.ts';
import type { AnswerTo, GivenTo, PlayerTask } from '../../scores/players/tasks.ts';
import type { BoardHistory, HistoryQuery, MonthsBest } from '../../scores/tables/history.ts';
import type { Placed } from '../../scores/tables/places.ts';
import type { NewsEvent, NewsQuery } from '../../scores/tables/news.ts';
import { PEANUTS_BOARD } from '../../games/peanuts/info.ts';
import type { Honours, TableQuery } from '../../scores/tables/ranking.ts';
import type { Rating } from '../../scores/ratings/ratings.ts';
import type { Score, RankedScore } from '../../scores/score.ts';
import type { DatabaseTasks, DatabaseQuestion, Task } from './database-tasks.ts';
import { BriefCache, forItsCost } from './brief-cache.ts';
import type { KeptGame, RecordService } from './score-service.ts';
import type { DiskThread, Receipt } from '../disk/disk-thread.ts';
import { nodeTimers } from '../../host/timers.ts';
import { readDatabaseUrl } from '../../scores/database/location.ts';
import type { DatabaseSetup } from './database-worker.ts';

type Value<Name extends Task> = Extract<Awaited<ReturnType<DatabaseTasks[Name]>>, { ok: true }>['value'];

type ScoreServiceParts = {
  readonly putInOutbox: DiskThread['putInOutbox'];
  readonly store: Pick<WorkerClient<DatabaseQuestion, Result<unknown>>, 'ask' | 'close'>;
  readonly timers: Timers;
  readonly date: () => Date;
  readonly log: Pick<Logger, 'info' | 'warn' | 'error'>;
};

/** How often the outbox is looked at: for a database that is back, and for the games of a door that was killed. */
export const ROUND_MS = 2000;
export const CLOSING_MS = 1500;

/** A player is not told where the database is, or what ails it. */
const OUT_OF_REACH = refuse(
  'The scores are out of reach just now. Finished games are safe, and will show when they are back.',
);

const notYet = (until: string): Refusal =>
  refuse(
    `This game would give away its daily deal, so it stays private until ${until.slice(11, 16)} UTC on ${until.slice(0, 10)}.`,
  );

export class ThreadedScoreService implements RecordService {
  readonly #parts: ScoreServiceParts;
  readonly #tables: BriefCache<RankedScore[][]>;
  readonly #games: BriefCache<FoundGame | undefined>;
  readonly #ratings: BriefCache<Rating[]>;
  readonly #honours: BriefCache<Honours>;
  readonly #histories: BriefCache<BoardHistory>;
  readonly #champions: BriefCache<MonthsBest[]>;
  readonly #places: BriefCache<Placed<RankedScore> | undefined>;
  readonly #ratingPlaces: BriefCache<Placed<Rating> | undefined>;
  readonly #keeping = new Set<Promise<void>>();
  /** The faults that the log has been told of, and that have not passed since. */
  readonly #faults = new Map<Task | 'outbox', string>();
  #deliveries = Promise.resolve();
  #isDeliveryQueued = false;
  #cancelRound = (): void => {};
  #isClosing = false;

  constructor(parts: ScoreServiceParts) {
    this.#parts = parts;
    this.#tables = new BriefCache(parts.timers);
    this.#ratings = new BriefCache(parts.timers);
    this.#honours = new BriefCache(parts.timers);
    this.#histories = new BriefCache(parts.timers);
    this.#champions = new BriefCache(parts.timers, forItsCost);
    this.#places = new BriefCache(parts.timers);
    this.#ratingPlaces = new BriefCache(parts.timers);
    this.#games = new BriefCache(parts.timers);
  }

  /** Refuses with the cause, for whoever runs the server. With `mayLackFile`, a file that cannot be made is no refusal. */
  async start(mayLackFile: boolean): Promise<Result<void>> {
    // The first game to end should not wait for a thread to start.
    const [prepared] = await Promise.all([this.#askStore('start', mayLackFile), this.#write([])]);
    if (!prepared.ok) return prepared;
    if (prepared.value) this.#parts.log.warn(printable(prepared.value));
    this.#deliverSoon();
    return DONE;
  }

  keep(scores: readonly Score[]): Promise<void> {
    const kept = this.#keep(scores).finally(() => this.#keeping.delete(kept));
    this.#keeping.add(kept);
    return kept;
  }

  async tables(queries: readonly TableQuery[]): Promise<Result<RankedScore[][]>> {
    const tables = await Promise.all(
      queries.map((query) =>
        this.#tables.get(query.board, [query.since, query.limit, query.day].join(), () => this.#ask('tables', [query])),
      ),
    );
    return tables.find((table) => !table.ok) ?? ok(tables.flatMap((table) => (table.ok ? table.value : [])));
  }

  ratings(limit: number): Promise<Result<Rating[]>> {
    return this.#ratings.get('ratings', String(limit), () => this.#ask('ratings', limit));
  }

  honours(): Promise<Result<Honours>> {
    return this.#honours.get(PEANUTS_BOARD, '', () => this.#ask('honours'));
  }

  history(query: HistoryQuery): Promise<Result<BoardHistory>> {
    return this.#histories.get(query.board, JSON.stringify(query), () => this.#ask('history', query));
  }

  champions(query: HistoryQuery): Promise<Result<MonthsBest[]>> {
    return this.#champions.get(query.board, JSON.stringify(query), () => this.#ask('champions', query));
  }

  place(player: string, queries: readonly TableQuery[]): Promise<Result<Placed<RankedScore> | undefined>> {
    return this.#places.get(player, JSON.stringify(queries), () => this.#ask('place', player, queries));
  }

  ratingPlace(player: string): Promise<Result<Placed<Rating> | undefined>> {
    return this.#ratingPlaces.get(player, '', () => this.#ask('ratingPlace', player));
  }

  news(query: NewsQuery): Promise<Result<NewsEvent[]>> {
    return this.#ask('news', query);
  }

  async find(id: string): Promise<Result<KeptGame | undefined>> {
    const found = await this.#games.get(id, '', () => this.#ask('find', id));
    if (!found.ok || !found.value) return found.ok ? ok(undefined) : found;
    const { record, standing } = found.value;
    const until = privateUntil(standing.day, this.#parts.date());
    return ok({ standing, record: until ? notYet(until) : ok(record) });
  }

  dailyDeal(key: DailyKey): Promise<Result<string | undefined>> {
    return this.#ask('dailyDeal', key);
  }

  offerDailyDeal(key: DailyKey, deal: string): Promise<Result<string>> {
    return this.#ask('offerDailyDeal', key, deal);
  }

  hasDailyTry(key: DailyKey, player: string): Promise<Result<boolean>> {
    return this.#ask('hasDailyTry', key, player);
  }

  claimDailyTry(key: DailyKey, player: string): Promise<Result<boolean>> {
    return this.#ask('claimDailyTry', key, player);
  }

  async askPlayers<Name extends PlayerTask>(task: Name, ...given: GivenTo<Name>): Promise<Result<AnswerTo<Name>>> {
    const answer = await this.#ask('askPlayers', task, ...(given as GivenTo<PlayerTask>));
    if (task === 'renamePlayer' || task === 'useLink')
      for (const cache of [this.#tables, this.#ratings, this.#games, this.#honours, this.#histories, this.#champions])
        cache.forgetAll();
    return answer as Result<AnswerTo<Name>>;
  }

  /** What has not reached the database by the end of a short wait stays in the outbox for the next start. */
  async close(): Promise<void> {
    const { store, timers } = this.#parts;
    this.#isClosing = true;
    this.#cancelRound();
    let cancel = (): void => {};
    const timeIsUp = new Promise<void>((done) => (cancel = timers.after(CLOSING_MS, done)));
    await Promise.race([this.#finish(), timeIsUp]);
    cancel();
    await store.close();
  }

  async #finish(): Promise<void> {
    await Promise.all(this.#keeping);
    await this.#deliveries;
    await this.#askStore('close');
  }

  async #keep(scores: readonly Score[]): Promise<void> {
    // A clock may give fractions of a millisecond, which the outbox would not read back.
    const games = scores.map((score) => ({ ...score, durationMs: Math.round(score.durationMs) }));
    const receipts = await this.#write(games);
    for (const { fault, unsaved } of receipts) {
      this.#report('outbox', fault);
      // At once, since a kill may come before the database has it.
      if (unsaved) this.#parts.log.error(unsaved);
    }
    const unwritten = games.filter((_, index) => receipts[index]!.unsaved);
    if (unwritten.length > 0) void this.#askStore('hold', unwritten);
    for (const { id, board, player } of games) {
      this.#places.forget(player);
      this.#tables.forget(board);
      this.#honours.forget(board);
      this.#games.forget(id);
    }
    if (games.some(({ loser }) => loser)) this.#ratings.forget('ratings');
    this.#deliverSoon();
  }

  #write(games: readonly Score[]): Promise<Receipt[]> {
    return this.#parts
      .putInOutbox(games)
      .catch((error: unknown) =>
        games.map((game) => ({ fault: `The outbox's thread failed: ${String(error)}`, unsaved: putBackByHand(game) })),
      );
  }

  #deliverSoon(): void {
    if (this.#isDeliveryQueued) return;
    this.#isDeliveryQueued = true;
    this.#deliveries = this.#deliveries.then(async () => {
      this.#isDeliveryQueued = false;
      this.#cancelRound();
      const hadFailed = this.#faults.has('emptyOutbox');
      const delivered = await this.#ask('emptyOutbox');
      if (hadFailed && delivered.ok) this.#parts.log.info('The score database is back, and has the games that waited.');
      if (!this.#isClosing) this.#cancelRound = this.#parts.timers.after(ROUND_MS, () => this.#deliverSoon());
    });
  }

  async #ask<Name extends Task>(task: Name, ...given: Parameters<DatabaseTasks[Name]>): Promise<Result<Value<Name>>> {
    const answer = await this.#askStore(task, ...given);
    if (!this.#isClosing) this.#report(task, answer.ok ? undefined : answer.why);
    return answer.ok ? answer : OUT_OF_REACH;
  }

  #askStore<Name extends Task>(task: Name, ...given: Parameters<DatabaseTasks[Name]>): Promise<Result<Value<Name>>> {
    const answer = this.#parts.store.ask({ task, given }) as Promise<Result<Value<Name>>>;
    return answer.catch((error: unknown) => refuse(`The score database's thread failed: ${String(error)}`));
  }

  /** An outage is a line in the log, and not a line for each try. */
  #report(source: Task | 'outbox', fault: string | undefined): void {
    if (fault === undefined) return void this.#faults.delete(source);
    if (![...this.#faults.values()].includes(fault)) this.#parts.log.warn(printable(fault));
    this.#faults.set(source, fault);
  }
}

/** Refuses a database that cannot be reached. A read-only folder that has none is no fault: it may hold only levels. */
export async function openScoreService(
  dataFolder: string,
  database: string | undefined,
  disk: DiskThread,
  log: Logger,
): Promise<Result<RecordService>> {
  const location = database === undefined ? ok(undefined) : readDatabaseUrl(database);
  if (!location.ok) return location;
  const setup: DatabaseSetup = { folder: dataFolder, database: location.value };
  const scoreService = new ThreadedScoreService({
    putInOutbox: disk.putInOutbox,
    store: new WorkerClient('database-worker', setup),
    timers: nodeTimers,
    date: () => new Date(),
    log,
  });
  const started = await scoreService.start(database === undefined);
  if (started.ok) {
    // A year of frames takes seconds to rate, which the first reader should not wait for.
    void scoreService.ratings(1);
    return ok(scoreService);
  }
  await scoreService.close();
  return started;
}
