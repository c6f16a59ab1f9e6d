// Walls, and the thickness of the floor. A ray walks the squares under each column of pixels, and notes what it sees
// from near to far. The notes are painted from far to near, so that each edge blends with what lies behind it.
import { cellAt, GRID, HOLE, WALL, type Level, type Point } from '../../../../games/sheep/level.ts';
import { SLAB_DEPTH, WALL_HEIGHT } from '../ground.ts';
import { blended, PIXELS, type Raster } from '../pens/raster.ts';
import { SIGHT, type Eye } from './eye.ts';
import { GLOW, PALETTE, SHADE, shadesAt } from './palette.ts';

/** In squares. */
const RIM_WIDTH = 0.06;
const LIP_DEPTH = 0.05;
const NEAREST = 0.5;

/** Rows are fixed-point, with this for a whole one. */
const ROW = 256;

/** Three numbers to a span: its top, its bottom and its colour. */
const SPAN = 3;
const SPANS = new Int32Array(SPAN * 2048);
const MOST_TO_A_SQUARE = SPAN * 5;

/** Gives the place of the next span. */
function setSpan(at: number, top: number, bottom: number, shade: number): number {
  SPANS[at] = top;
  SPANS[at + 1] = bottom;
  SPANS[at + 2] = PALETTE[shade]!;
  return at + SPAN;
}

const rowAt = (horizon: number, drop: number, depth: number): number =>
  (horizon + ((drop / (depth > NEAREST ? depth : NEAREST)) | 0)) | 0;

/** Gives the end of its spans. */
function castRay(eye: Eye, { width, height, cells }: Level, rayX: number, rayY: number): number {
  const horizon = (eye.horizon * ROW) | 0;
  const focal = eye.focal * ROW;
  const paneBottom = (eye.pane.height * ROW) | 0;
  // Over a depth, each of these gives the rows below the horizon of something at that height.
  const toFloor = eye.height * focal;
  const toTop = (eye.height - WALL_HEIGHT) * focal;
  const toLip = (eye.height + LIP_DEPTH) * focal;
  const toUnderside = (eye.height - SLAB_DEPTH) * focal;
  const strideX = 1 / Math.abs(rayX);
  const strideY = 1 / Math.abs(rayY);
  const stepX = rayX < 0 ? -1 : 1;
  const stepY = rayY < 0 ? -1 : 1;
  let column = Math.floor(eye.x) | 0;
  let row = Math.floor(eye.y) | 0;
  let nextX = (rayX < 0 ? eye.x - column : column + 1 - eye.x) * strideX;
  let nextY = (rayY < 0 ? eye.y - row : row + 1 - eye.y) * strideY;
  /** Every row from here down is taken by something nearer. */
  let covered = paneBottom;
  let before: number = HOLE;
  let end = 0;
  let rims = 0;
  const leavesX = (rayX < 0 ? eye.x : width - eye.x) * strideX;
  const leavesY = (rayY < 0 ? eye.y : height - eye.y) * strideY;
  // Beyond the level there is nothing to see.
  const farthest = Math.min(SIGHT, leavesX + 1e-6, leavesY + 1e-6);

  for (let depth = 0; depth < farthest;) {
    const isAcrossX = nextX < nextY;
    if (isAcrossX) {
      depth = nextX;
      nextX += strideX;
      column = (column + stepX) | 0;
    } else {
      depth = nextY;
      nextY += strideY;
      row = (row + stepY) | 0;
    }
    const cell = (column | row) < 0 || column >= width || row >= height ? HOLE : cells[row * width + column]!;
    if (cell === before && cell !== WALL) continue;
    const shades = shadesAt(depth);
    const rim = RIM_WIDTH * (isAcrossX ? strideX : strideY);
    const floorRow = rowAt(horizon, toFloor, depth);
    const topRow = rowAt(horizon, toTop, depth);

    if (before === GRID) covered = Math.min(covered, floorRow);
    if (before === HOLE) {
      const edge = floorRow - ROW / 2;
      const slab = shades + (isAcrossX ? SHADE.slabShaded : SHADE.slabLit);
      if (cell === GRID) end = setSpan(end, edge, Math.min(covered, rowAt(horizon, toLip, depth)), shades + GLOW.brink);
      end = setSpan(end, edge, Math.min(covered, rowAt(horizon, toUnderside, depth)), slab);
    }
    if (cell === WALL && before !== WALL) {
      const face = shades + (isAcrossX ? SHADE.wallShaded : SHADE.wallLit);
      // Both rims lie over the tops of this run of walls, and where they end is not yet known.
      rims = setSpan(end, topRow, Math.min(covered, floorRow), face);
      end = setSpan(rims, rowAt(horizon, toTop, depth + rim), Math.min(covered, topRow + ROW / 2), shades + SHADE.rim);
      end = setSpan(end, 0, 0, 0);
    }
    if (cell === WALL) {
      const farRow = rowAt(horizon, toTop, nextX < nextY ? nextX : nextY);
      const top = shades + ((column ^ row) & 1 ? SHADE.top : SHADE.topChequer);
      end = setSpan(end, farRow, Math.min(covered + ROW, topRow + ROW, paneBottom), top);
      covered = Math.min(covered, farRow);
    } else if (before === WALL) {
      const farRimEnd = Math.min(SPANS[rims + 1]!, rowAt(horizon, toTop, depth - rim));
      SPANS[rims] = Math.max(SPANS[rims]!, topRow);
      setSpan(rims + SPAN, topRow, farRimEnd, shades + SHADE.rim);
    }
    before = cell;
    if (end > SPANS.length - MOST_TO_A_SQUARE) break;
  }
  return end;
}

function paintSpans(end: number, stride: number, column: number): void {
  for (let span = end - SPAN; span >= 0; span -= SPAN) {
    const top = Math.max(0, SPANS[span]!);
    const bottom = SPANS[span + 1]!;
    if (bottom <= top) continue;
    const colour = SPANS[span + 2]!;
    let at = (column + Math.imul(top >> 8, stride)) | 0;
    const last = (column + Math.imul((bottom - 1) >> 8, stride)) | 0;
    let share = bottom - top;
    if (at < last) {
      PIXELS[at] = blended(PIXELS[at]!, colour, ROW - (top & (ROW - 1)));
      for (at = (at + stride) | 0; at < last; at = (at + stride) | 0) PIXELS[at] = colour;
      share = ((bottom - 1) & (ROW - 1)) + 1;
    }
    PIXELS[last] = blended(PIXELS[last]!, colour, share);
  }
}

export function drawSolids(raster: Raster, eye: Eye, level: Level): void {
  const { pane, focal, aheadX, aheadY } = eye;
  for (let column = 0; column < pane.width; column++) {
    const aside = (column + 0.5 - pane.width / 2) / focal;
    // A ray exactly along an axis would divide 0 by 0.
    const end = castRay(eye, level, aheadX - aheadY * aside || 1e-9, aheadY + aheadX * aside || 1e-9);
    paintSpans(end, raster.stride, column);
  }
}

/** Whether a wall stands between the eye and a point of the floor. */
export function isBehindWall(eye: Eye, level: Level, { x, y }: Point): boolean {
  return [0.33, 0.66, 1].some((part) => {
    const share = (part * WALL_HEIGHT) / eye.height;
    return cellAt(level, x + (eye.x - x) * share, y + (eye.y - y) * share) === WALL;
  });
}
