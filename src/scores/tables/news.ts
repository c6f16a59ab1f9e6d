// What has happened on a player's boards since their last call.
import { sql, type RawBuilder } from 'kysely';
import { bestOfMonth, type MonthsBest } from './history.ts';
import { monthOf, startOfMonth, type Calendar } from './months.ts';
import { heirOf } from '../players/merge.ts';
import { asStandings, BEST_FIRST, IS_SHOWN, notLost, withoutNull } from './queries.ts';
import type { Database, Schema } from '../database/schema.ts';
import type { RankedScore } from '../score.ts';

export type NewsQuery = {
  readonly player: string;
  readonly boards: readonly string[];
  readonly calendar: Calendar;
  readonly now: string;
  /** The most rivals for one table. */
  readonly limit: number;
};

/** The table in which a rival has gone past the player: their latest daily deal's, all time's, or this month's. */
type Contest = 'daily' | 'all' | 'month';

/** Each is somebody's game. */
export type NewsEvent =
  | (RankedScore & { readonly kind: Contest; readonly beaten: Pick<RankedScore, 'score' | 'durationMs'> })
  | (MonthsBest & { readonly kind: 'champion' });

export type BoardNews = {
  /** To be kept once the player has been told. */
  readonly call: Schema['last_calls'];
  readonly events: readonly NewsEvent[];
};

/** Those who were not ahead of the player's best game at `since`, and are now. */
async function overtakers(
  db: Database,
  { player, limit }: NewsQuery,
  since: string,
  kind: Contest,
  inTable: RawBuilder<boolean>,
): Promise<NewsEvent[]> {
  const games = db.selectFrom('scores');
  const own = await asStandings(games.where('player', '=', player).where(inTable))
    .orderBy(BEST_FIRST)
    .limit(1)
    .executeTakeFirst();
  if (!own) return [];
  const { score, durationMs, endedAt } = own;
  const from = endedAt > since ? endedAt : since;
  const better = sql`from scores where ${inTable} and score >= ${score} and (score > ${score} or duration_ms < ${durationMs})`;
  const placed = sql`
    select id, score, duration_ms, ended_at, row_number() over (partition by player order by ${BEST_FIRST}) as place
    ${better} and ended_at > ${from} and ${IS_SHOWN} and player not in (select player ${better} and ended_at <= ${from})`;
  const best = sql<string>`(select id from (${placed}) as placed where place = 1 order by ${BEST_FIRST} limit ${limit})`;
  const rows = await asStandings(games.where('id', 'in', best))
    .orderBy(BEST_FIRST)
    .execute();
  return rows.map((row) => ({ ...withoutNull(row), kind, beaten: { score, durationMs } }));
}

/** None for a board that the player has no game on. Before their first call is noted, their last game stands for it. */
async function newsOn(db: Database, query: NewsQuery, board: string): Promise<BoardNews[]> {
  const { player, calendar, now } = query;
  const isOwn = sql<boolean>`player = ${player} and board = ${board}`;
  const latest = db.selectFrom('scores').select(['ended_at', 'day']).where(isOwn).orderBy('ended_at', 'desc').limit(1);
  const lastGame = await latest.executeTakeFirst();
  if (!lastGame) return [];
  const lastCall = await db.selectFrom('last_calls').select('called_at').where(isOwn).executeTakeFirst();
  const since = lastCall?.called_at ?? lastGame.ended_at;
  const lastDaily = await latest.where('day', 'is not', null).executeTakeFirst();
  const month = monthOf(now, calendar);
  const monthBegan = startOfMonth(month, calendar);

  const allTime = sql<boolean>`board = ${board} and ${notLost(board)}`;
  const rivals = [
    ...(lastDaily ? await overtakers(db, query, since, 'daily', sql`board = ${board} and day = ${lastDaily.day}`) : []),
    ...(await overtakers(db, query, since, 'all', allTime)),
    ...(await overtakers(db, query, since, 'month', sql`${allTime} and ended_at >= ${monthBegan}`)),
  ];
  const lastMonth = monthOf(startOfMonth(month, calendar, -1), calendar);
  const crowned = since < monthBegan ? await bestOfMonth(db, board, lastMonth, calendar) : [];
  const events = [
    ...crowned.map((game) => ({ ...game, kind: 'champion' as const })),
    ...rivals.filter((rival, index) => rivals.findIndex((other) => other.player === rival.player) === index),
  ];
  return [{ call: { player, board, called_at: now }, events }];
}

export async function newsOf(db: Database, query: NewsQuery): Promise<BoardNews[]> {
  const player = await heirOf(db, query.player);
  const news: BoardNews[] = [];
  for (const board of query.boards) news.push(...(await newsOn(db, { ...query, player }, board)));
  return news;
}

export async function noteCalls(db: Database, calls: readonly Schema['last_calls'][]): Promise<void> {
  await db
    .insertInto('last_calls')
    .values(calls)
    .onConflict((conflict) =>
      conflict.columns(['player', 'board']).doUpdateSet((row) => ({ called_at: row.ref('excluded.called_at') })),
    )
    .execute();
}
