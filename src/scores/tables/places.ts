// A player's place in a table, however far down. Counting the better games for each reader would walk the whole board,
// so one reading of every player's best serves all readers.
import { sql } from 'kysely';
import type { Database } from '../database/schema.ts';
import { heirOf } from '../players/merge.ts';
import type { RankedScore } from '../score.ts';
import { asStandings, BEST_FIRST, gamesIn, IS_SHOWN, notLost, withoutNull } from './queries.ts';
import type { TableQuery } from './ranking.ts';

/** More than the milliseconds of any game, so that a score and a time make one number that ranks them. */
const POINT = 2 ** 32;

export const meritOf = ({ score, durationMs }: Pick<RankedScore, 'score' | 'durationMs'>): number =>
  score * POINT - durationMs;

/** Each player's best on any of these boards, in no order. Who is shown is looked up once a player, and not once a game. */
export async function meritsOf(db: Database, queries: readonly TableQuery[]): Promise<number[]> {
  const boards = queries.map(
    (query) => sql`select player, score, duration_ms from (${gamesIn(query, sql`true`)}) as games`,
  );
  const { rows } = await sql<{ merit: number }>`
    with bests as materialized (
      select player, cast(max(cast(score as bigint) * ${sql.lit(POINT)} - duration_ms) as double precision) as merit
      from (${sql.join(boards, sql` union all `)}) as games group by player)
    select merit from bests as scores where ${IS_SHOWN}`.execute(db);
  return rows.map(({ merit }) => merit);
}

/** One for each board that the player is on. Their own games are picked out first, for the same reason as in `gamesIn`. */
export async function bestGamesOf(
  db: Database,
  player: string,
  queries: readonly TableQuery[],
): Promise<RankedScore[]> {
  const heir = await heirOf(db, player);
  const games: RankedScore[] = [];
  for (const { board, since, day } of queries) {
    const best = sql<string>`(
      with own as materialized (
        select id, board, day, score, duration_ms, ended_at from scores where player = ${heir} and ended_at >= ${since})
      select id from own where board = ${board} and ${day === undefined ? notLost(board) : sql`day = ${day}`}
      order by ${BEST_FIRST} limit 1)`;
    games.push(...(await asStandings(db.selectFrom('scores').where('id', 'in', best)).execute()).map(withoutNull));
  }
  return games;
}

/** Players with the same score in the same time share a place. */
export type Placed<Row> = { readonly place: number; readonly players: number; readonly row: Row };

/** `merits` may be older than `row`. */
export function placeAmong(merits: readonly number[], row: RankedScore): Placed<RankedScore> {
  const own = meritOf(row);
  const place = merits.reduce((count, merit) => count + Number(merit > own), 1);
  return { place, players: Math.max(place, merits.length), row };
}
