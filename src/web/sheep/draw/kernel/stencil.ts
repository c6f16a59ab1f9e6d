// Fills shapes with smooth edges. Each edge notes, in the pixels that it crosses, how the cover changes from the pixel
// to their left. A running total along a row is then the share of each pixel that is inside.
import { CHANGES } from './measures';
import { before, mixed, twice } from './mixing';
import { paneHeight, paneWidth, pixelAt } from './pane';

/** The cover of a whole pixel, in fixed point. Places along a row are in the same unit. */
const WHOLE = 1 << 16;
/** Places down the pane are fixed-point, with this for a whole row. */
const ROW = 256;

/** An edge is the x and y of its start, then those of its end. */
const EDGE = 32;
const MOST_EDGES = 4096;
const EDGES = memory.data(EDGE * MOST_EDGES, 16);
let edgesEnd = EDGES;

/** The box round the shape. `CHANGES` has a number for each of its pixels, and all are 0 between shapes. */
let left = 0;
let top = 0;
let across = 0;
let down = 0;
let changesPitch = 0;

/** Edges must join into loops. Loops that run the same way add up, and one that runs the other way cuts a hole. */
export function addEdge(fromX: f64, fromY: f64, toX: f64, toY: f64): void {
  if (edgesEnd === EDGES + EDGE * MOST_EDGES) return;
  v128.store(edgesEnd, f64x2(fromX, fromY));
  v128.store(edgesEnd, f64x2(toX, toY), 16);
  edgesEnd += EDGE;
}

/** A line with pointed ends, which meet their neighbours' in a nearly round corner. */
export function addLine(fromX: f64, fromY: f64, toX: f64, toY: f64, halfWidth: f64): void {
  const length = sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
  if (length === 0) return;
  const x = ((toX - fromX) * halfWidth) / length;
  const y = ((toY - fromY) * halfWidth) / length;
  addEdge(fromX + y, fromY - x, toX + y, toY - x);
  addEdge(toX + y, toY - x, toX + x, toY + y);
  addEdge(toX + x, toY + y, toX - y, toY + x);
  addEdge(toX - y, toY + x, fromX - y, fromY + x);
  addEdge(fromX - y, fromY + x, fromX - x, fromY - y);
  addEdge(fromX - x, fromY - y, fromX + y, fromY - x);
}

/** Paints what the edges enclose, and forgets them. */
export function fillEdges(colour: i32, opacity: f64): void {
  const end = edgesEnd;
  edgesEnd = EDGES;
  let least = f64x2.splat(Infinity);
  let most = f64x2.splat(-Infinity);
  for (let at = EDGES; at < end; at += EDGE / 2) {
    least = f64x2.pmin(least, v128.load(at));
    most = f64x2.pmax(most, v128.load(at));
  }
  left = max(0, f64x2.extract_lane(least, 0)) as i32;
  top = max(0, f64x2.extract_lane(least, 1)) as i32;
  across = (max(0, min(paneWidth as f64, ceil(f64x2.extract_lane(most, 0)))) as i32) - left;
  down = (max(0, min(paneHeight as f64, ceil(f64x2.extract_lane(most, 1)))) as i32) - top;
  if (across <= 0 || down <= 0) return;
  // An edge on the right side of the box notes its change in the two pixels beyond.
  changesPitch = 4 * ((across + 2 + 3) & ~3);
  for (let at = EDGES; at < end; at += EDGE) {
    noteEdge(load<f64>(at) - left, load<f64>(at, 8) - top, load<f64>(at, 16) - left, load<f64>(at, 24) - top);
  }
  paintRows(colour, (opacity * 256) as i32);
}

function noteEdge(fromX: f64, fromY: f64, toX: f64, toY: f64): void {
  const fromRow = (fromY * ROW) as i32;
  const toRow = (toY * ROW) as i32;
  const upper = max(0, min(fromRow, toRow));
  const lower = min(down * ROW, max(fromRow, toRow));
  if (upper >= lower) return;
  const weight = fromY < toY ? WHOLE / ROW : -WHOLE / ROW;
  const slope = (toX - fromX) / (toRow - fromRow);
  const step = (slope * WHOLE * WHOLE) as i64;
  // Twice the usual bits of fraction, so that a long edge does not drift.
  let x = ((fromX + (upper - fromRow) * slope) * WHOLE * WHOLE) as i64;
  let changes = CHANGES + (upper / ROW) * changesPitch;
  for (let y = upper; y < lower; changes += changesPitch) {
    const drop = min(lower, (y | (ROW - 1)) + 1) - y;
    const nextX = x + step * drop;
    noteCrossing(changes, min(x, nextX) >> 16, max(x, nextX) >> 16, weight * drop);
    x = nextX;
    y += drop;
  }
}

/** Spreads a change of cover over the part of a row that an edge crosses. */
function noteCrossing(changes: i32, from: i64, to: i64, change: i32): void {
  const end = (across as i64) * WHOLE;
  if (from >> 16 === to >> 16 && (to as u64) < (end as u64)) {
    noteChange(changes, ((from + to) >> 1) as i32, change);
    return;
  }
  const perPlace = (change as f32) / ((to + 1 - from) as f32);
  let place = max<i64>(0, from);
  let noted = to < 0 ? change : ((((place - from) as f32) * perPlace) as i32);
  if (from < 0) noteChange(changes, 0, noted);
  for (const last = min(to, end); place <= last;) {
    const stop = min(to, place | (WHOLE - 1)) + 1;
    const total = stop > to ? change : ((((stop - from) as f32) * perPlace) as i32);
    noteChange(changes, ((place + stop - 1) >> 1) as i32, total - noted);
    noted = total;
    place = stop;
  }
}

/** The farther into its pixel a change is, the more of it shows only from the next pixel on. */
function noteChange(changes: i32, place: i32, change: i32): void {
  const at = changes + 4 * (place >> 16);
  const late = (change * ((place >> 8) & 255)) >> 8;
  store<i32>(at, load<i32>(at) + change - late);
  store<i32>(at, load<i32>(at, 4) + late, 4);
}

function paintRows(colour: i32, strength: i32): void {
  const over = i32x4.splat(colour);
  const strengths = i32x4.splat(strength);
  const whole = i32x4.splat(WHOLE);
  const half = i32x4.splat(WHOLE / 2);
  const none = i32x4.splat(0);
  const length = changesPitch;
  for (let row = 0, changes = CHANGES; row < down; row++) {
    let cover = none;
    let at = pixelAt(left, top + row);
    const end = at + 4 * across;
    for (const last = changes + length; changes < last; changes += 16, at += 16) {
      let sums = v128.load(changes);
      if (!v128.any_true(v128.or(sums, cover))) continue;
      v128.store(changes, none);
      sums = i32x4.add(sums, i32x4.shuffle(none, sums, 3, 4, 5, 6));
      sums = i32x4.add(cover, i32x4.add(sums, i32x4.shuffle(none, sums, 2, 3, 4, 5)));
      cover = i32x4.shuffle(sums, sums, 3, 3, 3, 3);
      const shares = i32x4.shr_u(i32x4.add(half, i32x4.mul(i32x4.min_s(whole, i32x4.abs(sums)), strengths)), 16);
      v128.store(at, mixed(v128.load(at), over, v128.and(twice(shares), before(end, min(end, at)))));
    }
  }
}
