// How the floor glows across a square, along one axis. There is a profile for each blur, and for each choice of brinks:
// none, one before, one after, and both.
import { BRINK_GLOW, LINE_GLOW } from './palette';

const SAMPLES = 256;
const BLURS = 16;
const PROFILES = memory.data(BLURS * 4 * SAMPLES, 16);
/** Running totals, from a square before to a square after, make any blur one subtraction. */
const TOTALS = memory.data(8 * (3 * SAMPLES + 1), 16);

function glowFrom(distance: f64, isBrink: bool): f64 {
  if (isBrink) return distance < 0 ? 0 : distance < 0.07 ? BRINK_GLOW : 44 * Math.exp(-distance * 5);
  return abs(distance) < 0.016 ? LINE_GLOW : 15 * Math.exp(-abs(distance) * 13);
}

for (let brinks = 0; brinks < 4; brinks++) {
  for (let at = 0; at < 3 * SAMPLES; at++) {
    const along = (at - SAMPLES + 0.5) / SAMPLES;
    const glow = max(glowFrom(along, (brinks & 1) > 0), glowFrom(1 - along, (brinks & 2) > 0));
    store<f64>(TOTALS + 8 * (at + 1), load<f64>(TOTALS + 8 * at) + glow);
  }
  for (let blur = 0; blur < BLURS; blur++) {
    // Blur `n` is 2^(n/2) samples wide.
    const reach = nearest(0.75 * Math.pow(2, 0.5 * blur)) as i32;
    for (let at = 0; at < SAMPLES; at++) {
      const middle = TOTALS + 8 * (SAMPLES + at);
      const sum = load<f64>(middle + 8 * (reach + 1)) - load<f64>(middle - 8 * reach);
      store<u8>(PROFILES + (blur * 4 + brinks) * SAMPLES + at, (sum / (2 * reach + 1)) as i32);
    }
  }
}

/** The address of a profile. It has a byte for each 256th of a square. */
export function profileFor(squaresToAPixel: f32, brinks: i32): i32 {
  const samples = squaresToAPixel * (SAMPLES as f32);
  // The exponent of a float is its logarithm.
  const blur = (reinterpret<i32>(samples * samples) >> 23) - 127;
  return (PROFILES as i32) + (max(0, min(BLURS - 1, blur)) * 4 + brinks) * SAMPLES;
}
