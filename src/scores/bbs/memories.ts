// What the door server remembers of each caller between calls, where a door on a BBS would use a file.
import type { Database, Schema } from '../database/schema.ts';

export type CallerMemory = Schema['bbs_callers'];

const BATCH = 500;

/** One, or none. */
export const recallCaller = (db: Database, player: string): Promise<CallerMemory[]> =>
  db.selectFrom('bbs_callers').selectAll().where('player', '=', player).execute();

export const memoriesAfter = (db: Database, last: CallerMemory | undefined): Promise<CallerMemory[]> =>
  db
    .selectFrom('bbs_callers')
    .selectAll()
    .where('player', '>', last?.player ?? '')
    .orderBy('player')
    .limit(BATCH)
    .execute();

/** The later one stands. */
export async function rememberCallers(db: Database, rows: readonly CallerMemory[]): Promise<void> {
  for (const row of rows) {
    await db
      .insertInto('bbs_callers')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('player').doUpdateSet(row).where('bbs_callers.changed_at', '<=', row.changed_at),
      )
      .execute();
  }
}
