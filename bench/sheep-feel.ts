// How each built-in level plays among bots. `npm run bench -- sheep-feel [GAMES] [LEVEL]` prints a table in Markdown.
import { TICKS_PER_SECOND } from '../src/core/rules/ticks.ts';
import { playMatch, type Entrant } from '../src/games/sheep/bots/match.ts';
import { BUILT_IN_LEVELS } from '../src/games/sheep/built-in-levels.ts';
import { leadersOf, SHEEP_NUMBER, SHEEP_TIME } from '../src/games/sheep/scoring.ts';
import { idler, shover } from '../src/games/sheep/testing/sparring.ts';

const [games, only] = [Number(process.argv[2] ?? 200), process.argv[3]];
const duels = Math.ceil(games / 5);
const scoring = { sheepTime: SHEEP_TIME.usual, sheepNumber: SHEEP_NUMBER.usual };

type Game = { seconds: number; winners: number[]; pops: readonly number[]; falls: readonly number[] };

let nextSeed = 1;

function play(level: string, count: number, entrants: readonly Entrant[]): Game[] {
  return Array.from({ length: count }, () => {
    const { world, pops, falls } = playMatch({ ...scoring, level, seed: (nextSeed += 10) }, entrants);
    return { seconds: world.tick / TICKS_PER_SECOND, winners: leadersOf(world.scores), pops, falls };
  });
}

const total = (played: readonly Game[], of: (game: Game) => number): number =>
  played.reduce((sum, game) => sum + of(game), 0);
const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);
const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
/** A shared win is split. */
const winsOf = (played: readonly Game[], seat: number): number =>
  total(played, ({ winners }) => Number(winners.includes(seat)) / winners.length);

function secondsPerPop(played: readonly Game[]): string {
  const flown = total(played, ({ seconds, pops }) => seconds * pops.length);
  return (flown / total(played, ({ pops }) => sumOf(pops))).toFixed(1);
}

function rowsFor(level: string): [feel: string[], strength: string[]] {
  const fourOf = (bot: Entrant, count: number): Game[] => play(level, count, [bot, bot, bot, bot]);
  const duel = (first: Entrant, second: Entrant): string =>
    percent(winsOf(play(level, duels, [first, second]), 0), duels);
  const few = Math.ceil(duels / 4);
  const mediums = fourOf('medium', games);
  const feel = [
    [fourOf('easy', few), mediums, fourOf('hard', few)].map(secondsPerPop).join(' / '),
    (total(mediums, ({ falls }) => sumOf(falls)) / games / 4).toFixed(1),
    [0, 1, 2, 3].map((seat) => percent(winsOf(mediums, seat), games)).join(' '),
    percent(mediums.filter(({ seconds }) => seconds <= scoring.sheepTime + 60).length, games),
  ];
  const strength = [
    duel('medium', idler),
    duel('medium', shover),
    duel('medium', 'easy'),
    duel('hard', 'medium'),
    duel('hard', 'easy'),
    String(total(play(level, duels, ['hard']), ({ falls }) => falls[0]!)),
  ];
  return [feel, strength];
}

const HEADS = [
  ['Seconds a pop: easy / medium / hard', 'Falls a player', 'Wins by seat', 'Over within a minute'],
  ['Medium v. idle', 'Medium v. shover', 'Medium v. easy', 'Hard v. medium', 'Hard v. easy', 'Falls of hard alone'],
];

const levels = BUILT_IN_LEVELS.filter(({ name }) => only === undefined || name === only);
const measured = levels.map(({ name, text }) => ({ name, rows: rowsFor(text) }));
for (const [table, heads] of HEADS.entries()) {
  const lines = [
    ['Level', ...heads],
    ['---', ...heads.map(() => '---')],
    ...measured.map(({ name, rows }) => [name, ...rows[table]!]),
  ];
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
console.log(`${games} games of four medium bots, and ${duels} of each duel, on each level.`);
