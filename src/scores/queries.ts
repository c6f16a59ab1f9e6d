// The tables, in SQL. ranking.ts has the same rules for the games that have not reached the database yet.
import { sql, type SelectQueryBuilder } from 'kysely';
import { PERFECT_SCORE } from '../games/peanuts/game.ts';
import { PEANUTS_BOARD } from '../games/peanuts/info.ts';
import { leastDailyScore, type TableQuery } from './ranking.ts';
import type { Database, Schema } from './schema.ts';
import type { RankedScore } from './score.ts';

/** A game with its record as it is stored, in JSON. */
export type StoredGame = RankedScore & { readonly game: string; readonly record: string };

type Games<Row = object> = SelectQueryBuilder<Schema, 'scores', Row>;
type Row = Omit<RankedScore, 'day'> & { readonly day: string | null };

const BEST_FIRST = sql`score desc, duration_ms, ended_at, id`;

/** A table's players are nearly always among this many of the best games for each of its rows. */
const GAMES_A_ROW = 20;

const withoutNull = <Found extends Row>({ day, ...game }: Found): Omit<Found, 'day'> & { day?: string } =>
  day === null ? game : { ...game, day };

const asStandings = (games: Games): Games<Row> =>
  games.select(['id', 'board', 'player', 'name', 'score', 'duration_ms as durationMs', 'ended_at as endedAt', 'day']);

function gamesOn(db: Database, board: string, day?: string): Games {
  const games = db.selectFrom('scores').where('board', '=', board);
  if (day !== undefined) return games.where('day', '=', day);
  return games.where((is) => is('score', '>=', leastDailyScore(board)).or('day', 'is', null));
}

export async function topOf(db: Database, { board, since, limit, day }: TableQuery): Promise<RankedScore[]> {
  const all = gamesOn(db, board, day)
    .where('ended_at', '>=', since)
    .select(['id', 'player', 'score', 'duration_ms', 'ended_at']);
  const bestAmong = async (games: typeof all): Promise<RankedScore[]> => {
    const placed = db
      .selectFrom(games.as('games'))
      .selectAll()
      .select(sql<number>`row_number() over (partition by player order by ${BEST_FIRST})`.as('place'));
    const best = db
      .selectFrom(placed.as('placed'))
      .select('id')
      .where('place', '=', 1)
      .orderBy(BEST_FIRST)
      .limit(limit);
    const rows = asStandings(db.selectFrom('scores').where('id', 'in', best)).orderBy(BEST_FIRST);
    return (await rows.execute()).map(withoutNull);
  };
  const likely = await bestAmong(all.orderBy(BEST_FIRST).limit(limit * GAMES_A_ROW));
  return likely.length === limit ? likely : bestAmong(all);
}

/** The latest perfect game of Peanuts and the first of the best others, where there are any. */
export async function honouredIn(db: Database): Promise<RankedScore[]> {
  const games = asStandings(gamesOn(db, PEANUTS_BOARD)).limit(1);
  const perfect = games.where('score', '=', PERFECT_SCORE).orderBy('ended_at', 'desc').orderBy('id', 'desc');
  const highest = games.where('score', '<', PERFECT_SCORE).orderBy('score', 'desc').orderBy('ended_at').orderBy('id');
  return [...(await perfect.execute()), ...(await highest.execute())].map(withoutNull);
}

/** In the order of their ids. */
export async function storedGames(db: Database, which: '=' | '>', id: string, limit: number): Promise<StoredGame[]> {
  const games = asStandings(db.selectFrom('scores').where('id', which, id)).select(['game', 'record']);
  return (await games.orderBy('id').limit(limit).execute()).map(withoutNull);
}
