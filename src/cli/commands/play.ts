import { userInfo } from 'node:os';
import { Argument, Option, type Command } from 'commander';
import { printable } from '../../core/text/text.ts';
import { hostCall, type DoorOptions } from '../../door/door.ts';
import { OwnTerminal, ownCharset } from '../../door/lines/own-terminal.ts';
import { checkRecordFile } from '../../door/record-file.ts';
import { readEntry } from '../../door/setup.ts';
import { DRAW_MODES } from '../../games/patience/variant.ts';
import { PEANUTS_CLOCK_SECONDS } from '../../games/peanuts/game.ts';
import { defaultDataFolder } from '../../host/data-folder.ts';
import { TERMINAL_GAMES, type TerminalGame } from '../../games/card-games.ts';
import { charsetFlag, dealFlag, recordFlag, flagFrom } from '../flags.ts';
import { printRefusal } from '../output.ts';

type Options = Pick<DoorOptions, 'charset' | 'deal' | 'draw' | 'record'> & {
  readonly name?: string;
  readonly dir: string;
};

function loginName(): string {
  try {
    return printable(userInfo().username);
  } catch {
    // A container may run as a user that has no name.
    return 'Player';
  }
}

async function play(game: TerminalGame, { name = loginName(), dir, ...options }: Options): Promise<void> {
  const recordable = options.record === undefined ? undefined : checkRecordFile(options.record);
  if (recordable?.ok === false) return printRefusal(recordable);
  const startup = {
    folder: dir,
    config: { bbs: 'Coverdisk', sysop: name, registered: true },
    caller: { name, minutesLeft: null, ansi: !process.env.NO_COLOR, charset: ownCharset() },
  };
  const limits = { clock: PEANUTS_CLOCK_SECONDS, idle: Infinity };
  await hostCall(await OwnTerminal.open(), startup, { ...options, ...limits, game, isAtHome: true });
}

export function define(command: Command): void {
  command
    .addArgument(new Argument('<game>', 'the card game').choices(TERMINAL_GAMES))
    .addOption(dealFlag())
    .addOption(new Option('--draw <mode>', "13 Out's draw mode (default: the last one picked)").choices(DRAW_MODES))
    .addOption(charsetFlag('what this terminal shows (default: by the locale)'))
    .option('--name <name>', 'your name in the high scores (default: your login name)', flagFrom(readEntry))
    .option('--dir <folder>', 'the folder for scores and options', defaultDataFolder())
    .addOption(recordFlag())
    .addHelpText('after', '\nExample:\n  coverdisk play 13out --deal 617')
    .action(play);
}
