// What `coverdisk status` says of the database.
import { statSync } from 'node:fs';
import { sql } from 'kysely';
import { BOARDS } from './tables/boards.ts';
import { isPostgres } from './database/location.ts';
import type { Database } from './database/schema.ts';

export type DatabaseFigures = {
  /** Everyone who has a score or a name. */
  readonly players: number;
  /** By date in UTC. A day with none is left out. */
  readonly games: Readonly<Record<string, number>>;
  readonly bytes: number;
};

async function sizeOf(db: Database, location: string): Promise<number> {
  const sizeOfFile = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (!isPostgres(location)) return sizeOfFile(location) + sizeOfFile(`${location}-wal`);
  const { rows } = await sql<{ bytes: string }>`select pg_database_size(current_database()) as bytes`.execute(db);
  return Number(rows[0]!.bytes);
}

/** `firstDay` is the earliest date whose games are counted. */
export async function figuresOf(db: Database, location: string, firstDay: string): Promise<DatabaseFigures> {
  const everyone = db.selectFrom('scores').select('player').union(db.selectFrom('players').select('player'));
  const { count } = await db
    .selectFrom(everyone.as('everyone'))
    .select(db.fn.countAll().as('count'))
    .where('player', 'not in', db.selectFrom('players').select('player').where('merged_into', 'is not', null))
    .executeTakeFirstOrThrow();
  // A game of Sheep gives a score to each player, with one board and time.
  const days = await db
    .selectFrom('scores')
    .select([
      sql<string>`substr(ended_at, 1, 10)`.as('date'),
      sql<number>`count(distinct board || ended_at)`.as('games'),
    ])
    .where(
      'board',
      'in',
      BOARDS.map(({ board }) => board),
    )
    .where('ended_at', '>=', firstDay)
    .groupBy('date')
    .execute();
  const games = Object.fromEntries(days.map((day) => [day.date, Number(day.games)]));
  return { players: Number(count), games, bytes: await sizeOf(db, location) };
}
