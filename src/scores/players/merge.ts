// Two players become one when a device is linked.
import type { StoredGame } from '../tables/queries.ts';
import type { Database } from '../database/schema.ts';
import { enrol, type NamedPlayer } from './enrol.ts';
import { changePlayer } from './players.ts';

/**
 * Where both have tried one daily deal, one try counts: the first that ended, or else that of `heir`. The other stays
 * under `former`, whom no table shows.
 */
export async function moveGames(db: Database, former: string, heir: string): Promise<void> {
  const scores = db.updateTable('scores');
  await scores.set({ player: heir }).where('player', '=', former).where('day', 'is', null).execute();
  const dailies = db.selectFrom('scores').select(['id', 'game', 'day', 'ended_at']).where('day', 'is not', null);
  const heirs = await dailies.where('player', '=', heir).execute();
  const heirsTries = await db.selectFrom('daily_tries').select(['game', 'day']).where('player', '=', heir).execute();
  for (const { id, game, day, ended_at } of await dailies.where('player', '=', former).execute()) {
    const isSameDeal = (other: { game: string; day: string | null }): boolean =>
      other.game === game && other.day === day;
    const rival = heirs.find(isSameDeal);
    if (rival ? rival.ended_at <= ended_at : heirsTries.some(isSameDeal)) continue;
    await scores.set({ player: heir }).where('id', '=', id).execute();
    if (rival) await scores.set({ player: former }).where('id', '=', rival.id).execute();
  }
  await db
    .updateTable('daily_tries')
    .set({ player: heir })
    .where('player', '=', former)
    .where((is) =>
      is.not(
        is.exists(
          is
            .selectFrom('daily_tries as own')
            .select('own.player')
            .where('own.player', '=', heir)
            .whereRef('own.game', '=', 'daily_tries.game')
            .whereRef('own.day', '=', 'daily_tries.day'),
        ),
      ),
    )
    .execute();
  await scores.set({ loser: heir }).where('loser', '=', former).execute();
  await scores.set({ loser: null, loser_name: null }).where('player', '=', heir).where('loser', '=', heir).execute();
}

/** Neither may have been merged before. A third device that still has the token of `former` follows it. */
export async function mergePlayers(db: Database, former: string, heir: string): Promise<void> {
  await moveGames(db, former, heir);
  const changed_at = new Date().toISOString();
  await db.updateTable('players').set({ merged_into: heir, changed_at }).where('merged_into', '=', former).execute();
  await changePlayer(db, former, { merged_into: heir, name_key: null });
}

/** The key under which the tries of `player` are kept now. */
export async function heirOf(db: Database, player: string): Promise<string> {
  const row = await db.selectFrom('players').select('merged_into').where('player', '=', player).executeTakeFirst();
  return row?.merged_into ?? player;
}

/** Enrols the players of games that are about to be added. A game that began before a link goes to the linked player. */
export async function withPlayersEnrolled(db: Database, games: readonly StoredGame[]): Promise<StoredGame[]> {
  const named = games.flatMap((game): NamedPlayer[] => (game.loser ? [game, game.loser] : [game]));
  const asText = (text: string): string => text.replaceAll('\0', '');
  const rows = await enrol(
    db,
    named.map(({ player, name }) => ({ player: asText(player), name: asText(name) })),
  );
  const now = (player: string): string => rows.get(player)?.merged_into ?? player;
  const moved: StoredGame[] = [];
  for (const stored of games) {
    const { game, day, player, loser } = stored;
    const secondTry =
      day !== undefined &&
      now(player) !== player &&
      (await db
        .selectFrom('daily_tries')
        .select('day')
        .where((is) => is.and({ game, day, player }))
        .executeTakeFirst());
    const beaten = loser && now(loser.player) !== now(player) ? { ...loser, player: now(loser.player) } : undefined;
    moved.push(secondTry ? stored : { ...stored, player: now(player), loser: beaten });
  }
  return moved;
}
