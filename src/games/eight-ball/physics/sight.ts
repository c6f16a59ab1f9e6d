// What lies in a straight line from the white.
import { ballsIn, distance, type BallId, type BallLayout, type TablePoint } from '../balls.ts';
import { directionTo, veered } from '../vectors.ts';
import { radiusOf, type TableConstants } from './constants.ts';

/** Lines tried on each side of a ball's centre. They are about a millimetre apart. */
const LINES_A_SIDE = 50;

function firstBallAlong(table: TableConstants, balls: BallLayout, [dx, dy]: TablePoint): BallId | undefined {
  let first: BallId | undefined;
  let nearest = Infinity;
  for (const id of ballsIn(balls).slice(1)) {
    const [x, y] = [balls[id]![0] - balls.white[0], balls[id]![1] - balls.white[1]];
    const [ahead, aside] = [x * dx + y * dy, x * dy - y * dx];
    const reach = radiusOf('white', table) + radiusOf(id, table);
    if (ahead <= 0 || Math.abs(aside) >= reach) continue;
    const far = ahead - Math.sqrt(reach * reach - aside * aside);
    if (far < nearest) [first, nearest] = [id, far];
  }
  return first;
}

/** Directions from the white that fan evenly across a ball, from the thinnest contact on one side to the other. */
export function linesAcross(table: TableConstants, white: TablePoint, ball: TablePoint, aSide: number): TablePoint[] {
  const reach = radiusOf('white', table) + radiusOf('black', table);
  const far = distance(white, ball);
  return Array.from({ length: 2 * aSide + 1 }, (_, line) => {
    const sine = (Math.min(1, reach / far) * (line - aSide)) / (aSide + 0.5);
    return veered(directionTo(white, ball), sine / Math.sqrt(1 - sine * sine));
  });
}

/** Whether the white can hit some part of a ball before any other ball. */
export const isInSight = (table: TableConstants, balls: BallLayout, id: BallId): boolean =>
  linesAcross(table, balls.white, balls[id]!, LINES_A_SIDE).some((line) => firstBallAlong(table, balls, line) === id);
