// The flags that several of the door's commands share.
import { Option } from 'commander';
import { ok, type Result } from '../core/result.ts';
import { readDealNumber } from '../games/patience/deal.ts';
import { readDatabaseUrl } from '../scores/location.ts';
import { CHARSETS } from '../terminal/ansi/charset.ts';
import { flagFrom } from './flags.ts';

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
