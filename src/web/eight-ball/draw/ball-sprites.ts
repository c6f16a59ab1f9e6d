// Balls are shaded a pixel at a time, as true spheres, so that their markings roll under a light that stays put.
import { kindOf, type BallId } from '../../../games/eight-ball/balls.ts';
import type { Orientation } from '../state/ball-orientation.ts';
import { FINISHES, numberedFinish, type BallFinish } from './ball-finishes.ts';
import { alongTable } from './projection.ts';
import { spareCanvas, type Context } from './canvas.ts';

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

/** The lamp's reflection would otherwise wipe out part of a number. */
const GLOSS_LOST_ON_INK = 0.8;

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

type Sprite = { readonly ctx: Context; readonly finish: BallFinish; readonly orientation: Orientation };

/** A picture of each ball, at one size. It is shaded again only when its ball has turned. */
export class BallSprites {
  /** A picture's width, in radii. */
  readonly span: number;
  readonly hasNumbers: boolean;
  readonly #radius: number;
  readonly #isUpright: boolean;
  readonly #image: ImageData;
  readonly #texels: readonly Texel[];
  readonly #sprites = new Map<BallId, Sprite>();

  /** `radius` is in pixels of the device. */
  constructor(radius: number, isUpright: boolean, hasNumbers: boolean) {
    const size = 2 * Math.ceil(radius) + 2;
    this.span = size / radius;
    this.hasNumbers = hasNumbers;
    this.#radius = radius;
    this.#isUpright = isUpright;
    this.#image = new ImageData(size, size);
    this.#texels = texelsOf(size, radius, isUpright);
  }

  pictureOf(id: BallId, orientation: Orientation): HTMLCanvasElement {
    const kept = this.#sprites.get(id);
    if (kept?.orientation === orientation) return kept.ctx.canvas;
    const ctx = kept?.ctx ?? spareCanvas(this.#image.width, this.#image.height);
    const finish =
      kept?.finish ?? (this.hasNumbers ? numberedFinish(id, this.#radius, this.#isUpright) : FINISHES[kindOf(id)]);
    this.#shade(finish, orientation);
    ctx.putImageData(this.#image, 0, 0);
    this.#sprites.set(id, { ctx, finish, orientation });
    return ctx.canvas;
  }

  #shade({ base, mark, depthAt, leastLight = 0, inkAt }: BallFinish, [a, b, c]: Orientation): void {
    const { data } = this.#image;
    for (const { offset, x, y, z, light, gloss, cover } of this.#texels) {
      const ownX = a[0] * x + a[1] * y + a[2] * z;
      const ownY = b[0] * x + b[1] * y + b[2] * z;
      const ownZ = c[0] * x + c[1] * y + c[2] * z;
      const depth = depthAt(ownX, ownY, ownZ);
      const ink = inkAt?.(ownX, ownY, ownZ) ?? 0;
      const marked = Math.max(0, Math.min(1, 0.5 + depth * this.#radius));
      const brightness = (light + Math.max(0, leastLight - light) * marked) * (1 - ink);
      for (let channel = 0; channel < 3; channel++) {
        const lit = (base[channel]! + (mark[channel]! - base[channel]!) * marked) * brightness;
        data[offset + channel] = lit + (255 - lit) * gloss * (1 - GLOSS_LOST_ON_INK * ink);
      }
      data[offset + 3] = 255 * cover;
    }
  }
}
