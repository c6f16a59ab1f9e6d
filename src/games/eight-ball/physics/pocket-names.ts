// The pockets by name, and which of them a shot at the black is plainly meant for.
import { distance, type BallId, type TablePoint } from '../balls.ts';
import { directionTo, dot } from '../vectors.ts';
import { BALL_RADIUS } from './constants.ts';
import { HALF_LENGTH, HALF_WIDTH } from './geometry.ts';
import type { ShotEvent } from './trajectory.ts';

/** Clockwise. Left and right are as the breaker sees them, so the left has a positive y. */
export const POCKET_NAMES = [
  'head-left',
  'middle-left',
  'foot-left',
  'foot-right',
  'middle-right',
  'head-right',
] as const;
export type PocketName = (typeof POCKET_NAMES)[number];

const POCKET_PLACES: Record<PocketName, TablePoint> = {
  'head-left': [-HALF_LENGTH, HALF_WIDTH],
  'middle-left': [0, HALF_WIDTH + BALL_RADIUS],
  'foot-left': [HALF_LENGTH, HALF_WIDTH],
  'foot-right': [HALF_LENGTH, -HALF_WIDTH],
  'middle-right': [0, -HALF_WIDTH - BALL_RADIUS],
  'head-right': [-HALF_LENGTH, -HALF_WIDTH],
};

/** A ball that sets off within 12° of a pocket is meant for it, as is one that will pass this near, in metres. */
const STRAIGHT_COSINE = 0.978;
const NEAR_MISS = 0.07;

const bestPocket = (merit: (place: TablePoint) => number): PocketName =>
  POCKET_NAMES.reduce((best, name) => (merit(POCKET_PLACES[name]) > merit(POCKET_PLACES[best]) ? name : best));

export const nearestPocket = (point: TablePoint): PocketName => bestPocket((place) => -distance(point, place));

/** Undefined if the ball stays up. */
export function pocketOf(events: readonly ShotEvent[], id: BallId): PocketName | undefined {
  const drop = events.find(({ type, balls }) => type === 'pocket' && balls[0]!.id === id);
  return drop && nearestPocket(drop.balls[0]!.p);
}

/** A pocket as seen in each cushion that it does not lie on. */
function mirrorsOf([x, y]: TablePoint): TablePoint[] {
  const [end, side] = [HALF_LENGTH - BALL_RADIUS, HALF_WIDTH - BALL_RADIUS];
  const ends = [end, -end].filter((at) => at * x <= 0).map((at): TablePoint => [2 * at - x, y]);
  return [...ends, [x, -2 * Math.sign(y) * side - y]];
}

/**
 * The pocket that the black sets off for, straight or off one cushion. It looks no further than that, so a fluke is
 * still in the wrong pocket. If the black is never hit, it is the nearest one.
 */
export function obviousPocket(events: readonly ShotEvent[], black: TablePoint): PocketName {
  const struck = events.flatMap(({ balls }) => balls).find(({ id, v }) => id === 'black' && dot(v, v) > 0);
  if (!struck) return nearestPocket(black);
  const heading = directionTo([0, 0], struck.v);
  const cosineTo = (place: TablePoint): number => dot(heading, directionTo(black, place));
  const straight = bestPocket(cosineTo);
  const [cosine, far] = [cosineTo(POCKET_PLACES[straight]), distance(black, POCKET_PLACES[straight])];
  if (cosine > STRAIGHT_COSINE || (cosine > 0 && far * Math.sqrt(1 - cosine * cosine) < NEAR_MISS)) return straight;
  return bestPocket((place) => Math.max(...[place, ...mirrorsOf(place)].map(cosineTo)));
}
