// The tables, in SQL. ranking.ts has the same rules for the games that have not reached the database yet.
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { PERFECT_SCORE } from '../../games/peanuts/game.ts';
import { PEANUTS_BOARD } from '../../games/peanuts/info.ts';
import { leastDailyScore, START_OF_TIME, type TableQuery } from './ranking.ts';
import type { RatedFrame } from '../ratings/ratings.ts';
import type { Database, Schema } from '../database/schema.ts';
import type { RankedScore } from '../score.ts';
import type { StoredRecord } from '../database/shared-record.ts';

/** A game with its record as it is stored. */
export type StoredGame = RankedScore & { readonly game: string; readonly record: StoredRecord };

type Games<Row = object> = SelectQueryBuilder<Schema, 'scores', Row>;
type Row = Omit<RankedScore, 'day' | 'loser'> & Pick<Schema['scores'], 'day' | 'loser' | 'loser_name'>;

export const BEST_FIRST = sql`score desc, duration_ms, ended_at, id`;

/** A table's players are nearly always among this many of the best games for each of its rows. */
const GAMES_A_ROW = 20;

export const withoutNull = <Found extends Row>({
  day,
  loser,
  loser_name: name,
  ...game
}: Found): Omit<Found, 'day' | 'loser' | 'loser_name'> & Pick<RankedScore, 'day' | 'loser'> => ({
  ...game,
  ...(day !== null && { day }),
  ...(loser !== null && { loser: { player: loser, name: name ?? '' } }),
});

export const asStandings = (games: Games): Games<Row> =>
  games
    .select(['id', 'board', 'player', 'name', 'score', 'duration_ms as durationMs', 'ended_at as endedAt'])
    .select(['day', 'loser', 'loser_name']);

export const notLost = (board: string): RawBuilder<boolean> => sql`(score >= ${leastDailyScore(board)} or day is null)`;

/** One look by key for each game that is met. The games that are left under a merged player were second tries. */
export const IS_SHOWN: RawBuilder<boolean> = sql<boolean>`not exists (select 1 from players where players.player = scores.player and (banned_at is not null or merged_into is not null))`;

/**
 * A day's or a month's games are picked out before anything orders them. A planner that sees the order walks the whole
 * board by rank, and so takes longer with every game that was ever played.
 */
export function gamesIn({ board, since, day }: TableQuery, isWanted = IS_SHOWN): RawBuilder<unknown> {
  const games = sql`select id, player, score, duration_ms, ended_at, day from scores where board = ${board} and ${isWanted}`;
  if (day !== undefined)
    return sql`with span as materialized (${games} and day = ${day}) select * from span where ended_at >= ${since}`;
  if (since <= START_OF_TIME) return sql`${games} and ${notLost(board)}`;
  return sql`with span as materialized (${games} and ended_at >= ${since}) select * from span where ${notLost(board)}`;
}

export async function topOf(db: Database, query: TableQuery): Promise<RankedScore[]> {
  const { limit } = query;
  const bestAmong = async (games: RawBuilder<unknown>): Promise<RankedScore[]> => {
    const placed = sql`select *, row_number() over (partition by player order by ${BEST_FIRST}) as place from (${games}) as games`;
    const best = sql<string>`(select id from (${placed}) as placed where place = 1 order by ${BEST_FIRST} limit ${limit})`;
    const rows = asStandings(db.selectFrom('scores').where('id', 'in', best)).orderBy(BEST_FIRST);
    return (await rows.execute()).map(withoutNull);
  };
  const likely = await bestAmong(sql`${gamesIn(query)} order by ${BEST_FIRST} limit ${limit * GAMES_A_ROW}`);
  return likely.length === limit ? likely : bestAmong(gamesIn(query));
}

/** The latest perfect game of Peanuts and the first of the best others, where there are any. */
export async function honouredIn(db: Database): Promise<RankedScore[]> {
  const games = asStandings(
    db.selectFrom('scores').where('board', '=', PEANUTS_BOARD).where(notLost(PEANUTS_BOARD)).where(IS_SHOWN),
  ).limit(1);
  const perfect = games.where('score', '=', PERFECT_SCORE).orderBy('ended_at', 'desc').orderBy('id', 'desc');
  const highest = games.where('score', '<', PERFECT_SCORE).orderBy('score', 'desc').orderBy('ended_at').orderBy('id');
  return [...(await perfect.execute()), ...(await highest.execute())].map(withoutNull);
}

