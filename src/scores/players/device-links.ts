// The codes that link a second device. They are in the database, so that any server can take one.
import { sql } from 'kysely';
import { DONE, ok, refuse, type Result } from '../../core/result.ts';
import { isNameless } from '../../core/text/names.ts';
import type { Database } from '../database/schema.ts';
import { enrol } from './enrol.ts';
import { mergePlayers } from './merge.ts';
import { findPlayers, renamePlayer, type KnownPlayer } from './players.ts';

const DAY_MS = 86_400_000;

/** Wrong guesses from one address, within the life of a code. */
export const MOST_GUESSES = 10;
/** A code that is used in its last moment is answered after it has run out. */
const REPLY_LATE_MS = 60_000;
/** How long the second device's saves wait for a first device that has been closed. */
const REPLY_KEPT_MS = 30 * DAY_MS;
/** The characters of all the saves that wait, so that nobody can fill the disk with them. */
const MOST_STORED = 256 * 2 ** 20;

export type NewLink = {
  readonly id: string;
  readonly player: string;
  readonly sealedToken: string;
  readonly saves: string;
  readonly expiresAt: number;
};

export type LinkUse = { readonly id: string; readonly key: string; readonly name: string; readonly address: string };
export type UsedLink = { readonly sealedToken: string; readonly saves: string; readonly name: string };

const dateOf = (time: number): string => new Date(time).toISOString();

const NO_SPACE = refuse('Too many devices are being linked on this server. Try again in ten minutes.');

async function clearOut(db: Database, now: number): Promise<void> {
  const expired = db.deleteFrom('device_links').where('expires_at', '<=', dateOf(now - REPLY_LATE_MS));
  await expired.where((is) => is('reply', 'is', null).or('expires_at', '<=', dateOf(now - REPLY_KEPT_MS))).execute();
}

/** Replies that nobody has come for give way, the oldest first. Their saves are still on the device that sent them. */
async function makeSpace(db: Database, wanted: number, now: number): Promise<boolean> {
  await clearOut(db, now);
  const size = sql<number>`length(saves) + coalesce(length(reply), 0)`.as('size');
  const links = await db.selectFrom('device_links').select(['id', 'expires_at', size]).orderBy('expires_at').execute();
  let total = links.reduce((sum, link) => sum + link.size, wanted);
  for (const link of links) {
    if (total <= MOST_STORED || link.expires_at > dateOf(now)) break;
    await db.deleteFrom('device_links').where('id', '=', link.id).execute();
    total -= link.size;
  }
  return total <= MOST_STORED;
}

/** It takes the place of any unused code of that player. */
export async function addLink(db: Database, link: NewLink, now: number): Promise<Result<void>> {
  const { id, player, sealedToken, saves, expiresAt } = link;
  await db.deleteFrom('device_links').where('player', '=', player).where('used_by', 'is', null).execute();
  if (!(await makeSpace(db, saves.length, now))) return NO_SPACE;
  await db
    .insertInto('device_links')
    .values({ id, player, saves, sealed_token: sealedToken, expires_at: dateOf(expiresAt) })
    .execute();
  return DONE;
}

/** Counts a guess as wrong before it is looked at, so that guesses made at once are all counted. False if it is one too many. */
export async function countGuess(db: Database, address: string, now: number, withinMs: number): Promise<boolean> {
  await db
    .deleteFrom('link_guesses')
    .where('guessed_at', '<=', dateOf(now - withinMs))
    .execute();
  const earlier = await db.selectFrom('link_guesses').select('address').where('address', '=', address).execute();
  if (earlier.length >= MOST_GUESSES) return false;
  await db
    .insertInto('link_guesses')
    .values({ address, guessed_at: dateOf(now) })
    .execute();
  return true;
}

async function forgiveGuess(db: Database, address: string, now: number): Promise<void> {
  const counted = { address, guessed_at: dateOf(now) };
  const gone = await db
    .deleteFrom('link_guesses')
    .where((is) => is.and(counted))
    .returningAll()
    .execute();
  if (gone.length > 1) await db.insertInto('link_guesses').values(gone.slice(1)).execute();
}

async function playerFor(db: Database, player: string, name = ''): Promise<KnownPlayer> {
  await enrol(db, [{ player, name }]);
  return (await findPlayers(db, [player]))[0]!;
}

/** `now` is that of the counted guess. The device that used a code may ask again, since its answer may have been lost. */
export async function useLink(
  db: Database,
  { id, key, name, address }: LinkUse,
  now: number,
): Promise<Result<UsedLink>> {
  await clearOut(db, now);
  const link = await db
    .selectFrom('device_links')
    .selectAll()
    .where('id', '=', id)
    .where('expires_at', '>', dateOf(now))
    .executeTakeFirst();
  if (!link || (link.used_by ?? key) !== key)
    return refuse('This code is wrong, used or over ten minutes old. Check it, or get a new one on the other device.');
  await forgiveGuess(db, address, now);
  const [heir, former] = [await playerFor(db, link.player), await playerFor(db, key, name)];
  if (heir.isBanned || former.isBanned) return refuse('A banned player cannot link a device.');
  await db.updateTable('device_links').set({ used_by: key }).where('id', '=', id).execute();
  if (former.player !== heir.player) await mergePlayers(db, former.player, heir.player);
  const takesName = isNameless(heir.name) && !isNameless(former.name);
  if (takesName) await renamePlayer(db, heir.player, former.name);
  return ok({ sealedToken: link.sealed_token, saves: link.saves, name: takesName ? former.name : heir.name });
}

/** Null takes a reply away, once it has been fetched. */
export async function putReply(db: Database, id: string, reply: string | null, now: number): Promise<Result<void>> {
  if (reply !== null && !(await makeSpace(db, reply.length, now))) return NO_SPACE;
  const used = db.updateTable('device_links').set({ reply }).where('id', '=', id).where('used_by', 'is not', null);
  const { numUpdatedRows } = await used.executeTakeFirst();
  return numUpdatedRows > 0 || reply === null ? DONE : refuse('This link has run out.');
}

/** One, or none when there is nothing more to wait for. */
export function replyTo(db: Database, id: string, now: number): Promise<{ reply: string | null }[]> {
  const link = db.selectFrom('device_links').select('reply').where('id', '=', id);
  return link.where((is) => is('reply', 'is not', null).or('expires_at', '>', dateOf(now - REPLY_LATE_MS))).execute();
}
