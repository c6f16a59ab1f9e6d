// Sums on four pixels at once. A channel needs 16 bits for a product, so red and blue go apart from green and alpha.
// A share runs to 256, and a vector of shares has each one twice: in both halves of its pixel.

export function redsAndBlues(pixels: v128): v128 {
  return i16x8.shr_u(i16x8.shl(pixels, 8), 8);
}

export function greensAndAlphas(pixels: v128): v128 {
  return i16x8.shr_u(pixels, 8);
}

/** Puts together again channels that are 256 times too large. */
export function joined(redBlue: v128, greenAlpha: v128): v128 {
  return v128.or(i16x8.shr_u(redBlue, 8), i16x8.shl(i16x8.shr_u(greenAlpha, 8), 8));
}

/** `share` of the second with the rest of the first, 256 times too large. */
export function weighed(first: v128, second: v128, share: v128): v128 {
  return i16x8.add(i16x8.shl(first, 8), i16x8.mul(i16x8.sub(second, first), share));
}

export function mixed(under: v128, over: v128, share: v128): v128 {
  return joined(
    weighed(redsAndBlues(under), redsAndBlues(over), share),
    weighed(greensAndAlphas(under), greensAndAlphas(over), share),
  );
}

/** Copies the low half of each pixel to its high half. */
export function twice(shares: v128): v128 {
  return i16x8.shuffle(shares, shares, 0, 0, 2, 2, 4, 4, 6, 6);
}

const MASKS = memory.data<i32>([-1, -1, -1, -1, 0, 0, 0, 0]);

/** All ones in the pixels at and after `at` that come before `end`. Both are addresses. */
export function before(end: i32, at: i32): v128 {
  return v128.load(MASKS + 16 - min(16, end - at));
}
