import { Option, type Command } from 'commander';
import { decodeText } from '../../core/text/decode.ts';
import { LIMITS } from '../../core/limits.ts';
import { nextBelow, seeded, SEEDS } from '../../core/rules/random.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import { counted, listOf } from '../../core/text/text.ts';
import { SHEEP_BOT_LEVELS, type SheepBotLevel } from '../../games/sheep/bots/bot.ts';
import { playMatch } from '../../games/sheep/bots/match.ts';
import { BUILT_IN_LEVELS } from '../../games/sheep/built-in-levels.ts';
import { parseLevel } from '../../games/sheep/level.ts';
import { SHEEP_NUMBER, SHEEP_TIME, type Scoring } from '../../games/sheep/scoring.ts';
import { playRound } from '../../games/sheep/party/match.ts';
import { levelOfRound, PARTY_PLAYERS } from '../../games/sheep/party/setup.ts';
import { MOST_PLAYERS, SHEEP_MODES } from '../../games/sheep/setup.ts';
import { readLimited } from '../../host/files.ts';
import { wholeNumberFlag, flagFrom } from '../flags.ts';
import { printRefusal, printJson, showProgress } from '../output.ts';
import { OPPONENT_LEVELS } from '../../games/eight-ball/opponent/levels.ts';
import { POOL_BOTS, RUNGS, type PoolBot } from '../../games/eight-ball/opponent/rungs.ts';
import { gamesBetween } from '../../games/eight-ball/opponent/match.ts';
import { RULE_NAMES, type RuleName } from '../../games/eight-ball/referee/rule-sets.ts';
import type { GameRecord } from '../../core/rules/record.ts';

type MatchOptions<Level> = { readonly players: readonly Level[]; readonly games: number; readonly seed: number };

/** `names` is how the levels are listed to a person. */
type Seats<Level> = {
  readonly levels: readonly Level[];
  readonly names?: readonly string[];
  readonly least: number;
  readonly most: number;
};

function addMatchOptions<Level extends string>(
  command: Command,
  { levels, names = levels, least, most }: Seats<Level>,
): Command {
  const wanted = `${least === most ? least : `${least} to ${most}`} of ${listOf(names, 'and')}, with commas between`;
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
async function printGames({ players, games }: MatchOptions<string>, play: () => GameRecord): Promise<void> {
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

type PoolMatchOptions = MatchOptions<PoolBot> & { readonly rules: RuleName };

async function playPool({ players, games, seed, rules }: PoolMatchOptions): Promise<void> {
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

function defineEightBallMatch(command: Command): void {
  const names = [...OPPONENT_LEVELS, `${RUNGS[0]} to ${RUNGS.at(-1)}`];
  addMatchOptions(command, { levels: POOL_BOTS, names, least: 2, most: 2 })
    .description('Two computer players at pool. The first one breaks. Prints a record a line.')
    .addOption(new Option('--rules <name>', 'the set of rules').choices(RULE_NAMES).default('1991'))
    .addHelpText('after', '\nExample:\n  coverdisk match 8ball --players easy,hard --games 10 > games.jsonl')
    .action(playPool);
}

type SheepMatchOptions = MatchOptions<SheepBotLevel> &
  Scoring & { readonly mode: (typeof SHEEP_MODES)[number]; readonly level: string; readonly json?: boolean };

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

type SheepGame = {
  readonly record: GameRecord;
  readonly world: { readonly scores: readonly number[] };
  readonly winners: readonly number[];
  readonly falls: readonly number[];
};

/** What the flags ask for that their mode does not have. */
function misfitIn({ mode, players }: SheepMatchOptions, isGiven: (option: string) => boolean): string | undefined {
  if (mode === '2001') {
    return players.length > MOST_PLAYERS ? `More than ${MOST_PLAYERS} players need --mode party.` : undefined;
  }
  if (players.length < PARTY_PLAYERS.least) return `--mode party needs ${PARTY_PLAYERS.least} or more players.`;
  const hasScoring = isGiven('sheepTime') || isGiven('sheepNumber');
  return hasScoring ? '--mode party has its own clock, so it takes no --sheep-time or --sheep-number.' : undefined;
}

async function playSheep(options: SheepMatchOptions, command: Command): Promise<void> {
  const { mode, players, games, seed, level: source, sheepTime, sheepNumber, json } = options;
  const isGiven = (option: string): boolean => command.getOptionValueSource(option) !== 'default';
  const misfit = misfitIn(options, isGiven);
  if (misfit) command.error(`error: ${misfit}`);
  const level = levelText(source);
  if (!level.ok) return printRefusal(level, { source, json });
  const seeds = seeded(seed);
  let rounds = 0;

  const play = (gameSeed: number): SheepGame => {
    if (mode === '2001') return playMatch({ seed: gameSeed, level: level.value, sheepTime, sheepNumber }, players);
    const round = playRound(gameSeed, isGiven('level') ? level.value : levelOfRound(rounds++).text, players);
    return { ...round, falls: round.world.deeds.map(({ falls }) => falls) };
  };

  const totals = players.map((name) => ({ name, wins: 0, points: 0, falls: 0 }));
  await printGames({ players, games, seed }, () => {
    const { record, world, winners, falls } = play(nextBelow(seeds, SEEDS));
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

function defineSheepMatch(command: Command): void {
  addMatchOptions(command, { levels: SHEEP_BOT_LEVELS, least: 1, most: PARTY_PLAYERS.most })
    .description('Bots play Sheep. It prints a record a line, and a summary on standard error.')
    .addOption(
      new Option('--mode <name>', `the 2001 game, for up to ${MOST_PLAYERS}, or party rules on changing levels`)
        .choices(SHEEP_MODES)
        .default('2001'),
    )
    .option('--level <file>', 'a .lvl file, or the name of a built-in level', BUILT_IN_LEVELS[0].name)
    .addOption(rangeFlag('--sheep-time <seconds>', 'when sheep can first appear', SHEEP_TIME))
    .addOption(
      rangeFlag('--sheep-number <count>', 'from then on, one new bubble in this many holds a sheep', SHEEP_NUMBER),
    )
    .addHelpText('after', '\nExample:\n  coverdisk match sheep --players hard,medium,easy --level Maze --games 10')
    .action(playSheep);
}

export function define(command: Command): void {
  command.addHelpText('after', '\nExample:\n  coverdisk match 8ball --players easy,hard --games 10');
  defineEightBallMatch(command.command('8ball'));
  defineSheepMatch(command.command('sheep'));
}
