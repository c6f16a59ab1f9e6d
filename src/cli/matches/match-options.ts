// What every `match` shares.
import type { Command } from 'commander';
import { ok, refuse } from '../../core/result.ts';
import { listOf } from '../../core/text/text.ts';
import { flagFrom, wholeNumberFlag } from '../flags.ts';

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

export const botNames = (levels: readonly string[]): string[] =>
  levels.map((level, player) => `Bot ${player + 1} (${level})`);
