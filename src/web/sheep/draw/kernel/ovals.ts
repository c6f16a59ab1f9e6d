// Discs and rings. A pixel's cover follows from its distance to the oval, which is quicker than a stencil of many edges.
import { before, mixed, twice } from './mixing';
import { paneHeight, paneWidth, pixelAt } from './pane';

/** In pixels. The distance to a thinner oval cannot be worked out. */
const THINNEST = 0.01;

/** Half the width of an oval, `below` pixels from its middle. */
function halfChord(across: f64, down: f64, below: f64): f64 {
  return abs(below) < down && across > 0 ? (across / down) * sqrt(down * down - below * below) : 0;
}

function everywhere(value: f64): v128 {
  return f32x4.splat(value as f32);
}

function squared(values: v128): v128 {
  return f32x4.mul(values, values);
}

/** Pixels outside an oval, whose radii are 1 over `perAcross` and `perDown`. It is nearly right close to the rim. */
function distancesTo(perAcross: v128, perDown: v128, right: v128, below: v128, one: v128): v128 {
  const x = f32x4.mul(right, perAcross);
  const y = f32x4.mul(below, perDown);
  const radii = f32x4.sqrt(f32x4.add(squared(x), squared(y)));
  const slopes = f32x4.sqrt(f32x4.add(squared(f32x4.mul(x, perAcross)), squared(f32x4.mul(y, perDown))));
  return f32x4.div(f32x4.mul(f32x4.sub(radii, one), radii), slopes);
}

/** A `ringWidth` of 0 fills it. */
export function paintOval(x: f64, y: f64, across: f64, down: f64, ringWidth: f64, colour: i32, opacity: f64): void {
  if (!(min(across, down) > THINNEST)) return;
  /** How far from the rim a pixel's middle may be, and still get some paint. */
  const reach = ringWidth / 2 + 0.5;
  const reaches = everywhere(reach);
  const inward = everywhere(ringWidth > 0 ? reach : Infinity);
  const most = everywhere(min(1, ringWidth > 0 ? ringWidth : 2 * down));
  const perAcross = everywhere(1 / across);
  const perDown = everywhere(1 / down);
  const one = everywhere(1);
  const strength = everywhere(256 * opacity);
  const over = i32x4.splat(colour);
  const bottom = min(paneHeight, nearest(y + down + reach) as i32);
  for (let row = max(0, nearest(y - down - reach) as i32); row < bottom; row++) {
    const below = row + 0.5 - y;
    const outer = halfChord(across + reach, down + reach, below) + 0.5;
    const inner = ringWidth > 0 ? halfChord(across - reach - 1, down - reach - 1, below) : 0;
    const holeStart = ceil(x - inner) as i32;
    const holeEnd = floor(x + inner) as i32;
    const end = min(paneWidth, nearest(x + outer) as i32);
    // At the very middle there is no slope.
    const belows = everywhere(abs(below) + THINNEST);
    const rights = f32x4.sub(f32x4(0.5, 1.5, 2.5, 3.5), everywhere(x));
    const start = pixelAt(0, row);
    for (let column = max(0, nearest(x - outer) as i32); column < end; column += 4) {
      if (column >= holeStart && column < holeEnd) column = min(end, holeEnd);
      const distances = distancesTo(perAcross, perDown, f32x4.add(rights, f32x4.splat(column as f32)), belows, one);
      const covers = f32x4.pmin(most, f32x4.pmin(f32x4.sub(reaches, distances), f32x4.add(inward, distances)));
      const shares = i32x4.max_s(i32x4.splat(0), i32x4.trunc_sat_f32x4_s(f32x4.mul(covers, strength)));
      const at = start + 4 * column;
      v128.store(at, mixed(v128.load(at), over, v128.and(twice(shares), before(start + 4 * end, at))));
    }
  }
}
