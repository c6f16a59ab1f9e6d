// Who the players are now: their names and bans, and the host's words.
import { DONE, ok, refuse, type Result } from '../../core/result.ts';
import { isNameless, nameKey } from '../../core/text/names.ts';
import { quote } from '../../core/text/text.ts';
import { shownName, shownNameKey } from '../bbs/caller-keys.ts';
import type { Database, Schema } from '../database/schema.ts';
import {
  enrol,
  freeName,
  NEVER_CHANGED,
  PLAYER_BATCH,
  rowCalled,
  rowsOf,
  type NamedPlayer,
  type PlayerRow,
} from './enrol.ts';

export type KnownPlayer = NamedPlayer & {
  /** What they were looked up by. It differs from `player` for a device that has been linked to another. */
  readonly key: string;
  readonly isBanned: boolean;
};

export type ListedPlayer = NamedPlayer & {
  readonly bannedAt: string | null;
  readonly scores: number;
  readonly lastScoreAt: string | null;
};

export type NameWord = Schema['name_words'];

const knownAs = (key: string, { player, name, banned_at }: PlayerRow): KnownPlayer => ({
  key,
  player,
  name,
  isBanned: banned_at !== null,
});

async function followMerges(db: Database, rows: readonly PlayerRow[]): Promise<KnownPlayer[]> {
  const heirs = await rowsOf(
    db,
    rows.flatMap(({ merged_into }) => merged_into ?? []),
  );
  return rows.map((row) => knownAs(row.player, heirs.find(({ player }) => player === row.merged_into) ?? row));
}

export const findPlayers = async (db: Database, keys: readonly string[]): Promise<KnownPlayer[]> =>
  followMerges(db, await rowsOf(db, keys));

/** One, or none. */
export async function findByNameOrKey(db: Database, text: string): Promise<KnownPlayer[]> {
  const byKey = await findPlayers(db, [text]);
  const named = byKey.length === 0 ? await rowCalled(db, text) : undefined;
  return named ? [knownAs(named.player, named)] : byKey;
}

/** One: the player as they are, or as they would be if they scored. */
export async function previewPlayer(db: Database, wanted: NamedPlayer): Promise<KnownPlayer[]> {
  const [known] = await findPlayers(db, [wanted.player]);
  return [known ?? { key: wanted.player, player: wanted.player, name: await freeName(db, wanted), isBanned: false }];
}

export async function changePlayer(db: Database, player: string, change: Partial<PlayerRow>): Promise<void> {
  const changed = { changed_at: new Date().toISOString(), ...change };
  await db.updateTable('players').set(changed).where('player', '=', player).execute();
}

/** Only a new player gets the name, and one who has never had any. */
export async function meetPlayers(db: Database, players: readonly NamedPlayer[]): Promise<KnownPlayer[]> {
  const rows = await enrol(db, players);
  for (const wanted of players) {
    const row = rows.get(wanted.player)!;
    if (row.changed_at !== NEVER_CHANGED || !isNameless(row.name) || wanted.name === '' || isNameless(wanted.name))
      continue;
    const name = await freeName(db, wanted);
    await changePlayer(db, row.player, { name, name_key: shownNameKey({ ...row, name }) });
    rows.set(row.player, { ...row, name });
  }
  return followMerges(db, [...rows.values()]);
}

async function checkFree(db: Database, { player, name }: NamedPlayer): Promise<Result<void>> {
  const holder = await rowCalled(db, shownName({ player, name }));
  return holder && holder.player !== player
    ? refuse(`Another player is called ${quote(shownName(holder), 60)}.`)
    : DONE;
}

/** It makes a player that is not there yet. */
export async function renamePlayer(db: Database, key: string, name: string): Promise<Result<KnownPlayer>> {
  const [known] = await findPlayers(db, [key]);
  const player = known?.player ?? key;
  const free = await checkFree(db, { player, name });
  if (!free.ok) return free;
  await enrol(db, [{ player, name }]);
  await changePlayer(db, player, { name, name_key: shownNameKey({ player, name }) });
  return ok({ key, player, name, isBanned: known?.isBanned ?? false });
}

export const setBan = (db: Database, player: string, isBanned: boolean): Promise<void> =>
  changePlayer(db, player, { banned_at: isBanned ? new Date().toISOString() : null });

export async function changedSince(db: Database, since: string): Promise<KnownPlayer[]> {
  return followMerges(db, await db.selectFrom('players').selectAll().where('changed_at', '>=', since).execute());
}

export async function bannedPlayers(db: Database): Promise<KnownPlayer[]> {
  return followMerges(db, await db.selectFrom('players').selectAll().where('banned_at', 'is not', null).execute());
}

/** The next batch, in the order of their names. */
export async function listPlayers(db: Database, afterName: string): Promise<ListedPlayer[]> {
  const rows = await db
    .selectFrom('players')
    .select(['player', 'name', 'banned_at as bannedAt'])
    .select((row) => {
      const games = row.selectFrom('scores').whereRef('scores.player', '=', 'players.player');
      return [
        games.select(({ fn }) => fn.countAll().as('count')).as('scores'),
        games.select(({ fn }) => fn.max('ended_at').as('latest')).as('lastScoreAt'),
      ];
    })
    .where('name_key', '>', nameKey(afterName))
    .orderBy('name_key')
    .limit(PLAYER_BATCH)
    .execute();
  // PostgreSQL counts in a type that comes as text.
  return rows.map((row) => ({ ...row, name: shownName(row), scores: Number(row.scores) }));
}

export const nameWords = (db: Database): Promise<NameWord[]> =>
  db.selectFrom('name_words').selectAll().orderBy('word').execute();

/** The later verdict on a word stands. */
export async function putNameWords(db: Database, words: readonly NameWord[]): Promise<void> {
  for (const word of words) {
    await db
      .insertInto('name_words')
      .values(word)
      .onConflict((conflict) =>
        conflict.column('word').doUpdateSet(word).where('name_words.changed_at', '<=', word.changed_at),
      )
      .execute();
  }
}
