// The sky of the chase view: a painted panorama above the horizon, the void below it, and tumbling stars in both.
import { HAZE } from '../kernel/measures.ts';
import { TURN } from '../paint.ts';
import { pixelOf, type Raster } from '../pens/raster.ts';
import { blankSprite, clampedShare, mixedPixel, type Sprite } from '../pens/sprite.ts';
import { ROLL_RATE, scatter, YAW_RATE } from '../overhead/sky.ts';
import type { Eye } from './eye.ts';

const TINTS = Int32Array.from(['#ffffff', '#b9c8ff', '#9698d7', '#ffe3bd', '#828ac8'], pixelOf);
const HAZE_PIXEL = pixelOf(`#${HAZE.toString(16)}`);

/** `round` is a share of the way round. Heights and radii are in focal lengths. */
const CLOUDS = [
  { round: 0.14, radius: 0.8, tint: '#963082' },
  { round: 0.38, radius: 0.7, tint: '#1868aa' },
  { round: 0.62, radius: 0.9, tint: '#6038be' },
  { round: 0.87, radius: 0.7, tint: '#147882' },
];
/** Landmarks, by which a pilot can tell one way from another. */
const PLANETS = [
  { round: 0.06, height: 0.13, radius: 0.05, lit: '#ffd9a8', dark: '#7a3560' },
  { round: 0.31, height: 0.16, radius: 0.022, lit: '#e8ecff', dark: '#45487e' },
  { round: 0.55, height: 0.05, radius: 0.12, lit: '#8fd4ff', dark: '#2b2a78' },
  { round: 0.8, height: 0.14, radius: 0.035, lit: '#ffb3d9', dark: '#532a78' },
];

const BLUEST_SKY = 124;

type PaintedSky = Sprite & { readonly focal: number };

/** Changes each pixel in a circle. `paint` gets the pixel, and how far right of and below the centre it is. */
function paintCircle(
  { width, height, pixels }: Sprite,
  [x, y, radius]: readonly [number, number, number],
  paint: (pixel: number, right: number, below: number) => number,
): void {
  for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(height, y + radius); row++) {
    const below = row + 0.5 - y;
    const aside = Math.sqrt(Math.max(0, radius * radius - below * below));
    for (let column = Math.round(x - aside); column < x + aside - 0.5; column++) {
      const at = row * width + ((column + width) % width);
      pixels[at] = paint(pixels[at]!, column + 0.5 - x, below);
    }
  }
}

function paintPanorama(focal: number, height: number): PaintedSky {
  const sky = blankSprite(Math.round(TURN * focal), height);
  const { width, pixels } = sky;
  pixels.fill(pixelOf('#06060f'));
  for (const { round, radius, tint } of CLOUDS) {
    const [reach, cloud] = [radius * focal, pixelOf(tint)];
    paintCircle(sky, [round * width, height, reach], (pixel, x, y) =>
      mixedPixel(pixel, cloud, 0.5 * clampedShare(1 - Math.sqrt(x * x + y * y) / reach)),
    );
  }
  for (const planet of PLANETS) {
    const [radius, lit, dark] = [planet.radius * focal, pixelOf(planet.lit), pixelOf(planet.dark)];
    paintCircle(sky, [planet.round * width, height - planet.height * focal, radius + 1], (pixel, x, y) => {
      const shade = clampedShare(Math.hypot(x / radius + 0.45, y / radius + 0.45) / 1.6);
      return mixedPixel(pixel, mixedPixel(lit, dark, shade), clampedShare(radius + 0.5 - Math.hypot(x, y)));
    });
  }
  for (let row = Math.max(0, Math.ceil(height - 0.2 * focal)); row < height; row++) {
    const up = (height - row - 0.5) / (0.2 * focal);
    const haze = up < 0.35 ? 1 - (0.55 * up) / 0.35 : (0.45 * (1 - up)) / 0.65;
    for (let at = row * width; at < (row + 1) * width; at++) pixels[at] = mixedPixel(pixels[at]!, HAZE_PIXEL, haze);
  }
  return { ...sky, focal };
}

export class Panorama {
  #stars = scatter(0);
  /** The newest first. Three views have panes of two sizes. */
  #panoramas: PaintedSky[] = [];

  draw(raster: Raster, eye: Eye, starCount: number, time: number): void {
    const skyRows = Math.max(0, Math.round(eye.horizon));
    if (skyRows > 0) this.#drawPanorama(raster, eye, skyRows);
    raster.kernel.drawVoid(skyRows);
    if (this.#stars.length !== 3 * starCount) this.#stars = scatter(starCount);
    this.#drawStars(raster, eye, time);
  }

  #drawPanorama({ pixels, stride }: Raster, { pane, focal, bearing }: Eye, rows: number): void {
    const kept = this.#panoramas.find((each) => each.focal === focal && each.height >= rows);
    const sky = kept ?? paintPanorama(focal, rows);
    if (!kept) this.#panoramas = [sky, ...this.#panoramas.slice(0, 1)];
    const leftEdge = Math.round((bearing / TURN) * sky.width - pane.width / 2);
    for (let row = 0; row < rows; row++) {
      const source = (sky.height - rows + row) * sky.width;
      for (let column = 0; column < pane.width;) {
        const from = (((leftEdge + column) % sky.width) + sky.width) % sky.width;
        const run = Math.min(pane.width - column, sky.width - from);
        pixels.set(sky.pixels.subarray(source + from, source + from + run), row * stride + column);
        column += run;
      }
    }
  }

  #drawStars({ pixels, stride }: Raster, { pane, focal, horizon, bearing }: Eye, time: number): void {
    const stars = this.#stars;
    const [rollCos, rollSin] = [Math.cos(time * ROLL_RATE), Math.sin(time * ROLL_RATE)];
    const [yawCos, yawSin] = [Math.cos(bearing + time * YAW_RATE), Math.sin(bearing + time * YAW_RATE)];
    const grain = Math.sqrt(focal / 520);
    for (let at = 0; at < stars.length; at += 3) {
      const east = stars[at]! * rollCos - stars[at + 2]! * rollSin;
      const up = stars[at]! * rollSin + stars[at + 2]! * rollCos;
      // A star behind the eye shows at the opposite point of the sky, so none is wasted.
      const scale = focal / (east * yawCos + stars[at + 1]! * yawSin);
      const x = Math.floor(pane.width / 2 + (stars[at + 1]! * yawCos - east * yawSin) * scale);
      const y = Math.floor(horizon - up * scale);
      const side = Math.max(1, Math.round(grain * (at % 4 === 0 ? 2.1 : 1.1)));
      if (!(x >= 0 && y >= 0 && x + side <= pane.width && y + side <= pane.height)) continue;
      // Only a planet is this blue.
      if (((pixels[y * stride + x]! >> 16) & 255) > BLUEST_SKY) continue;
      for (let row = 0; row < side; row++) {
        const start = (y + row) * stride + x;
        for (let column = 0; column < side; column++) pixels[start + column] = TINTS[at % TINTS.length]!;
      }
    }
  }
}
