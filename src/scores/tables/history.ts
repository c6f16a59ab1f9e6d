// Each month's champion on a board, and its hall of fame.
import { sql } from 'kysely';
import { PERFECT_SCORE } from '../../games/peanuts/game.ts';
import { monthOf, startOfMonth, type Calendar } from './months.ts';
import type { NamedPlayer } from '../players/enrol.ts';
import { asStandings, BEST_FIRST, IS_SHOWN, notLost, withoutNull } from './queries.ts';
import type { Database } from '../database/schema.ts';
import type { RankedScore } from '../score.ts';

export type HistoryQuery = {
  readonly board: string;
  readonly calendar: Calendar;
  /** Its leader is no champion yet. */
  readonly thisMonth: string;
  readonly limit: number;
};

/** The best game of a month. */
export type MonthsBest = RankedScore & { readonly month: string };

export type FamousPlayer = NamedPlayer & { readonly monthsWon: number; readonly perfectGames: number };

export type BoardHistory = {
  /** Of months that have ended, the latest first. */
  readonly champions: readonly MonthsBest[];
  /** By months won, and then by games of 52. */
  readonly hallOfFame: readonly FamousPlayer[];
};

/** One, or none. */
export async function bestOfMonth(
  db: Database,
  board: string,
  month: string,
  calendar: Calendar,
): Promise<MonthsBest[]> {
  const games = db
    .selectFrom('scores')
    .where('board', '=', board)
    .where('ended_at', '>=', startOfMonth(month, calendar))
    .where('ended_at', '<', startOfMonth(month, calendar, 1))
    .where(notLost(board))
    .where(IS_SHOWN);
  const best = await asStandings(games).orderBy(BEST_FIRST).limit(1).execute();
  return best.map((game) => ({ ...withoutNull(game), month }));
}

/** It steps from game to game, so a month in which nobody played costs nothing. */
export async function championsOf(db: Database, { board, calendar, thisMonth }: HistoryQuery): Promise<MonthsBest[]> {
  const games = db.selectFrom('scores').select('ended_at').where('board', '=', board).orderBy('ended_at', 'desc');
  const champions: MonthsBest[] = [];
  for (let month = thisMonth; ;) {
    const earlier = await games.where('ended_at', '<', startOfMonth(month, calendar)).limit(1).executeTakeFirst();
    const earlierMonth = earlier && monthOf(earlier.ended_at, calendar);
    if (!earlierMonth || earlierMonth >= month) return champions;
    month = earlierMonth;
    champions.push(...(await bestOfMonth(db, board, month, calendar)));
  }
}

/** The champions, and the best of those who have only perfect games. Of equals, the first to have one leads. */
async function hallOfFameOf(
  db: Database,
  { board, limit }: HistoryQuery,
  champions: readonly MonthsBest[],
): Promise<FamousPlayer[]> {
  const counted = db
    .selectFrom('scores')
    .select(['player', sql<number>`cast(count(*) as integer)`.as('games')])
    .where('board', '=', board)
    .where('score', '=', PERFECT_SCORE)
    .where(IS_SHOWN)
    .groupBy('player')
    .orderBy(sql`count(*) desc, min(ended_at), player`);
  const winners = champions.map(({ player }) => player).reverse();
  const counts = [
    ...(await counted.limit(limit).execute()),
    ...(winners.length > 0 ? await counted.where('player', 'in', [...new Set(winners)]).execute() : []),
  ];
  return [...new Set([...counts.map(({ player }) => player), ...winners])]
    .map((player) => ({
      player,
      name: '',
      monthsWon: winners.filter((winner) => winner === player).length,
      perfectGames: counts.find((count) => count.player === player)?.games ?? 0,
    }))
    .sort((a, b) => b.monthsWon - a.monthsWon || b.perfectGames - a.perfectGames)
    .slice(0, limit);
}

/** The hall of fame comes with no names: those are in the table of players. */
export async function historyOf(db: Database, query: HistoryQuery): Promise<BoardHistory> {
  const champions = await championsOf(db, query);
  return { champions: champions.slice(0, query.limit), hallOfFame: await hallOfFameOf(db, query, champions) };
}
