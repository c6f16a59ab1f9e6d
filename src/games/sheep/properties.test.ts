import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CRAFT_RADIUS, SPEED_LIMIT, type Controls } from './craft.ts';
import { cellAt, GRID, WALL, type Level, type GridPoint } from './level.ts';
import { sheepRules } from './rules.ts';
import { levelText, run, worldWith } from './testing/worlds.ts';
import type { SheepEvent, World } from './world.ts';

const anyLevel = fc
  .tuple(
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom('1112', '111112200', '1111110'),
  )
  .chain(([width, height, mix]) =>
    fc.array(fc.string({ unit: fc.constantFrom(...mix), minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  )
  .filter((rows) => rows.join('').includes('1'));

const axis = fc.oneof(fc.constantFrom(-1, 0, 1, 1), fc.double({ min: -1, max: 1, noNaN: true }));
const anyControls = fc.array(fc.record({ steer: axis, thrust: axis }), { minLength: 4, maxLength: 4 });

const anyGame = fc.record({
  rows: anyLevel,
  bubbles: fc.integer({ min: 1, max: 12 }),
  seed: fc.nat(),
  players: fc.integer({ min: 1, max: 4 }),
  legs: fc.array(fc.tuple(fc.integer({ min: 1, max: 90 }), anyControls), { minLength: 12, maxLength: 20 }),
});

type AnyGame = { rows: string[]; bubbles: number; seed: number; players: number; legs: [number, Controls[]][] };

/** Plays a game, and gives the first tick after which `holds` fails. */
function tickThatBreaks(
  { rows, bubbles, seed, players, legs }: AnyGame,
  holds: (world: World, events: SheepEvent[]) => boolean,
) {
  const world = worldWith({ level: levelText(rows, bubbles), seed, players, sheepTime: 8 });
  for (const [ticks, controls] of legs) {
    for (let tick = 0; tick < ticks && !sheepRules.outcome(world); tick++) {
      if (!holds(world, run(world, 1, ...controls))) return world.tick;
    }
  }
  return undefined;
}

function roomFromWalls(level: Level, { x, y }: GridPoint) {
  let space = Infinity;
  for (const [square, cell] of level.cells.entries()) {
    const [column, row] = [square % level.width, Math.floor(square / level.width)];
    if (cell === WALL)
      space = Math.min(space, Math.hypot(Math.max(column - x, 0, x - column - 1), Math.max(row - y, 0, y - row - 1)));
  }
  return space;
}

const isClearOfWalls = ({ crafts, level }: World) =>
  crafts.every((craft) => roomFromWalls(level, craft) > CRAFT_RADIUS - 1e-6);

test('no craft enters a wall', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      expect(tickThatBreaks(game, isClearOfWalls)).toBeUndefined();
    }),
  );
});

test('no blow, however hard, takes a craft into a wall or past the speed limit', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      let before: GridPoint[] = [];
      const broken = tickThatBreaks(game, (world, events) => {
        const isInBounds = world.crafts.every(
          ({ x, y }, at) => !before[at] || Math.hypot(x - before[at].x, y - before[at].y) < 2 * SPEED_LIMIT,
        );
        before = world.crafts.map(({ x, y }) => ({ x, y }));
        for (const craft of world.tick % 7 === 0 ? world.crafts : []) {
          Object.assign(craft, {
            vx: 50 * Math.cos(world.tick + game.seed),
            vy: 50 * Math.sin(world.tick + game.seed),
          });
        }
        return isClearOfWalls(world) && (isInBounds || events.some(({ type }) => type === 'return'));
      });
      expect(broken).toBeUndefined();
    }),
  );
});

test('a craft is over a grid square unless it is falling, and its heading stays a unit vector', () => {
  const isSound = ({ crafts, level }: World) =>
    crafts.every(
      ({ x, y, falling, headingX, headingY }) =>
        (falling > 0 || cellAt(level, x, y) === GRID) && Math.abs(Math.hypot(headingX, headingY) - 1) < 1e-12,
    );
  fc.assert(
    fc.property(anyGame, (game) => {
      expect(tickThatBreaks(game, isSound)).toBeUndefined();
    }),
  );
});

test("the level's number of bubbles is always afloat, where a craft can reach them", () => {
  const isStocked = ({ bubbles, level, spawnArea }: World) =>
    bubbles.length === level.bubbles &&
    bubbles.every(({ x, y }) => spawnArea.mask[Math.floor(y) * level.width + Math.floor(x)] === 1);
  fc.assert(
    fc.property(anyGame, (game) => {
      expect(tickThatBreaks(game, isStocked)).toBeUndefined();
    }),
  );
});

test("a score is the sum of its player's events", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const sums = Array(game.players).fill(0);
      const broken = tickThatBreaks(game, ({ scores }, events) => {
        for (const event of events) if ('points' in event) sums[event.player] += event.points;
        return scores.join() === sums.join();
      });
      expect(broken).toBeUndefined();
    }),
  );
});

test('a copy of a world plays the same game, and leaves the original alone', () => {
  fc.assert(
    fc.property(anyGame, ({ rows, bubbles, seed, players, legs }) => {
      const world = worldWith({ level: levelText(rows, bubbles), seed, players });
      const opening = JSON.stringify(sheepRules.view(world));
      const play = (played: World) =>
        JSON.stringify([legs.map(([ticks, controls]) => run(played, ticks, ...controls)), sheepRules.view(played)]);
      const ofCopy = play(sheepRules.clone(world));
      expect(JSON.stringify(sheepRules.view(world))).toBe(opening);
      expect(play(world)).toBe(ofCopy);
    }),
    { numRuns: 30 },
  );
});
