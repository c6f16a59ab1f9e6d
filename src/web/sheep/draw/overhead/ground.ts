// The grid and its walls. Only the squares in sight are visited, and each run of like squares is one shape.
import { cellAt, GRID, HOLE, WALL, type Cell, type Level, type GridPoint } from '../../../../games/sheep/level.ts';
import { offsetUnder, projectOffset, turned, unturned, type Lens } from './lens.ts';
import { SLAB_DEPTH, WALL_HEIGHT } from '../kernel/measures.ts';
import { gradient, traceShape } from '../paint.ts';

/** The squares in sight, counted along the screen's axes. `right` and `near` are one past the last. */
type Patch = {
  readonly left: number;
  readonly right: number;
  readonly far: number;
  readonly near: number;
  readonly focusColumn: number;
  readonly cell: (column: number, row: number) => Cell;
  readonly corner: (column: number, row: number, up: number) => GridPoint;
};

export function patchInSight(level: Level, lens: Lens): Patch {
  const { pane, isTurned } = lens;
  const focus = turned(isTurned, lens.focus);
  const extent = turned(isTurned, { x: level.width, y: level.height });
  const farLeft = offsetUnder(lens, { x: pane.left, y: pane.top });
  const nearest = offsetUnder(lens, { x: pane.left, y: pane.top + pane.height });
  return {
    left: Math.max(Math.min(0, extent.x), Math.floor(focus.x + farLeft.x) - 1),
    right: Math.min(Math.max(0, extent.x), Math.ceil(focus.x - farLeft.x) + 1),
    far: Math.max(0, Math.floor(focus.y + farLeft.y) - 1),
    near: Math.min(extent.y, Math.ceil(focus.y + nearest.y) + 1),
    focusColumn: focus.x,
    cell(column, row) {
      const { x, y } = unturned(isTurned, { x: column + 0.5, y: row + 0.5 });
      return cellAt(level, x, y);
    },
    corner: (column, row, up) => projectOffset(lens, column - focus.x, row - focus.y, up),
  };
}

function eachRun(
  from: number,
  to: number,
  holds: (at: number) => boolean,
  take: (start: number, end: number) => void,
): void {
  for (let at = from; at < to; at++) {
    if (!holds(at)) continue;
    const start = at;
    while (at < to && holds(at)) at++;
    take(start, at);
  }
}

type Test = (cell: Cell) => boolean;

function surface({ left, right, far, near, cell, corner }: Patch, kind: Cell, up: number): Path2D {
  const path = new Path2D();
  for (let row = far; row < near; row++) {
    const add = (start: number, end: number): void =>
      traceShape(path, [
        corner(start, row, up),
        corner(end, row, up),
        corner(end, row + 1, up),
        corner(start, row + 1, up),
      ]);
    eachRun(left, right, (column) => cell(column, row) === kind, add);
  }
  return path;
}

/** The lines between the neighbours that `divides` picks out. */
function borders(patch: Patch, up: number, divides: (a: Cell, b: Cell) => boolean): Path2D {
  const { left, right, far, near, cell, corner } = patch;
  const path = new Path2D();
  const line = (from: GridPoint, to: GridPoint): void => {
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
  };
  for (let row = far; row <= near; row++) {
    const holds = (column: number): boolean => divides(cell(column, row - 1), cell(column, row));
    eachRun(left, right, holds, (start, end) => line(corner(start, row, up), corner(end, row, up)));
  }
  for (let column = left; column <= right; column++) {
    const holds = (row: number): boolean => divides(cell(column - 1, row), cell(column, row));
    eachRun(far, near, holds, (start, end) => line(corner(column, start, up), corner(column, end, up)));
  }
  return path;
}

