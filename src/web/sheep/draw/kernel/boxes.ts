// Upright boxes, which need no stencil.
import { before, mixed } from './mixing';
import { paneHeight, paneWidth, pixelAt } from './pane';

function paintRun(row: i32, left: i32, right: i32, colour: i32, share: i32): void {
  const over = i32x4.splat(colour);
  const shares = i16x8.splat(share as i16);
  const end = pixelAt(min(paneWidth, right), row);
  for (let at = pixelAt(max(0, left), row); at < end; at += 16) {
    v128.store(at, mixed(v128.load(at), over, v128.and(shares, before(end, at))));
  }
}

export function paintBox(left: i32, top: i32, right: i32, bottom: i32, colour: i32): void {
  for (let row = max(0, top); row < min(paneHeight, bottom); row++) paintRun(row, left, right, colour, 256);
}

/** Fades from `opacity` at its foot to nothing at its top. */
export function paintShaft(left: f64, top: f64, right: f64, foot: f64, colour: i32, opacity: f64): void {
  const first = floor(left) as i32;
  const last = floor(right) as i32;
  for (let row = max(0, nearest(top) as i32); row < min(paneHeight, nearest(foot) as i32); row++) {
    const strength = 256 * opacity * min(1, max(0, (row + 0.5 - top) / (foot - top)));
    paintRun(row, first, first + 1, colour, (strength * (min(right, first + 1) - left)) as i32);
    paintRun(row, first + 1, last, colour, strength as i32);
    if (last > first) paintRun(row, last, last + 1, colour, (strength * (right - last)) as i32);
  }
}
