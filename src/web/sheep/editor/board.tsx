// The editor's canvas, painted with a pointer or with the arrows and Space. Two fingers, the wheel, + and - zoom it.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellAt, HOLE, GRID, type Cell, type Level, type GridPoint } from '../../../games/sheep/level.ts';
import { useCanvas, type Redraw } from '../../ui/hooks/use-canvas.ts';
import { boxOf, lineOf, painted, patchOf } from './draft.ts';
import { changeLevel, draftLevel } from './draft-store.ts';
import { distanceBetween, spawnAreaOf } from '../../../games/sheep/spawn-area.ts';
import type { Size } from '../../ui/hooks/use-size.ts';
import { useKeyReleases } from '../input/use-key-releases.ts';
import { placementOf, WHOLE_LEVEL, zoomed, type Zoom } from './zoom.ts';

const KEY_ZOOMS: Readonly<Record<string, number>> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5, '0': 0 };
/** Pixels of the wheel that double the size. A pinch on a touchpad comes as the wheel with Ctrl, in far smaller steps. */
const DOUBLING = { wheel: 300, pinch: 70 };
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** For a hole, a grid square and a wall. */
const CELL_COLOURS = ['#14162a', '#16945a', '#8b77ea'] as const;

function drawPlan(redraw: Redraw, level: Level, zoom: Zoom, cursor: GridPoint | undefined): void {
  const { ctx } = redraw;
  const { x: left, y: top, side } = placementOf(level, redraw, zoom);
  const { mask } = spawnAreaOf(level);
  const gap = side > 6 ? 1 : 0;
  ctx.fillStyle = '#06060f';
  ctx.fillRect(0, 0, redraw.width, redraw.height);
  for (const [at, cell] of level.cells.entries()) {
    const [x, y] = [left + (at % level.width) * side, top + Math.floor(at / level.width) * side];
    if (x < -side || y < -side || x > redraw.width || y > redraw.height) continue;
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

const pixelOf = ({ offsetX, offsetY }: MouseEvent): GridPoint => ({ x: offsetX, y: offsetY });

/** The middle of the first two fingers and the gap between them. One alone has a gap that never changes. */
function gripOf(fingers: ReadonlyMap<number, GridPoint>): GridPoint & { readonly gap: number } {
  const [one, other = one] = [...fingers.values()] as [GridPoint, GridPoint?];
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, gap: Math.max(1, distanceBetween(one, other)) };
}

export function Board({ brush }: { readonly brush: Brush }): VNode {
  const level = draftLevel.value;
  const stroke = useRef<Stroke>(undefined);
  const [pointed, setPointed] = useState<GridPoint>();
  const cursor = pointed && within(level, pointed);
  const zoom = useRef(WHOLE_LEVEL);
  /** The pointers that are down. With no stroke, they move the picture. */
  const fingers = useRef(new Map<number, GridPoint>()).current;
  const drawn = useRef<{ level: Level; view: string }>(undefined);

  const canvas = useCanvas((redraw) => {
    const now = { level: stroke.current?.result ?? level, view: JSON.stringify([cursor, zoom.current]) };
    if (redraw.isBlank || drawn.current?.level !== now.level || drawn.current.view !== now.view) {
      drawPlan(redraw, now.level, zoom.current, cursor);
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

  useKeyReleases((code) => fingers.size === 0 && (code === undefined || code === 'Space') && finish());

  const size = (): Size => canvas.current!.getBoundingClientRect();

  function zoomBy(times: number, from: GridPoint, to?: GridPoint): void {
    zoom.current = zoomed(level, size(), zoom.current, times, from, to);
  }

  /** It may lie outside the level. */
  function squareUnder(pixel: GridPoint): GridPoint {
    const { x, y, side } = placementOf(level, size(), zoom.current);
    return { x: Math.floor((pixel.x - x) / side), y: Math.floor((pixel.y - y) / side) };
  }

  /** Zooms about a square, and keeps it in sight. */
  function showSquare(square: GridPoint, times = 1): void {
    const [{ x, y, side }, { width, height }] = [placementOf(level, size(), zoom.current), size()];
    const at = { x: x + (square.x + 0.5) * side, y: y + (square.y + 0.5) * side };
    const inSight = (place: number, room: number): number => Math.max(side, Math.min(place, room - side));
    zoomBy(times, at, { x: inSight(at.x, width), y: inSight(at.y, height) });
  }

  function onPointerDown(event: PointerEvent): void {
    canvas.current!.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    // A second finger shows that the first was not meant to paint.
    stroke.current = undefined;
    const square = squareUnder(pixelOf(event));
    const isInside = distanceBetween(within(level, square), square) === 0;
    if (fingers.size > 1 || event.button === MIDDLE_BUTTON || !isInside) return setPointed(undefined);
    begin(square, event.button === RIGHT_BUTTON ? HOLE : brush.cell);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return moveTo(squareUnder(pixelOf(event)));
    const before = gripOf(fingers);
    const now = gripOf(fingers.set(event.pointerId, pixelOf(event)));
    if (stroke.current) moveTo(squareUnder(now));
    else zoomBy(now.gap / before.gap, before, now);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const at = pixelOf(event);
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) zoomBy(1, at, { x: at.x - event.deltaX, y: at.y });
    else zoomBy(2 ** (-event.deltaY / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel)), at);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, times, at] = [ARROWS[event.key], KEY_ZOOMS[event.key], cursor ?? { x: 0, y: 0 }];
    if (arrow) {
      const to = within(level, { x: at.x + arrow.x, y: at.y + arrow.y });
      moveTo(to);
      showSquare(to);
    } else if (times !== undefined) showSquare(at, times);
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
        aria-label="The level's squares. The arrows move, Space paints, and plus and minus zoom."
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerCancel={() => (stroke.current = undefined)}
        onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId) && finish()}
        onWheel={onWheel}
        onPointerLeave={() => setPointed(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onBlur={finish}
      />
      <p class="for-screen-readers" aria-live="polite">
        {cursor && `Column ${cursor.x + 1}, row ${cursor.y + 1}: ${CELL_NAMES[cellAt(level, cursor.x, cursor.y)]}`}
      </p>
    </div>
  );
}
