import type { Projection } from './projection.ts';

export type Context = CanvasRenderingContext2D;

export const FULL_TURN = 2 * Math.PI;

/** A canvas that is never shown, for a picture that is drawn once and copied often. */
export function spareCanvas(width: number, height: number, { alpha = true } = {}): Context {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { alpha })!;
}

/** Runs `draw` with the table's own coordinates, and leaves the context as it was. */
export function inMetres(ctx: Context, { isUpright, scale, centre }: Projection, draw: () => void): void {
  ctx.save();
  if (isUpright) ctx.transform(0, -scale, -scale, 0, ...centre);
  else ctx.transform(scale, 0, 0, -scale, ...centre);
  draw();
  ctx.restore();
}

/** Spreads `colours` evenly, unless each comes with its own place. */
export function withStops(
  gradient: CanvasGradient,
  colours: readonly (string | readonly [number, string])[],
): CanvasGradient {
  colours.forEach((stop, place) =>
    typeof stop === 'string'
      ? gradient.addColorStop(place / (colours.length - 1), stop)
      : gradient.addColorStop(...stop),
  );
  return gradient;
}

export function circlePath(ctx: Context, x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, FULL_TURN);
}

/** A shadow's sizes ignore the transform, so these are converted from its units. */
export function castShadow(ctx: Context, colour: string, blur: number, drop = 0): void {
  const { a, b } = ctx.getTransform();
  const pixels = Math.hypot(a, b);
  Object.assign(ctx, { shadowColor: colour, shadowBlur: blur * pixels, shadowOffsetY: drop * pixels });
}
