// The players' part of a copy from one database to another.
import { shownNameKey } from '../bbs/caller-keys.ts';
import type { Database } from '../database/schema.ts';
import { freeName, insertPlayers, PLAYER_BATCH, rowsOf, type PlayerRow } from './enrol.ts';
import { moveGames } from './merge.ts';
import { changePlayer } from './players.ts';

export const playersAfter = (db: Database, last: PlayerRow | undefined): Promise<PlayerRow[]> =>
  db
    .selectFrom('players')
    .selectAll()
    .where('player', '>', last?.player ?? '')
    .orderBy('player')
    .limit(PLAYER_BATCH)
    .execute();

/** A link is never undone. Otherwise the later change stands, so a restore lifts no ban and brings no old name back. */
function isNews(row: PlayerRow, own: PlayerRow): boolean {
  if ((row.merged_into === null) !== (own.merged_into === null)) return row.merged_into !== null;
  return row.changed_at > own.changed_at || (row.changed_at === own.changed_at && row.name !== own.name);
}

/** A name that another player has here gets a number. */
export async function putPlayers(db: Database, rows: readonly PlayerRow[]): Promise<void> {
  await insertPlayers(db, rows);
  const here = new Map(
    (
      await rowsOf(
        db,
        rows.map(({ player }) => player),
      )
    ).map((own) => [own.player, own]),
  );
  for (const row of rows) {
    const own = here.get(row.player);
    if (own && !isNews(row, own)) continue;
    if (row.merged_into !== null) await moveGames(db, row.player, row.merged_into);
    const name = row.merged_into === null ? await freeName(db, row) : row.name;
    const placed = { ...row, name, name_key: row.merged_into === null ? shownNameKey({ ...row, name }) : null };
    await (own ? changePlayer(db, row.player, placed) : insertPlayers(db, [placed]));
  }
}
