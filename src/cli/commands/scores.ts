import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import { timeTaken } from '../../core/session/clock.ts';
import { refuse } from '../../core/result.ts';
import { listOf, printable } from '../../core/text/text.ts';
import { TERMINAL_GAMES } from '../../games/card-games.ts';
import { defaultDataFolder } from '../../host/data-folder.ts';
import { BOARDS, RANKED_GAMES, RANKED_IDS } from '../../scores/boards.ts';
import { readDay } from '../../scores/days.ts';
import { DATABASE_NAME, isPostgres, nameOfDatabase, readDatabaseUrl } from '../../scores/location.ts';
import { PERIODS, startOf, type Period } from '../../scores/ranking.ts';
import { ScoreStore } from '../../scores/score-store.ts';
import type { RankedScore } from '../../scores/score.ts';
import { dayOf, TABLE_LENGTH } from '../../terminal/call/high-scores.ts';
import { cutToFit } from '../../terminal/ansi/screen.ts';
import { databaseFlag, databasePath, flagFrom, wholeNumberFlag } from '../flags.ts';
import { print, printJson, printRefusal } from '../output.ts';

type Options = {
  readonly dir?: string;
  readonly database?: string;
  readonly period: Period;
  readonly day?: string;
  readonly top: number;
  readonly copyTo?: string;
  readonly json?: boolean;
};

/** `name` is what a message calls it. */
type Source = { readonly store: ScoreStore; readonly folder: string; readonly name: string };

const PERIOD_NAMES: Readonly<Record<Period, string>> = { today: 'today', month: 'this month', all: 'all time' };

function tableText({ game, name }: (typeof BOARDS)[number], span: string, games: readonly RankedScore[]): string {
  const digits = games.reduce((most, { score }) => Math.max(most, String(score).length), 2);
  const rows = games.map(({ name, score, durationMs, endedAt }, index) => {
    const time = timeTaken(durationMs);
    const figures = [String(score).padStart(digits), time.padStart(7), dayOf(endedAt).padStart(11)];
    return [String(index + 1).padStart(4), cutToFit(printable(name), 30).padEnd(30), ...figures].join('  ');
  });
  const heading = [RANKED_GAMES.find(({ id }) => id === game)?.title, name, span].filter(Boolean).join(', ');
  return [heading, ...rows].join('\n');
}

async function printTables(source: Source, game: string | undefined, options: Options): Promise<void> {
  const { period, day, top, json } = options;
  const boards = BOARDS.filter((board) => board.game === (game ?? board.game) && (board.hasDaily || !day));
  if (boards.length === 0)
    return printRefusal(refuse(`Only ${listOf(TERMINAL_GAMES, 'and')} have a daily deal.`), { json });
  const since = startOf(period, new Date());
  const tables = await source.store.tables(boards.map(({ board }) => ({ board, since, day, limit: top })));
  if (!tables.ok) return printRefusal(tables, { json });

  const filled = boards
    .map((board, index) => ({ ...board, games: tables.value[index]! }))
    .filter(({ games }) => games[0]);
  if (!json) {
    const span = day ? `the daily deal of ${day}` : PERIOD_NAMES[period];
    const texts = filled.map((board) => tableText(board, span, board.games));
    return print(texts.join('\n\n') || `${source.name} has no scores for ${span}.`);
  }
  for (const { game, board, games } of filled) {
    for (const [index, { id, name, score, durationMs, endedAt, day }] of games.entries()) {
      await printJson({ ok: true, game, board, rank: index + 1, name, score, durationMs, date: endedAt, id, day });
    }
  }
}

async function copy({ store, folder, name }: Source, url: string, json: boolean | undefined): Promise<void> {
  const location = readDatabaseUrl(url);
  if (!location.ok) return printRefusal(location, { json });
  if (!store.hasDatabase && store.outbox.isEmpty) {
    const source = join(folder, DATABASE_NAME);
    return printRefusal(refuse('It is not there, so nothing was copied.'), { source, json });
  }
  const target = new ScoreStore(folder, location.value);
  const copied = await store.copyTo(target).finally(() => target.close());
  if (!copied.ok) return printRefusal(copied, { json });
  const copiedTo = nameOfDatabase(location.value);
  return json ? printJson({ ok: true, copiedTo }) : print(`${copiedTo} now has every score of ${name}.`);
}

async function scores(game: string | undefined, options: Options, command: Command): Promise<void> {
  const { dir, copyTo, json } = options;
  if (game && copyTo !== undefined) command.error('error: --copy-to copies every game, so name none');
  const database = databasePath(options.database);
  if (!database.ok) return printRefusal(database, { json });
  const missing = [dir, database.value].find((path) => path !== undefined && !isPostgres(path) && !existsSync(path));
  if (missing) return printRefusal(refuse('It is not there. Check --dir and --database.'), { source: missing, json });

  const folder = dir ?? defaultDataFolder();
  const store = new ScoreStore(folder, database.value);
  const source = { store, folder, name: nameOfDatabase(database.value ?? folder) };
  const done = copyTo === undefined ? printTables(source, game, options) : copy(source, copyTo, json);
  await done.finally(() => store.close());
}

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
    .option('--top <count>', 'the most players in a table', wholeNumberFlag(1, 1_000_000), TABLE_LENGTH)
    .addOption(
      new Option('--copy-to <url>', 'copy all to another database, for a backup or a move').conflicts([
        'period',
        'day',
        'top',
      ]),
    )
    .option('--json', 'print a JSON object for each line of a table')
    .addHelpText('after', '\nExample:\n  coverdisk scores peanuts --dir /bbs/peanuts --period month')
    .action(scores);
}
