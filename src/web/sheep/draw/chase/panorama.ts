// The sky of the chase view: a painted panorama above the horizon, the void below it, and tumbling stars in both.
import { HAZE } from '../kernel/measures.ts';
import { blankSprite, gradient, TURN } from '../paint.ts';
import { pixelOf, type Raster } from '../pens/raster.ts';
import { ROLL_RATE, scatter, YAW_RATE } from '../overhead/sky.ts';
import type { Eye } from './eye.ts';

const TINTS = Int32Array.from(['#ffffff', '#b9c8ff', '#9698d7', '#ffe3bd', '#828ac8'], pixelOf);
const HAZE_TINT = `${HAZE >> 16} ${(HAZE >> 8) & 255} ${HAZE & 255}`;

/** `round` is a share of the way round. Heights and radii are in focal lengths. */
const CLOUDS = [
  { round: 0.14, radius: 0.8, tint: '150 48 130' },
  { round: 0.38, radius: 0.7, tint: '24 104 170' },
  { round: 0.62, radius: 0.9, tint: '96 56 190' },
  { round: 0.87, radius: 0.7, tint: '20 120 130' },
];
/** Landmarks, by which a pilot can tell one way from another. */
const PLANETS = [
  { round: 0.06, height: 0.13, radius: 0.05, lit: '#ffd9a8', dark: '#7a3560' },
  { round: 0.31, height: 0.16, radius: 0.022, lit: '#e8ecff', dark: '#45487e' },
  { round: 0.55, height: 0.05, radius: 0.12, lit: '#8fd4ff', dark: '#2b2a78' },
  { round: 0.8, height: 0.14, radius: 0.035, lit: '#ffb3d9', dark: '#532a78' },
];

const BLUEST_SKY = 124;

type PaintedSky = {
  readonly pixels: Int32Array;
  readonly width: number;
  readonly height: number;
  readonly focal: number;
};

function paintPanorama(focal: number, height: number): PaintedSky {
  const width = Math.round(TURN * focal);
  const ctx = blankSprite(width, height);
  const flood = (style: string | CanvasGradient): void => {
    ctx.fillStyle = style;
    ctx.fillRect(0, 0, width, height);
  };
  flood('#06060f');
  for (const { round, radius, tint } of CLOUDS) {
    const [x, reach] = [round * width, radius * focal];
    ctx.fillStyle = gradient(ctx.createRadialGradient(x, height, 0, x, height, reach), [
      [0, `rgb(${tint} / 0.5)`],
      [1, `rgb(${tint} / 0)`],
    ]);
    ctx.fillRect(x - reach, 0, 2 * reach, height);
  }
  for (const planet of PLANETS) {
    const [x, y, radius] = [planet.round * width, height - planet.height * focal, planet.radius * focal];
    ctx.fillStyle = gradient(ctx.createRadialGradient(x - radius / 2, y - radius / 2, 0, x, y, 1.2 * radius), [
      [0, planet.lit],
      [1, planet.dark],
    ]);
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, TURN);
    ctx.fill();
  }
  flood(
    gradient(ctx.createLinearGradient(0, height, 0, height - 0.2 * focal), [
      [0, `rgb(${HAZE_TINT})`],
      [0.35, `rgb(${HAZE_TINT} / 0.45)`],
      [1, `rgb(${HAZE_TINT} / 0)`],
    ]),
  );
  return { pixels: new Int32Array(ctx.getImageData(0, 0, width, height).data.buffer), width, height, focal };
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
