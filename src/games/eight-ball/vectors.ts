// A direction is a unit vector and never an angle, because JavaScript engines round sines differently.
import { distance, type TablePoint } from './balls.ts';

export function directionTo(from: TablePoint, to: TablePoint): TablePoint {
  const far = distance(from, to);
  return [(to[0] - from[0]) / far, (to[1] - from[1]) / far];
}

export const along = (from: TablePoint, direction: TablePoint, far: number): TablePoint => [
  from[0] + direction[0] * far,
  from[1] + direction[1] * far,
];

export const dot = (a: TablePoint, b: TablePoint): number => a[0] * b[0] + a[1] * b[1];

/** Positive if `b` points to the left of `a`. */
export const cross = (a: TablePoint, b: TablePoint): number => a[0] * b[1] - a[1] * b[0];

/** Turns left by the angle whose tangent is `slope`. For a small turn, that is the angle in radians. */
export function veered([x, y]: TablePoint, slope: number): TablePoint {
  const length = Math.sqrt(1 + slope * slope);
  return [(x - slope * y) / length, (y + slope * x) / length];
}

/** A hundredth of a millimetre is finer than any screen, and keeps records short. */
export const rounded = ([x, y]: TablePoint): TablePoint => [
  Math.round(x * 1e5) / 1e5 + 0,
  Math.round(y * 1e5) / 1e5 + 0,
];
