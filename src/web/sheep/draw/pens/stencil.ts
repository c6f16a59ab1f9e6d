// Fills shapes with smooth edges. Each edge notes, in the pixels that it crosses, how the cover changes from the pixel
// to their left. A running total along a row is then the share of each pixel that is inside.
import { blended, PIXELS, type Raster } from './raster.ts';

/** The cover of a whole pixel, in fixed point. */
const WHOLE = 65_536;
/** An upright edge is given this much width, so that it needs no case of its own. */
const HAIR = 1e-4;
const MOST_EDGES = 4096;

/** Four numbers to an edge. */
const EDGES = new Float64Array(4 * MOST_EDGES);
let edgesEnd = 0;
/** For the box round one shape, with a whole number of words to a row. Both are all 0 between shapes. */
const CHANGES = new Int32Array(PIXELS.length);
/** A bit for each of the changes, set where an edge has been, so that the rest need no visit. */
const CROSSED = new Int32Array(PIXELS.length / 32);

/** Edges must join into loops. Loops that run the same way add up, and one that runs the other way cuts a hole. */
export function addEdge(fromX: number, fromY: number, toX: number, toY: number): void {
  EDGES[edgesEnd] = fromX;
  EDGES[edgesEnd + 1] = fromY;
  EDGES[edgesEnd + 2] = toX;
  EDGES[edgesEnd + 3] = toY;
  edgesEnd += 4;
}

/** Paints what the edges enclose, and forgets them. */
export function fillEdges({ stride, width, height }: Raster, colour: number, opacity: number): void {
  const end = edgesEnd;
  edgesEnd = 0;
  let leastX = Infinity;
  let leastY = Infinity;
  let mostX = -Infinity;
  let mostY = -Infinity;
  for (let at = 0; at < end; at += 4) {
    const x = EDGES[at]!;
    const y = EDGES[at + 1]!;
    if (x < leastX) leastX = x;
    if (x > mostX) mostX = x;
    if (y < leastY) leastY = y;
    if (y > mostY) mostY = y;
  }
  if (leastX >= width || mostX <= 0 || leastY >= height || mostY <= 0) return;
  const left = Math.max(0, leastX) | 0;
  const top = Math.max(0, leastY) | 0;
  const across = (Math.min(width, Math.ceil(mostX)) - left) | 0;
  const down = (Math.min(height, Math.ceil(mostY)) - top) | 0;
  const words = (across >> 5) + 1;
  noteEdges(end, left, top, across, down, words << 5);
  paintRows(top * stride + left, stride, across, down, words, colour, (opacity * 256) | 0);
}

function noteEdges(end: number, left: number, top: number, across: number, down: number, rowLength: number): void {
  for (let at = 0; at < end; at += 4) {
    const isFalling = EDGES[at + 1]! < EDGES[at + 3]!;
    const upper = isFalling ? at : at + 2;
    const lower = isFalling ? at + 2 : at;
    const weight = isFalling ? WHOLE : -WHOLE;
    const slope = (EDGES[lower]! - EDGES[upper]!) / (EDGES[lower + 1]! - EDGES[upper + 1]!);
    const bottom = Math.min(down, EDGES[lower + 1]! - top);
    let y = Math.max(0, EDGES[upper + 1]! - top);
    let x = EDGES[upper]! - left + (y + top - EDGES[upper + 1]!) * slope;
    for (let row = y | 0; y < bottom; y = ++row) {
      const drop = (row + 1 < bottom ? row + 1 : bottom) - y;
      const nextX = x + drop * slope;
      let from = slope < 0 ? nextX : x;
      const to = (slope < 0 ? x : nextX) + HAIR;
      const rowStart = Math.imul(row, rowLength);
      x = nextX;
      if (from >= 0 && to < across && (from | 0) === (to | 0)) {
        const change = weight * drop;
        noteChange((rowStart + (from | 0)) | 0, change | 0, (change * (0.5 * (from + to) - (from | 0))) | 0);
        continue;
      }
      const perPixel = (weight * drop) / (to - from);
      if (from < 0) {
        noteChange(rowStart, (perPixel * (Math.min(0, to) - from)) | 0, 0);
        from = 0;
      }
      for (let column = from | 0; from < to && from < across; from = ++column) {
        const stop = column + 1 < to ? column + 1 : to;
        const change = perPixel * (stop - from);
        noteChange((rowStart + column) | 0, change | 0, (change * (0.5 * (from + stop) - column)) | 0);
      }
    }
  }
}

/** The `late` part of a change shows only from the next pixel on. */
function noteChange(at: number, change: number, late: number): void {
  const next = (at + 1) | 0;
  CHANGES[at] = (CHANGES[at]! + change - late) | 0;
  CHANGES[next] = (CHANGES[next]! + late) | 0;
  CROSSED[at >> 5]! |= 1 << at;
  CROSSED[next >> 5]! |= 1 << next;
}

function paintRows(
  corner: number,
  stride: number,
  across: number,
  down: number,
  words: number,
  colour: number,
  strength: number,
): void {
  for (let row = 0, word = 0; row < down; row++) {
    const start = (corner + Math.imul(row, stride)) | 0;
    const toPixel = (start - (word << 5)) | 0;
    let painted = start;
    let cover = 0;
    let share = 0;
    for (const rowEnd = (word + words) | 0; word < rowEnd; word++) {
      for (let bits = CROSSED[word]!; bits !== 0; bits &= (bits - 1) | 0) {
        const at = (word << 5) | (31 - Math.clz32(bits & (-bits | 0)));
        paintRun(painted, (at + toPixel) | 0, colour, share);
        painted = (at + toPixel) | 0;
        cover = (cover + CHANGES[at]!) | 0;
        CHANGES[at] = 0;
        share = (Math.imul(Math.min(WHOLE, Math.abs(cover)), strength) + WHOLE / 2) >> 16;
      }
      CROSSED[word] = 0;
    }
    paintRun(painted, (start + across) | 0, colour, share);
  }
}

export function paintRun(from: number, to: number, colour: number, share: number): void {
  if (share === 256) for (let at = from; at < to; at++) PIXELS[at] = colour;
  else if (share !== 0) for (let at = from; at < to; at++) PIXELS[at] = blended(PIXELS[at]!, colour, share);
}