async function withRecords(db: Database, games: Games): Promise<StoredGame[]> {
  const rows = await asStandings(games).select(['game', 'record', 'record_id']).execute();
  const ids = [...new Set(rows.flatMap(({ record_id }) => record_id ?? []))];
  const found = ids.length > 0 ? await db.selectFrom('records').selectAll().where('id', 'in', ids).execute() : [];
  // libsql gives an ArrayBuffer, and binds only a Buffer.
  const records = new Map(found.map(({ id, gzip }) => [id, { id, gzip: Buffer.from(gzip) }]));
  return rows.map(({ record, record_id, ...row }) => ({
    ...withoutNull(row),
    record: { own: record, shared: records.get(record_id ?? '') },
  }));
}

/** One, or none. */
export const storedGame = (db: Database, id: string): Promise<StoredGame[]> =>
  withRecords(db, db.selectFrom('scores').where('id', '=', id));

/**
 * In the order of `scores_by_time`, so that the scores that share a record come together. It goes board by board, since
 * PostgreSQL misjudges a comparison across boards, and then sorts a whole board for each batch.
 */
export async function storedGamesAfter(
  db: Database,
  last: RankedScore | undefined,
  limit: number,
): Promise<StoredGame[]> {
  const gamesOn = (board: string): Games =>
    db
      .selectFrom('scores')
      .where('board', '=', board)
      .orderBy(sql`ended_at, id`)
      .limit(limit);
  if (last) {
    const { board, endedAt, id } = last;
    const later = gamesOn(board)
      .where('ended_at', '>=', endedAt)
      .where((is) => is('ended_at', '>', endedAt).or('id', '>', id));
    const games = await withRecords(db, later);
    if (games.length > 0) return games;
  }
  const boards = db.selectFrom('scores').select('board').orderBy('board').limit(1);
  const next = await (last ? boards.where('board', '>', last.board) : boards).executeTakeFirst();
  return next ? withRecords(db, gamesOn(next.board)) : [];
}

/** Single games, the latest first, also those that no table shows. */
export async function latestOf(db: Database, { board, since, day, limit }: TableQuery): Promise<RankedScore[]> {
  const games = db.selectFrom('scores').where('board', '=', board).where('ended_at', '>=', since);
  const asked = asStandings(day === undefined ? games : games.where('day', '=', day));
  return (
    await asked
      .orderBy(sql`ended_at desc, id desc`)
      .limit(limit)
      .execute()
  ).map(withoutNull);
}

const ratedFrames = (db: Database): Games => db.selectFrom('scores').where('loser', 'is not', null);

/** In the order of their ends. */
export async function ratedFramesAfter(
  db: Database,
  last: RatedFrame | undefined,
  limit: number,
): Promise<RatedFrame[]> {
  const frames = ratedFrames(db)
    .select(['id', 'ended_at', 'player', 'name', 'loser', 'loser_name'])
    .where(sql<boolean>`(ended_at, id) > (${last?.endedAt ?? ''}, ${last?.id ?? ''})`);
  const rows = await frames
    .orderBy(sql`ended_at, id`)
    .limit(limit)
    .execute();
  return rows.map(({ id, ended_at: endedAt, player, name, loser, loser_name }) => ({
    id,
    endedAt,
    player,
    name,
    loser: { player: loser!, name: loser_name ?? '' },
  }));
}

/** How many rated frames there are up to one, and how many games were ever removed or players merged. */
export type RatedHistory = { readonly frames: number; readonly removals: number };

export async function ratedHistoryOf(db: Database, last: RatedFrame | undefined): Promise<RatedHistory> {
  const count = sql<number>`cast(count(*) as integer)`.as('count');
  const upTo = ratedFrames(db).where(sql<boolean>`(ended_at, id) <= (${last?.endedAt ?? ''}, ${last?.id ?? ''})`);
  const frames = await upTo.select(count).executeTakeFirstOrThrow();
  const removals = await db.selectFrom('removed_scores').select(count).executeTakeFirstOrThrow();
  const merges = await db
    .selectFrom('players')
    .where('merged_into', 'is not', null)
    .select(count)
    .executeTakeFirstOrThrow();
  return { frames: frames.count, removals: removals.count + merges.count };
}
