// Which way a ball must go to be potted, and how far off that line it may stray.
import { BALL_RADIUS } from '../physics/constants.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../physics/geometry.ts';

type Pocket = {
  /** The point to send a ball's centre at. */
  readonly x: number;
  readonly y: number;
  /** The unit vector straight into it. */
  readonly inX: number;
  readonly inY: number;
  readonly isCorner: boolean;
};

const SIDES = [1, -1];
const DIAGONAL = Math.sqrt(0.5);
/** Where a ball that runs along either cushion would pass, or nearly. */
const CORNER_INSET = 0.85 * BALL_RADIUS;
const MIDDLE_DEPTH = 0.008;

export const POCKETS: readonly Pocket[] = SIDES.flatMap((up) => [
  ...SIDES.map((right) => ({
    x: right * (HALF_LENGTH - CORNER_INSET),
    y: up * (HALF_WIDTH - CORNER_INSET),
    inX: right * DIAGONAL,
    inY: up * DIAGONAL,
    isCorner: true,
  })),
  { x: 0, y: up * (HALF_WIDTH + MIDDLE_DEPTH), inX: 0, inY: up, isCorner: false },
]);

/** A ball that is nearer than this to a pocket's point is in the mouth, and is sent as far again past it. */
export const MOUTH = 0.05;

/** Metres to either side of the line that still drop. `squareness` is the cosine of the approach. */
export function leewayOf({ isCorner }: Pocket, squareness: number): number {
  // A middle pocket closes as the approach narrows. A corner stays open even along a cushion.
  return isCorner ? 0.02 * squareness : Math.max(0, 0.046 * squareness - 0.023);
}
