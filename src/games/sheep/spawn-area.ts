import { GRID, type Level, type GridPoint } from './level.ts';

/** The largest stretch of grid squares joined side to side. Craft and bubbles appear only here, so all are in reach. */
export type SpawnArea = {
  /** 1 for each of its squares, laid out as the level's cells are. */
  readonly mask: Uint8Array;
  readonly size: number;
  /** The centre of its square that is nearest to the middle of the level. */
  readonly heart: GridPoint;
};

export const centreOf = ({ width }: Level, square: number): GridPoint => ({
  x: (square % width) + 0.5,
  y: Math.floor(square / width) + 0.5,
});

export function distanceBetween(a: GridPoint, b: GridPoint): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

function largestStretch({ width, cells }: Level): Int32Array {
  // One queue serves every flood, so each stretch ends up as a slice of it.
  const queue = new Int32Array(cells.length);
  const unvisited = cells.slice();
  let end = 0;
  let largest = queue.subarray(0, 0);
  const visit = (square: number): void => {
    if (unvisited[square] !== GRID) return;
    unvisited[square] = 0;
    queue[end++] = square;
  };
  for (let first = unvisited.indexOf(GRID); first >= 0; first = unvisited.indexOf(GRID, first)) {
    const start = end;
    visit(first);
    for (let next = start; next < end; next++) {
      const square = queue[next]!;
      if (square % width > 0) visit(square - 1);
      if (square % width < width - 1) visit(square + 1);
      if (square >= width) visit(square - width);
      if (square + width < cells.length) visit(square + width);
    }
    if (end - start > largest.length) largest = queue.subarray(start, end);
  }
  return largest;
}

export function spawnAreaOf(level: Level): SpawnArea {
  const squares = largestStretch(level);
  const mask = new Uint8Array(level.cells.length);
  const middle = { x: level.width / 2, y: level.height / 2 };
  let heart = 0;
  let nearest = Infinity;
  for (const square of squares) {
    mask[square] = 1;
    const distance = distanceBetween(centreOf(level, square), middle);
    if (distance < nearest) [heart, nearest] = [square, distance];
  }
  return { mask, size: squares.length, heart: centreOf(level, heart) };
}
