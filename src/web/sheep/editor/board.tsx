// The editor's canvas, painted with a pointer or with the arrows and Space.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellAt, HOLE, GRID, type Cell, type Level, type GridPoint } from '../../../games/sheep/level.ts';
import { useCanvas, type Redraw } from '../../ui/hooks/use-canvas.ts';
import { boxOf, lineOf, painted, patchOf } from './draft.ts';
import { changeLevel, draftLevel } from './draft-store.ts';
import { spawnAreaOf } from '../../../games/sheep/spawn-area.ts';
import type { Size } from '../../ui/hooks/use-size.ts';

// The editor's flat picture of a level.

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
function squareUnder(level: Level, size: Size, pixel: GridPoint): GridPoint {
  const { x, y, side } = layoutOf(level, size);
  return { x: Math.floor((pixel.x - x) / side), y: Math.floor((pixel.y - y) / side) };
}

function drawPlan(redraw: Redraw, level: Level, cursor: GridPoint | undefined): void {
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

export type Brush = { readonly cell: Cell; readonly shape: 'pen' | 'box' | 'fill'; readonly isMirrored: boolean };

export const CELL_NAMES = ['Hole', 'Grid', 'Wall'] as const;

const ARROWS: Readonly<Record<string, GridPoint>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** One press, from its start to now. It becomes one step of undo. */
type Stroke = { readonly from: GridPoint; readonly to: GridPoint; readonly cell: Cell; readonly result: Level };

const within = ({ width, height }: Level, { x, y }: GridPoint): GridPoint => ({
  x: Math.max(0, Math.min(x, width - 1)),
  y: Math.max(0, Math.min(y, height - 1)),
});

export function Board({ brush }: { readonly brush: Brush }): VNode {
  const level = draftLevel.value;
  const stroke = useRef<Stroke>(undefined);
  const [pointed, setPointed] = useState<GridPoint>();
  const cursor = pointed && within(level, pointed);
  const drawn = useRef<{ level: Level; cursor: string }>(undefined);

  const canvas = useCanvas((redraw) => {
    const now = { level: stroke.current?.result ?? level, cursor: JSON.stringify(cursor) };
    if (redraw.isBlank || drawn.current?.level !== now.level || drawn.current.cursor !== now.cursor) {
      drawPlan(redraw, now.level, cursor);
    }
    drawn.current = now;
  });

  function moveTo(square: GridPoint): void {
    const to = within(level, square);
    setPointed(to);
    if (!stroke.current) return;
    const { from, to: last, cell, result } = stroke.current;
    const [base, squares] =
      brush.shape === 'pen'
        ? [result, lineOf(last, to)]
        : [level, brush.shape === 'box' ? boxOf(from, to) : patchOf(level, from)];
    stroke.current = { from, to, cell, result: painted(base, squares, cell, brush.isMirrored) };
  }

  function begin(square: GridPoint, cell: Cell): void {
    stroke.current = { from: square, to: square, cell, result: level };
    moveTo(square);
  }

  function finish(): void {
    if (stroke.current) changeLevel(stroke.current.result);
    stroke.current = undefined;
  }

  const squareOf = ({ offsetX, offsetY }: PointerEvent): GridPoint =>
    squareUnder(level, canvas.current!.getBoundingClientRect(), { x: offsetX, y: offsetY });

  function onPointerDown(event: PointerEvent): void {
    const square = squareOf(event);
    const inside = within(level, square);
    if (inside.x !== square.x || inside.y !== square.y) return;
    canvas.current!.setPointerCapture(event.pointerId);
    begin(square, event.button === 2 ? HOLE : brush.cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [arrow, at] = [ARROWS[event.key], cursor ?? { x: 0, y: 0 }];
    if (arrow) moveTo({ x: at.x + arrow.x, y: at.y + arrow.y });
    else if (event.key !== ' ') return;
    else if (!event.repeat) begin(at, brush.cell);
    event.preventDefault();
  }

  return (
    <div class="sheep-board">
      <canvas
        ref={canvas}
        class="layer sheep-canvas"
        tabIndex={0}
        role="application"
        aria-label="The level's squares. The arrows move, and Space paints."
        onPointerDown={onPointerDown}
        onPointerMove={(event) => moveTo(squareOf(event))}
        onLostPointerCapture={finish}
        onPointerLeave={() => setPointed(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === ' ' && finish()}
        onBlur={finish}
      />
      <p class="for-screen-readers" aria-live="polite">
        {cursor && `Column ${cursor.x + 1}, row ${cursor.y + 1}: ${CELL_NAMES[cellAt(level, cursor.x, cursor.y)]}`}
      </p>
    </div>
  );
}
