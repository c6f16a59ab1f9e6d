// Convex quadrilaterals, four columns at a time. Their upper and lower edges are smooth, but a column is in or out, so
// quadrilaterals that stand side by side leave no seam.
import { before, mixed, twice } from './mixing';
import { paneHeight, paneWidth, pitch, pixelAt } from './pane';

/** Rows are fixed-point, with this for a whole one. */
const ROW = 256;

/** The x of four corners, then their y. */
const CORNERS = memory.data(32, 16);

function xOf(corner: i32): f32 {
  return load<f32>(CORNERS + 4 * (corner & 3));
}

function yOf(corner: i32): f32 {
  return load<f32>(CORNERS + 4 * (corner & 3), 16);
}

/** The first column whose middle is beyond a corner. */
function columnAfter(corner: i32): i32 {
  return max(0, min(paneWidth, (xOf(corner) + 0.5) as i32));
}

function slopeOf(from: i32, to: i32): f32 {
  return (yOf(to) - yOf(from)) / (xOf(to) - xOf(from));
}

/** The corners must go clockwise. `overhang` lowers its foot by that many rows, to lie under what is painted next. */
export function paintQuad(xs: v128, ys: v128, overhang: f32, colour: i32): void {
  v128.store(CORNERS, xs);
  v128.store(CORNERS, ys, 16);
  let upper = 0;
  for (let corner = 1; corner < 4; corner++) upper = xOf(corner) < xOf(upper) ? corner : upper;
  // Two walks leave the leftmost corner, one over the top and one under the bottom, until they meet.
  for (let lower = upper + 4, left = columnAfter(upper); upper < lower - 1;) {
    const upperEnd = columnAfter(upper + 1);
    const lowerEnd = columnAfter(lower - 1);
    const right = min(upperEnd, lowerEnd);
    if (right > left) {
      const upperSlope = slopeOf(upper, upper + 1);
      const lowerSlope = slopeOf(lower, lower - 1);
      const top = yOf(upper) + ((left as f32) + 0.5 - xOf(upper)) * upperSlope;
      const bottom = yOf(lower) + ((left as f32) + 0.5 - xOf(lower)) * lowerSlope;
      paintBand(left, right, top, upperSlope, bottom + overhang, lowerSlope, colour);
      left = right;
    }
    if (upperEnd < lowerEnd) upper++;
    else lower--;
  }
}

/** Where an edge is in four columns, the first of which is `columns` from its start. */
function rowsOf(start: f32, slope: f32, columns: v128): v128 {
  const rows = f32x4.add(f32x4.splat(start), f32x4.mul(f32x4.splat(slope), columns));
  const inPane = f32x4.pmin(f32x4.splat(paneHeight as f32), f32x4.pmax(f32x4.splat(0), rows));
  return i32x4.trunc_sat_f32x4_s(f32x4.mul(inPane, f32x4.splat(ROW as f32)));
}

/** The part of some columns that is between two straight edges. */
function paintBand(left: i32, right: i32, top: f32, topSlope: f32, bottom: f32, bottomSlope: f32, colour: i32): void {
  const over = i32x4.splat(colour);
  const wholeRow = i32x4.splat(ROW);
  const none = i32x4.splat(0);
  const step = pitch;
  for (let column = left; column < right; column += 4) {
    const last = min(column + 3, right - 1);
    const lanes = f32x4.add(f32x4.splat((column - left) as f32), f32x4(0, 1, 2, 3));
    const columns = f32x4.pmin(lanes, f32x4.splat((last - left) as f32));
    const tops = rowsOf(top, topSlope, columns);
    const bottoms = rowsOf(bottom, bottomSlope, columns);
    const wanted = before(4 * right, 4 * column);
    const firstRow = min(i32x4.extract_lane(tops, 0), i32x4.extract_lane(tops, 3)) & -ROW;
    const solidFrom = max(i32x4.extract_lane(tops, 0), i32x4.extract_lane(tops, 3));
    const solidTo = min(i32x4.extract_lane(bottoms, 0), i32x4.extract_lane(bottoms, 3)) - ROW;
    const end = max(i32x4.extract_lane(bottoms, 0), i32x4.extract_lane(bottoms, 3));
    for (let y = firstRow, at = pixelAt(column, firstRow >> 8); y < end; y += ROW, at += step) {
      if (y >= solidFrom && y <= solidTo) {
        v128.store(at, v128.bitselect(over, v128.load(at), wanted));
        continue;
      }
      const ys = i32x4.splat(y);
      const covers = i32x4.sub(i32x4.min_s(bottoms, i32x4.add(ys, wholeRow)), i32x4.max_s(tops, ys));
      v128.store(at, mixed(v128.load(at), over, v128.and(wanted, twice(i32x4.max_s(none, covers)))));
    }
  }
}
