// The editor's flat picture of a level.
import { GRID, type Level, type GridPoint } from '../../../games/sheep/level.ts';
import { spawnAreaOf } from '../../../games/sheep/spawn-area.ts';
import type { Redraw } from '../../ui/hooks/use-canvas.ts';
import type { Size } from '../../ui/hooks/use-size.ts';

/** In CSS pixels. */
const MARGIN = 8;
const LARGEST_SQUARE = 56;

/** For a hole, a grid square and a wall. */
const CELL_COLOURS = ['#14162a', '#16945a', '#8b77ea'] as const;

function layoutOf(level: Level, { width, height }: Size): GridPoint & { readonly side: number } {
  const side = Math.min((width - 2 * MARGIN) / level.width, (height - 2 * MARGIN) / level.height, LARGEST_SQUARE);
  return { side, x: (width - side * level.width) / 2, y: (height - side * level.height) / 2 };
}

/** The square under a pixel. It may lie outside the level. */
export function squareUnder(level: Level, size: Size, pixel: GridPoint): GridPoint {
  const { x, y, side } = layoutOf(level, size);
  return { x: Math.floor((pixel.x - x) / side), y: Math.floor((pixel.y - y) / side) };
}

export function drawPlan(redraw: Redraw, level: Level, cursor: GridPoint | undefined): void {
  const { ctx } = redraw;
  const { x: left, y: top, side } = layoutOf(level, redraw);
  const { mask } = spawnAreaOf(level);
  const gap = side > 6 ? 1 : 0;
  ctx.fillStyle = '#06060f';
  ctx.fillRect(0, 0, redraw.width, redraw.height);
  for (const [at, cell] of level.cells.entries()) {
    const [x, y] = [left + (at % level.width) * side, top + Math.floor(at / level.width) * side];
    const fill = (inset: number, colour: string): void => {
      ctx.fillStyle = colour;
      ctx.fillRect(x + inset * side, y + inset * side, side * (1 - 2 * inset) - gap, side * (1 - 2 * inset) - gap);
    };
    fill(0, CELL_COLOURS[cell]!);
    // A wall is raised, and a square that is cut off is hollow, so neither is told by colour alone.
    if (cell > GRID) fill(0.18, '#b3a4ff');
    if (cell === GRID && !mask[at]) fill(0.25, CELL_COLOURS[0]);
  }
  if (!cursor) return;
  ctx.lineWidth = 2;
  ctx.strokeStyle = '#fff';
  ctx.strokeRect(left + cursor.x * side, top + cursor.y * side, side - gap, side - gap);
}