/** The upright faces of the solid squares that the eye can see, from the grid's plane to `up`. */
function faces(patch: Patch, isSolid: Test, up: number): { readonly fronts: Path2D; readonly sides: Path2D } {
  const { left, right, far, near, focusColumn, cell, corner } = patch;
  const [fronts, sides] = [new Path2D(), new Path2D()];
  for (let row = far + 1; row <= near; row++) {
    const holds = (column: number): boolean => isSolid(cell(column, row - 1)) && !isSolid(cell(column, row));
    eachRun(left, right, holds, (start, end) =>
      traceShape(fronts, [corner(start, row, 0), corner(end, row, 0), corner(end, row, up), corner(start, row, up)]),
    );
  }
  for (let column = left; column <= right; column++) {
    const [behind, before] = column < focusColumn ? [column - 1, column] : [column, column - 1];
    const holds = (row: number): boolean => isSolid(cell(behind, row)) && !isSolid(cell(before, row));
    eachRun(far, near, holds, (start, end) =>
      traceShape(sides, [
        corner(column, start, 0),
        corner(column, end, 0),
        corner(column, end, up),
        corner(column, start, up),
      ]),
    );
  }
  return { fronts, sides };
}

type Stroke = readonly [squaresWide: number, colour: string];

const GRID_LINES: readonly Stroke[] = [[0.022, 'rgb(70 255 150 / 0.55)']];
const BRINK: readonly Stroke[] = [
  [0.22, 'rgb(70 255 150 / 0.2)'],
  [0.06, '#a8ffcb'],
];
const WALL_RIM: readonly Stroke[] = [[0.04, '#d9ccff']];

/** Wide strokes are slow, so they are added only to a picture that is drawn once. */
const LINE_GLOW: Stroke = [0.11, 'rgb(70 255 150 / 0.09)'];
const BRINK_GLOW: readonly Stroke[] = [0.9, 0.7, 0.52, 0.36].map((width) => [width, 'rgb(70 255 150 / 0.035)']);

export function drawGround(ctx: CanvasRenderingContext2D, level: Level, lens: Lens, isKept: boolean): void {
  const patch = patchInSight(level, lens);
  const fill = (path: Path2D, style: string | CanvasGradient): void => {
    ctx.fillStyle = style;
    ctx.fill(path);
  };
  const stroke = (path: Path2D, strokes: readonly Stroke[]): void => {
    for (const [squaresWide, colour] of strokes) {
      ctx.lineWidth = squaresWide * lens.scale;
      ctx.strokeStyle = colour;
      ctx.stroke(path);
    }
  };
  const farToNear = (far: string, near: string): string | CanvasGradient => {
    const { top, height } = lens.pane;
    const stops = [[0, far] as const, [1, near] as const];
    return isKept ? gradient(ctx.createLinearGradient(0, top, 0, top + height), stops) : near;
  };
  ctx.lineCap = isKept ? 'round' : 'butt';

  const slab = faces(patch, (cell) => cell !== HOLE, SLAB_DEPTH);
  fill(slab.sides, '#0a4630');
  fill(slab.fronts, '#0e6040');
  fill(surface(patch, GRID, 0), farToNear('rgb(4 38 34 / 0.85)', 'rgb(7 68 46 / 0.85)'));
  const lines = borders(patch, 0, (a, b) => a === GRID && b === GRID);
  stroke(lines, isKept ? [LINE_GLOW, ...GRID_LINES] : GRID_LINES);
  const brink = borders(patch, 0, (a, b) => a !== b && a !== WALL && b !== WALL);
  stroke(brink, isKept ? [...BRINK_GLOW, ...BRINK] : BRINK);

  const walls = faces(patch, (cell) => cell === WALL, WALL_HEIGHT);
  fill(walls.sides, '#2a2160');
  fill(walls.fronts, '#3d3088');
  fill(surface(patch, WALL, WALL_HEIGHT), farToNear('#5a49b8', '#7661dc'));
  const joints = borders(patch, WALL_HEIGHT, (a, b) => a === WALL && b === WALL);
  stroke(joints, [[0.02, 'rgb(30 20 80 / 0.4)']]);
  const rims = borders(patch, WALL_HEIGHT, (a, b) => (a === WALL) !== (b === WALL));
  stroke(rims, WALL_RIM);
}
