import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { explain, ok, refuse, type Result } from '../core/result.ts';
import { readDealNumber } from '../games/patience/deal.ts';
import { isPostgres, readDatabaseUrl } from '../scores/database/location.ts';
import { CHARSETS } from '../terminal/ansi/charset.ts';

/** Makes a flag's parser from a reader. A value that the reader refuses is wrong usage. */
export function flagFrom<T>(read: (text: string) => Result<T>): (text: string) => T {
  return (text) => {
    const result = read(text);
    if (!result.ok) throw new InvalidArgumentError(result.why);
    return result.value;
  };
}

export function wholeNumberFlag(least: number, most: number): (text: string) => number {
  return flagFrom((text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    return value >= least && value <= most ? ok(value) : refuse(`It must be a whole number from ${least} to ${most}.`);
  });
}

export const addressFlag: (text: string) => string = flagFrom((text) =>
  /^([\w.-]+|\[[\da-f:]+\]):\d+$/i.test(text) && URL.canParse(`tcp://${text}`)
    ? ok(text)
    : refuse('It must be a host and a port, such as 10.0.0.5:1993.'),
);

// The flags that several of the door's commands share.

export const charsetFlag = (meaning: string): Option => new Option('--charset <name>', meaning).choices(CHARSETS);

export const dealFlag = (): Option =>
  new Option('--deal <number>', 'make every game this deal').argParser(flagFrom(readDealNumber));

export const recordFlag = (): Option =>
  new Option('--record <file>', "append each game's record to this file, as a line");

/** It has no parser: commander would print a refused URL, with any password in it. */
export const databaseFlag = (): Option =>
  new Option('--database <url>', 'an SQLite file or a postgres:// URL, in place of scores.db in the folder');

export const databasePath = (url: string | undefined): Result<string | undefined> =>
  url === undefined ? ok(undefined) : readDatabaseUrl(url);

/** For a command that works on what is there: a mistyped path must not pass for an empty database. */
export function existingDatabase({
  dir,
  database,
}: {
  readonly dir?: string;
  readonly database?: string;
}): Result<string | undefined> {
  const location = databasePath(database);
  if (!location.ok) return location;
  const missing = [dir, location.value].find((path) => path !== undefined && !isPostgres(path) && !existsSync(path));
  return missing ? refuse(explain(refuse('It is not there. Check --dir and --database.'), missing)) : location;
}
