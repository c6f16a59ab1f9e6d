import { join } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import { explain, ok, refuse, type Result } from '../../core/result.ts';
import { defaultDataFolder } from '../../host/data-folder.ts';
import { RANKED_IDS, RATED_GAME } from '../../scores/tables/boards.ts';
import { readDay } from '../../scores/days.ts';
import { DATABASE_NAME, nameOfDatabase, readDatabaseUrl } from '../../scores/database/location.ts';
import { PERIODS } from '../../scores/tables/ranking.ts';
import { ScoreStore } from '../../scores/score-store.ts';
import { isScoreId } from '../../scores/score.ts';
import { TABLE_LENGTH } from '../../terminal/call/high-scores.ts';
import { homeOf, mendBulletins } from '../bulletins.ts';
import { databaseFlag, existingDatabase, flagFrom, wholeNumberFlag } from '../flags.ts';
import { print, printJson, printRefusal } from '../output.ts';
import { gameText, printGames, printRatings, printTables, type Listing } from '../score-listings.ts';

type Options = Omit<Listing, 'store' | 'source' | 'game'> & {
  readonly dir?: string;
  readonly database?: string;
  readonly ratings?: boolean;
  readonly games?: boolean;
  readonly remove?: string;
  readonly copyTo?: string;
};

const LISTING_FLAGS = ['period', 'day', 'top', 'ids', 'ratings', 'games'];

async function copy({ store, source, json }: Listing, folder: string, url: string): Promise<Result<unknown>> {
  const location = readDatabaseUrl(url);
  if (!location.ok) return location;
  if (!store.hasDatabase && store.outbox.isEmpty)
    return refuse(explain(refuse('It is not there, so nothing was copied.'), join(folder, DATABASE_NAME)));
  const home = homeOf(location.value);
  const target = new ScoreStore(home ?? folder, location.value);
  const copied = await store.copyTo(target);
  const mended = copied.ok ? await mendBulletins(target, home) : copied;
  await target.close();
  if (!mended.ok) return mended;
  const copiedTo = nameOfDatabase(location.value);
  return ok(await (json ? printJson({ ok: true, copiedTo }) : print(`${copiedTo} now has every score of ${source}.`)));
}

async function remove(
  { store, source, json }: Listing,
  folder: string | undefined,
  id: string,
): Promise<Result<unknown>> {
  const removed = await store.remove(id);
  if (!removed.ok) return removed;
  const game = removed.value;
  if (game === 'unknown') return refuse(`${source} has no game ${id}. --games and --ids show the ids.`);
  const mended = await mendBulletins(store, folder);
  if (!mended.ok) return refuse(`The game is removed. ${mended.why}`);
  if (json) return ok(await printJson({ ok: true, removed: id }));
  return ok(await print(game === 'removed-before' ? 'That game was removed before.' : `Removed: ${gameText(game)}.`));
}

async function scores(game: string | undefined, options: Options, command: Command): Promise<void> {
  const { dir, copyTo, json } = options;
  if (game && copyTo !== undefined) command.error('error: --copy-to copies every game, so name none');
  if (game && options.remove) command.error('error: --remove takes only an id, so name no game');
  if (options.ratings && game && game !== RATED_GAME.id) command.error(`error: only ${RATED_GAME.id} has --ratings`);
  const database = existingDatabase(options);
  if (!database.ok) return printRefusal(database, { json });

  const folder = dir ?? defaultDataFolder();
  const store = new ScoreStore(folder, database.value);
  const listing = { ...options, store, game, source: nameOfDatabase(database.value ?? folder) };
  const carryOut = (): Promise<Result<unknown>> => {
    if (copyTo !== undefined) return copy(listing, folder, copyTo);
    if (options.remove)
      return remove(listing, dir ?? homeOf(database.value ?? join(folder, DATABASE_NAME)), options.remove);
    if (options.ratings) return printRatings(listing);
    return options.games ? printGames(listing) : printTables(listing);
  };
  const done = await carryOut().finally(() => store.close());
  if (!done.ok) await printRefusal(done, { json });
}

const readId = (text: string): Result<string> =>
  isScoreId(text.toLowerCase()) ? ok(text.toLowerCase()) : refuse('It must be an id, as --games and --ids show them.');

export function define(command: Command): void {
  command
    .addArgument(new Argument('[game]', 'only this game').choices(RANKED_IDS))
    .option('--dir <folder>', `a door's or a server's folder (default: ${defaultDataFolder()})`)
    .addOption(databaseFlag())
    .addOption(new Option('--period <name>', 'which games count').choices(PERIODS).default('all'))
    .addOption(
      new Option('--day <date>', 'the daily deals of a date in UTC, or of today or yesterday')
        .argParser(flagFrom((text) => readDay(text, new Date())))
        .conflicts('period'),
    )
    .option('--top <count>', 'the most rows in a table', wholeNumberFlag(1, 1_000_000), TABLE_LENGTH)
    .option('--ids', "show each row's id")
    .option('--games', 'list single games with their ids, the latest first')
    .addOption(new Option('--ratings', "only pool's ratings").conflicts(['period', 'day', 'ids', 'games']))
    .addOption(
      new Option('--remove <id>', 'remove a game for good')
        .argParser(flagFrom(readId))
        .conflicts([...LISTING_FLAGS, 'copyTo']),
    )
    .addOption(
      new Option('--copy-to <url>', 'copy all to another database, for a backup or a move').conflicts(LISTING_FLAGS),
    )
    .option('--json', 'print a JSON object for each line of a table')
    .addHelpText('after', '\nExample:\n  coverdisk scores peanuts --dir /bbs/peanuts --period month')
    .action(scores);
}
