// A ball in the hand slides along what is in its way.
import { ballsIn, distance, type BallId, type TablePoint } from '../../../games/eight-ball/balls.ts';
import { faultInPlacing, type PoolFrame } from '../../../games/eight-ball/frame.ts';
import { radiusOf } from '../../../games/eight-ball/physics/constants.ts';
import { HALF_LENGTH, HALF_WIDTH, HEAD_SPOT } from '../../../games/eight-ball/physics/geometry.ts';
import { along, rounded } from '../../../games/eight-ball/vectors.ts';
import { bearing } from './aim.ts';

/** In metres. It is more than rounding can take away. */
const CLEARANCE = 0.0001;
const PLACES_ROUND_A_BALL = 120;
/** A ball that lies outside the cloth or baulk must be brought this near, in metres, so that a slip does not move it in. */
const NEAR_BOUNDS = 0.06;

/** The nearest place to `wanted` where a ball may be put, or else `wanted` itself. */
export function nearestPlace(frame: PoolFrame, id: BallId, wanted: TablePoint): TablePoint {
  const { balls, table, standing } = frame;
  const fits = (point: TablePoint): boolean => !faultInPlacing(frame, id, rounded(point));
  if (fits(wanted)) return wanted;

  const reach = radiusOf(id, table) + CLEARANCE;
  const [length, width] = [HALF_LENGTH - reach, HALF_WIDTH - reach];
  const inBounds = ([x, y]: TablePoint): TablePoint => [
    Math.max(-length, Math.min(standing.hand === 'baulk' ? HEAD_SPOT[0] : length, x)),
    Math.max(-width, Math.min(width, y)),
  ];
  const goal = inBounds(wanted);
  const lay = balls[id];
  if ((!lay || faultInPlacing(frame, id, lay)) && distance(goal, wanted) > NEAR_BOUNDS) return wanted;
  if (fits(goal)) return goal;

  const placesRound = (other: BallId): TablePoint[] =>
    Array.from({ length: PLACES_ROUND_A_BALL }, (_, step) => {
      const angle = bearing(balls[other]!, goal) + (2 * Math.PI * step) / PLACES_ROUND_A_BALL;
      return inBounds(along(balls[other]!, [Math.cos(angle), Math.sin(angle)], reach + radiusOf(other, table)));
    });
  const places = ballsIn(balls).flatMap((other) => (other === id ? [] : placesRound(other)));
  return places.sort((a, b) => distance(a, goal) - distance(b, goal)).find(fits) ?? wanted;
}
