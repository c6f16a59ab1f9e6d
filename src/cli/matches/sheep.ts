import { Option, type Command } from 'commander';
import { decodeText } from '../../core/text/decode.ts';
import { LIMITS } from '../../core/limits.ts';
import { nextBelow, seeded } from '../../core/rules/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import { SHEEP_BOT_LEVELS, type SheepBotLevel } from '../../games/sheep/bots/bot.ts';
import { playMatch } from '../../games/sheep/bots/match.ts';
import { BUILT_IN_LEVELS } from '../../games/sheep/built-in-levels.ts';
import { parseLevel } from '../../games/sheep/level.ts';
import { SHEEP_NUMBER, SHEEP_TIME, type Scoring } from '../../games/sheep/scoring.ts';
import { MOST_PLAYERS } from '../../games/sheep/setup.ts';
import { readLimited } from '../../host/files.ts';
import { wholeNumberFlag } from '../flags.ts';
import { printRefusal } from '../output.ts';
import { addMatchOptions, printGames, type MatchOptions } from './match-options.ts';

type Options = MatchOptions<SheepBotLevel> & Scoring & { readonly level: string; readonly json?: boolean };

const SEED_COUNT = 2 ** 32;

/** A file wins over a built-in level of the same name. */
function levelText(fileOrName: string): Result<string> {
  const bytes = readLimited(fileOrName, LIMITS.levelBytes);
  if (!bytes.ok) {
    const builtIn = BUILT_IN_LEVELS.find(({ name }) => name.toLowerCase() === fileOrName.toLowerCase());
    return builtIn ? ok(builtIn.text) : bytes;
  }
  const text = decodeText(bytes.value);
  const level = parseLevel(text);
  return level.ok ? ok(text) : level;
}

async function run({ players, games, seed, level: source, sheepTime, sheepNumber, json }: Options): Promise<void> {
  const level = levelText(source);
  if (!level.ok) return printRefusal(level, { source, json });
  const seeds = seeded(seed);
  const totals = players.map((name) => ({ name, wins: 0, points: 0, falls: 0 }));
  await printGames({ players, games, seed }, () => {
    const setup = { seed: nextBelow(seeds, SEED_COUNT), level: level.value, sheepTime, sheepNumber };
    const { record, world, winners, falls } = playMatch(setup, players);
    for (const [player, total] of totals.entries()) {
      total.wins += Number(winners.includes(player));
      total.points += world.scores[player]!;
      total.falls += falls[player]!;
    }
    return record;
  });
  for (const [player, { name, wins, points, falls }] of totals.entries()) {
    const averages = `${Math.round(points / games)} points and ${(falls / games).toFixed(1)} falls a game`;
    console.error(`Player ${player} (${name}) won ${wins} of ${counted(games, 'game')}, with ${averages}.`);
  }
}

const rangeFlag = (flags: string, meaning: string, range: Record<'least' | 'most' | 'usual', number>): Option =>
  new Option(flags, meaning).argParser(wholeNumberFlag(range.least, range.most)).default(range.usual);

export function defineSheepMatch(command: Command): void {
  addMatchOptions(command, { levels: SHEEP_BOT_LEVELS, least: 1, most: MOST_PLAYERS })
    .description('Bots play Sheep. It prints a record a line, and a summary on standard error.')
    .option('--level <file>', 'a .lvl file, or the name of a built-in level', BUILT_IN_LEVELS[0].name)
    .addOption(rangeFlag('--sheep-time <seconds>', 'when sheep can first appear', SHEEP_TIME))
    .addOption(
      rangeFlag('--sheep-number <count>', 'from then on, one new bubble in this many holds a sheep', SHEEP_NUMBER),
    )
    .addHelpText('after', '\nExample:\n  coverdisk match sheep --players hard,medium,easy --level Maze --games 10')
    .action(run);
}
