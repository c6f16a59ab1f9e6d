import type { Command } from 'commander';
import { MEBIBYTE } from '../../core/limits.ts';
import { counted } from '../../core/text/text.ts';
import { defaultDataFolder } from '../../host/data-folder.ts';
import { utcDayOf } from '../../core/days.ts';
import { ScoreStore } from '../../scores/score-store.ts';
import { readStatusFile } from '../../server/monitoring/status-file.ts';
import { databaseFlag, existingDatabase } from '../flags.ts';
import { EXIT_REFUSED, print, printJson, printRefusal } from '../output.ts';

type Options = { readonly dir?: string; readonly database?: string; readonly json?: boolean };

const DAYS_SHOWN = 7;
const DAY_MS = 86_400_000;

async function status({ dir, database: url, json }: Options): Promise<void> {
  const database = existingDatabase({ dir, database: url });
  if (!database.ok) return printRefusal(database, { json });

  const folder = dir ?? defaultDataFolder();
  const store = new ScoreStore(folder, database.value);
  const days = Array.from({ length: DAYS_SHOWN }, (_, ago) => utcDayOf(Date.now() - ago * DAY_MS));
  const found = await store.figures(days.at(-1)!).finally(() => store.close());
  const activity = readStatusFile(folder);
  const { connections = 0, rooms = {} } = activity ?? {};
  const outbox = store.outbox.size;
  const stored = found.ok && {
    players: found.value.players,
    gamesByDay: days.map((day) => ({ day, games: found.value.games[day] ?? 0 })),
    databaseBytes: found.value.bytes,
  };
  // The rest matters most when the database is down, so it is shown all the same.
  if (!found.ok) process.exitCode = EXIT_REFUSED;
  const error = found.ok ? undefined : found.why;
  if (json)
    return printJson({ ok: found.ok, error, isRunning: Boolean(activity), connections, rooms, outbox, ...stored });

  const kinds = Object.entries(rooms).map(([kind, count]) => `${count} ${kind}`);
  const rows = [
    ['Server', activity ? 'running' : `none is running on ${folder}`],
    activity && ['Connected', counted(connections, 'player')],
    activity && ['Rooms', kinds.join(', ')],
    ['Outbox', `${counted(outbox, 'game')} waiting`],
    stored && ['Database', `${(stored.databaseBytes / MEBIBYTE).toFixed(1)} MiB, ${counted(stored.players, 'player')}`],
    ...(stored ? stored.gamesByDay : []).map(({ day, games }) => [day, counted(games, 'ranked game')]),
  ];
  await print(rows.flatMap((row) => (row ? `${row[0]!.padEnd(12)}${row[1]}` : [])).join('\n'));
  if (!found.ok) await printRefusal(found);
}

export function define(command: Command): void {
  command
    .option('--dir <folder>', `a server's or a door's folder (default: ${defaultDataFolder()})`)
    .addOption(databaseFlag())
    .option('--json', 'print one JSON object')
    .addHelpText('after', '\nExample:\n  coverdisk status --dir /var/lib/coverdisk')
    .action(status);
}
