// Where craft and bubbles appear. Each search covers a window of the level, so a large level costs no more.
import { nextBelow, nextFraction, pick, seeded, SEEDS, type Random } from '../../core/rules/random.ts';
import { craftAt, type Craft } from './craft.ts';
import { cellAt, GRID, HOLE, type Level, type GridPoint } from './level.ts';
import { centreOf, distanceBetween } from './spawn-area.ts';
import { FARM_ANIMALS, isTrial, sheepTick } from './scoring.ts';
import type { Bubble, World } from './world.ts';

export type Ground = Pick<World, 'level' | 'spawnArea' | 'random'>;

/** The sides of the windows, in squares. They keep the play together on a level too large to cross. */
const BUBBLE_WINDOW = 48;
const CRAFT_WINDOW = 16;
const SUCCESSOR_WINDOW = 20;

/** Distances in squares. More than this is no better. */
export const BUBBLE_CLEARANCE = 3;
const BUBBLE_SPACING = 2;
export const SUCCESSOR_CLEARANCE = 6;
const RIVAL_CLEARANCE = 5;
const EDGE_CLEARANCE = 3;
const RUNWAY = 6;

const BUBBLE_SCATTER = 0.3;
/** Small enough that the spacing of bubbles only decides between squares equally clear of the craft. */
const SPACING_WEIGHT = 1 / 1024;

const COMPASS: readonly GridPoint[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Takes any one item out of `items`. */
export function draw<T>(random: Random, items: T[]): T {
  const at = nextBelow(random, items.length);
  const item = items[at]!;
  items[at] = items.at(-1)!;
  items.pop();
  return item;
}

function squaresAround(world: Ground, centre: GridPoint, side: number): number[] {
  const { width, height } = world.level;
  const left = Math.max(0, Math.min(Math.floor(centre.x - side / 2), width - side));
  const top = Math.max(0, Math.min(Math.floor(centre.y - side / 2), height - side));
  const squares: number[] = [];
  for (let row = top; row < Math.min(top + side, height); row++) {
    for (let column = left; column < Math.min(left + side, width); column++) {
      if (world.spawnArea.mask[row * width + column]) squares.push(row * width + column);
    }
  }
  return squares.length > 0 ? squares : squaresAround(world, world.spawnArea.heart, side);
}

/** Any square with the full merit of 1, or else the best that there is. */
function bestOf(world: Ground, squares: number[], meritOf: (spot: GridPoint) => number): GridPoint {
  let best = world.spawnArea.heart;
  let bestMerit = -1;
  while (squares.length > 0 && bestMerit < 1) {
    const spot = centreOf(world.level, draw(world.random, squares));
    const merit = meritOf(spot);
    if (merit > bestMerit) [best, bestMerit] = [spot, merit];
  }
  return best;
}

/** From 0, on top of one of `others`, to 1, when all are `enough` away. */
function clearOf(others: readonly GridPoint[], spot: GridPoint, enough: number): number {
  let nearest = enough;
  for (const other of others) nearest = Math.min(nearest, distanceBetween(other, spot));
  return nearest / enough;
}

function clearOfHoles(level: Level, { x, y }: GridPoint): number {
  let nearest = EDGE_CLEARANCE;
  for (let dy = 1 - EDGE_CLEARANCE; dy < EDGE_CLEARANCE; dy++) {
    for (let dx = 1 - EDGE_CLEARANCE; dx < EDGE_CLEARANCE; dx++) {
      if (cellAt(level, x + dx, y + dy) === HOLE) nearest = Math.min(nearest, Math.max(Math.abs(dx), Math.abs(dy)));
    }
  }
  return nearest / EDGE_CLEARANCE;
}

/** A way with the most grid ahead, so that the first touch of thrust is safe. */
function safestHeading({ level, random }: Ground, { x, y }: GridPoint): GridPoint {
  const runs = COMPASS.map((way) => {
    let run = 1;
    while (run <= RUNWAY && cellAt(level, x + way.x * run, y + way.y * run) === GRID) run++;
    return run;
  });
  const longest = COMPASS.filter((_, at) => runs[at] === Math.max(...runs));
  return pick(random, longest);
}

/** A craft at rest in the neighbourhood of `near`, away from its rivals and from edges. */
export function placeCraft(world: Ground, near: GridPoint, rivals: readonly GridPoint[]): Craft {
  const meritOf = (spot: GridPoint): number => clearOf(rivals, spot, RIVAL_CLEARANCE) * clearOfHoles(world.level, spot);
  const spot = bestOf(world, squaresAround(world, near, CRAFT_WINDOW), meritOf);
  return craftAt(spot, safestHeading(world, spot));
}

/** One for each player, as a game begins. */
export function placeCrafts(world: Ground, players: number): Craft[] {
  const placed: Craft[] = [];
  while (placed.length < players) placed.push(placeCraft(world, world.spawnArea.heart, placed));
  // The first craft had the pick of the squares, so the seats draw lots for them.
  return Array.from({ length: players }, () => draw(world.random, placed));
}

export function spotForBubble(world: Ground, crafts: readonly GridPoint[], bubbles: readonly GridPoint[]): GridPoint {
  const meritOf = (spot: GridPoint): number =>
    clearOf(crafts, spot, BUBBLE_CLEARANCE) - (1 - clearOf(bubbles, spot, BUBBLE_SPACING)) * SPACING_WEIGHT;
  return bestOf(world, squaresAround(world, pick(world.random, crafts), BUBBLE_WINDOW), meritOf);
}

function bubbleNear({ x, y }: GridPoint, { random, terms, tick }: World): Bubble {
  const scatter = (): number => (nextFraction(random) - 0.5) * BUBBLE_SCATTER;
  const isSheep = !isTrial(terms) && tick >= sheepTick(terms) && nextBelow(random, terms.sheepNumber) === 0;
  return { x: x + scatter(), y: y + scatter(), animal: isSheep ? 'sheep' : pick(random, FARM_ANIMALS), born: tick };
}

export const placeBubble = (world: World): Bubble =>
  bubbleNear(spotForBubble(world, world.crafts, world.bubbles), world);

/** Finer than any two bubbles are likely to differ by. */
const PLACES_TO_A_SQUARE = 0x10000;

/**
 * In a trial, the bubble that follows `popped` depends only on that one and the seed. So it is the same for everyone,
 * whenever and in whatever order they pop, and it never falls into a craft's lap.
 */
export function placeSuccessor(world: World, popped: Bubble): Bubble {
  const mixed = (state: number, part: number): number =>
    nextBelow(seeded(state + Math.floor(part * PLACES_TO_A_SQUARE)), SEEDS);
  const drawn = { ...world, random: seeded([popped.x, popped.y].reduce(mixed, world.seed)) };
  const squares = squaresAround(drawn, popped, SUCCESSOR_WINDOW);
  return bubbleNear(
    bestOf(drawn, squares, (spot) => clearOf([popped], spot, SUCCESSOR_CLEARANCE)),
    drawn,
  );
}
