// The 1992 game had card backs made with WINFRACT. These are worked out afresh, pixel by pixel.

type Rgb = readonly [number, number, number];

/** The colour at a point. `x` runs from -1 to 1 across the card, and `y` on the same scale from its middle. */
export type Shader = (x: number, y: number) => Rgb;

function blend(stops: readonly Rgb[], share: number): Rgb {
  const at = Math.min(Math.max(share, 0), 0.9999) * (stops.length - 1);
  const [from, to] = [stops[Math.floor(at)]!, stops[Math.floor(at) + 1]!];
  const mix = (channel: 0 | 1 | 2): number => from[channel] + (to[channel] - from[channel]) * (at % 1);
  return [mix(0), mix(1), mix(2)];
}

/** How many steps of z² + c take z away, smoothed so that no bands show. Undefined if it stays. */
function escapeTime(zx: number, zy: number, cx: number, cy: number, most: number): number | undefined {
  let x = zx;
  let y = zy;
  for (let step = 0; step < most; step++) {
    const squared = x * x + y * y;
    if (squared > 256) return Math.max(0, step + 2 - Math.log2(Math.log2(squared)));
    const next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
  }
  return undefined;
}

const NIGHT: Rgb = [8, 10, 32];
const OCEAN: readonly Rgb[] = [
  [10, 16, 70],
  [24, 90, 190],
  [226, 244, 250],
  [255, 176, 40],
  [120, 30, 10],
];
const EMBER: readonly Rgb[] = [
  [30, 6, 44],
  [128, 22, 96],
  [240, 84, 56],
  [255, 214, 110],
  [255, 252, 232],
];
const LAGOON: readonly Rgb[] = [
  [4, 28, 44],
  [8, 108, 124],
  [130, 226, 200],
  [252, 246, 210],
  [60, 40, 110],
];

function shade(time: number | undefined, stops: readonly Rgb[], longest: number): Rgb {
  return time === undefined ? NIGHT : blend(stops, Math.sqrt(time / longest));
}

export const mandelbrot: Shader = (x, y) => shade(escapeTime(0, 0, y * 1.02 - 0.68, x * 1.14, 80), OCEAN, 60);

export const julia: Shader = (x, y) => shade(escapeTime(y * 1.08, x * 1.02, -0.8, 0.156, 220), EMBER, 200);

export const spiral: Shader = (x, y) => shade(escapeTime(x * 0.8, y * 0.8, 0.285, 0.01, 120), LAGOON, 90);

const BASINS: readonly Rgb[] = [
  [226, 64, 84],
  [250, 184, 60],
  [60, 130, 224],
];

/** Which cube root of 1 Newton's method finds from each point. */
export const newton: Shader = (across, down) => {
  let x = -down;
  let y = across;
  let step = 0;
  for (let moved = 1; moved > 1e-5 && step < 30; step++) {
    const fourth = 3 * (x * x + y * y) ** 2 || 1e-9;
    const dx = (x * x - y * y) / fourth - x / 3;
    const dy = (-2 * x * y) / fourth - y / 3;
    x += dx;
    y += dy;
    moved = dx * dx + dy * dy;
  }
  return blend([BASINS[x > 0 ? 0 : y > 0 ? 1 : 2]!, NIGHT], (step - 2) / 14);
};
