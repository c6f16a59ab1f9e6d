// Paths over the grid. A search stops at the nearest goal, so its cost follows the way there and not the level's size.
import { cellAt, GRID, HOLE, type Level, type GridPoint } from '../level.ts';
import { centreOf, distanceBetween } from '../spawn-area.ts';

// prettier-ignore
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]] as const;
const START = STEPS.length;
const COSTS = { straight: 2, diagonal: 3, byHole: 2, byHazard: 24 };
/** One more than the dearest step, so that a ring of lists can serve as the queue. */
const RING = COSTS.diagonal + COSTS.byHole + COSTS.byHazard + 1;

/** In squares. */
const HAZARD_REACH = 1.4;
const CLEARANCE = 0.32;
const SAMPLE_GAP = 0.4;

export type Route<Goal extends GridPoint> = {
  readonly goal: Goal;
  /** From the centre of the first square to the goal itself. */
  readonly points: readonly GridPoint[];
};

/** For each square, 1 more than the step that reached it. Searches of one level share it, and leave it all 0. */
const trails = new WeakMap<Level, Uint8Array>();

const squareOf = ({ width }: Level, { x, y }: GridPoint): number => Math.floor(y) * width + Math.floor(x);

function isNear(hazards: readonly GridPoint[], x: number, y: number): boolean {
  return hazards.some((hazard) => distanceBetween(hazard, { x, y }) < HAZARD_REACH);
}

function tollFor(level: Level, x: number, y: number, hazards: readonly GridPoint[]): number {
  const isByHole =
    cellAt(level, x + 1, y) === HOLE ||
    cellAt(level, x - 1, y) === HOLE ||
    cellAt(level, x, y + 1) === HOLE ||
    cellAt(level, x, y - 1) === HOLE;
  return (isByHole ? COSTS.byHole : 0) + (isNear(hazards, x + 0.5, y + 0.5) ? COSTS.byHazard : 0);
}

function retrace(level: Level, trail: Uint8Array, end: number): GridPoint[] {
  const points: GridPoint[] = [];
  for (let square = end; trail[square]! - 1 !== START;) {
    const [dx, dy] = STEPS[trail[square]! - 1]!;
    square -= dy * level.width + dx;
    points.push(centreOf(level, square));
  }
  return points.reverse();
}

/**
 * The cheapest way to any of `goals`, by Dijkstra's method. It keeps off edges and `hazards` where it can, and gives up
 * after `mostSquares`.
 */
export function findRoute<Goal extends GridPoint>(
  level: Level,
  from: GridPoint,
  goals: readonly Goal[],
  hazards: readonly GridPoint[],
  mostSquares = Infinity,
): Route<Goal> | undefined {
  const onGrid = goals.filter(({ x, y }) => cellAt(level, x, y) === GRID);
  if (onGrid.length === 0 || cellAt(level, from.x, from.y) !== GRID) return undefined;
  const goalAt = new Map(onGrid.map((goal) => [squareOf(level, goal), goal]));
  if (!trails.has(level)) trails.set(level, new Uint8Array(level.cells.length));
  const trail = trails.get(level)!;
  const reached: number[] = [];
  // Each entry is a square and the step to it, as two numbers.
  const queue = Array.from({ length: RING }, (): number[] => []);
  queue[0]!.push(squareOf(level, from), START);

  let route: Route<Goal> | undefined;
  for (let cost = 0, waiting = 1; waiting > 0 && !route && reached.length < mostSquares; cost++) {
    const due = queue[cost % RING]!;
    while (due.length > 0 && !route) {
      const arrival = due.pop()!;
      const square = due.pop()!;
      waiting--;
      if (trail[square]) continue;
      trail[square] = arrival + 1;
      reached.push(square);
      const goal = goalAt.get(square);
      if (goal) route = { goal, points: [...retrace(level, trail, square), goal] };
      const x = square % level.width;
      const y = (square - x) / level.width;
      for (let step = 0; step < STEPS.length; step++) {
        const dx = STEPS[step]![0];
        const dy = STEPS[step]![1];
        const next = square + dy * level.width + dx;
        if (cellAt(level, x + dx, y + dy) !== GRID || trail[next]) continue;
        if (cellAt(level, x + dx, y) !== GRID || cellAt(level, x, y + dy) !== GRID) continue;
        const price = (dx && dy ? COSTS.diagonal : COSTS.straight) + tollFor(level, x + dx, y + dy, hazards);
        queue[(cost + price) % RING]!.push(next, step);
        waiting++;
      }
    }
  }
  for (const square of reached) trail[square] = 0;
  return route;
}

/** Whether a craft could fly straight from one point to the other. The start may itself be tight against something. */
export function isClearLine(level: Level, from: GridPoint, to: GridPoint, hazards: readonly GridPoint[] = []): boolean {
  const samples = Math.ceil(distanceBetween(from, to) / SAMPLE_GAP);
  for (let sample = 1; sample <= samples; sample++) {
    const x = from.x + ((to.x - from.x) * sample) / samples;
    const y = from.y + ((to.y - from.y) * sample) / samples;
    const space = sample === 1 ? 0 : CLEARANCE;
    const isClear =
      cellAt(level, x - space, y - space) === GRID &&
      cellAt(level, x + space, y - space) === GRID &&
      cellAt(level, x - space, y + space) === GRID &&
      cellAt(level, x + space, y + space) === GRID;
    if (!isClear || isNear(hazards, x, y)) return false;
  }
  return true;
}
