// The shape of a six-foot table. One quarter is given, and mirrored in both axes.
import type { TablePoint } from '../balls.ts';

export type Circle = { readonly x: number; readonly y: number; readonly radius: number };

export const HALF_LENGTH = 0.8;
export const HALF_WIDTH = 0.4;

export const HEAD_SPOT: TablePoint = [-0.48, 0];
export const BLACK_SPOT: TablePoint = [0.4, 0];

// Each jaw is tangent to its cushion, so a cushion's straight part ends level with the jaw's centre.
export const MIDDLE_JAW: Circle = { x: 0.072, y: 0.43, radius: 0.03 };
export const LONG_CORNER_JAW: Circle = { x: 0.72, y: 0.45, radius: 0.05 };
export const SHORT_CORNER_JAW: Circle = { x: 0.85, y: 0.32, radius: 0.05 };

// A ball is potted when its centre reaches one of these.
export const CORNER_DROP: Circle = { x: 0.82, y: 0.42, radius: 0.04 };
export const MIDDLE_DROP: Circle = { x: 0, y: 0.46, radius: 0.04 };

/** A circle in each quarter of the table, or in each half if it lies on the middle line. */
export function mirrored({ x, y, radius }: Circle): Circle[] {
  return (x === 0 ? [x] : [x, -x]).flatMap((along) => [y, -y].map((across) => ({ x: along, y: across, radius })));
}

export const JAWS: readonly Circle[] = [MIDDLE_JAW, LONG_CORNER_JAW, SHORT_CORNER_JAW].flatMap(mirrored);
export const DROPS: readonly Circle[] = [CORNER_DROP, MIDDLE_DROP].flatMap(mirrored);

export const isBesideLongCushion = (x: number): boolean =>
  Math.abs(x) >= MIDDLE_JAW.x && Math.abs(x) <= LONG_CORNER_JAW.x;

export const isBesideShortCushion = (y: number): boolean => Math.abs(y) <= SHORT_CORNER_JAW.y;
