// Walls, and the thickness of the floor. The squares in sight are painted from far to near.
import { aheadX, aheadY, eyeHeight, eyeX, eyeY, focal, horizon } from './eye';
import { EAST, FLOOR_TILE, NORTH, SIGHT, SLAB_DEPTH, SOUTH, WALL_HEIGHT, WALL_TILE, WEST } from './measures';
import {
  BRINK_GLOW,
  colourOf,
  RIM,
  shadesAt,
  SLAB_LIT,
  SLAB_SHADED,
  TOP,
  TOP_CHEQUER,
  WALL_LIT,
  WALL_SHADED,
} from './palette';
import { paneWidth } from './pane';
import { paintQuad } from './quads';
import { levelHeight, levelWidth, tileAt } from './tiles';

/** In squares. */
const RIM_WIDTH: f32 = 0.06;
const LIP_DEPTH: f32 = -0.05;
/** No part of a square is this far from its middle. */
const SQUARE_REACH = 0.8;

/** The square that is being painted: its north-west corner, from the eye, and its colours. */
let west: f32 = 0;
let north: f32 = 0;
let shades = 0;

function everywhere(value: f64): v128 {
  return f32x4.splat(value as f32);
}

/** Paints between four points, which are counted from the square's corner and go clockwise as the eye sees them. */
function paintFace(easts: v128, souths: v128, ups: v128, overhang: f32, shade: i32): void {
  const xs = f32x4.add(easts, f32x4.splat(west));
  const ys = f32x4.add(souths, f32x4.splat(north));
  const depths = f32x4.add(f32x4.mul(xs, everywhere(aheadX)), f32x4.mul(ys, everywhere(aheadY)));
  const rights = f32x4.sub(f32x4.mul(ys, everywhere(aheadX)), f32x4.mul(xs, everywhere(aheadY)));
  const sizes = f32x4.div(everywhere(focal), depths);
  paintQuad(
    f32x4.add(everywhere(0.5 * paneWidth), f32x4.mul(rights, sizes)),
    f32x4.add(everywhere(horizon), f32x4.mul(f32x4.sub(everywhere(eyeHeight), ups), sizes)),
    overhang,
    colourOf(shades, shade),
  );
}

/** Paints those of the `sides` that face the eye. */
function paintSides(sides: i32, top: f32, foot: f32, lit: i32, shaded: i32): void {
  const ups = f32x4(top, top, foot, foot);
  if (sides & WEST && west > 0) paintFace(f32x4.splat(0), f32x4(0, 1, 1, 0), ups, 0, shaded);
  if (sides & EAST && west < -1) paintFace(f32x4.splat(1), f32x4(1, 0, 0, 1), ups, 0, shaded);
  if (sides & NORTH && north > 0) paintFace(f32x4(1, 0, 0, 1), f32x4.splat(0), ups, 0, lit);
  if (sides & SOUTH && north < -1) paintFace(f32x4(0, 1, 1, 0), f32x4.splat(1), ups, 0, lit);
}

function paintOnTop(left: f32, far: f32, right: f32, near: f32, overhang: f32, shade: i32): void {
  paintFace(f32x4(left, right, right, left), f32x4(far, far, near, near), everywhere(WALL_HEIGHT), overhang, shade);
}

function paintWall(tile: i32, top: i32): void {
  paintOnTop(0, 0, 1, 1, 1, top);
  // A rim runs a little way onto the next wall, which closes the joint.
  const left: f32 = tile & WEST ? 0 : -RIM_WIDTH;
  const far: f32 = tile & NORTH ? 0 : -RIM_WIDTH;
  const right: f32 = tile & EAST ? 1 : 1 + RIM_WIDTH;
  const near: f32 = tile & SOUTH ? 1 : 1 + RIM_WIDTH;
  if (tile & WEST) paintOnTop(0, far, RIM_WIDTH, near, 0, RIM);
  if (tile & EAST) paintOnTop(1 - RIM_WIDTH, far, 1, near, 0, RIM);
  if (tile & NORTH) paintOnTop(left, 0, right, RIM_WIDTH, 0, RIM);
  if (tile & SOUTH) paintOnTop(left, 1 - RIM_WIDTH, right, 1, 0, RIM);
  paintSides(tile, WALL_HEIGHT as f32, 0, WALL_LIT, WALL_SHADED);
}

/** It rises by `overlap` into what is painted over it, to leave no gap. */
function paintSlab(tile: i32, column: i32, row: i32, overlap: f32): void {
  const sides =
    (tileAt(column - 1, row) ? 0 : WEST) |
    (tileAt(column + 1, row) ? 0 : EAST) |
    (tileAt(column, row - 1) ? 0 : NORTH) |
    (tileAt(column, row + 1) ? 0 : SOUTH);
  paintSides(sides, overlap, SLAB_DEPTH as f32, SLAB_LIT, SLAB_SHADED);
  if (tile & FLOOR_TILE) paintSides(sides, overlap, LIP_DEPTH, BRINK_GLOW, BRINK_GLOW);
}

/** Puts the numbers up to `last` in an order that closes in on the eye's, first from below and then from above. */
function inward(count: i32, eye: i32, first: i32, last: i32): i32 {
  return count < eye ? count : last - (count - max(first, eye));
}

function paintSquares(isWalls: bool): void {
  const spread = (0.5 * paneWidth) / focal;
  const farX = eyeX + aheadX * SIGHT;
  const farY = eyeY + aheadY * SIGHT;
  const firstColumn = max(0, min(eyeX, farX - abs(aheadY) * spread * SIGHT) as i32);
  const lastColumn = min(levelWidth - 1, max(eyeX, farX + abs(aheadY) * spread * SIGHT) as i32);
  const firstRow = max(0, min(eyeY, farY - abs(aheadX) * spread * SIGHT) as i32);
  const lastRow = min(levelHeight - 1, max(eyeY, farY + abs(aheadX) * spread * SIGHT) as i32);
  const eyeColumn = floor(eyeX) as i32;
  const eyeRow = floor(eyeY) as i32;
  const wanted = isWalls ? WALL_TILE : WEST | EAST | NORTH | SOUTH;
  for (let rows = firstRow; rows <= lastRow; rows++) {
    const row = inward(rows, eyeRow, firstRow, lastRow);
    for (let columns = firstColumn; columns <= lastColumn; columns++) {
      const column = inward(columns, eyeColumn, firstColumn, lastColumn);
      const tile = tileAt(column, row);
      if (!(tile & wanted)) continue;
      const depth = (column + 0.5 - eyeX) * aheadX + (row + 0.5 - eyeY) * aheadY;
      const right = (row + 0.5 - eyeY) * aheadX - (column + 0.5 - eyeX) * aheadY;
      // A square that reaches back to the eye is far below the pane.
      if (depth < SQUARE_REACH || depth > SIGHT || abs(right) - SQUARE_REACH > (depth + SQUARE_REACH) * spread)
        continue;
      west = (column - eyeX) as f32;
      north = (row - eyeY) as f32;
      shades = shadesAt(depth as f32);
      if (isWalls) paintWall(tile, (column ^ row) & 1 ? TOP : TOP_CHEQUER);
      else paintSlab(tile, column, row, ((0.75 * depth) / focal) as f32);
    }
  }
}

/** The floor is drawn after these, and hides what is under it. */
export function drawSlabs(): void {
  paintSquares(false);
}

export function drawWalls(): void {
  paintSquares(true);
}
