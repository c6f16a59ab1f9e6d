// Luck and skill in the daily trial, the length of a "Beat my game" link, and the size of a stored record.
// npm run bench -- sheep-trial [DAYS]
import { gzipSync } from 'node:zlib';
import { DAY_MS, startOfDay, utcDayOf } from '../src/core/days.ts';
import { unwrap } from '../src/core/result.ts';
import { SHEEP_BOT_LEVELS, SheepBot, type SheepBotLevel } from '../src/games/sheep/bots/bot.ts';
import { playMatch } from '../src/games/sheep/bots/match.ts';
import { BUILT_IN_LEVELS } from '../src/games/sheep/built-in-levels.ts';
import { SHEEP_NUMBER, SHEEP_TIME } from '../src/games/sheep/scoring.ts';
import { HANDS, longestMoves } from '../src/games/sheep/testing/longest-game.ts';
import { trackOf } from '../src/games/sheep/track.ts';
import { trialOfDay } from '../src/games/sheep/trial.ts';
import { recordSplitter } from '../src/scores/database/shared-record.ts';
import { packSheepGhost } from '../src/web/sheep/ghost/link.ts';

const TRIES = 6;
const days = Array.from({ length: Number(process.argv[2] ?? 32) }, (_, at) =>
  utcDayOf(startOfDay('2027-01-01') + at * DAY_MS),
);

const meanOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const spreadOf = (numbers: readonly number[]): number =>
  Math.sqrt((meanOf(numbers.map((each) => (each - meanOf(numbers)) ** 2)) * numbers.length) / (numbers.length - 1));

/** The same trial, by bots of one level that hesitate and lapse at different moments. */
function scoresOn(day: string, bot: SheepBotLevel): number[] {
  const setup = trialOfDay(day);
  const scoreOf = (seed: number): number =>
    playMatch(setup, [(level) => new SheepBot(bot, level, { ...setup, seed }, 0)]).world.scores[0]!;
  return Array.from({ length: TRIES }, (_, seed) => scoreOf(seed));
}

const byBot = SHEEP_BOT_LEVELS.map((bot) => days.map((day) => scoresOn(day, bot)));
for (const [at, scores] of byBot.entries()) {
  const wins = scores.flatMap((own, day) =>
    own.flatMap((score) => (byBot[at - 1]?.[day] ?? []).map((other) => Number(score > other))),
  );
  const beats = at > 0 ? `, above the next weaker in ${Math.round(100 * meanOf(wins))}% of pairs` : '';
  const [mean, spread] = [meanOf(scores.flat()), meanOf(scores.map(spreadOf))].map(Math.round);
  console.log(`${SHEEP_BOT_LEVELS[at]}: mean ${mean}, standard deviation within a day ${spread}${beats}`);
}

const scoring = { sheepTime: SHEEP_TIME.usual, sheepNumber: SHEEP_NUMBER.usual };
const games = BUILT_IN_LEVELS.map(
  ({ text }, seed) => playMatch({ ...scoring, level: text, seed }, ['hard', 'hard', 'hard', 'hard']).record,
);
const trials = days.slice(0, 8).map((day) => playMatch(trialOfDay(day), ['hard']).record);
for (const [name, records] of Object.entries({ games, trials })) {
  const lengths = [];
  for (const record of records) {
    const ghost = { name: 'Ann', setup: record.setup, levelName: '', bots: [null], track: trackOf(record, 0) };
    lengths.push(unwrap(await packSheepGhost(ghost)).length);
  }
  console.log(`Links to ${name}: ${Math.min(...lengths)} to ${Math.max(...lengths)} characters after "beat="`);
}

const longest = Object.entries(HANDS).map(
  ([name, hand]) => [`8 minutes of ${name}`, { ...games[0], moves: longestMoves(hand) }] as const,
);
for (const [name, record] of [['Four hard bots', games[0]!] as const, ...longest]) {
  const stored = recordSplitter()({ ...record, seat: 0 }).shared!.gzip.length;
  console.log(`${name}: stored in ${stored} bytes, against ${gzipSync(JSON.stringify(record)).length} as gzipped JSON`);
}
