// Where a ball may lie.
import { BALL_IDS, distance, type BallId, type TablePoint, type Positions } from '../balls.ts';
import { radiusOf, type TableConstants } from './constants.ts';
import {
  BLACK_SPOT,
  CORNER_DROP,
  DROPS,
  HALF_LENGTH,
  HALF_WIDTH,
  HEAD_SPOT,
  isBesideLongCushion,
  isBesideShortCushion,
  JAWS,
  MIDDLE_JAW,
  type Circle,
} from './geometry.ts';

/** Rounding leaves touching balls a hair deep, and the end of any shot must be a valid position. */
const ALLOWED_OVERLAP = 1e-9;
const RESPOT_STEP = 0.001;

/** The mouths of the pockets are part of the cloth. */
export function isOnCloth(point: TablePoint, radius: number): boolean {
  const [x, y] = [Math.abs(point[0]), Math.abs(point[1])];
  const reach = radius - ALLOWED_OVERLAP;
  if (x <= HALF_LENGTH - reach && y <= HALF_WIDTH - reach) return true;
  if (isBesideLongCushion(x) || isBesideShortCushion(y)) return false;

  // Jaws and drop circles seal each mouth, and these bounds shut out the free space behind them.
  const isBehind = x < MIDDLE_JAW.x ? y > MIDDLE_JAW.y : x > CORNER_DROP.x || y > CORNER_DROP.y;
  const gapTo = (circle: Circle): number => distance(point, [circle.x, circle.y]) - circle.radius;
  return (
    !isBehind && JAWS.every((jaw) => gapTo(jaw) >= reach) && DROPS.every((drop) => gapTo(drop) >= -ALLOWED_OVERLAP)
  );
}

/** What stops a ball from lying at `point`: the table's edge, another ball, or nothing. */
export function obstacleAt(
  table: TableConstants,
  balls: Positions,
  id: BallId,
  point: TablePoint,
): BallId | 'edge' | undefined {
  const radius = radiusOf(id, table);
  if (!isOnCloth(point, radius)) return 'edge';
  return BALL_IDS.find((other) => {
    const place = other === id ? undefined : balls[other];
    return place && distance(point, place) < radius + radiusOf(other, table) - ALLOWED_OVERLAP;
  });
}

export const isInBaulk = ([x]: TablePoint): boolean => x <= HEAD_SPOT[0];

/** A ball's own spot, or else the first free place from there to the near end cushion, or else the other way. */
function freeSpot(table: TableConstants, balls: Positions, id: BallId, spot: TablePoint): TablePoint {
  for (const direction of [Math.sign(spot[0]), -Math.sign(spot[0])]) {
    for (let step = 0; ; step++) {
      const point: TablePoint = [spot[0] + direction * step * RESPOT_STEP, spot[1]];
      const obstacle = obstacleAt(table, balls, id, point);
      if (!obstacle) return point;
      if (obstacle === 'edge') break;
    }
  }
  throw new Error('Fifteen balls cannot cover the centre line.');
}

export const spotForWhite = (table: TableConstants, balls: Positions): TablePoint =>
  freeSpot(table, balls, 'white', HEAD_SPOT);

export const spotForBlack = (table: TableConstants, balls: Positions): TablePoint =>
  freeSpot(table, balls, 'black', BLACK_SPOT);
