// The glowing grid, pixel by pixel. A pixel's glow is the greater of two profiles, one across each axis of its square.
// Each profile is blurred to the ground that the pixel covers along that axis, so far lines neither shimmer nor smear.
import { FLOOR_TILE, NORTH, SIGHT, WEST } from './measures';
import { aheadX, aheadY, eyeHeight, eyeX, eyeY, focal, horizon } from './eye';
import { CHEQUER_GLOW, colourOf, shadesAt, VOID } from './palette';
import { paneHeight, paneWidth, pixelAt } from './pane';
import { profileFor } from './profiles';
import { stepsToEnter, stepsToLeave } from './steps';
import { levelHeight, levelWidth, tileAt } from './tiles';

/** Places on the grid are fixed-point, with this for a whole square. */
const ONE: f64 = 4_294_967_296;

function depthOf(row: i32): f64 {
  return (eyeHeight * focal) / max(0.5, row + 0.5 - horizon);
}

/** Fills the pane from `firstRow` down with the dark that lies under the grid. */
export function drawVoid(firstRow: i32): void {
  for (let row = firstRow; row < paneHeight; row++) {
    const colour = i32x4.splat(colourOf(shadesAt(depthOf(row) as f32), VOID));
    for (let at = pixelAt(0, row), end = pixelAt(paneWidth, row); at < end; at += 16) v128.store(at, colour);
  }
}

/** How many steps a place takes to leave its square. `perSquare` is the steps to a square, times 2^16. */
function stepsInSquare(place: i64, step: i64, perSquare: u64): i32 {
  const room = (step < 0 ? place : ~place) as u32;
  return (((room * perSquare) >> 48) as i32) + 1;
}

/** `x` and `y` are addresses in the profiles, with 8 bits of fraction. */
function shadeAt(x: i32, y: i32, shades: i32): i32 {
  return colourOf(shades, max<i32>(load<u8>(x >> 8), load<u8>(y >> 8)));
}

function drawRun(at: i32, count: i32, x: i32, stepX: i32, y: i32, stepY: i32, shades: i32): void {
  const end = at + 4 * count;
  // Four at a time, since the loop's own counting costs nearly as much as a pixel.
  for (; at + 12 < end; at += 16, x += stepX, y += stepY) {
    store<i32>(at, shadeAt(x, y, shades));
    store<i32>(at, shadeAt((x += stepX), (y += stepY), shades), 4);
    store<i32>(at, shadeAt((x += stepX), (y += stepY), shades), 8);
    store<i32>(at, shadeAt((x += stepX), (y += stepY), shades), 12);
  }
  for (; at < end; at += 4, x += stepX, y += stepY) store<i32>(at, shadeAt(x, y, shades));
}

/** Where in its profile a place lies. */
function placeIn(profile: i32, place: i64): i32 {
  return (profile << 8) + ((place as i32) >>> 16);
}

/** It goes a square at a time, so that the innermost loop is three look-ups and no test. */
function drawRow(row: i32): void {
  const depth = depthOf(row);
  const shades = shadesAt(depth as f32);
  const leftmost = (0.5 - 0.5 * paneWidth) / focal;
  const leftX = eyeX + (aheadX - aheadY * leftmost) * depth;
  const leftY = eyeY + (aheadY + aheadX * leftmost) * depth;
  const alongX = (-aheadY * depth) / focal;
  const alongY = (aheadX * depth) / focal;
  const enters = max(stepsToEnter(leftX, alongX, levelWidth), stepsToEnter(leftY, alongY, levelHeight));
  const leaves = min(stepsToLeave(leftX, alongX, levelWidth), stepsToLeave(leftY, alongY, levelHeight));
  const first = max(0, enters) as i32;
  const end = min(paneWidth, leaves as i32);
  const stepX = (alongX * ONE) as i64;
  const stepY = (alongY * ONE) as i64;
  const perSquareX = min(ONE - 1, 65_536 / abs(alongX)) as u64;
  const perSquareY = min(ONE - 1, 65_536 / abs(alongY)) as u64;
  // These are rounded toward 0, so that a run never leaves its profile.
  const runStepX = (stepX / 65_536) as i32;
  const runStepY = (stepY / 65_536) as i32;
  // The ground that a pixel covers along each axis: across its width, and down its height at the left of the row.
  const wide = f32x4(alongX as f32, alongY as f32, 0, 0);
  const nearing = f32x4.splat((depth / (eyeHeight * focal)) as f32);
  const high = f32x4.mul(nearing, f32x4((leftX - eyeX) as f32, (leftY - eyeY) as f32, 0, 0));
  const highStep = f32x4.mul(nearing, wide);
  let x = ((leftX + alongX * first) * ONE) as i64;
  let y = ((leftY + alongY * first) * ONE) as i64;

  for (let column = first; column < end;) {
    const count = min(end - column, min(stepsInSquare(x, stepX, perSquareX), stepsInSquare(y, stepY, perSquareY)));
    const tile = tileAt((x >> 32) as i32, (y >> 32) as i32);
    if (tile & FLOOR_TILE) {
      const middle = f32x4.splat((column + (count >> 1)) as f32);
      const covered = f32x4.pmax(f32x4.abs(wide), f32x4.abs(f32x4.add(high, f32x4.mul(highStep, middle))));
      const acrossX = placeIn(profileFor(f32x4.extract_lane(covered, 0), (tile / WEST) & 3), x);
      const acrossY = placeIn(profileFor(f32x4.extract_lane(covered, 1), (tile / NORTH) & 3), y);
      const chequer = (((x ^ y) >> 32) as i32) & 1;
      drawRun(pixelAt(column, row), count, acrossX, runStepX, acrossY, runStepY, shades + 4 * CHEQUER_GLOW * chequer);
    }
    column += count;
    x += stepX * count;
    y += stepY * count;
  }
}

export function drawFloor(): void {
  const farthest = max(0, ceil(horizon + (eyeHeight * focal) / SIGHT) as i32);
  for (let row = farthest; row < paneHeight; row++) drawRow(row);
}
