// Balls are shaded a pixel at a time, as true spheres, so that their markings roll under a light that stays put.
import { kindOf, type BallId, type BallKind } from '../../../games/eight-ball/balls.ts';
import type { Orientation } from '../state/ball-orientation.ts';
import { alongTable } from './projection.ts';
import { spareCanvas, type Context } from './canvas.ts';

type Rgb = readonly [number, number, number];

type Finish = {
  readonly base: Rgb;
  readonly mark: Rgb;
  /** How far inside the marking a point of the unit sphere is. It is negative outside. */
  readonly depthAt: (x: number, y: number, z: number) => number;
};

/** Six round spots, one on each pole, so that some are always in sight. */
const spots =
  (radius: number): Finish['depthAt'] =>
  (x, y, z) =>
    radius - Math.sqrt(Math.max(0, 1 - Math.max(x * x, y * y, z * z)));

function eightInDisc(x: number, y: number): number {
  const loop = (centre: number, radius: number): number =>
    Math.abs(Math.sqrt(x * x + (y - centre) ** 2) - radius) - 0.05;
  return Math.min(0.52 - Math.sqrt(x * x + y * y), loop(0.16, 0.135), loop(-0.14, 0.165));
}

// Reds have spots and yellows a stripe, so that they are not told apart by colour alone.
const FINISHES: Record<BallKind, Finish> = {
  white: { base: [250, 246, 232], mark: [70, 120, 190], depthAt: spots(0.085) },
  black: { base: [24, 24, 30], mark: [245, 242, 232], depthAt: eightInDisc },
  red: { base: [226, 28, 36], mark: [255, 226, 212], depthAt: spots(0.17) },
  yellow: { base: [255, 208, 28], mark: [150, 82, 10], depthAt: (_x, _y, z) => 0.19 - Math.abs(z) },
};

/** A pixel of a ball's picture: where it is on the sphere, in the table's frame, and how it is lit. */
type Texel = {
  readonly offset: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly light: number;
  readonly gloss: number;
  readonly cover: number;
};

// Toward the lamp, and half way between it and the eye: right, down and out of the screen.
const LAMP = [-0.34, -0.46, 0.82] as const;
const HALFWAY = [-0.268, -0.358, 0.8944] as const;

function texelsOf(size: number, radius: number, isUpright: boolean): Texel[] {
  const texels: Texel[] = [];
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [dx, dy] = [(pixel % size) + 0.5 - size / 2, Math.floor(pixel / size) + 0.5 - size / 2];
    const out = Math.hypot(dx, dy);
    const cover = Math.min(1, radius + 0.5 - out);
    if (cover <= 0) continue;
    const [right, down] = [dx / Math.max(radius, out), dy / Math.max(radius, out)];
    const z = Math.sqrt(Math.max(0, 1 - right * right - down * down));
    const facing = Math.max(0, right * LAMP[0] + down * LAMP[1] + z * LAMP[2]);
    const mirror = Math.max(0, right * HALFWAY[0] + down * HALFWAY[1] + z * HALFWAY[2]);
    const [x, y] = alongTable(isUpright, [right, down]);
    const gloss = Math.min(1, 1.25 * mirror ** 110 + 0.16 * mirror ** 12 + 0.1 * (1 - z) ** 3);
    texels.push({ offset: 4 * pixel, x, y, z, light: 0.48 + 0.58 * facing, gloss, cover });
  }
  return texels;
}

/** A picture of each ball, at one size. It is shaded again only when its ball has turned. */
export class BallSprites {
  /** A picture's width, in radii. */
  readonly span: number;
  readonly #radius: number;
  readonly #image: ImageData;
  readonly #texels: readonly Texel[];
  readonly #sprites = new Map<BallId, { readonly ctx: Context; readonly orientation: Orientation }>();

  /** `radius` is in pixels of the device. */
  constructor(radius: number, isUpright: boolean) {
    const size = 2 * Math.ceil(radius) + 2;
    this.span = size / radius;
    this.#radius = radius;
    this.#image = new ImageData(size, size);
    this.#texels = texelsOf(size, radius, isUpright);
  }

  pictureOf(id: BallId, orientation: Orientation): HTMLCanvasElement {
    const kept = this.#sprites.get(id);
    if (kept?.orientation === orientation) return kept.ctx.canvas;
    const ctx = kept?.ctx ?? spareCanvas(this.#image.width, this.#image.height);
    this.#shade(FINISHES[kindOf(id)], orientation);
    ctx.putImageData(this.#image, 0, 0);
    this.#sprites.set(id, { ctx, orientation });
    return ctx.canvas;
  }

  #shade({ base, mark, depthAt }: Finish, [a, b, c]: Orientation): void {
    const { data } = this.#image;
    for (const { offset, x, y, z, light, gloss, cover } of this.#texels) {
      const depth = depthAt(
        a[0] * x + a[1] * y + a[2] * z,
        b[0] * x + b[1] * y + b[2] * z,
        c[0] * x + c[1] * y + c[2] * z,
      );
      const marked = Math.max(0, Math.min(1, 0.5 + depth * this.#radius));
      for (let channel = 0; channel < 3; channel++) {
        const lit = (base[channel]! + (mark[channel]! - base[channel]!) * marked) * light;
        data[offset + channel] = lit + (255 - lit) * gloss;
      }
      data[offset + 3] = 255 * cover;
    }
  }
}
