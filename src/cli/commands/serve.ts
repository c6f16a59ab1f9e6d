import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, type Command } from 'commander';
import { refuse } from '../../core/result.ts';
import { defaultDataFolder } from '../../host/data-folder.ts';
import { fileFault } from '../../host/system-error.ts';
import { openArcade, type ArcadeOptions } from '../../server/arcade.ts';
import { openLog } from '../../server/log.ts';
import { wholeNumberFlag } from '../flags.ts';
import { print, printRefusal } from '../output.ts';

type Options = Omit<ArcadeOptions, 'dataFolder' | 'pageFolder' | 'log'> & {
  readonly lan?: boolean;
  readonly jsonLog?: boolean;
  readonly dir: string;
};

const DEFAULT_PORT = 1993;
const EVERY_NETWORK = '0.0.0.0';

/** This code runs from dist/cli. */
const PAGE_FOLDER = fileURLToPath(new URL('../web', import.meta.url));

async function serve({ host, lan, dir, jsonLog, ...options }: Options): Promise<void> {
  const dataFolder = resolve(dir);
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch (error) {
    return printRefusal(refuse(`${fileFault(error)} Choose another folder with --dir.`), { source: dataFolder });
  }
  const arcade = await openArcade({
    ...options,
    host: lan ? EVERY_NETWORK : host,
    dataFolder,
    pageFolder: PAGE_FOLDER,
    log: openLog(jsonLog === true),
  });
  if (!arcade.ok) return printRefusal(arcade);

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void arcade.value.close());
  for (const address of arcade.value.addresses) await print(`Coverdisk is at ${address}`);
  await print(`Levels and INI files are read from ${dataFolder}`);
}

export function define(command: Command): void {
  command
    .option('--port <number>', 'the port to listen on; 0 picks a free one', wholeNumberFlag(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--lan', 'let other devices on the home network in').conflicts('host'))
    .option('--dir <folder>', 'the folder for .lvl files, sheep.ini and 13OUT.INI', defaultDataFolder())
    .option('--telnet <port>', 'take telnet callers on this port', wholeNumberFlag(0, 65535))
    .option('--ssh <port>', 'take SSH callers on this port', wholeNumberFlag(0, 65535))
    .option('--database <url>', 'an SQLite file or a postgres:// URL (default: scores.db in the folder)')
    .option('--json-log', 'write the log as a line of JSON an entry')
    .addHelpText('after', '\nExample:\n  coverdisk serve --port 8080 --lan')
    .action(serve);
}
