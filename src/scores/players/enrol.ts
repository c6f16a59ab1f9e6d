// Gives each new player a name that no other has.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { isBotsName, LONGEST_NAME, nameKey, NAMELESS } from '../../core/text/names.ts';
import { shownName, shownNameKey } from '../bbs/caller-keys.ts';
import type { Database, Schema } from '../database/schema.ts';

export type PlayerRow = Schema['players'];
export type NamedPlayer = Pick<PlayerRow, 'player' | 'name'>;

/** The date of a row that nobody has changed. So any choice wins over it in a copy, and no server is told of it. */
export const NEVER_CHANGED = new Date(0).toISOString();

/** How many players one statement takes. */
export const PLAYER_BATCH = 500;

/** The name itself, then with ever longer numbers. They come from the player, so that nothing has to be counted. */
export function* namesFor({ player, name: wanted }: NamedPlayer): Generator<string, never> {
  const name = nameKey(wanted) === '' || isBotsName(wanted) ? NAMELESS : wanted;
  yield name;
  for (let turn = 0; ; turn++) {
    const hash = createHash('sha256').update(`${turn} ${player}`).digest().readUInt32BE();
    const least = 10 ** Math.min(turn + 1, 7);
    const tag = ` #${least + (hash % (9 * least))}`;
    yield (
      Array.from(name)
        .slice(0, LONGEST_NAME - tag.length)
        .join('')
        .trimEnd() + tag
    );
  }
}

const newRow = ({ player, name }: NamedPlayer): PlayerRow => ({
  player,
  name,
  name_key: shownNameKey({ player, name }),
  banned_at: null,
  merged_into: null,
  changed_at: NEVER_CHANGED,
});

async function rowsWith(db: Database, column: 'player' | 'name_key', values: readonly string[]): Promise<PlayerRow[]> {
  const keys = [...new Set(values)];
  const rows: PlayerRow[] = [];
  for (let at = 0; at < keys.length; at += PLAYER_BATCH) {
    const some = keys.slice(at, at + PLAYER_BATCH);
    rows.push(...(await db.selectFrom('players').selectAll().where(column, 'in', some).execute()));
  }
  return rows;
}

export const rowsOf = (db: Database, players: readonly string[]): Promise<PlayerRow[]> =>
  rowsWith(db, 'player', players);

export const rowCalled = (db: Database, name: string): Promise<PlayerRow | undefined> =>
  db.selectFrom('players').selectAll().where('name_key', '=', nameKey(name)).executeTakeFirst();

export async function freeName(db: Database, wanted: NamedPlayer): Promise<string> {
  for (const names = namesFor(wanted); ;) {
    const name = names.next().value;
    const holder = await rowCalled(db, shownName({ ...wanted, name }));
    if (!holder || holder.player === wanted.player) return name;
  }
}

/** Skips each row whose player or name is there already. */
export async function insertPlayers(db: Database, rows: readonly PlayerRow[]): Promise<void> {
  for (let at = 0; at < rows.length; at += PLAYER_BATCH) {
    const insert = db.insertInto('players').values(rows.slice(at, at + PLAYER_BATCH));
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  }
}

/** Gives the row of each of these players, after making those that are missing. The first to ask for a name gets it. */
export async function enrol(db: Database, players: readonly NamedPlayer[]): Promise<Map<string, PlayerRow>> {
  const known = await rowsOf(
    db,
    players.map(({ player }) => player),
  );
  const rows = new Map(known.map((row) => [row.player, row]));
  const newcomers = new Map<string, Generator<string, never>>();
  for (const wanted of players) {
    if (!rows.has(wanted.player) && !newcomers.has(wanted.player)) newcomers.set(wanted.player, namesFor(wanted));
  }
  // All try their next name at once, so a crowd takes no more statements than one player.
  while (newcomers.size > 0) {
    const tried = Array.from(newcomers, ([player, names]) => newRow({ player, name: names.next().value }));
    const keys = tried.map(({ name_key }) => name_key!);
    const taken = new Set((await rowsWith(db, 'name_key', keys)).map(({ name_key }) => name_key));
    const placed = tried.filter(({ name_key }) => !taken.has(name_key) && taken.add(name_key));
    await insertPlayers(db, placed);
    for (const row of placed) {
      rows.set(row.player, row);
      newcomers.delete(row.player);
    }
  }
  return rows;
}

/** For the migration. Each gets the name of their latest game. Of namesakes, the first to score keeps it, but no guest. */
export async function enrolScorers(db: Database): Promise<void> {
  const { rows: scorers } = await sql<NamedPlayer>`
    select player, (select name from scores where player = met.player order by ended_at desc limit 1) as name
    from (select player, min(ended_at) as first_at from scores group by player) as met
    order by player like 'telnet:%', first_at, player`.execute(db);
  const taken = new Set<string>();
  const rows = scorers.map((scorer) => {
    const names = namesFor(scorer);
    let name = names.next().value;
    while (taken.has(nameKey(name))) name = names.next().value;
    taken.add(nameKey(name));
    return newRow({ ...scorer, name });
  });
  await insertPlayers(db, rows);
}
