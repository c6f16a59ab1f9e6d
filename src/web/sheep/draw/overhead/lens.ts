// The overhead view's perspective: it looks down on the grid from a little to the south.
import type { GridPoint } from '../../../../games/sheep/level.ts';

const TILT = 0.56;
const [SIN, COS] = [Math.sin(TILT), Math.cos(TILT)];
/** The eye's distance, in depths of the ground in sight. Nearer gives a stronger perspective. */
const EYE_DISTANCE = 1.9;
const LEAST_DEPTH = 8;

/** In CSS pixels. */
export type PaneBox = { readonly left: number; readonly top: number; readonly width: number; readonly height: number };

export type Lens = {
  /** The part of the canvas that it fills. */
  readonly pane: PaneBox;
  /** The point of the level that it looks at, and where on the canvas that is. */
  readonly focus: GridPoint;
  readonly origin: GridPoint;
  /** Pixels to a square at the focus. */
  readonly scale: number;
  /** From the eye to the focus, in squares. */
  readonly distance: number;
  /** The level lies a quarter turn clockwise, to suit the shape of the screen. */
  readonly isTurned: boolean;
};

/** A place on the canvas. */
export type Spot = GridPoint & {
  /** Pixels to a square there. */
  readonly size: number;
  /** A circle that lies on the grid there is this much less high than wide. */
  readonly squash: number;
  readonly opacity: number;
};

export const eyeDistanceFor = (squaresDeep: number): number => EYE_DISTANCE * Math.max(squaresDeep, LEAST_DEPTH);

/** From the level's axes to the screen's, and back. */
export const turned = (isTurned: boolean, { x, y }: GridPoint): GridPoint => (isTurned ? { x: -y, y: x } : { x, y });
export const unturned = (isTurned: boolean, { x, y }: GridPoint): GridPoint => (isTurned ? { x: y, y: -x } : { x, y });

/** Takes squares to the right of the focus, toward the viewer, and above the grid. */
export function projectOffset({ origin, scale, distance }: Lens, right: number, near: number, up: number): Spot {
  const size = scale / Math.max(0.05, 1 - (near * SIN + up * COS) / distance);
  return { x: origin.x + right * size, y: origin.y + (near * COS - up * SIN) * size, size, squash: COS, opacity: 1 };
}

export function offsetOf({ focus, isTurned }: Lens, { x, y }: GridPoint): GridPoint {
  return turned(isTurned, { x: x - focus.x, y: y - focus.y });
}

export function project(lens: Lens, point: GridPoint, up = 0): Spot {
  const { x, y } = offsetOf(lens, point);
  return projectOffset(lens, x, y, up);
}

/** The offset from the focus of the ground under a pixel. */
export function offsetUnder({ origin, scale, distance }: Lens, pixel: GridPoint): GridPoint {
  const down = (pixel.y - origin.y) / scale;
  // Above the horizon there is no ground, so the far distance stands in for it.
  const near = down / Math.max(0.2, COS + (down * SIN) / distance);
  return { x: ((pixel.x - origin.x) / scale) * (1 - (near * SIN) / distance), y: near };
}

export function groundUnder(lens: Lens, pixel: GridPoint): GridPoint {
  const { x, y } = unturned(lens.isTurned, offsetUnder(lens, pixel));
  return { x: lens.focus.x + x, y: lens.focus.y + y };
}

export function isInside({ left, top, width, height }: PaneBox, { x, y }: GridPoint, margin = 0): boolean {
  return x >= left - margin && x <= left + width + margin && y >= top - margin && y <= top + height + margin;
}

/** A circle that lies on the grid is this much less high than wide. */
export const FORESHORTENING = COS;
