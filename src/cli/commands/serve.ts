import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, type Command } from 'commander';
import { refuse } from '../../core/result.ts';
import { defaultDataFolder } from '../../host/data-folder.ts';
import { steadyTheHeap } from '../../host/steady-heap.ts';
import { fileFault } from '../../host/system-error.ts';
import { openArcade, type ArcadeOptions } from '../../server/arcade.ts';
import { NEWS_FILE, readArcadeName, readNews } from '../../server/http/masthead-route.ts';
import { DEFAULT_CAPACITY, DEFAULT_PER_ADDRESS } from '../../server/limits/limits.ts';
import { openLog } from '../../server/log.ts';
import { addressFlag, flagFrom, wholeNumberFlag } from '../flags.ts';
import { print, printRefusal } from '../output.ts';

type Options = Omit<ArcadeOptions, 'dataFolder' | 'pageFolder' | 'log'> & {
  readonly lan?: boolean;
  readonly jsonLog?: boolean;
  readonly dir: string;
};

const DEFAULT_PORT = 1993;
const EVERY_NETWORK = '0.0.0.0';

/** Whatever is still open by then, the process ends. Finished games are already in the outbox. */
const STOPPING_MS = 4500;

const countFlag = wholeNumberFlag(1, 100_000);

/** This code runs from dist/cli. */
const PAGE_FOLDER = fileURLToPath(new URL('../web', import.meta.url));

async function serve({ host, lan, dir, jsonLog, ...options }: Options): Promise<void> {
  const dataFolder = resolve(dir);
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch (error) {
    return printRefusal(refuse(`${fileFault(error)} Choose another folder with --dir.`), { source: dataFolder });
  }
  steadyTheHeap();
  const log = openLog(jsonLog === true);
  const arcade = await openArcade({
    ...options,
    host: lan ? EVERY_NETWORK : host,
    dataFolder,
    pageFolder: PAGE_FOLDER,
    log,
  });
  if (!arcade.ok) return printRefusal(arcade);

  // Colyseus awaits few of its commands to Redis. One that fails must not end every game in play.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A task of the server failed.'));
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    setTimeout(() => process.exit(), STOPPING_MS).unref();
    stopping ??= arcade.value.close().then(() => process.exit());
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  for (const address of arcade.value.addresses) await print(`Coverdisk is at ${address}`);
  if (arcade.value.metricsAddress) await print(`Its figures are at ${arcade.value.metricsAddress}`);
  await print(`Levels and INI files are read from ${dataFolder}`);
}

export function define(command: Command): void {
  command
    .option('--port <number>', 'the port to listen on; 0 picks a free one', wholeNumberFlag(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--lan', 'let other devices on the home network in').conflicts('host'))
    .option('--dir <folder>', 'the folder for scores, .lvl files, sheep.ini and 13OUT.INI', defaultDataFolder())
    .option('--name <text>', "the arcade's name, for the front page", flagFrom(readArcadeName))
    .option(
      '--news <text>',
      `a line of news for the front page; ${NEWS_FILE} in the folder replaces it`,
      flagFrom(readNews),
    )
    .option('--telnet <port>', 'take telnet callers on this port', wholeNumberFlag(0, 65535))
    .option('--ssh <port>', 'take SSH callers on this port', wholeNumberFlag(0, 65535))
    .option(
      '--rlogin <port>',
      'take the callers of other BBSes on this port (see "coverdisk bbs")',
      wholeNumberFlag(0, 65535),
    )
    .option('--database <url>', 'an SQLite file or a postgres:// URL (default: scores.db in the folder)')
    .option('--redis <url>', 'share rooms with other servers through this Redis')
    .option(
      '--peer-address <host:port>',
      'where those servers reach this one (default: its network address)',
      addressFlag,
    )
    .option('--trust-proxy', "take a player's address from the proxy's X-Forwarded-For")
    .option('--capacity <number>', 'the most rooms; one of Sheep counts as 10', countFlag, DEFAULT_CAPACITY)
    .option('--per-address <number>', 'the most connections from one address', countFlag, DEFAULT_PER_ADDRESS)
    .option('--metrics <port>', 'serve Prometheus figures on this port of 127.0.0.1', wholeNumberFlag(0, 65535))
    .option('--json-log', 'write the log as a line of JSON an entry')
    .addHelpText('after', '\nExample:\n  coverdisk serve --port 8080 --lan')
    .action(serve);
}
