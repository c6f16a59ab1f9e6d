// Every colour of the chase view's scenery at every depth of haze, so that a pixel costs one look-up.
import { packed, type Rgb } from '../pens/raster.ts';
import { SIGHT } from './eye.ts';

export const HAZE: Rgb = [52, 36, 108];

/** The floor's shades come first, from bare floor through a grid line to the brink. */
export const GLOW = { line: 62, brink: 120, chequer: 4 } as const;
const FLOOR_SHADES = 128;
const [BARE, LINE, BRINK]: [Rgb, Rgb, Rgb] = [
  [5, 46, 36],
  [52, 222, 128],
  [214, 255, 228],
];

const SOLIDS = {
  void: [6, 6, 16],
  slabLit: [16, 112, 74],
  slabShaded: [10, 76, 52],
  wallLit: [70, 55, 156],
  wallShaded: [46, 36, 108],
  top: [118, 97, 220],
  topChequer: [108, 88, 208],
  rim: [217, 204, 255],
} as const satisfies Record<string, Rgb>;

export const SHADE = Object.fromEntries(Object.keys(SOLIDS).map((name, at) => [name, FLOOR_SHADES + at])) as Readonly<
  Record<keyof typeof SOLIDS, number>
>;

const HAZE_STEPS = 256;

const mix = (from: Rgb, to: Rgb, share: number): Rgb => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];

const CLEAR_COLOURS = [
  ...Array.from({ length: FLOOR_SHADES }, (_, glow) =>
    glow < GLOW.line
      ? mix(BARE, LINE, glow / GLOW.line)
      : mix(LINE, BRINK, (glow - GLOW.line) / (FLOOR_SHADES - GLOW.line)),
  ),
  ...Object.values(SOLIDS),
];

export const PALETTE: Int32Array = Int32Array.from(
  Array.from({ length: HAZE_STEPS + 1 }, (_, step) =>
    CLEAR_COLOURS.map((colour) => packed(mix(colour, HAZE, (1 - Math.cos(Math.PI * (step / HAZE_STEPS) ** 1.45)) / 2))),
  ).flat(),
);

const SHADES_TO_A_STEP = CLEAR_COLOURS.length;
const STEPS_TO_A_SQUARE = HAZE_STEPS / SIGHT;

/** Where in the palette the colours at this depth begin. */
export const shadesAt = (depth: number): number =>
  Math.imul(depth < SIGHT ? depth * STEPS_TO_A_SQUARE : HAZE_STEPS, SHADES_TO_A_STEP);
