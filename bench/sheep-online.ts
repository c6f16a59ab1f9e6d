// How true a page's picture is over a slow line, and what a room's ticks cost. A hard bot flies from the page's picture.
// With the argument `ticks`, it measures only those.
import { TickLog } from '../src/core/rules/game-log.ts';
import { sheep } from '../src/games/sheep/game.ts';
import { BUILT_IN_LEVELS } from '../src/games/sheep/built-in-levels.ts';
import { SHEEP_NUMBER, SHEEP_TIME, type Scoring } from '../src/games/sheep/scoring.ts';
import { field, levelText } from '../src/games/sheep/testing/worlds.ts';
import { LARGEST_SHARED } from '../src/protocol/games/sheep/options.ts';
import { LiveGame } from '../src/server/sheep/live-game.ts';
import { seededRoom } from '../src/server/sheep/testing/seeded-room.ts';
import { TICKS_PER_UPDATE } from '../src/protocol/games/sheep/update.ts';
import { FAR, RemotePage, percentile, type Distance } from '../src/web/sheep/online/testing/remote-page.ts';

const SECONDS = 60;
const TICKS = 20_000;
const DISTANCES: readonly Distance[] = [FAR, { ...FAR, hertz: 10 }, { roundTripMs: 300, jitterMs: 50 }];

const spread = (values: number[], digits: number): string => {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.5, 0.9, 0.99, 1].map((share) => percentile(sorted, share).toFixed(digits)).join(' / ');
};

async function measurePicture(distance: Distance): Promise<void> {
  const pages: RemotePage[] = [];
  for (const { name } of BUILT_IN_LEVELS) {
    const room = seededRoom({ options: { level: name } });
    const page = new RemotePage(room, 'Ann', distance);
    page.pilot = 'hard';
    await page.end.askRoom({ type: 'bots', level: 'hard' });
    await page.end.askRoom({ type: 'start' });
    await room.play(SECONDS);
    pages.push(page);
  }
  const ofSeats = (seats: number[], measure: 'errorsOf' | 'jumpsOf'): string =>
    spread(
      pages.flatMap((page) => seats.flatMap((seat) => page[measure](seat))),
      3,
    );
  console.log(
    `${distance.roundTripMs} ms there and back, give or take ${distance.jitterMs} ms each way, at ${distance.hertz ?? 60} Hz`,
  );
  const meanOf = (seats: number[], count: (page: RemotePage, seat: number) => number): string => {
    const counts = pages.flatMap((page) => seats.map((seat) => count(page, seat)));
    return (counts.reduce((sum, each) => sum + each) / counts.length).toFixed(1);
  };
  for (const type of ['pop', 'fall'] as const) {
    const count = ({ events }: RemotePage, seat: number): number =>
      events.filter((event) => event.type === type && event.player === seat).length;
    console.log(`  ${type}s a game: ${meanOf([0], count)}, and ${meanOf([1, 2, 3], count)} for the server's hard bots`);
  }
  console.log(`  own craft: error ${ofSeats([0], 'errorsOf')}, jump ${ofSeats([0], 'jumpsOf')}`);
  console.log(`  rivals:    error ${ofSeats([1, 2, 3], 'errorsOf')}, jump ${ofSeats([1, 2, 3], 'jumpsOf')}`);
}

function measureTicks(level: string, scoring: Scoring): string {
  const microseconds: number[] = [];
  const cpuBefore = process.cpuUsage();
  for (let seed = 0; microseconds.length < TICKS; seed++) {
    const game = new LiveGame(TickLog.start(sheep, { seed, players: 4, level, ...scoring }));
    for (const player of game.world.crafts.keys()) game.giveToBot(player, 'hard');
    while (!game.isOver) {
      const before = performance.now();
      game.step();
      if (game.world.tick % TICKS_PER_UPDATE === 0) game.nextUpdate();
      microseconds.push((performance.now() - before) * 1000);
    }
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  return `${spread(microseconds, 0)}, and ${((user + system) / microseconds.length).toFixed(0)} of processor time on average`;
}

/** One passage, as long as a shared level's may be, so that every route is long. */
function winding(): string {
  const side = Math.floor(Math.sqrt(2 * LARGEST_SHARED.gridSquares)) - 1;
  const wall = '2'.repeat(side - 1);
  const rows = Array.from({ length: side }, (_, row) =>
    row % 2 === 0 ? '1'.repeat(side) : row % 4 === 1 ? `${wall}1` : `1${wall}`,
  );
  return levelText(rows, 1);
}

console.log('Each figure is the median / 90% / 99% / most. Distances are in squares, and a craft is 0.8 across.');
if (process.argv[2] !== 'ticks') for (const distance of DISTANCES) await measurePicture(distance);
console.log('A tick with four hard bots, and its frame, in µs');
const usual = { sheepTime: SHEEP_TIME.usual, sheepNumber: SHEEP_NUMBER.usual };
for (const { name, text } of BUILT_IN_LEVELS) console.log(`  ${name}: ${measureTicks(text, usual)}`);
console.log(`  One long passage: ${measureTicks(winding(), usual)}`);
console.log(`  A field of sheep: ${measureTicks(levelText(field(64), 100), { sheepTime: 5, sheepNumber: 1 })}`);
