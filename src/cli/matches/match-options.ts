// What every `match` shares.
import type { Command } from 'commander';
import { ok, refuse } from '../../core/result.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { listOf } from '../../core/text/text.ts';
import { flagFrom, wholeNumberFlag } from '../flags.ts';
import { printJson, showProgress } from '../output.ts';

export type MatchOptions<Level> = { readonly players: readonly Level[]; readonly games: number; readonly seed: number };

type Seats<Level> = { readonly levels: readonly Level[]; readonly least: number; readonly most: number };

export function addMatchOptions<Level extends string>(
  command: Command,
  { levels, least, most }: Seats<Level>,
): Command {
  const wanted = `${least === most ? least : `${least} to ${most}`} of ${listOf(levels, 'and')}, with commas between`;
  const readPlayers = flagFrom((text) => {
    const players = text.split(',').map((name) => levels.find((level) => level === name.trim().toLowerCase()));
    return players.length >= least && players.length <= most && players.every(Boolean)
      ? ok(players)
      : refuse(`Name ${wanted}.`);
  });
  return command
    .requiredOption('--players <levels>', wanted, readPlayers)
    .option('--games <count>', 'how many games to play', wholeNumberFlag(1, 1_000_000), 1)
    .option('--seed <number>', 'the same seed gives the same games', wholeNumberFlag(0, 2 ** 32 - 1), 1)
    .option('--json', 'changes only refusals: the records are JSON already');
}

/** Plays each game, and prints its record. */
export async function printGames({ players, games }: MatchOptions<string>, play: () => GameRecord): Promise<void> {
  const names = players.map((level, player) => `Bot ${player + 1} (${level})`);
  for (let game = 1; game <= games; game++) {
    showProgress(`Game ${game} of ${games}`);
    const record = play();
    showProgress('');
    await printJson({ ...record, names });
    // A write to a closed pipe reports its fault on a later turn of the event loop.
    await new Promise(setImmediate);
  }
}
