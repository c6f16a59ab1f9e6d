import { Option, type Command } from 'commander';
import { counted } from '../../core/text/text.ts';
import { OPPONENT_LEVELS, type OpponentLevel } from '../../games/eight-ball/opponent/levels.ts';
import { gamesBetween } from '../../games/eight-ball/opponent/match.ts';
import { RULE_NAMES, type RuleName } from '../../games/eight-ball/referee/rule-sets.ts';
import { addMatchOptions, printGames, type MatchOptions } from './match-options.ts';

type Options = MatchOptions<OpponentLevel> & { readonly rules: RuleName };

async function runMatch({ players, games, seed, rules }: Options): Promise<void> {
  const tallies = players.map((level) => ({ level, wins: 0, shots: 0, pots: 0, fouls: 0 }));
  const match = gamesBetween(players, rules, seed);
  await printGames({ players, games, seed }, () => {
    const { record, winner, shots } = match.next().value;
    tallies[winner]!.wins++;
    for (const { player, isPot, isFoul } of shots) {
      const tally = tallies[player]!;
      tally.shots++;
      tally.pots += Number(isPot);
      tally.fouls += Number(isFoul);
    }
    return record;
  });
  for (const [player, { level, wins, shots, pots, fouls }] of tallies.entries()) {
    const figures = `${counted(shots, 'shot')}, ${counted(pots, 'pot')} and ${counted(fouls, 'foul')}`;
    console.error(`Player ${player} (${level}) won ${wins} of ${games}, with ${figures}.`);
  }
}

export function defineEightBallMatch(command: Command): void {
  addMatchOptions(command, { levels: OPPONENT_LEVELS, least: 2, most: 2 })
    .description('Two computer players at pool. The first one breaks. Prints a record a line.')
    .addOption(new Option('--rules <name>', 'the set of rules').choices(RULE_NAMES).default('1991'))
    .addHelpText('after', '\nExample:\n  coverdisk match 8ball --players easy,hard --games 10 > games.jsonl')
    .action(runMatch);
}
