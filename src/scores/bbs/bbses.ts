// The BBSes that may send callers to the door server.
import { createHash, randomBytes } from 'node:crypto';
import { ok, refuse, type Result } from '../../core/result.ts';
import { nameKey } from '../../core/text/names.ts';
import { quote } from '../../core/text/text.ts';
import type { Database, Schema } from '../database/schema.ts';

export type BbsRow = Schema['bbses'];
export type Bbs = BbsRow & { readonly key_hash: string };

/** With no letter that looks like a digit, since a sysop may have to type it. */
const KEY_LETTERS = 'abcdefghijkmnpqrstuvwxyz23456789';

/** 80 bits. A longer key would not fit the command lines of some BBSes. */
export const newBbsKey = (): string =>
  Array.from(randomBytes(16), (byte) => KEY_LETTERS[byte % KEY_LETTERS.length]).join('');

/** A key is too random to be found from its hash, so that need not be slow. Some BBSes send it in capitals. */
export const hashOfBbsKey = (key: string): string =>
  createHash('sha256').update(key.trim().toLowerCase()).digest('hex');

/** With those that were removed. */
export const bbsRows = (db: Database): Promise<BbsRow[]> =>
  db.selectFrom('bbses').selectAll().orderBy('name_key').execute();

export const listBbses = async (db: Database): Promise<Bbs[]> =>
  (await bbsRows(db)).filter((row): row is Bbs => row.key_hash !== null);

const bbsCalled = (db: Database, name: string): Promise<BbsRow | undefined> =>
  db.selectFrom('bbses').selectAll().where('name_key', '=', nameKey(name)).executeTakeFirst();

/** The later change stands, so a restore brings no key back. A name keeps its first spelling, which its callers' keys have. */
export async function putBbses(db: Database, rows: readonly BbsRow[]): Promise<void> {
  for (const row of rows) {
    const { key_hash, calls, changed_at } = row;
    await db
      .insertInto('bbses')
      .values(row)
      .onConflict((conflict) =>
        conflict
          .column('name_key')
          .doUpdateSet({ key_hash, calls, changed_at })
          .where('bbses.changed_at', '<', changed_at),
      )
      .execute();
  }
}

/** Later than the last change, even if that was dated by a clock that runs fast. */
const dateAfter = (last: BbsRow | undefined): string =>
  new Date(Math.max(Date.now(), last ? Date.parse(last.changed_at) + 1 : 0)).toISOString();

/** A BBS that was removed gets its callers and their scores back. */
export async function addBbs(
  db: Database,
  wanted: Pick<Bbs, 'name' | 'key_hash' | 'calls'>,
): Promise<Result<Bbs & { readonly isBack: boolean }>> {
  const known = await bbsCalled(db, wanted.name);
  if (known?.key_hash)
    return refuse(`There is already a BBS called ${quote(known.name)}. To give it a new key, remove it first.`);
  const name = known?.name ?? wanted.name;
  const row = { ...wanted, name, name_key: nameKey(name), changed_at: dateAfter(known) };
  await putBbses(db, [row]);
  return ok({ ...row, isBack: known !== undefined });
}

export async function removeBbs(db: Database, name: string): Promise<Result<BbsRow>> {
  const known = await bbsCalled(db, name);
  if (!known?.key_hash) return refuse(`There is no BBS called ${quote(name, 60)}. "coverdisk bbs list" shows them.`);
  await putBbses(db, [{ ...known, key_hash: null, changed_at: dateAfter(known) }]);
  return ok(known);
}
