import { Option, type Command } from 'commander';
import { ok, type Refusal, type Result } from '../../core/result.ts';
import { readStartupFiles, readInstallation, type StartupFiles, type Installation } from '../../door/startup-files.ts';
import { hostCall, type DoorOptions } from '../../door/door.ts';
import { logFaults } from '../../door/fault-log.ts';
import { DEFAULT_BAUD, openLine, readAddress, readPort, type LineOptions, type Port } from '../../door/lines/open.ts';
import type { StreamLine } from '../../door/lines/stream-line.ts';
import { checkRecordFile } from '../../door/record-file.ts';
import { PEANUTS_CLOCK_SECONDS } from '../../games/peanuts/game.ts';
import { TERMINAL_GAMES } from '../../games/card-games.ts';
import { charsetFlag, databaseFlag, databasePath, dealFlag, recordFlag, flagFrom, wholeNumberFlag } from '../flags.ts';
import { printRefusal } from '../output.ts';

type Options = Omit<DoorOptions, 'local'> & LineOptions & { readonly dropfile?: string; readonly local?: boolean };

const IDLE_SECONDS = 300;
const DAY_SECONDS = 86_400;
const SORRY = 'Peanuts! cannot start just now. Please tell the sysop.\r\n';

/** Finds all in the files and flags that can stop the door, before the caller sees a screen. */
function prepare(door: Installation, options: Options): Result<{ startup: StartupFiles; database?: string }> {
  const { dropfile = process.env.BBSDEV_DRP || undefined, local, record } = options;
  const sysop = { name: door.config.sysop, minutesLeft: null, ansi: true };
  const startup = local ? ok({ ...door, caller: sysop }) : readStartupFiles(door, dropfile);
  if (!startup.ok) return startup;
  const database = databasePath(options.database);
  if (!database.ok) return database;
  const recordable = record === undefined ? startup : checkRecordFile(record);
  return recordable.ok ? ok({ startup: startup.value, database: database.value }) : recordable;
}

async function refuseStart(refusal: Refusal, line: Result<StreamLine>, door: Result<Installation>): Promise<void> {
  if (door.ok) logFaults(door.value.folder, [refusal.why]);
  if (line.ok) {
    void line.value.write(Buffer.from(SORRY));
    await line.value.release();
  } else process.stdout.on('error', () => {}).write(SORRY);
  await printRefusal(refusal);
  if (line.ok) line.value.exit();
}

async function playLocally(startup: StartupFiles, options: Omit<Options, 'local'>): Promise<void> {
  const { OwnTerminal, ownCharset } = await import('../../door/lines/own-terminal.ts');
  const terminal = await OwnTerminal.open();
  const caller = { ...startup.caller, charset: ownCharset() };
  const local = { rows: () => terminal.rows(), shell: () => terminal.shell() };
  await hostCall(terminal, { ...startup, caller }, { ...options, local });
}

async function door(config: string, port: Port | undefined, options: Options, command: Command): Promise<void> {
  const { local, socketFd, connect, ...rest } = options;
  if (port?.kind === 'address' && (local || socketFd !== undefined || connect)) {
    command.error('error: a PORT with an address cannot be used with --local, --socket-fd or --connect');
  }
  const installation = readInstallation(config);
  const prepared = installation.ok ? prepare(installation.value, options) : installation;
  if (prepared.ok && local) return playLocally(prepared.value.startup, { ...rest, database: prepared.value.database });

  // The line is opened even so, since the caller is told on it.
  const line = await openLine({ ...options, port }, prepared.ok ? prepared.value.startup.caller : undefined);
  if (!prepared.ok) return refuseStart(prepared, line, installation);
  if (!line.ok) return refuseStart(line, line, installation);
  await hostCall(line.value, prepared.value.startup, { ...rest, database: prepared.value.database });
}

export function define(command: Command): void {
  const seconds = wholeNumberFlag(1, DAY_SECONDS);
  const name = command.parent ? `${command.parent.name()} ${command.name()}` : command.name();
  command
    .argument('<GAME.CFG>', "the door's configuration file")
    .argument('[port]', 'PORT:F:1 for standard I/O, as with no port; PORT:03E8:5 for a serial port', flagFrom(readPort))
    .option('--dropfile <path>', 'the drop file or its folder, in place of line 2 of GAME.CFG')
    .addOption(new Option('--game <name>', 'the game').choices(TERMINAL_GAMES).default('peanuts'))
    .addOption(
      new Option('--serial <device>', "the caller's serial device, or auto for the drop file's COM port").conflicts([
        'socketFd',
        'connect',
      ]),
    )
    .option(
      '--baud <speed>',
      `the serial port's speed (default: the drop file's, or else ${DEFAULT_BAUD})`,
      wholeNumberFlag(50, 4_000_000),
    )
    .addOption(
      new Option('--socket-fd <number>', "the caller's socket, inherited from the BBS")
        .argParser(wholeNumberFlag(0, 2 ** 31 - 1))
        .conflicts('connect'),
    )
    .option('--connect <host:port>', 'a socket that the BBS listens on for the door', flagFrom(readAddress))
    .addOption(
      new Option('--local', "play at this keyboard, with no drop file and with the sysop's keys").conflicts([
        'dropfile',
        'serial',
        'socketFd',
        'connect',
      ]),
    )
    .addOption(charsetFlag("for callers who have not picked one (default: the drop file's, or else cp437)"))
    .addOption(dealFlag())
    .addOption(recordFlag())
    .addOption(databaseFlag())
    .option('--clock <seconds>', "Peanuts' clock; any other is not ranked", seconds, PEANUTS_CLOCK_SECONDS)
    .option('--idle <seconds>', 'how long a silent caller stays', seconds, IDLE_SECONDS)
    .addHelpText('after', `\nExample:\n  ${name} GAME.CFG --dropfile /bbs/node1/DOOR32.SYS`)
    .action(door);
}
