// Where a database is: the full path of an SQLite file, or a postgres:// URL, which may hold a password.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ok, refuse, type Result } from '../../core/result.ts';

/** The database's name in a door's folder or the data folder. */
export const DATABASE_NAME = 'scores.db';

/** Another kind of URL, a mistyped one, or libpq's settings. Taken for a path, its password would be shown as one. */
const NO_PATH = /^$|^\s*[a-z][a-z\d+.-]+:\/\/|^\s*postgres(ql)?:|^[^/\\]{2,}:[^\\]*@|password\s*=/i;

const UNKNOWN_KIND = 'The database must be the path or file: URL of an SQLite file, or a postgres:// URL.';
const BAD_URL =
  'The database URL must look like postgres://USER:PASSWORD@HOST/NAME. In a password, write / ? # % as %2F %3F %23 %25.';

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

function readPostgresUrl(text: string): Result<string> {
  if (!URL.canParse(text)) return refuse(BAD_URL);
  // An @ this late ends a password, and what was taken for the port and the name is part of it.
  const { pathname, search, hash } = new URL(text);
  return `${pathname}${search}${hash}`.includes('@') ? refuse(BAD_URL) : ok(text);
}

/** The location that `--database` means. A refusal never quotes it. */
export function readDatabaseUrl(text: string): Result<string> {
  if (isPostgres(text)) return readPostgresUrl(text);
  if (!/^file:/i.test(text)) return NO_PATH.test(text) ? refuse(UNKNOWN_KIND) : ok(resolve(text));
  try {
    return ok(/^file:\//i.test(text) ? fileURLToPath(text) : resolve(decodeURIComponent(text.slice('file:'.length))));
  } catch {
    return refuse(UNKNOWN_KIND);
  }
}

/** A location as a message may show it. */
export function nameOfDatabase(location: string): string {
  if (!isPostgres(location)) return location;
  const { protocol, host, pathname } = new URL(location);
  return `${protocol}//${host}${pathname}`;
}
