// A sprite as pixels, which can be laid on the pane at any size and angle. A texture is known by its address. Its
// colours are multiplied by their alpha, and a clear border of one texel lets its edges fade.
import { before, greensAndAlphas, joined, redsAndBlues, twice, weighed } from './mixing';
import { paneHeight, paneWidth, pixelAt } from './pane';
import { stepsToEnter, stepsToLeave } from './steps';

/** Places in a texture are fixed-point, with this for a whole texel. */
const ONE: f64 = 65_536;

/** Multiplies the colours of a sprite by their alpha, once the page has copied it in. */
export function takeTexture(texture: i32, width: i32, height: i32): void {
  for (let at = texture, end = texture + 4 * (width + 2) * (height + 2); at < end; at += 4) {
    const alpha = load<u8>(at, 3) as i32;
    for (let channel = at; channel < at + 3; channel++) store<u8>(channel, (load<u8>(channel) * alpha + 127) / 255);
  }
}

/** Lays four texels, whose channels have been taken apart. */
function layTexels(at: i32, redBlue: v128, greenAlpha: v128, strength: v128): void {
  const alpha = i16x8.shuffle(greenAlpha, greenAlpha, 1, 1, 3, 3, 5, 5, 7, 7);
  const hidden = i16x8.shr_u(i16x8.add(i16x8.mul(alpha, strength), i16x8.splat(255)), 8);
  const rest = i16x8.sub(i16x8.splat(256), hidden);
  const under = v128.load(at);
  const laid = joined(
    i16x8.add(i16x8.mul(redsAndBlues(under), rest), i16x8.mul(redBlue, strength)),
    i16x8.add(i16x8.mul(greensAndAlphas(under), rest), i16x8.mul(greenAlpha, strength)),
  );
  v128.store(at, v128.or(laid, v128.and(under, i32x4.splat(255 << 24))));
}

function between(first: v128, second: v128, share: v128): v128 {
  return i16x8.shr_u(weighed(first, second, share), 8);
}

/** Two texels from each of two addresses. */
function pairsAt(one: i32, other: i32): v128 {
  return v128.load64_lane(other, v128.load64_zero(one), 1);
}

/** `x` and `y` are the places that the first four pixels show, counted from the middle of the border's corner. */
function layRun(
  start: i32,
  end: i32,
  texture: i32,
  pitch: i32,
  x: v128,
  y: v128,
  stepX: v128,
  stepY: v128,
  strength: v128,
): void {
  const pitches = i32x4.splat(pitch);
  const base = i32x4.splat(texture);
  for (let at = start; at < end; at += 16, x = i32x4.add(x, stepX), y = i32x4.add(y, stepY)) {
    const wanted = before(end, at);
    const offsets = i32x4.add(i32x4.mul(i32x4.shr_s(y, 16), pitches), i32x4.shl(i32x4.shr_s(x, 16), 2));
    const corners = i32x4.add(base, v128.and(offsets, wanted));
    const a = i32x4.extract_lane(corners, 0);
    const b = i32x4.extract_lane(corners, 1);
    const c = i32x4.extract_lane(corners, 2);
    const d = i32x4.extract_lane(corners, 3);
    const upperAb = pairsAt(a, b);
    const upperCd = pairsAt(c, d);
    const lowerAb = pairsAt(a + pitch, b + pitch);
    const lowerCd = pairsAt(c + pitch, d + pitch);
    const northWest = i32x4.shuffle(upperAb, upperCd, 0, 2, 4, 6);
    const northEast = i32x4.shuffle(upperAb, upperCd, 1, 3, 5, 7);
    const southWest = i32x4.shuffle(lowerAb, lowerCd, 0, 2, 4, 6);
    const southEast = i32x4.shuffle(lowerAb, lowerCd, 1, 3, 5, 7);
    const right = twice(i16x8.shr_u(x, 8));
    const below = twice(i16x8.shr_u(y, 8));
    const redBlue = between(
      between(redsAndBlues(northWest), redsAndBlues(northEast), right),
      between(redsAndBlues(southWest), redsAndBlues(southEast), right),
      below,
    );
    const greenAlpha = between(
      between(greensAndAlphas(northWest), greensAndAlphas(northEast), right),
      between(greensAndAlphas(southWest), greensAndAlphas(southEast), right),
      below,
    );
    layTexels(at, redBlue, greenAlpha, v128.and(strength, wanted));
  }
}

function fourSteps(from: f64, step: f64): v128 {
  return i32x4.add(i32x4.splat(from as i32), i32x4.mul(i32x4.splat(step as i32), i32x4(0, 1, 2, 3)));
}

/**
 * Lays what comes within `reach` pixels of (`x`, `y`), where the texture has its pivot. It is magnified `scale` times
 * and turned `angle` radians clockwise.
 */
export function layTurned(
  texture: i32,
  width: i32,
  height: i32,
  pivotX: f64,
  pivotY: f64,
  x: f64,
  y: f64,
  reach: f64,
  scale: f64,
  angle: f64,
  opacity: f64,
): void {
  if (!(reach >= 0.5)) return;
  const cos = nearest((ONE * Math.cos(angle)) / scale);
  const sin = nearest((ONE * Math.sin(angle)) / scale);
  const stepX = i32x4.splat(4 * (cos as i32));
  const stepY = i32x4.splat(-4 * (sin as i32));
  const strength = i16x8.splat((opacity * 256) as i16);
  const across = (width + 1) * ONE;
  const deep = (height + 1) * ONE;
  const bottom = min(paneHeight, nearest(y + reach) as i32);
  for (let row = max(0, nearest(y - reach) as i32); row < bottom; row++) {
    const down = row + 0.5 - y;
    const aside = sqrt(max(0, reach * reach - down * down));
    // The place in the texture that the row's first pixel would show.
    const fromX = floor((pivotX + 0.5) * ONE + (0.5 - x) * cos + down * sin);
    const fromY = floor((pivotY + 0.5) * ONE - (0.5 - x) * sin + down * cos);
    const enters = max(stepsToEnter(fromX, cos, across), stepsToEnter(fromY, -sin, deep));
    const leaves = min(stepsToLeave(fromX, cos, across), stepsToLeave(fromY, -sin, deep));
    const first = max(enters, max(0, nearest(x - aside)));
    const end = min(leaves, min(paneWidth as f64, nearest(x + aside)));
    if (!(first < end)) continue;
    layRun(
      pixelAt(first as i32, row),
      pixelAt(end as i32, row),
      texture,
      4 * (width + 2),
      fourSteps(fromX + first * cos, cos),
      fourSteps(fromY - first * sin, -sin),
      stepX,
      stepY,
      strength,
    );
  }
}
