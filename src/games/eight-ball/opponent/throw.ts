// Friction between two balls throws the struck one up to 5 degrees off the line of their centres.
import { distance, type TablePoint } from '../balls.ts';
import { Body } from '../physics/body.ts';
import { BALL_RADIUS, massOf, radiusOf, type TableConstants } from '../physics/constants.ts';
import { lineContactTime, NEVER } from '../physics/contact-time.ts';
import { collide } from '../physics/contacts.ts';
import { advance, rest, roll, strike } from '../physics/motion.ts';
import { along, cross, directionTo, veered } from '../vectors.ts';
import type { Stroke } from './stroke.ts';

/** Throw changes slowly with the cut, so each pass gains about a digit. */
const PASSES = 2;

type Cueing = Pick<Stroke, 'from' | 'speed' | 'spin'>;

const white = new Body('white', 0);
const struck = new Body('black', 1);

function lay(body: Body, [x, y]: TablePoint, table: TableConstants): void {
  body.x = x;
  body.y = y;
  body.since = body.wz = 0;
  body.radius = radiusOf(body.id, table);
  body.mass = massOf(body.id, table);
  rest(body);
}

/** The way that a ball leaves when the white meets it at `ghost`. Undefined if the white stops short. */
function departure(
  table: TableConstants,
  { from, speed, spin }: Cueing,
  ghost: TablePoint,
  ball: TablePoint,
): TablePoint | undefined {
  lay(white, from, table);
  lay(struck, ball, table);
  strike(white, { aim: ghost, speed, spin }, table);
  const [dx, dy] = directionTo(from, ghost);
  const timeToGhost = (): number =>
    lineContactTime(
      (ghost[0] - white.x) * dx + (ghost[1] - white.y) * dy,
      -(white.vx * dx + white.vy * dy),
      -(white.ax * dx + white.ay * dy),
      white.span,
    );
  if (timeToGhost() === NEVER) {
    advance(white, white.span);
    roll(white, table);
  }
  const time = timeToGhost();
  if (time === NEVER) return undefined;
  advance(white, white.since + time);
  collide(white, struck);
  return struck.vx === 0 && struck.vy === 0 ? undefined : directionTo([0, 0], [struck.vx, struck.vy]);
}

/** The line for the white that sends `ball` along `wanted`. `allowance` is the share of the throw that is allowed for. */
export function lineToSend(
  table: TableConstants,
  cueing: Cueing,
  ball: TablePoint,
  wanted: TablePoint,
  allowance: number,
): TablePoint {
  const reach = radiusOf('white', table) + BALL_RADIUS;
  let turn = 0;
  const ghostAt = (slope: number): TablePoint => along(ball, veered(wanted, slope), -reach);
  // A white that touches the ball is at the ghost already, and can only push along the line of their centres.
  if (distance(cueing.from, ghostAt(0)) < 0.001) return directionTo(cueing.from, ball);
  for (let pass = 0; pass < PASSES; pass++) {
    const found = departure(table, cueing, ghostAt(turn), ball);
    if (found) turn += cross(found, wanted);
  }
  return directionTo(cueing.from, ghostAt(allowance * turn));
}
