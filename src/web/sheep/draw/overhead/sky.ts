// A ball of stars that tumbles slowly behind the grid.
import { nextFraction, seeded } from '../../../../core/rules/random.ts';
import type { Redraw } from '../../../ui/hooks/use-canvas.ts';
import { blankLayer, gradient } from '../paint.ts';

const TINTS = ['#ffffff', '#b9c8ff', '#8d8fd0', '#ffe3bd', '#6f78b8'];
/** Radians a second about two axes. They share no simple ratio, so the tumble never repeats. */
export const [YAW_RATE, ROLL_RATE] = [0.031, 0.013];

const CLOUDS = [
  { x: 0.12, y: 0.18, radius: 0.55, tint: '88 52 170' },
  { x: 0.92, y: 0.85, radius: 0.5, tint: '24 84 150' },
  { x: 0.8, y: 0.05, radius: 0.3, tint: '140 44 120' },
];

function nebula(width: number, height: number): HTMLCanvasElement {
  const ctx = blankLayer(width, height);
  ctx.fillStyle = '#06060f';
  ctx.fillRect(0, 0, width, height);
  for (const { x, y, radius, tint } of CLOUDS) {
    const glow = ctx.createRadialGradient(
      x * width,
      y * height,
      0,
      x * width,
      y * height,
      radius * Math.max(width, height),
    );
    ctx.fillStyle = gradient(glow, [
      [0, `rgb(${tint} / 0.36)`],
      [0.5, `rgb(${tint} / 0.12)`],
      [1, `rgb(${tint} / 0)`],
    ]);
    ctx.fillRect(0, 0, width, height);
  }
  return ctx.canvas;
}

/** x, y and z of each star, all inside a ball of radius 1. */
export function scatter(count: number): Float32Array {
  const random = seeded(2001);
  const stars = new Float32Array(3 * count);
  for (let placed = 0; placed < count;) {
    const star = [0, 0, 0].map(() => 2 * nextFraction(random) - 1);
    if (Math.hypot(...star) <= 1) stars.set(star, 3 * placed++);
  }
  return stars;
}

export class Sky {
  #stars = scatter(0);
  #nebula: HTMLCanvasElement | undefined;

  draw({ ctx, width, height }: Redraw, count: number, time: number): void {
    const { canvas } = ctx;
    if (this.#nebula?.width !== canvas.width || this.#nebula.height !== canvas.height) {
      this.#nebula = nebula(canvas.width, canvas.height);
    }
    if (this.#stars.length !== 3 * count) this.#stars = scatter(count);
    ctx.drawImage(this.#nebula, 0, 0, width, height);

    const stars = this.#stars;
    const [yawCos, yawSin] = [Math.cos(time * YAW_RATE), Math.sin(time * YAW_RATE)];
    const [rollCos, rollSin] = [Math.cos(time * ROLL_RATE), Math.sin(time * ROLL_RATE)];
    const reach = 0.62 * Math.hypot(width, height);
    for (const [first, tint] of TINTS.entries()) {
      ctx.fillStyle = tint;
      for (let at = 3 * first; at < stars.length; at += 3 * TINTS.length) {
        const across = stars[at]! * yawCos + stars[at + 2]! * yawSin;
        const nearness = 1.8 / (1.8 + stars[at + 2]! * yawCos - stars[at]! * yawSin);
        const x = width / 2 + (across * rollCos - stars[at + 1]! * rollSin) * nearness * reach;
        const y = height / 2 + (across * rollSin + stars[at + 1]! * rollCos) * nearness * reach;
        if (x > 0 && y > 0 && x < width && y < height) ctx.fillRect(x, y, 1.4 * nearness, 1.4 * nearness);
      }
    }
  }
}
