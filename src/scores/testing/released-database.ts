// A database in the released layout, version 2, on either engine.
import { Kysely } from 'kysely';
import { isPostgres } from '../database/location.ts';
import { postgresEngine } from '../database/postgres.ts';
import { migrate, type Database, type Schema } from '../database/schema.ts';
import { sqliteEngine } from '../database/sqlite.ts';
import { idOf } from './scores.ts';

export async function openReleased(location: string): Promise<Database> {
  const engine = await (isPostgres(location) ? postgresEngine : sqliteEngine)(location, 600_000);
  const db: Database = new Kysely({ dialect: engine.dialect });
  await db.transaction().execute((transaction) => migrate(transaction, engine, 2));
  return db;
}

export const oldSheepRecord = (record: object, game: number, seat: number) =>
  JSON.stringify({ ...record, names: [`Game ${game}`, 'B', 'C', 'D'], seat });

/** Each has four scores, each with the whole record. Their ids are `idOf(4 * game + seat)`. */
export async function addOldSheepGames(db: Database, count: number, record: object) {
  for (let game = 0; game < count; game++) {
    const rows = [0, 1, 2, 3].map((seat) => ({
      id: idOf(4 * game + seat),
      game: 'sheep',
      board: game % 2 ? 'sheep/Maze' : 'sheep/Pinball',
      player: `web:${seat}`,
      name: `Seat ${seat}`,
      score: game,
      duration_ms: 190_000,
      ended_at: new Date(Date.UTC(2026, 2, 1, 0, game)).toISOString(),
      record: oldSheepRecord(record, game, seat),
    }));
    await db
      .insertInto('scores')
      .values(rows as Schema['scores'][])
      .execute();
  }
}
