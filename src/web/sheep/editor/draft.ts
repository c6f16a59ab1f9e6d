// Changes to a level in the editor. Each gives a new level, so that undo only has to keep the old ones.
import { GRID, HOLE, rowsOf, type Cell, type Level, type GridPoint } from '../../../games/sheep/level.ts';

export const levelTextOf = (level: Level): string =>
  `${level.width} ${level.height} ${level.bubbles}\n\n${rowsOf(level).join('\n')}\n`;

export const plainLevel = (width: number, height: number, bubbles: number): Level => ({
  width,
  height,
  bubbles,
  cells: new Uint8Array(width * height).fill(GRID),
});

/** It keeps the top left corner. New squares are holes. */
export function resized(level: Level, width: number, height: number): Level {
  const cells = Uint8Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return x < level.width && y < level.height ? level.cells[y * level.width + x]! : HOLE;
  });
  return { ...level, width, height, cells };
}

/** With `isMirrored`, each square is painted in all four quarters. */
export function painted(level: Level, squares: readonly GridPoint[], cell: Cell, isMirrored: boolean): Level {
  const { width, height } = level;
  const cells = level.cells.slice();
  for (const { x, y } of squares) {
    for (const row of isMirrored ? [y, height - 1 - y] : [y]) {
      for (const column of isMirrored ? [x, width - 1 - x] : [x]) cells[row * width + column] = cell;
    }
  }
  return { ...level, cells };
}

/** The squares of a line join side to side, since a craft cannot pass between two that meet at a corner. */
export function lineOf(from: GridPoint, to: GridPoint): GridPoint[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const squares = [from];
  for (let [x, y] = [0, 0]; x < across || y < down;) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    squares.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return squares;
}

export const boxOf = (from: GridPoint, to: GridPoint): GridPoint[] =>
  lineOf(from, { x: from.x, y: to.y }).flatMap((start) => lineOf(start, { x: to.x, y: start.y }));

/** The squares of one kind that are joined to `start`. */
export function patchOf({ width, height, cells }: Level, start: GridPoint): GridPoint[] {
  const kind = cells[start.y * width + start.x];
  const found = new Map([[start.y * width + start.x, start]]);
  for (const { x, y } of found.values()) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      const at = next.y * width + next.x;
      if (next.x >= 0 && next.x < width && next.y >= 0 && next.y < height && cells[at] === kind) found.set(at, next);
    }
  }
  return [...found.values()];
}
