// Every colour of the scenery at every depth of haze, so that a pixel costs one look-up.
import { HAZE, SIGHT } from './measures';

/** The floor's shades come first, from bare floor through a grid line to the brink. */
export const CHEQUER_GLOW = 4;
export const LINE_GLOW = 62;
export const BRINK_GLOW = 120;
const FLOOR_SHADES = 128;
const BARE = 0x052e24;
const LINE = 0x34de80;
const BRINK = 0xd6ffe4;

export const VOID = FLOOR_SHADES;
export const SLAB_LIT = VOID + 1;
export const SLAB_SHADED = VOID + 2;
export const WALL_LIT = VOID + 3;
export const WALL_SHADED = VOID + 4;
export const TOP = VOID + 5;
export const TOP_CHEQUER = VOID + 6;
export const RIM = VOID + 7;
const SOLIDS = memory.data<i32>([0x060610, 0x10704a, 0x0a4c34, 0x46379c, 0x2e246c, 0x7661dc, 0x6c58d0, 0xd9ccff]);

const SHADES = RIM + 1;
const HAZE_STEPS = 256;
const PALETTE = memory.data(4 * SHADES * (HAZE_STEPS + 1), 16);

/** From 0xrrggbb to the four channels of a pixel. */
function channelsOf(rgb: i32): v128 {
  return f32x4.convert_i32x4_s(i32x4(rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255));
}

function mix(from: v128, to: v128, share: f64): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), f32x4.splat(share as f32)));
}

function clearColourOf(shade: i32): v128 {
  if (shade >= FLOOR_SHADES) return channelsOf(load<i32>(SOLIDS + 4 * (shade - FLOOR_SHADES)));
  if (shade < LINE_GLOW) return mix(channelsOf(BARE), channelsOf(LINE), (shade as f64) / LINE_GLOW);
  return mix(channelsOf(LINE), channelsOf(BRINK), ((shade - LINE_GLOW) as f64) / (FLOOR_SHADES - LINE_GLOW));
}

for (let step = 0; step <= HAZE_STEPS; step++) {
  const haze = (1 - Math.cos(NativeMath.PI * Math.pow((step as f64) / HAZE_STEPS, 1.45))) / 2;
  for (let shade = 0; shade < SHADES; shade++) {
    const channels = i32x4.trunc_sat_f32x4_s(mix(clearColourOf(shade), channelsOf(HAZE), haze));
    const halves = i16x8.narrow_i32x4_u(channels, channels);
    v128.store32_lane(PALETTE + 4 * (step * SHADES + shade), i8x16.narrow_i16x8_u(halves, halves), 0);
  }
}

/** The address of the colours at this depth. */
export function shadesAt(depth: f32): i32 {
  return (PALETTE as i32) + 4 * SHADES * min(HAZE_STEPS, (depth * ((HAZE_STEPS as f32) / (SIGHT as f32))) as i32);
}

export function colourOf(shades: i32, shade: i32): i32 {
  return load<i32>(shades + 4 * shade);
}
